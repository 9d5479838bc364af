"""Decides the comparisons that a check makes, for a whole region at once."""

import contextlib
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property

from claimbook.proving.algebra.normalising import Normaliser
from claimbook.proving.algebra.sign_sets import SignSet, of_number
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.evaluating import PRECISIONS, value_at
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import GaveUp, Undefined


class Signs:
    def __init__(self, workings: Workings) -> None:
        self._workings = workings

    @cached_property
    def _in_shares(self) -> Normaliser:
        return self._workings.normaliser(in_shares=True)

    @cached_property
    def _in_weights(self) -> Normaliser:
        return self._workings.normaliser(in_shares=False)

    def decide(self, expression: Expr, wanted: SignSet) -> bool | None:
        """Whether the sign is always among those wanted, or never. None if neither is shown, or at a pole."""

        def decisive(signs: SignSet) -> bool:
            return signs <= wanted or not signs & wanted

        if type(expression.leaf) is Fraction:
            return of_number(expression.leaf) <= wanted
        with contextlib.suppress(Undefined):
            for signs in self._findings(expression, decisive):
                if decisive(signs):
                    return signs <= wanted
        return None

    def _findings(self, expression: Expr, decisive: Callable[[SignSet], bool]) -> Iterator[SignSet]:
        for bits in () if self._workings.region.variables else PRECISIONS:
            with contextlib.suppress(GaveUp):
                yield of_number(value_at(expression, bits=bits))
        # Also for constants: a ball cannot show that log 6 - log 2 - log 3 is zero, but a normal form can.
        with contextlib.suppress(GaveUp):
            yield self._in_shares.signs(expression, decisive)
        if self._in_shares.shares:
            with contextlib.suppress(GaveUp):
                yield self._in_weights.signs(expression, decisive)
