"""The command line. Its modules import what is slow only inside the command that needs it."""

import sys
from typing import NoReturn


def main() -> NoReturn:
    """Run a command. Bad input gets one line on standard error and exit status 2."""
    try:
        from winnable.cli.app import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)
