"""How two versions of one record differ."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from claimbook.records.models import Claim, Record
from claimbook.records.prediction import Limit, Prediction

ABOUT_THE_CLAIM = frozenset({"statement", "scope", "falsifier", "class"})
ABOUT_THE_CHECK = frozenset({"expect", "check", "variant", "controls", "data"})
BOUNDS = ("equals", "at_least", "at_most", "above", "below", "rounds_to")


class Difference(NamedTuple):
    """`location` is where the new record has it. Empty text means that the field was absent."""

    name: str
    old: str
    new: str
    goalpost: bool = False
    remark: str = ""
    location: tuple[str, ...] = ()


def flat(value: Any) -> str:
    """As text in which line breaks, and the order of a list, do not show."""
    if type(value) is tuple:
        return ", ".join(sorted(map(flat, value)))
    return "" if value is None else " ".join(str(value).split())


def differences(old: Claim, new: Claim, unsound: Collection[str]) -> Iterator[Difference]:
    """`unsound` names the old record's fields that could not be read, and so cannot be compared."""
    checked = bool(old.check) or "check" in unsound
    # A first check sets the goalposts, and so cannot move them.
    goalposts = ABOUT_THE_CLAIM | ABOUT_THE_CHECK if checked else ABOUT_THE_CLAIM
    for attribute, field in Record.model_fields.items():
        name, before, after = field.alias or attribute, getattr(old, attribute), getattr(new, attribute)
        if name in unsound:
            continue
        if name in {"predicts", "given"}:
            for key in before | after:
                yield from _prediction((name, key), before.get(key), after.get(key), goalpost=checked)
        elif name == "amendments":
            kept = set(map(flat, after))
            yield from (
                Difference("an earlier amendment", flat(a), "") for a in before if flat(a) not in kept
            )
        elif before != after and flat(before) != flat(after):
            yield Difference(name, flat(before), flat(after), name in goalposts, location=(name,))


def _prediction(
    location: tuple[str, str], old: Prediction | None, new: Prediction | None, *, goalpost: bool
) -> Iterator[Difference]:
    name = ".".join(location)
    if old is None or new is None:
        yield Difference(name, flat(old), flat(new), goalpost, "tighter" if new else "looser", location)
        return
    if _bounds(old) != _bounds(new):
        yield Difference(name, flat(old), flat(new), goalpost, _direction(old, new), location)
    for field in ("units", "why"):
        if (before := flat(getattr(old, field))) != (after := flat(getattr(new, field))):
            yield Difference(f"{name}.{field}", before, after)


def _bounds(prediction: Prediction) -> tuple[object, ...]:
    slacks = [slack.value if slack else 0 for slack in (prediction.tolerance, prediction.relative_tolerance)]
    return prediction.limits, prediction.for_, slacks, [getattr(prediction, name) for name in BOUNDS]


def _direction(old: Prediction, new: Prediction) -> str:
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
