"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import gc
import io
import os
import sys

INTERRUPTED = 130


def main() -> None:
    try:
        _main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _main() -> None:
    # File names and output are then UTF-8 in any locale.
    if sys.getfilesystemencoding() != "utf-8":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", "-P", "-m", "claimbook", *sys.argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Records are many, small and long-lived, so at the usual rate the collector takes a fifth of a run.
    gc.set_threshold(200_000, 50, 100)

    from claimbook.cli import output
    from claimbook.cli.commands import app
    from claimbook.errors import ClaimbookError

    try:
        app(prog_name="claimbook")
    except (ClaimbookError, OSError) as error:
        output.fail(error)
        sys.exit(2)
    finally:
        gc.freeze()  # spares the exit a last collection
