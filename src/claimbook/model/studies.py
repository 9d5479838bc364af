"""A claim over a domain, as a job carries it, and what the job finds."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import Any, Literal, NamedTuple

Kind = Literal["real", "integer", "distribution", "covariance"]
Evidence = Literal["proved", "exhaustive", "counterexample", "searched", "sampled", "recomputed", "computed"]
# One value for each input that is given as a list.
Listed = dict[str, Fraction]
# The inputs of one case by name, each an exact number as text, or nested lists of those.
Case = dict[str, Any]

# The one measurement of a formula: its left side minus its right.
DIFFERENCE = "left − right"
# The one control of a formula.
SLIP = "a slip"


class Limit(NamedTuple):
    """One end of a range."""

    value: Fraction
    strict: bool = False


class Range(NamedTuple):
    """An input that is drawn. The limits of a covariance are on its variances."""

    name: str
    kind: Kind
    low: Limit | None
    high: Limit | None
    # Each size is a number, or the name of a listed input.
    sizes: tuple[int | str, ...]

    def shape(self, listed: Listed) -> tuple[int, ...]:
        return tuple(size if isinstance(size, int) else int(listed[size]) for size in self.sizes)


class Domain(NamedTuple):
    lists: tuple[tuple[str, tuple[Fraction, ...]], ...] = ()
    ranges: tuple[Range, ...] = ()
    where: tuple[str, ...] = ()
    let: tuple[tuple[str, str], ...] = ()
    # The integers that count a formula's terms, and have too many values for all to be among `lists`.
    cut_short: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [*dict(self.lists), *(range_.name for range_ in self.ranges)]

    @property
    def combination_count(self) -> int:
        return math.prod(len(values) for _, values in self.lists)

    def combinations(self) -> Iterator[Listed]:
        lists = dict(self.lists)
        return (dict(zip(lists, values, strict=True)) for values in product(*lists.values()))


class Bounds(NamedTuple):
    low: Limit | None
    high: Limit | None


class Goal(NamedTuple):
    """The bounds that a study tries to break. For a prediction `for: some`, they are its negation."""

    name: str
    bounds: Bounds
    # The same without their tolerance, which a proof is usually about.
    ideal: Bounds
    units: str = ""

    @property
    def slack(self) -> float:
        pairs = zip(self.bounds, self.ideal, strict=True)
        return float(
            max((abs(loose.value - tight.value) for loose, tight in pairs if loose and tight), default=0)
        )


class Study(NamedTuple):
    domain: Domain
    goals: tuple[Goal, ...]
    # What is tested, if not a check.
    formula: str = ""
    # The inputs that the check names.
    parameters: tuple[str, ...] = ()
    # Counterexamples from earlier hunts, as JSON.
    kept: tuple[str, ...] = ()
    # A control only has to miss. Its counterexample is not simplified.
    is_trial: bool = True
    # In a hunt: how far the proof of each goal gets, which is the same under every seed.
    proofs: "tuple[tuple[str, Finding], ...]" = ()


class Finding(NamedTuple):
    """How far a study got with one goal."""

    evidence: Evidence
    # Why there is no proof or, for a counterexample, why it could not be confirmed without rounding.
    obstacle: str = ""
    # How a proof went, each completing "Proved ...".
    methods: tuple[str, ...] = ()
    # The listed values that were proved, where others were not.
    proved_for: tuple[str, ...] = ()
    # The arrays whose zero entries the proof leaves to the search.
    positive: tuple[str, ...] = ()
    # The counterexample in full, and a formula's two sides there.
    case: Case | None = None
    sides: tuple[str, ...] = ()
    # For a formula's control: the slip that was refuted, as a description and as a formula.
    slip: tuple[str, ...] = ()

    @property
    def leaves_no_case(self) -> bool:
        return self.evidence in ("proved", "exhaustive") and not self.positive


def formula_goal(relation: str) -> Goal:
    """What a formula's relation asks of its difference."""
    zero = Limit(Fraction(0), strict="=" not in relation)
    bounds = Bounds(None if "<" in relation else zero, None if ">" in relation else zero)
    return Goal(DIFFERENCE, bounds, bounds)
