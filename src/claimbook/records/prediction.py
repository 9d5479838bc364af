"""A prediction: the bounds that a measurement must keep to."""

import math
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from claimbook.model.receipts import Real
from claimbook.model.studies import Bounds, Goal, Limit
from claimbook.records.fields import Bound, Model, Slack, Text, one_of
from claimbook.records.formats.printed import is_blank, read_printed


class Prediction(Model):
    equals: Bound | None = Field(None, description="The value, within the slack.")
    at_least: Bound | None = Field(None, description="A lower bound, less the slack.")
    at_most: Bound | None = Field(None, description="An upper bound, plus the slack.")
    above: Bound | None = Field(None, description="A strict lower bound.")
    below: Bound | None = Field(None, description="A strict upper bound.")
    rounds_to: Bound | None = Field(
        None, description="The value to half a unit of the last digit written, ends included."
    )
    tolerance: Slack | None = Field(None, description="Slack for `equals`, `at_least` and `at_most`.")
    relative_tolerance: Slack | None = Field(None, description="More slack, as a share of the bound's size.")
    for_: Annotated[Literal["all", "some"], one_of("quantifier", ["all", "some"])] = Field(
        "all",
        alias="for",
        description="With `some`, on a one-sided bound, one value that meets it is enough.",
    )
    units: Text | None = Field(
        None, description="Shown beside the numbers. A pint or astropy quantity is converted to them."
    )
    why: Text | None = Field(None, description="The reason for the bound.")
    post_hoc: Annotated[bool, one_of("answer", ["true", "false", "yes", "no"])] = Field(
        False, description="`true` if the bound was chosen after the result was seen."
    )

    @model_validator(mode="before")
    @classmethod
    def _as_printed(cls, written: object) -> object:
        """A bare number, such as `330.29` or `<.001`, stands for one bound."""
        if not isinstance(written, str):
            return written
        relation, number = read_printed(written)
        return {relation: number}

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.rounds_to and self.rounds_to.unit is None:
            raise ValueError("rounds_to needs a decimal, whose last digit sets the precision")
        low, high = self.limits
        if not (low or high):
            raise ValueError("has no bound; give equals, at_least, at_most, above, below or rounds_to")
        if (self.tolerance or self.relative_tolerance) and not (self.equals or self.at_least or self.at_most):
            raise ValueError("a tolerance applies only to equals, at_least and at_most; remove it")
        if low and high and self.for_ == "some":
            raise ValueError("`for: some` needs a one-sided bound; measure the distance and bound that")
        if low and high and (low.value, low.strict or high.strict) > (high.value, False):
            raise ValueError("no number can meet all these bounds; are they the wrong way round?")
        return self

    @cached_property
    def limits(self) -> tuple[Limit | None, Limit | None]:
        """The lowest and the highest value allowed."""
        return self._bounds(self._slack)

    def goal(self, name: str) -> Goal:
        """What a study has to break. An instance of `for: some` is a case that breaks the opposite bound."""
        bounds, ideal = self._bounds(self._slack), self._bounds(lambda bound: Fraction())
        if self.for_ == "some":
            low, high = (limit and limit._replace(strict=not limit.strict) for limit in bounds)
            bounds = ideal = Bounds(high, low)
        return Goal(name, bounds, ideal, self.units or "")

    def _bounds(self, slack: Callable[[Fraction], Fraction]) -> Bounds:
        lows = [Limit(b.value - slack(b.value)) for b in (self.equals, self.at_least) if b]
        highs = [Limit(b.value + slack(b.value)) for b in (self.equals, self.at_most) if b]
        if self.rounds_to and self.rounds_to.unit:
            lows.append(Limit(self.rounds_to.value - self.rounds_to.unit / 2))
            highs.append(Limit(self.rounds_to.value + self.rounds_to.unit / 2))
        if self.above:
            lows.append(Limit(self.above.value, strict=True))
        if self.below:
            highs.append(Limit(self.below.value, strict=True))
        return Bounds(
            max(lows, default=None), min(highs, key=lambda h: (h.value, not h.strict), default=None)
        )

    def _slack(self, bound: Fraction) -> Fraction:
        slack = self.tolerance.value if self.tolerance else Fraction()
        return slack + self.relative_tolerance.value * abs(bound) if self.relative_tolerance else slack

    def assess(self, value: Real) -> tuple[bool, Real]:
        """Whether `value` meets the prediction, and how far inside (+) or outside (-) it lies."""
        low, high = self._limits_for_floats if isinstance(value, float) else self.limits
        met = True
        margin: Real = math.inf
        if low:
            met = low.value < value if low.strict else low.value <= value
            margin = _difference(value, low.value)
        if high:
            met &= value < high.value if high.strict else value <= high.value
            below = _difference(high.value, value)
            margin = min(margin, below) if low else below
        return met, margin

    @cached_property
    def _limits_for_floats(self) -> tuple[Any, ...]:
        return tuple(limit and Limit(_as_float(limit.value), limit.strict) for limit in self.limits)

    def __str__(self) -> str:
        signs = {"equals": "=", "at_least": "≥", "at_most": "≤", "above": ">", "below": "<"}
        parts = [f"{sign} {bound}" for name, sign in signs.items() if (bound := getattr(self, name))]
        if self.rounds_to:
            parts.append(f"rounds to {self.rounds_to}")
        slacks = [f"{self.tolerance}"] if self.tolerance else []
        if self.relative_tolerance:
            slacks.append(f"{self.relative_tolerance} of the bound")
        return (
            " and ".join(parts)
            + (f" {self.units}" if self.units else "")
            + (f", within {' + '.join(slacks)}" if slacks else "")
            + (", in some case" if self.for_ == "some" else "")
        )


@cache
def of_a_difference(relation: str) -> Prediction:
    """What a formula with this relation says of its left side minus its right."""
    bounds = {"==": "equals", ">=": "at_least", "<=": "at_most", ">": "above", "<": "below"}
    return Prediction.model_validate({bounds[relation]: "0"})


def _as_float(limit: Fraction) -> Any:
    """A float is compared with a float, if one can hold the limit."""
    with suppress(OverflowError):
        return float(limit) or limit
    return limit


def _without_dashes(written: object) -> object:
    """A dash, as in a printed table, predicts nothing."""
    if not isinstance(written, dict):
        return written
    return {
        name: bound for name, bound in written.items() if not (isinstance(bound, str) and is_blank(bound))
    }


Predictions = Annotated[dict[str, Prediction], BeforeValidator(_without_dashes)]


def _difference(a: Real, b: Real) -> Real:
    try:
        return a - b
    except OverflowError:
        return math.inf if a > b else -math.inf
