"""What the server shows. The updater changes it, and each request reads it."""

import threading
import time
from typing import NamedTuple

from claimbook.site.finishing import Site

# A request waits this long for an update that has begun, and then gets what there is.
UPDATE_SECONDS = 3


class Shown(NamedTuple):
    # An open page reloads when this changes.
    version: str
    # The last one that could be made.
    site: Site | None = None
    # Why it is out of date.
    problem: str = ""
    # What is still going on.
    notice: str = ""


class Screen:
    def __init__(self) -> None:
        self.shown = Shown("", notice="Reading the ledger.")
        self._is_updating = True
        self._changed = threading.Condition()

    def begin_update(self) -> None:
        self._is_updating = True

    def show(self, site: Site | None, *, problem: str = "", notice: str = "", reload: bool = True) -> None:
        with self._changed:
            version = str(time.time_ns()) if reload else self.shown.version
            self.shown = Shown(version, site, problem, notice)
            self._is_updating = False
            self._changed.notify_all()

    def current(self) -> Shown:
        with self._changed:
            self._changed.wait_for(lambda: not self._is_updating, UPDATE_SECONDS)
            return self.shown

    def version_after(self, version: str, seconds: float) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self.shown.version != version, seconds)
            return self.shown.version
