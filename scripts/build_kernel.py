"""Compile kernel/ to the WebAssembly that ships in the package."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "winnable"
_KERNEL = ("*.c", "aces_up/**/*.c", "fair/*.c", "klondike/**/*.c")
#: Each module, with its sources. The page loads only the first.
TARGETS = {
    PACKAGE / "solver" / "kernel.wasm": _KERNEL,
    PACKAGE / "envs" / "batch.wasm": (*_KERNEL[:-1], "klondike/*.c", "batch/*.c"),
}

FLAGS = [
    *("-target", "wasm32-freestanding", "-nostdlib", "-Wl,--no-entry", "-s"),
    # Only features that Safari 15 has.
    "-mcpu=mvp+bulk_memory+sign_ext+mutable_globals",
    *("-std=c11", "-O2", "-flto", "-Wall", "-Wextra", "-Werror"),
    "-Wl,-z,stack-size=262144",
]
#: The page needs these small more than it needs them fast.
SMALL = re.compile("/fair/|deadlock|fate|json|progress|write_line")


def compile_kernel(*extra_flags: str, patterns: Sequence[str] = _KERNEL) -> bytes:
    paths = (path for pattern in patterns for path in (ROOT / "kernel").glob(pattern))
    sources = sorted(path.relative_to(ROOT).as_posix() for path in paths)
    compiler = [sys.executable, "-m", "ziglang", "cc", *FLAGS, *extra_flags]
    with tempfile.TemporaryDirectory() as folder:

        def build(name: str, *arguments: str) -> str:
            output = str(Path(folder) / name)
            subprocess.run([*compiler, "-o", output, *arguments], cwd=ROOT, check=True)
            return output

        inputs = [
            build(f"{index}.o", "-Os", "-c", source) if SMALL.search(source) else source
            for index, source in enumerate(sources)
        ]
        return Path(build("module.wasm", *inputs)).read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a module is out of date")
    checking = parser.parse_args().check
    for target, patterns in TARGETS.items():
        code = compile_kernel(patterns=patterns)
        if not checking:
            target.write_bytes(code)
        elif code != target.read_bytes():
            sys.exit(f"{target.name} is out of date: run scripts/build_kernel.py")


if __name__ == "__main__":
    main()
