"""Hashes a piece with everything that can be reached from its view, whatever the fields may be."""

import dataclasses
import marshal
import pickle
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from itertools import chain
from operator import attrgetter
from pathlib import PurePath
from types import FunctionType
from typing import Any

from pydantic import BaseModel

from claimbook.freshness.observing import digest
from claimbook.model.inputs import Footprint
from claimbook.model.receipts import Measurement
from claimbook.records.formats.document import Document
from claimbook.records.formats.maths import Macros
from claimbook.records.ledger import Ledger
from claimbook.records.prediction import Prediction
from claimbook.reports.verdicts import Verdict
from claimbook.site.pages.mentions import Mention, Work
from claimbook.site.pages.pieces import Piece

ATOMS = frozenset({str, int, float, bool, bytes, type(None)})
CONTAINERS = frozenset({tuple, list, dict})
# These stand in many places, so each is hashed by itself.
HASHED_APART = frozenset(
    {Piece, Verdict, Mention, Work, Macros, Prediction, Footprint, Measurement, FunctionType}
)
# Through these a template could read files, or would depend on every claim.
REFUSED = (PurePath, Ledger)
# Later versions of marshal's format also record which equal values are one object.
MARSHAL_VERSION = 2


class Keys:
    """Equal keys mean equal views. Nothing may be changed after it was hashed."""

    def __init__(self) -> None:
        # By id. The value is kept so that its id is not given to another.
        self._known: dict[int, tuple[object, str]] = {}

    def of(self, value: object) -> str:
        identity = id(value)
        if identity not in self._known:
            self._known[identity] = value, digest(marshal.dumps(self._flat(value), MARSHAL_VERSION))
        return self._known[identity][1]

    def _flat(self, value: object) -> list[object]:
        """The value as lists of atoms. A key within them stands in a tuple."""
        kind: type = type(value)
        name, contents = _layout(kind)
        flat: list[object] = [name]
        for item in contents(value):
            kind = type(item)
            if kind in ATOMS or (kind in CONTAINERS and not item):
                flat.append(item)
            elif kind in HASHED_APART:
                flat.append((self.of(item),))
            else:
                flat.append(self._flat(item))
        return flat


@cache
def _layout(kind: type) -> tuple[str, Callable[[Any], Iterable[object]]]:
    """A type's name, and what gives the contents of its values."""
    return f"{kind.__module__}.{kind.__qualname__}", _contents(kind)


def _contents(kind: type) -> Callable[[Any], Iterable[object]]:
    if issubclass(kind, REFUSED):
        raise TypeError(f"a view cannot hold a {kind.__name__}; give it only the values that the page shows")
    if kind is Document:
        return attrgetter("file", "text")  # the rest is read from these
    if kind is Fraction:
        return Fraction.as_integer_ratio
    # Fields, and not the whole __dict__, which also holds whichever cached properties have been read.
    if issubclass(kind, BaseModel):
        return _fields([*kind.model_fields, *kind.__private_attributes__])
    if dataclasses.is_dataclass(kind):
        return _fields([field.name for field in dataclasses.fields(kind)])
    if issubclass(kind, tuple | list):
        return iter
    if issubclass(kind, dict):
        return lambda mapping: chain(mapping, mapping.values())
    if issubclass(kind, set | frozenset):
        return lambda items: sorted(items, key=repr)
    # Pickle leaves nothing out, writes a function by its name, and fails on a closure or a generator.
    return lambda value: [pickle.dumps(value)]


def _fields(names: list[str]) -> Callable[[Any], Iterable[object]]:
    if len(names) > 1:
        return attrgetter(*names)
    return lambda value: [getattr(value, name) for name in names]
