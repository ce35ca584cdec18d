"""The `gridwise` command, which `python -m gridwise` runs too."""

import os
import signal
import sys

from ._native import _run_command


def _main() -> int:
    # The command handles Ctrl-C itself. Python's handler would add a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _fill_closed_streams()
    _offer_this_python()
    return _run_command(["gridwise", *sys.argv[1:]])


def _fill_closed_streams() -> None:
    """As a Rust program does, or an output file could take the place of standard error."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


def _offer_this_python() -> None:
    """Under uvx or pipx it may be the only one. It goes last, so that the user's own is first."""
    if sys.executable:
        folders = [os.environ.get("PATH", os.defpath), os.path.dirname(sys.executable)]
        os.environ["PATH"] = os.pathsep.join(filter(None, folders))


if __name__ == "__main__":
    sys.exit(_main())
