"""How two versions of one record differ. Every field is a goalpost, unless it is listed here as harmless.

The fields are taken from the models, so one that is added later is a goalpost from the start.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel

from claimbook.model.studies import Limit
from claimbook.records.models import Claim, Record
from claimbook.records.naming import ID_FIELDS, relinked
from claimbook.records.prediction import Prediction

HARMLESS = frozenset({"notes", "tags", "covers", "timeout"})
HARMLESS_IN_A_PREDICTION = frozenset({"why"})
# The order of any other list counts.
UNORDERED = frozenset({"cites", "controls", "tags", *ID_FIELDS})
# A claim's first check sets these, and so cannot move them.
WAYS_TO_CHECK = frozenset({"check", "run", "formula"})
SET_BY_A_CHECK = frozenset(
    {*WAYS_TO_CHECK, "predicts", "given", "table", "over", "where", "let", "proof", "data"}
    | {"variant", "controls", "expect", "reason", "erratum", "wrong_cells", "corrected_by"}
)
BOUNDS = ("equals", "at_least", "at_most", "above", "below", "rounds_to")
# Together these make a prediction's range, which is compared as one thing.
RANGE = frozenset({*BOUNDS, "tolerance", "relative_tolerance", "for"})

Location = tuple[str, ...]


class Difference(NamedTuple):
    """`location` is where the new record has it. Empty text means that the field was absent."""

    name: str
    old: str
    new: str
    goalpost: bool = False
    remark: str = ""
    location: Location = ()
    # Whether an amendment can account for it.
    amendable: bool = True


def flat(value: Any) -> str:
    """As one line of text."""
    if isinstance(value, BaseModel) and type(value).__str__ is BaseModel.__str__:
        value = {name: part for name, part in parts(value).items() if part not in (None, (), {})}
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_nested(part)}" for name, part in value.items())
    if type(value) in {tuple, list}:
        return ", ".join(map(_nested, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else " ".join(str(value).split())


def _nested(value: Any) -> str:
    return f"[{flat(value)}]" if type(value) in {tuple, list, dict} else flat(value)


def parts(model: BaseModel, schema: type[BaseModel] | None = None) -> dict[str, Any]:
    """Each field's value, under the name that a record writes."""
    fields = (schema or type(model)).model_fields
    return {field.alias or attribute: getattr(model, attribute) for attribute, field in fields.items()}


class Fields:
    """Compares records. `renames` maps old ids to new ones, since following a rename changes nothing."""

    def __init__(self, renames: Mapping[str, str]) -> None:
        self.renames = renames

    def differences(self, old: Claim, new: Claim, unsound: Collection[str]) -> Iterator[Difference]:
        """`unsound` names the old record's fields that could not be read, and so cannot be compared."""
        first_check = new.is_checked and not old.is_checked and not WAYS_TO_CHECK & set(unsound)
        free = HARMLESS | SET_BY_A_CHECK if first_check else HARMLESS
        before, after = parts(old, Record), parts(new, Record)
        for name in before:
            # What neither record writes is a default, or follows from other fields.
            if name in unsound or not any((name,) in claim.document.lines for claim in (old, new)):
                continue
            # Entries may be added to these two, and never removed or reworded.
            if name == "amendments":
                yield from self.dropped(name, old.amendments, new.amendments)
            elif name == "formerly":
                yield from self.dropped(name, old.formerly, (*new.formerly, new.id))
            elif name in UNORDERED:
                if self._as_set(name, before[name]) != self._as_set(name, after[name]):
                    goalpost = name not in free
                    yield Difference(name, flat(before[name]), flat(after[name]), goalpost, location=(name,))
            else:
                yield from self._compared((name,), before[name], after[name], goalpost=name not in free)

    def dropped(self, name: str, old: Collection[Any], new: Collection[Any]) -> Iterator[Difference]:
        """The entries that a list which may only grow has lost."""
        for entry in self.missing(old, new):
            remark = "an earlier entry was removed or reworded"
            yield Difference(name, flat(entry), "", True, remark, (name,), amendable=False)

    def missing(self, entries: Collection[Any], others: Collection[Any]) -> list[Any]:
        """The entries that are not among the others."""
        meanings = [self._meaning(other) for other in others]
        return [entry for entry in entries if self._meaning(entry) not in meanings]

    def _compared(self, location: Location, old: Any, new: Any, *, goalpost: bool) -> Iterator[Difference]:
        name = ".".join(location)
        if isinstance(old, Prediction) and isinstance(new, Prediction):
            yield from self._predictions(location, old, new, goalpost=goalpost)
        elif isinstance(old, dict) and isinstance(new, dict):
            for key in old | new:
                yield from self._compared((*location, key), old.get(key), new.get(key), goalpost=goalpost)
        elif self._meaning(old) != self._meaning(new):
            is_prediction = isinstance(old or new, Prediction)
            remark = ("tighter" if new else "looser") if is_prediction else ""
            yield Difference(name, flat(old), flat(new), goalpost, remark, location)

    def _predictions(
        self, location: Location, old: Prediction, new: Prediction, *, goalpost: bool
    ) -> Iterator[Difference]:
        if _range(old) != _range(new):
            yield Difference(
                ".".join(location), flat(old), flat(new), goalpost, direction(old, new), location
            )
        before, after = parts(old), parts(new)
        for name in (name for name in before if name not in RANGE):
            moves = goalpost and name not in HARMLESS_IN_A_PREDICTION
            yield from self._compared((*location, name), before[name], after[name], goalpost=moves)

    def _as_set(self, field: str, value: Collection[str] | str | None) -> set[str]:
        names = [value] if isinstance(value, str) else value or ()
        return {self.renames.get(name, name) if field in ID_FIELDS else name for name in names}

    def _meaning(self, value: Any) -> Any:
        """What is left when line breaks, and the names by which links go, do not count."""
        if isinstance(value, str):
            return relinked(value, self.renames).split()
        if isinstance(value, BaseModel):
            return self._meaning(parts(value))
        if isinstance(value, dict):
            return {name: self._meaning(part) for name, part in value.items()}
        if isinstance(value, tuple | list):
            return tuple(map(self._meaning, value))
        return value


def _range(prediction: Prediction) -> tuple[object, ...]:
    slacks = [slack.value if slack else 0 for slack in (prediction.tolerance, prediction.relative_tolerance)]
    return prediction.limits, prediction.for_, slacks, [getattr(prediction, name) for name in BOUNDS]


def direction(old: Prediction, new: Prediction) -> str:
    if flat(old.units) != flat(new.units):
        return "in other units"
    moves = [
        (_room(o, sign), _room(n, sign)) for o, n, sign in zip(old.limits, new.limits, (-1, 1), strict=True)
    ]
    looser = any(after > before for before, after in moves) or (old.for_, new.for_) == ("all", "some")
    tighter = any(after < before for before, after in moves) or (old.for_, new.for_) == ("some", "all")
    if looser and tighter:
        return "shifted: looser on one side, tighter on the other"
    return "looser" if looser else "tighter" if tighter else "the same range"


def _room(limit: Limit | None, sign: int) -> tuple[Any, ...]:
    """Larger for a limit that allows more."""
    return (1,) if limit is None else (0, sign * limit.value, not limit.strict)
