"""The thickclub command."""

import os
import signal
import sys

from thickclub._core import run_command


def main() -> int:
    # The command handles Ctrl-C as the native program does. Python's handler would only hear of it afterwards.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command([os.fsencode(argument) for argument in sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
