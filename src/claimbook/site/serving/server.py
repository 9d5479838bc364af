"""Starts the web server and the updater."""

import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from claimbook.site.serving.answering import HOST, open_server
from claimbook.site.serving.screen import Screen
from claimbook.site.serving.updating import Report, Updater

# The address is announced once there is something to see, or after this long.
STARTING_SECONDS = 30


def serve(root: Path, port: int, announce: Callable[[str], None], report: Report) -> None:
    """Until it is interrupted. `announce` is given the address, and `report` the outcome of each update."""
    screen, address = Screen(), f"http://{HOST}:{port}"
    # So that it cleans up, as at Ctrl-C.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with open_server(screen, port) as server, TemporaryDirectory(prefix="claimbook-") as scratch:
        updater = Updater(root, screen, Path(scratch), address, report)

        def answer() -> None:
            screen.version_after("", seconds=STARTING_SECONDS)
            announce(f"{address}/")
            server.serve_forever()

        threading.Thread(target=answer, daemon=True).start()
        try:
            updater.run_forever()
        except KeyboardInterrupt:
            return
