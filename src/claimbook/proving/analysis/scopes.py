"""A region as the methods use it: what is known there at a glance, its ends, and some of its points."""

import random
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache, cached_property
from typing import Literal, NamedTuple

from flint import fmpq

from claimbook.proving.analysis.budget import spend
from claimbook.proving.analysis.polynomials import factors, in_powers_of, normal, quotient, terms
from claimbook.proving.analysis.simplifying import Simplifier
from claimbook.proving.analysis.spans import (
    EVERYTHING,
    INCREASING,
    INFINITY,
    NOT_NEGATIVE,
    POSITIVE,
    Signs,
    Span,
    added,
    around,
    as_plain,
    finite,
    multiplied,
    span_of,
    steps,
)
from claimbook.proving.analysis.terms import (
    ONE,
    exp,
    fraction,
    log,
    names,
    outline,
    power,
    product,
    replaced,
    scaled,
    whole,
)
from claimbook.proving.arithmetic import ZERO, Number, exact
from claimbook.proving.evaluating import value_at
from claimbook.proving.expressions import Expr, rational, variable, walk
from claimbook.proving.statements import GaveUp, Region, Relation, Undefined

Sign = Literal["==", ">=", ">"]
ALLOWED: dict[str, Signs] = {"==": frozenset([0]), ">=": frozenset([0, 1]), ">": frozenset([1])}
SPANS = {"==": Span(ZERO, ZERO), ">=": NOT_NEGATIVE, ">": POSITIVE}
SAMPLES, DRAWS, SAMPLE_BITS = 24, 200, 256


class Range(NamedTuple):
    x: Expr
    span: Span = EVERYTHING
    integer: bool = False


class End(NamedTuple):
    """`side` is 1 for a lower end, above which the variable lies, and -1 for an upper one."""

    at: Expr
    side: int
    is_open: bool

    def relation(self, x: Expr) -> Relation:
        return Relation(scaled(self.side, x - self.at), ">" if self.is_open else ">=")


class Scope:
    """The points within the ranges at which each condition is defined and holds.

    Whatever makes one scope from another may add points to it, and never loses one.
    """

    def __init__(self, ranges: tuple[Range, ...], conditions: tuple[Relation, ...], empty: bool) -> None:
        self.ranges, self.conditions, self.empty = {each.x: each for each in ranges}, conditions, empty
        self.simplified = Simplifier(self)
        self._signs: dict[Expr, Signs] = {}
        self._seen: dict[Expr, Signs] = {}

    @staticmethod
    def of(ranges: Iterable[Range], conditions: Iterable[Relation] = ()) -> "Scope":
        scope = _scope(tuple(map(_rounded, ranges)), (), False)
        # The plainer conditions help to simplify the others.
        for condition in sorted(
            conditions, key=lambda c: (len(names(c.expression)), outline(c.expression).depth)
        ):
            scope = scope._narrowed(condition)
        return scope

    @staticmethod
    def of_region(region: Region) -> "Scope":
        ranges = []
        for each in region.variables:
            low = -INFINITY if each.low is None else exact(each.low)
            high = INFINITY if each.high is None else exact(each.high)
            span = Span(
                low, high, finite(low) and not each.low_included, finite(high) and not each.high_included
            )
            ranges.append(Range(variable(each.name), span, each.integer))
        return Scope.of(ranges, region.conditions)

    def where(self, *conditions: Relation) -> "Scope":
        return self if self.empty else Scope.of(self.ranges.values(), conditions + self.conditions)

    def having(self, new: Range) -> "Scope":
        """With one more variable, or another range for one."""
        return Scope.of((self.ranges | {new.x: new}).values(), self.conditions)

    def changed(self, values: Mapping[Expr, Expr], *new: Range) -> "Scope":
        """With expressions in place of some variables. A `new` variable may take an old one's name."""
        ranges = [each for x, each in self.ranges.items() if x not in values] + list(new)
        conditions = [end.relation(x) for x in values for end in span_ends(self.ranges[x].span)]
        conditions += self.conditions
        return Scope.of(ranges, [Relation(replaced(expr, values), sign) for expr, sign in conditions])

    def around(self, expr: Expr) -> "Scope":
        """Without the variables that have no bearing on the expression."""
        spend(10 + 2 * len(self.conditions) ** 2)
        bearing = set(names(expr))
        for _ in self.conditions:
            bearing.update(*(names(c.expression) for c in self.conditions if names(c.expression) & bearing))
        ranges = tuple(each for x, each in self.ranges.items() if x.leaf in bearing)
        return _scope(ranges, tuple(c for c in self.conditions if names(c.expression) & bearing), self.empty)

    def ends(self, x: Expr) -> list[End]:
        """From the variable's range, and from the conditions that are linear in it."""
        found = span_ends(self.ranges[x].span)
        for expr, sign in self.conditions:
            line = in_powers_of(expr, x) if x.leaf in names(expr) and sign != "==" else []
            if len(line) == 2 and (signs := self.signs(line[1])) in ({1}, {-1}):
                found.append(End(normal(-line[0] / line[1]), min(signs), sign == ">"))
        return found

    def between(self, x: Expr, ends: Iterable[End]) -> "Scope":
        """With nothing known of the variable but these ends."""
        conditions = [condition for condition in self.conditions if x.leaf not in names(condition.expression)]
        return Scope.of(
            (self.ranges | {x: Range(x)}).values(), conditions + [end.relation(x) for end in ends]
        )

    def without(self, x: Expr) -> "Scope":
        """What is left for the others: each upper end of this variable lies above each lower end."""
        ends, others = self.ends(x), self.between(x, [])
        gaps = [
            Relation(high.at - low.at, ">" if low.is_open or high.is_open else ">=")
            for low in ends for high in ends if low.side > high.side
        ]  # fmt: skip
        return Scope.of(
            [each for each in others.ranges.values() if each.x is not x], [*others.conditions, *gaps]
        )

    def _narrowed(self, condition: Relation) -> "Scope":
        spend(200)
        try:
            parts = self._plain_parts(condition)
        except GaveUp:
            return self
        ranges, conditions, empty = dict(self.ranges), list(self.conditions), self.empty
        for expr, sign in parts:
            x = variable(min(names(expr), default=""))
            line = [fraction(part) for part in in_powers_of(expr, x)]
            if not self.signs(expr) & ALLOWED[sign]:
                empty = True
            elif len(line) == 2 and line[0] is not None and line[1]:
                ranges[x] = _rounded(
                    ranges[x]._replace(span=ranges[x].span.meet(_solved(sign, line[0], line[1])))
                )
            elif not self.signs(expr) <= ALLOWED[sign]:
                conditions.append(Relation(expr, sign))
        return _scope(tuple(ranges.values()), tuple(conditions), empty)

    def _plain_parts(self, condition: Relation) -> list[Relation]:
        """Conditions that follow from this one, without the factors whose sign is known."""
        constant, parts = factors(self.simplified(condition.expression))
        direction, kept, nonzero = (constant > 0) - (constant < 0), [], []
        for factor, count in parts:
            signs = self.signs(factor) - {0}
            if count > 0 and condition.sign != ">" and 0 in self.signs(factor):
                kept.append(factor if condition.sign == "==" else power(factor, 2 - count % 2))
            elif len(signs) == 1:
                direction *= min(signs) ** abs(count)
                nonzero.append(Relation(scaled(min(signs), factor), ">"))
            elif count % 2 == 0:
                nonzero.append(Relation(power(factor, 2), ">"))
            elif condition.sign != "==":
                kept.append(factor)
        found = [*nonzero, Relation(scaled(direction, product(kept)), condition.sign)]
        found = [Relation(normal(expr), sign) for expr, sign in found]
        return found + [Relation(inner, sign) for expr, sign in found if (inner := self._inverted(expr))]

    def _inverted(self, expr: Expr) -> Expr | None:
        """u - v for f(u) - f(v) with an increasing f, as the two have the same sign."""
        parts = sorted(terms(expr), key=lambda part: part[0], reverse=True)
        if len(parts) != 2 or not parts[0][0] > 0 > parts[1][0]:
            return None
        (a, first), (b, second) = parts
        operations = {unit.operation for unit in (first, second) if names(unit)}
        if operations == {"exp"} and self.signs(first) == self.signs(second) == {1}:
            return self.simplified(log(scaled(a, first)) - log(scaled(-b, second)))
        if a == -b and first.operation == second.operation and first.operation in INCREASING:
            return normal(first.arguments[0] - second.arguments[0])
        if operations == {"log"}:
            return self.simplified(exp(expr / rational(a if names(first) else -b)) - ONE)
        return None

    @cached_property
    def known(self) -> dict[Expr, Span]:
        """The spans of the variables, and of the polynomials that the conditions bound."""
        known = {x: each.span for x, each in self.ranges.items()}
        for expr, sign in self.conditions:
            parts = terms(expr)
            constant = sum((c for c, unit in parts if unit is ONE), Fraction(0))
            if parts and parts[0][1] is not ONE:
                monic = normal((expr - rational(constant)) / rational(parts[0][0]))
                # A whole number that is positive is at least 1.
                span = (
                    _solved(">=", constant - 1, parts[0][0])
                    if sign == ">" and self.is_whole(expr)
                    else _solved(sign, constant, parts[0][0])
                )
                known[monic] = known.get(monic, EVERYTHING).meet(span)
        for expr, sign in self.conditions * 2:
            for x in map(variable, sorted(names(expr))):
                line = in_powers_of(expr, x)
                if len(line) == 2 and (slope := fraction(line[1])):
                    scaled_x = added(SPANS[sign], span_of(-line[0], known))
                    known[x] = known[x].meet(multiplied(scaled_x, around(exact(1 / slope))))
        return known

    def span(self, expr: Expr) -> Span:
        return span_of(expr, self.known)

    def signs(self, expr: Expr) -> Signs:
        """Those that the expression may have, as far as its span and those of its factors tell."""
        if expr not in self._signs:
            signs = self.span(expr).signs
            if len(signs) > 1:
                signs &= self._signs_of_factors(expr)
            self._signs[expr] = signs
        return self._signs[expr]

    def _signs_of_factors(self, expr: Expr) -> Signs:
        constant, parts = factors(expr)
        signs = {(constant > 0) - (constant < 0)}
        for factor, count in parts:
            possible = self.span(factor).signs
            if count < 0 or (0 in possible and self.conditions and self._is_nonzero(factor)):
                possible -= {0}
            signs = {sign * other ** abs(count) for sign in signs for other in possible}
        return frozenset(signs)

    def _is_nonzero(self, factor: Expr) -> bool:
        positive = (factors(expr)[1] for expr, sign in self.conditions if sign == ">")
        return any(part in (factor, Expr("abs", factor)) for parts in positive for part, _ in parts)

    def is_whole(self, expr: Expr) -> bool:
        """Whether it is built so that each of its values is a whole number."""
        wholes = set()
        for node in walk(expr):
            inherits = all(argument in wholes for argument in node.arguments)
            if node.operation == "power":
                is_whole = inherits and self._never_negative(node.arguments[1])
            elif node.operation in (
                "add",
                "subtract",
                "multiply",
                "mod",
                "abs",
                "min",
                "max",
                "factorial",
                "binomial",
                "gamma",
            ):
                is_whole = inherits
            else:
                is_whole = (
                    node.operation == "floor"
                    or whole(node) is not None
                    or (node in self.ranges and self.ranges[node].integer)
                )
            if is_whole:
                wholes.add(node)
        return expr in wholes

    def _never_negative(self, expr: Expr) -> bool:
        return bool(span_of(expr, {x: each.span for x, each in self.ranges.items()}).low >= 0)

    @cached_property
    def samples(self) -> list[dict[str, Fraction]]:
        """Points that guide the search. No proof rests on them."""
        rng, points = random.Random(0), []
        for _ in range(0 if self.empty else DRAWS if self.ranges else 1):
            spend(30 * len(self.ranges))
            point = {str(x.leaf): _drawn(rng, self.known[x], each.integer) for x, each in self.ranges.items()}
            within = all(
                not around(exact(point[str(x.leaf)])).meet(each.span).empty for x, each in self.ranges.items()
            )
            if within and all(_surely(condition, point) for condition in self.conditions):
                points.append(point)
            if len(points) == SAMPLES:
                break
        return points

    def seen(self, expr: Expr) -> Signs:
        """The signs that the expression surely has at some sample."""
        if expr not in self._seen:
            signs = (sign_at(expr, point) for point in self.samples)
            self._seen[expr] = frozenset(sign for sign in signs if sign is not None)
        return self._seen[expr]


def start_afresh() -> None:
    """Forgets earlier work, so that what a proof costs does not depend on what was proved before it."""
    for remembering in _scope, quotient, normal, factors:
        remembering.cache_clear()


# Equal scopes are one object, and so share what is known of them.
@cache
def _scope(ranges: tuple[Range, ...], conditions: tuple[Relation, ...], empty: bool) -> Scope:
    return Scope(ranges, conditions, empty or any(each.span.empty for each in ranges))


def span_ends(span: Span) -> list[End]:
    sides = zip((1, -1), span.ends, strict=True)
    return [End(rational(as_plain(end)), side, is_open) for side, (end, is_open) in sides if finite(end)]


def _solved(sign: Sign, constant: Fraction, slope: Fraction) -> Span:
    """The span of x, given the sign of constant + slope * x."""
    return multiplied(added(SPANS[sign], around(exact(-constant))), around(exact(1 / slope)))


def _rounded(each: Range) -> Range:
    low, high, low_open, high_open = each.span
    if each.integer and finite(low):
        low, low_open = fmpq(low.floor() + 1 if low_open else low.ceil()), False
    if each.integer and finite(high):
        high, high_open = fmpq(high.ceil() - 1 if high_open else high.floor()), False
    return each._replace(span=Span(low, high, low_open and finite(low), high_open and finite(high)))


def _drawn(rng: random.Random, span: Span, integer: bool) -> Fraction:
    share = Fraction(rng.randrange(1, 1009), 1009)
    distance = share * Fraction(rng.choice([1, 16, 16, 32, 64, 128, 640]), 16)
    low, high = (as_plain(end) if finite(end) else None for end, _ in span.ends)
    if low is not None and high is not None:
        value = low + (high - low) * rng.choice([share, share, share, share / 16, 1 - share / 16])
    elif low is not None:
        value = low + distance
    else:
        value = rng.choice([-1, 1]) * distance if high is None else high - distance
    return Fraction(round(value)) if integer else value


def sign_at(expr: Expr, point: Mapping[str, Fraction], bits: int = SAMPLE_BITS) -> int | None:
    """None where it has no value, or its ball holds zero."""
    spend(15 + 3 * len(steps(expr)))
    try:
        value: Number = value_at(expr, point, bits=bits)
    except (GaveUp, Undefined):
        return None
    return 1 if value > 0 else -1 if value < 0 else 0 if value == 0 else None


def _surely(condition: Relation, point: Mapping[str, Fraction]) -> bool:
    return sign_at(condition.expression, point) in ALLOWED[condition.sign]
