"""Values by key, kept from one command to the next."""

import pickle
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from io import BytesIO
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from claimbook.caching.forking import Helpers
from claimbook.caching.shelves import Shelf

T = TypeVar("T")

# For fewer values than this, a helper costs more than it saves.
VALUES_PER_HELPER = 200
# When this share of the values has come or gone, all are written anew.
RECENT_SHARE = 0.1


@cache
def _named(module: str, name: str) -> Any:
    return attrgetter(name)(import_module(module))


class _Unpickler(pickle.Unpickler):
    # Thousands of small values name the same few classes, and each look-up is an import.
    find_class = staticmethod(_named)


class Memo:
    """A key must cover all that its value depends on. With `fresh`, what was kept before is not read."""

    def __init__(self, root: Path, name: str, *, fresh: bool = False) -> None:
        # Most values stay for long. The newer ones lie apart, so that an edit has little to write.
        self._main, self._recent = Shelf(root, name), Shelf(root, f"{name}-recent")
        # A value is unpickled only when it is asked for.
        self._pickled: dict[str, bytes] = {} if fresh else self._main.read() or {}
        self._on_main = set(self._pickled)
        self._pickled |= {} if fresh else self._recent.read() or {}
        self._on_shelves = set(self._pickled)
        self._values: dict[str, Any] = {}
        self._used: set[str] = set()

    def get(self, key: str, make: Callable[[], T]) -> T:
        self._used.add(key)
        if key not in self._values:
            self._values[key] = (
                _Unpickler(BytesIO(self._pickled[key])).load() if key in self._pickled else make()
            )
        value: T = self._values[key]
        return value

    @contextmanager
    def filling(
        self, makers: Mapping[str, Callable[[], object]], per_helper: int = VALUES_PER_HELPER
    ) -> Iterator[None]:
        """Keeps these values, and makes the missing ones. If they are many, other cores start meanwhile."""
        self._used.update(makers)
        missing = {
            key: make for key, make in makers.items() if key not in self._values and key not in self._pickled
        }
        with Helpers(missing, count=len(missing) // per_helper) as helpers:
            yield
            for key, make in helpers.untaken():
                self.get(key, make)
            self._pickled |= helpers.results()

    def forget_unused(self) -> None:
        """Drops what nothing has asked for since the last time."""
        for kept in (self._values, self._pickled):
            for key in kept.keys() - self._used:
                del kept[key]
        self._used = set()

    def save(self) -> None:
        for key in self._values.keys() - self._pickled.keys():
            self._pickled[key] = pickle.dumps(self._values[key], protocol=5)
        if self._pickled.keys() <= self._on_shelves:
            return
        if len(self._pickled.keys() ^ self._on_main) > RECENT_SHARE * len(self._pickled):
            self._main.write(self._pickled)
            self._on_main = set(self._pickled)
        self._recent.write({key: self._pickled[key] for key in self._pickled.keys() - self._on_main})
        self._on_shelves = set(self._pickled)
