"""What is known of each atom, as polynomial facts that Z3 can use."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from flint import fmpq

from claimbook.proving.analysis.polynomials import is_root
from claimbook.proving.analysis.scopes import Scope, span_ends
from claimbook.proving.analysis.spans import INFINITY, Span, finite
from claimbook.proving.analysis.terms import ONE, PI, TWO, ZERO, power, scaled
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import Relation

# At least one of the relations holds.
Clause = list[Relation]
INCREASING = "exp", "log", "asin", "atan", "erf"


def at_least(a: Expr, b: Expr = ZERO) -> Relation:
    return Relation(a - b, ">=")


def above(a: Expr, b: Expr = ZERO) -> Relation:
    return Relation(a - b, ">")


def equal(a: Expr, b: Expr = ZERO) -> Relation:
    return Relation(a - b, "==")


def meanings(atoms: list[Expr], scope: Scope) -> Iterator[Clause]:
    """Facts that pin down the algebraic atoms, and the range and direction of the others."""
    # Z3's work grows steeply with the length of the numbers, and its count of steps does not show that.
    bits = 128 if len(atoms) <= 2 else 10
    for atom in atoms:
        if atom.operation == "variable":
            continue
        yield from ([end.relation(atom)] for end in span_ends(_coarse(scope.span(atom), bits)))
        u = atom.arguments[0] if atom.arguments else atom
        if atom.operation == "abs":
            yield [equal(atom, u), equal(atom, -u)]
        elif atom.operation == "floor":
            yield from ([at_least(u, atom)], [above(atom + ONE, u)])
        elif is_root(atom) and isinstance(exponent := atom.arguments[1].leaf, Fraction):
            yield [equal(power(atom, exponent.denominator), power(u, exponent.numerator))]
        elif atom.operation == "exp":
            yield from _same_sign(atom - ONE, u)
        elif atom.operation == "log":
            yield from _same_sign(atom, u - ONE)
        elif atom.operation in INCREASING:
            yield from _same_sign(atom, u)
        elif atom.operation == "sin":
            yield from _same_sign(atom, u, at_least(u * u, PI * PI))
        elif atom.operation == "cos":
            yield [above(atom), at_least(scaled(4, u * u), PI * PI)]
    for a, b in permutations(atoms, 2):
        if a.operation == b.operation and a.operation in (*INCREASING, "digamma"):
            u, v = a.arguments[0], b.arguments[0]
            unless = [at_least(ZERO, v)] if a.operation == "digamma" else []
            yield [above(a, b), at_least(v, u), *unless]
            yield [at_least(a, b), above(v, u), *unless]


def _coarse(span: Span, bits: int) -> Span:
    """With long ends rounded outward."""
    low, high = span.low, span.high
    if finite(low) and low.height_bits() > bits:
        low = min(fmpq((low * 2**bits).floor(), 2**bits), fmpq(2**bits)) if low > -(2**bits) else -INFINITY
    if finite(high) and high.height_bits() > bits:
        high = -_coarse(Span(-high), bits).low
    return span._replace(low=low, high=high)


def _same_sign(a: Expr, b: Expr, *unless: Relation) -> Iterator[Clause]:
    for sign in 1, -1:
        yield [above(scaled(sign, a)), at_least(scaled(-sign, b)), *unless]
        yield [at_least(scaled(sign, a)), above(scaled(-sign, b)), *unless]


def tangents(atoms: list[Expr]) -> Iterator[Clause]:
    """Bounds by tangent lines, each strict away from where it touches."""
    for atom in atoms:
        u = atom.arguments[0] if atom.arguments else atom
        if atom.operation == "exp":
            yield from _touching(atom, ONE + u, u)
            yield from _touching(ONE, atom * (ONE - u), u)
        elif atom.operation == "log":
            yield from _touching(u - ONE, atom, u - ONE)
            yield from _touching(u * atom, u - ONE, u - ONE)
        elif atom.operation in ("sin", "atan"):
            yield from _touching(u * u, atom * atom, u)
        elif atom.operation == "cos":
            yield from _touching(atom, ONE - u * u / TWO, u)
    for a, b in permutations(atoms, 2):
        if a.operation == b.operation == "exp":
            gap = a.arguments[0] - b.arguments[0]
            yield from _touching(a, b * (ONE + gap), gap)
        elif a.operation == b.operation == "log":
            u, v = a.arguments[0], b.arguments[0]
            yield from _touching(u - v, v * (a - b), u - v)


def _touching(upper: Expr, lower: Expr, gap: Expr) -> Iterator[Clause]:
    yield [at_least(upper, lower)]
    yield [above(upper, lower), equal(gap)]
