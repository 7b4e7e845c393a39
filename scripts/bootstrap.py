"""Set a checkout up with nothing but Python, then serve it or test it.

usage: bootstrap.py serve [OPTIONS]    what scripts/serve runs
       bootstrap.py test [OPTIONS]     what scripts/test runs
       bootstrap.py tools              install the development tools, and stop
"""

# An older Python must get as far as finding a newer one.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 18
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "chromium-headless-shell",  # lighter, but not quite what players have
)


def main() -> None:
    task, *arguments = sys.argv[1:] or [""]
    if task not in ("serve", "test", "tools"):
        sys.exit(__doc__)
    if sys.version_info[:2] < OLDEST_PYTHON:
        hand_over(newer_python(), *sys.argv)
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    if task == "serve":
        install_package()
        hand_over(PYTHON, "-m", "winnable", "serve", *arguments)
    install_package("dev")
    install_node_modules()
    if task == "test":
        provide_browser()
        os.chdir(ROOT)
        # A later -n among the arguments overrides this one.
        hand_over(PYTHON, "-m", "pytest", "-n", "2", *(arguments or ["-m", "not sweep"]))


def newer_python() -> str:
    for minor in range(OLDEST_PYTHON[1], 30):
        found = shutil.which(f"python3.{minor}")
        if found and works(found, "-c", ""):
            return found
    sys.exit("Winnable needs Python 3.11 or later: install one, or name it in PYTHON")


def install_package(extra: str = "") -> None:
    if not works(PYTHON, "-c", "import pip"):
        say(f"Making {VENV}")
        make_venv()
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)

    def install() -> None:
        say(f"Installing {target}")
        run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target)
        # An editable install leaves this out, and commands start slowly where Python may not do it.
        run(PYTHON, "-m", "compileall", "-q", "src")

    when_changed(ROOT / "pyproject.toml", VENV / f"installed-{extra or 'base'}", install)


def make_venv() -> None:
    if works(sys.executable, "-c", "import ensurepip"):
        run(sys.executable, "-m", "venv", "--clear", VENV)
        return
    # Debian leaves ensurepip to python3-venv. Its wheel of pip can be had without being root.
    run(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    with tempfile.TemporaryDirectory() as scratch:
        works("sh", "-c", 'cd "$0" && apt-get download python3-pip-whl && dpkg -x *.deb .', scratch)
        wheel = next(Path(scratch).rglob("pip-*.whl"), None)
        if wheel is None:
            sys.exit("This Python has no ensurepip: on Debian or Ubuntu, install python3-venv")
        run(PYTHON, wheel / "pip", "install", "-q", "--no-index", wheel)


def install_node_modules() -> None:
    recent = f"process.exit(+(parseInt(process.versions.node) < {OLDEST_NODE}))"
    if not (shutil.which("npm") and works("node", "-e", recent)):
        install_package("node")

    def install() -> None:
        say("Installing node_modules")
        run(shutil.which("npm") or "npm", "install", "--no-audit", "--no-fund", "--loglevel=error")

    when_changed(ROOT / "package.json", ROOT / "node_modules" / ".installed", install)


def provide_browser() -> None:
    """Name a browser in WINNABLE_BROWSER, or else download Playwright's own."""
    if chosen := os.environ.get("WINNABLE_BROWSER"):
        found = shutil.which(chosen)
        if not found:
            sys.exit(f"WINNABLE_BROWSER is {chosen}, which is not a program")
    else:
        found = find_browser() or browser_from_apt()
    if found:
        os.environ["WINNABLE_BROWSER"] = str(Path(found).absolute())
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def find_browser() -> str | None:
    # Ubuntu's chromium can be a stub that only tells one to install a snap.
    found = filter(None, map(shutil.which, BROWSERS))
    return next((browser for browser in found if works(browser, "--version")), None)


def browser_from_apt() -> str | None:
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return None
    say("Installing Chromium")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    works("apt-get", "update")
    works("apt-get", "install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation")
    return find_browser()


def when_changed(manifest: Path, stamp: Path, install: Callable[[], None]) -> None:
    # An editable install points at the checkout, so moving the checkout is a change too.
    digest = hashlib.sha256(os.fsencode(ROOT) + manifest.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        install()
        stamp.write_text(digest)


def say(message: str) -> None:
    print(f"{message} ...", file=sys.stderr, flush=True)


def works(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def hand_over(*command: str | Path) -> NoReturn:
    if os.name == "nt":  # its exec returns to the shell at once
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
