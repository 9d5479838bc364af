"""Loads a ledger, and parses only the files that have changed. The rules between records always run."""

import os
import pickle
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from claimbook.caching.memo import Memo
from claimbook.errors import InvalidLedger
from claimbook.freshness.observing import digest
from claimbook.layout import find_root
from claimbook.records.ledger import Ledger
from claimbook.records.loading import Reader
from claimbook.records.parsing import Arguments, attempt

T = TypeVar("T")

# For less to parse than this, a helper costs more than it saves.
BYTES_PER_HELPER = 100_000


def load(start: str | os.PathLike[str] = ".", *, fresh: bool = False) -> Ledger:
    """What `claimbook.load` gives."""
    loader = Loader(find_root(start), fresh=fresh)
    ledger = loader.load()
    loader.memo.save()
    return ledger


class Loader:
    def __init__(self, root: Path, *, fresh: bool = False) -> None:
        self.root = root
        self.memo = Memo(root, "records", fresh=fresh)

    def load(self) -> Ledger:
        reader = Reader(self.root, parse_each=self._parse_each)
        ledger = reader.read()
        self.memo.forget_unused()
        if reader.problems:
            raise InvalidLedger(*reader.problems)
        return ledger

    def _parse_each(self, parse: Callable[..., T], calls: Sequence[Arguments]) -> list[T | InvalidLedger]:
        """The key holds every argument, and so the file's bytes."""
        keys = [f"{parse.__name__}/{digest(pickle.dumps(arguments))}" for arguments in calls]
        makers = {key: partial(attempt, parse, call) for key, call in zip(keys, calls, strict=True)}
        size = sum(len(item) for call in calls for item in call if isinstance(item, bytes))
        with self.memo.filling(makers, per_helper=1 + BYTES_PER_HELPER * len(calls) // (1 + size)):
            pass
        return [self.memo.get(key, makers[key]) for key in keys]
