"""Check that the package works outside the checkout, from a built wheel and from a git URL.

Both are installed in a new environment whose PATH has git and no compiler or Node. The git URL
installs the last commit, not the working tree.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent


class Sandbox:
    """A virtual environment and a working folder, away from the checkout."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.bin = folder / "venv" / "bin"
        venv.create(self.bin.parent, symlinks=True)
        (self.bin / "git").symlink_to(shutil.which("git") or sys.exit("git is not installed"))
        self.environment = {**os.environ, "PATH": str(self.bin)}
        self.environment.pop("PYTHONPATH", None)

    def run(self, *command: str | Path) -> str:
        return subprocess.check_output(command, cwd=self.folder, env=self.environment, text=True)

    def pip(self, *arguments: str) -> None:
        options = ("--python", self.bin / "python", "--quiet", "--disable-pip-version-check")
        self.run(sys.executable, "-m", "pip", *options, *arguments)


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"The installed package fails: {what}")


def check_solving(sandbox: Sandbox) -> None:
    location = sandbox.run("python", "-c", "import winnable; print(winnable.__file__)")
    expect(location.startswith(str(sandbox.folder)), "it is imported from its own environment")
    result = json.loads(sandbox.run("winnable", "solve", "klondike", "2025-01-01", "--json"))
    board = sandbox.run("winnable", "replay", "klondike", "2025-01-01", *result["moves"])
    expect("The game is won" in board, "a daily deal is solved and replayed")
    arguments = ("survey", "aces-up", "--deals", "1-20", "--budget", "10000", "--json")
    expect(json.loads(sandbox.run("winnable", *arguments))["deals"] == 20, "a survey runs")


def check_site(sandbox: Sandbox, name: str) -> None:
    sandbox.run("winnable", "build", name)
    site = sandbox.folder / name
    expect((site / "klondike" / "index.html").exists(), "the site has its pages")
    expect(list(site.rglob("*.wasm")), "the site has the kernel")
    expect("deal-data" in sandbox.run("winnable", "embed", "klondike", "1"), "a deal is embedded")
    command = ("winnable", "serve", "--port", "0", "--database", f"sqlite:///{name}.db")
    with subprocess.Popen(
        command, cwd=sandbox.folder, env=sandbox.environment, text=True, stdout=subprocess.PIPE
    ) as server:
        try:
            matches = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout or ())
            address = next((match[0] for match in matches if match), None)
            expect(address, "the server prints its address")
            for path, text in (("aces-up/", b"Aces Up"), ("api/leaderboard/2025-01-01", b"total")):
                with build_opener(ProxyHandler({})).open(f"{address}/{path}", timeout=30) as reply:
                    expect(text in reply.read(), f"/{path} is served")
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        sandbox = Sandbox(Path(folder).resolve())
        # This builds the source archive first and the wheel from that, so both are checked.
        sandbox.run(sys.executable, "-m", "build", "--no-isolation", "-q", "--outdir", folder, ROOT)
        (wheel,) = sandbox.folder.glob("*-py3-none-any.whl")
        for name, source in (("wheel", str(wheel)), ("git", f"git+{ROOT.as_uri()}")):
            sandbox.pip("install", "--no-compile", source)
            check_solving(sandbox)
            check_site(sandbox, name)
            sandbox.pip("uninstall", "--yes", "winnable")
            print(f"The package works when installed from {name}.")


if __name__ == "__main__":
    main()
