"""Runs an ordinary NumPy check on expressions in place of floats.

    with running(Workings(region)):
        measured = check(symbolic_array(inputs))
    expression = as_expr(measured[0])

If the inputs are rational constants and the region is empty, this gives the check's exact value at one point.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from claimbook.proving.algebra.workings import Workings
from claimbook.proving.symbolic.arrays import symbolic_array
from claimbook.proving.symbolic.attempt import Infinite, attempting
from claimbook.proving.symbolic.certificates import certificate_of
from claimbook.proving.symbolic.numbers import Symbolic, as_expr
from claimbook.proving.symbolic.stand_ins import standing_in
from claimbook.proving.symbolic.wholes import Whole

__all__ = ["Infinite", "Symbolic", "Whole", "as_expr", "certificate_of", "running", "symbolic_array"]


@contextmanager
def running(workings: Workings, *, with_math: bool = False) -> Iterator[None]:
    """Call a check inside this. Whatever stops it comes out as `GaveUp`, even if the check catches that.

    `with_math` lets the functions of `math` take exact numbers. They then never raise, as they may on floats.
    """
    with standing_in(with_math=with_math), attempting(workings):
        yield
