"""Values by key, kept from one command to the next."""

import pickle
from collections import defaultdict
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
    """A key must cover all that its value depends on. With `fresh`, what was kept before is not read.

    A key is written `kind/digest`. Each kind has a shelf, which is read only when a value on it is needed.
    """

    def __init__(self, root: Path, name: str, *, fresh: bool = False) -> None:
        self._root, self._name = root, name
        # It lists the keys on the other shelves, and holds the newest values, so an edit has little to write.
        self._index = Shelf(root, name)
        shelved, recent = (None if fresh else self._index.read()) or ((), {})
        # The keys on those shelves, and the ones among them whose values have not been read.
        self._shelved: set[str] = set(shelved)
        self._unread = set(self._shelved)
        # A value is unpickled only when it is asked for.
        self._pickled: dict[str, bytes] = recent
        # The keys that are on the disk, in the index or on a shelf.
        self._saved = self._shelved | recent.keys()
        self._values: dict[str, Any] = {}
        self._used: set[str] = set()

    def get(self, key: str, make: Callable[[], T]) -> T:
        self._used.add(key)
        if key in self._unread:
            self._read(_kind(key))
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
        new = makers.keys() - self._unread - self._pickled.keys() - self._values.keys()
        missing = {key: make for key, make in makers.items() if key in new}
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
        self._unread &= self._used
        self._used = set()

    def save(self) -> None:
        for key in self._values.keys() - self._pickled.keys():
            self._pickled[key] = pickle.dumps(self._values[key], protocol=5)
        kept = self._unread | self._pickled.keys()
        if kept <= self._saved:
            return
        if len(kept ^ self._shelved) > RECENT_SHARE * len(kept):
            self._shelve_all()
        recent = {key: self._pickled[key] for key in self._pickled.keys() - self._shelved}
        self._index.write((list(self._shelved), recent))
        self._saved = self._shelved | recent.keys()

    def _shelve_all(self) -> None:
        for kind in set(map(_kind, self._unread)):
            self._read(kind)
        by_kind: dict[str, dict[str, bytes]] = defaultdict(dict)
        for key, pickled in self._pickled.items():
            by_kind[_kind(key)][key] = pickled
        for kind, values in by_kind.items():
            self._shelf(kind).write(values)
        self._shelved = set(self._pickled)

    def _read(self, kind: str) -> None:
        found = self._shelf(kind).read() or {}
        wanted = {key for key in self._unread if _kind(key) == kind}
        self._unread -= wanted
        self._pickled |= {key: found[key] for key in wanted if key in found}
        # The shelf may be damaged, or another command may have written it since.
        lost = wanted - found.keys()
        self._shelved -= lost
        self._saved -= lost

    def _shelf(self, kind: str) -> Shelf:
        return Shelf(self._root, f"{self._name}-{kind}")


def _kind(key: str) -> str:
    return key.partition("/")[0]
