"""Decides the comparisons that a check makes, for a whole region at once."""

import contextlib
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from claimbook.proving.algebra.normalising import Normaliser
from claimbook.proving.algebra.sign_sets import ANY, SignSet, of_number
from claimbook.proving.evaluating import PRECISIONS, value_at
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import GaveUp, Region, Undefined


class Signs:
    def __init__(self, region: Region) -> None:
        self._region = region

    @cached_property
    def _normaliser(self) -> Normaliser:
        return Normaliser(self._region)

    def decide(self, expression: Expr, wanted: SignSet) -> bool | None:
        """Whether the sign is always among those wanted, or never. None if neither is shown, or at a pole."""

        def decisive(signs: SignSet) -> bool:
            return signs <= wanted or not signs & wanted

        if isinstance(expression.leaf, Fraction):
            return of_number(expression.leaf) <= wanted
        try:
            if not self._region.variables:
                for signs in _signs_of_constant(expression):
                    if decisive(signs):
                        return signs <= wanted
            # A ball cannot show that log 6 - log 2 - log 3 is zero, but its normal form can.
            signs = self._normaliser.signs(expression, decisive)
        except (GaveUp, Undefined):
            return None
        return signs <= wanted if decisive(signs) else None


def _signs_of_constant(expression: Expr) -> Iterator[SignSet]:
    for bits in PRECISIONS:
        with contextlib.suppress(GaveUp):
            value = value_at(expression, bits=bits)
            yield of_number(value) if value > 0 or value < 0 or value == 0 else ANY
