"""Values by key, kept from one command to the next."""

import pickle
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from claimbook.caching.forking import Helpers
from claimbook.caching.shelves import Shelf

T = TypeVar("T")

# For fewer values than this, a helper costs more than it saves.
VALUES_PER_HELPER = 200


class Memo:
    """A key must cover all that its value depends on. With `fresh`, what was kept before is not read."""

    def __init__(self, shelf: Shelf, *, fresh: bool = False) -> None:
        self._shelf = shelf
        # A value is unpickled only when it is asked for.
        self._pickled: dict[str, bytes] = {} if fresh else shelf.read() or {}
        self._on_shelf = set(self._pickled)
        self._values: dict[str, Any] = {}
        self._used: set[str] = set()

    def get(self, key: str, make: Callable[[], T]) -> T:
        self._used.add(key)
        if key not in self._values:
            self._values[key] = pickle.loads(self._pickled[key]) if key in self._pickled else make()
        value: T = self._values[key]
        return value

    @contextmanager
    def filling(self, makers: Mapping[str, Callable[[], object]]) -> Iterator[None]:
        """Keeps these values, and makes the missing ones. If they are many, other cores start meanwhile."""
        self._used.update(makers)
        missing = {
            key: make for key, make in makers.items() if key not in self._values and key not in self._pickled
        }
        with Helpers(missing, count=len(missing) // VALUES_PER_HELPER) as helpers:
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
        if self._pickled.keys() != self._on_shelf:
            self._shelf.write(self._pickled)
            self._on_shelf = set(self._pickled)
