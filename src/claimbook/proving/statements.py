"""What can be proved, where, and what comes of trying."""

from fractions import Fraction
from typing import Literal, NamedTuple

from claimbook.proving.expressions import Expr


class Relation(NamedTuple):
    """`expression sign 0`. It is false wherever the expression is undefined."""

    expression: Expr
    sign: Literal["==", ">=", ">"]


class Variable(NamedTuple):
    """An end that is None is infinite."""

    name: str
    low: Fraction | None = None
    high: Fraction | None = None
    low_included: bool = True
    high_included: bool = True
    integer: bool = False


class Region(NamedTuple):
    """The values of the variables that lie within their ends and meet every condition."""

    variables: tuple[Variable, ...] = ()
    conditions: tuple[Relation, ...] = ()


class Proof(NamedTuple):
    """`method` completes "Proved ...", as in "by interval subdivision"."""

    method: str


class GaveUp(Exception):
    """Ends one attempt. The message says why in a line that a reader of the claim's page understands."""


class Undefined(Exception):
    """An expression surely has no real value at a point. The message says why, as in "division by zero"."""
