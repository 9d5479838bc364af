"""Hashes a piece with everything that can be reached from its view."""

import dataclasses
import pickle
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from operator import attrgetter
from pathlib import PurePath
from typing import Any

import msgpack
from pydantic import BaseModel

from claimbook.freshness.observing import digest
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.reports.verdicts import Verdict

# Through these a template could read files, or would depend on every claim.
REFUSED = (PurePath, Ledger)
# Most values are small, and a packer's own default is 256 kB.
FIRST_BUFFER_BYTES = 4096

_besides_outcomes = attrgetter(
    *(f.name for f in dataclasses.fields(Verdict) if f.name not in {"trial", "controls"})
)


class Keys:
    """Equal keys mean views with equal contents. Nothing may be changed after it was hashed.

    MessagePack walks through tuples, lists and mappings, much faster than Python would. Any other object
    is hashed by itself, once, and its key stands in for it.
    """

    def __init__(self) -> None:
        # By address. The value is kept so that its address is not given to another.
        self._known: dict[int, tuple[str, object]] = {}

    def of(self, value: object) -> str:
        identity = object.__hash__(value)  # its address, like `id`, but without waking the audit hook
        if known := self._known.get(identity):
            return known[0]
        kind: type = type(value)
        name, contents = _layout(kind)
        # A packer cannot be entered again while it waits for a key, so each value gets its own.
        packer = msgpack.Packer(default=self.of, unicode_errors="surrogatepass", buf_size=FIRST_BUFFER_BYTES)
        key = digest(packer.pack((name, contents(value))))
        self._known[identity] = key, value
        return key


@cache
def _layout(kind: type) -> tuple[str, Callable[[Any], object]]:
    """A type's name, and what gives the contents of its values."""
    return f"{kind.__module__}.{kind.__qualname__}", _contents(kind)


def _contents(kind: type) -> Callable[[Any], object]:
    if issubclass(kind, REFUSED):
        raise TypeError(f"a view cannot hold a {kind.__name__}; give it only the values that the page shows")
    if kind is Claim:
        return _as_written
    if kind is Verdict:
        return _as_judged
    if kind is Fraction:
        return lambda number: f"{number.numerator:x}/{number.denominator:x}"
    # Fields, and not the whole __dict__, which also holds whichever cached properties have been read.
    if issubclass(kind, BaseModel):
        return attrgetter(*kind.model_fields, *kind.__private_attributes__)
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind)]
        return attrgetter(*names) if names else lambda value: ()
    if issubclass(kind, set | frozenset):
        return lambda items: sorted(items, key=repr)
    # Pickle leaves nothing out, writes a function by its name, and fails on a closure or a generator.
    return lambda value: pickle.dumps(value).hex()


def _as_written(claim: Claim) -> object:
    """All else is read from these. A record that only the history remembers has data, and no text."""
    document = claim.document
    return claim.id, claim.macros, document.file, document.text or document.data


def _as_judged(verdict: Verdict) -> object:
    """Without the comparisons, which only set the claim's predictions beside the receipts."""
    outcomes = [outcome._replace(comparisons=(), conditions=()) for outcome in verdict.outcomes]
    return _besides_outcomes(verdict), outcomes
