"""The command line. Its modules import what is slow only inside the command that needs it."""

import _thread
import sys
import threading
from typing import NoReturn

# Long enough for a finalizer to end, and too short for a person to notice.
_SECONDS_UNTIL_INTERRUPTING_AGAIN = 0.1


def main() -> NoReturn:
    """Run a command. Bad input gets one line on standard error and exit status 2."""
    sys.unraisablehook = _keep_ctrl_c
    try:
        from winnable.cli.app import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)


def _keep_ctrl_c(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops what a finalizer raises, even Ctrl-C, and the command would then run on."""
    if issubclass(lost.exc_type, KeyboardInterrupt):
        again = threading.Timer(_SECONDS_UNTIL_INTERRUPTING_AGAIN, _thread.interrupt_main)
        again.daemon = True
        again.start()
    else:
        sys.__unraisablehook__(lost)
