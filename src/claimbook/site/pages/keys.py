"""Hashes a piece with everything that can be reached from its view, whatever the fields may be."""

import dataclasses
import io
import pickle
from functools import cache
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel

from claimbook.freshness.observing import digest
from claimbook.model.inputs import Footprint
from claimbook.records.formats.maths import Macros
from claimbook.records.ledger import Ledger
from claimbook.records.models import Source
from claimbook.reports.verdicts import Verdict
from claimbook.site.pages.pieces import Piece

# These stand in many views, so each is hashed once.
SHARED = frozenset({Piece, Verdict, Source, Macros, Footprint})
# Through these a template could read files, or would depend on every claim.
REFUSED = (PurePath, Ledger)


class Keys:
    """Equal keys mean equal views. Nothing may be changed after it was hashed."""

    def __init__(self) -> None:
        # The value is kept so that its id is not given to another.
        self._known: dict[int, tuple[object, str]] = {}

    def of(self, value: object) -> str:
        if known := self._known.get(id(value)):
            return known[1]
        stream = io.BytesIO()
        _Writer(stream, self, value).dump(value)
        key = digest(stream.getvalue())
        self._known[id(value)] = value, key
        return key


class _Writer(pickle.Pickler):
    """Pickle leaves nothing out, and fails on a closure or a generator. Its output is never loaded."""

    def __init__(self, stream: io.BytesIO, keys: Keys, top: object) -> None:
        super().__init__(stream, protocol=5)
        self.fast = True  # otherwise the bytes would depend on which equal values are one object
        self.keys, self.top = keys, top

    def reducer_override(self, value: Any) -> Any:
        kind: type = type(value)
        if kind in SHARED and value is not self.top:
            return str, (self.keys.of(value), "key")
        if names := _fields(kind):
            # Not its whole __dict__, which also holds whichever cached properties have been read.
            return kind, tuple([getattr(value, name) for name in names])
        return NotImplemented


@cache
def _fields(kind: type) -> tuple[str, ...]:
    if issubclass(kind, REFUSED):
        raise TypeError(f"a view cannot hold a {kind.__name__}; give it only the values that the page shows")
    if issubclass(kind, BaseModel):
        return (*kind.model_fields, *kind.__private_attributes__)
    if dataclasses.is_dataclass(kind):
        return tuple(field.name for field in dataclasses.fields(kind))
    return ()
