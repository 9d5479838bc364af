"""An expression as a quotient of flint's polynomials in its *atoms*: variables, and calls such as log(x).

What is written back has the same value, and is defined, wherever the original is defined.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from flint import fmpq_mpoly_ctx, fmpz_poly

from claimbook.proving.analysis.budget import spend
from claimbook.proving.analysis.spans import as_plain
from claimbook.proving.analysis.terms import (
    ONE,
    PI,
    ZERO,
    fraction,
    names,
    outline,
    power,
    product,
    scaled,
    total,
    whole,
)
from claimbook.proving.arithmetic import exact
from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import GaveUp

# An `fmpq_mpoly`.
Polynomial = Any
Quotient = tuple[Polynomial, Polynomial]

MAX_TERMS, MAX_DEGREE, MAX_ATOMS, MAX_COEFFICIENT_BITS = 1500, 200, 60, 20_000
# exp(2x) is the square of exp(x), and sin(3x) a cubic in sin(x), up to this multiple.
MAX_MULTIPLE = 60
MAX_ROOT = 24
TOO_LARGE = "the expression is too large to multiply out"


def is_arithmetic(node: Expr) -> bool:
    if node.operation == "power":
        return (exponent := whole(node.arguments[1])) is not None and abs(exponent) <= MAX_DEGREE
    return node.operation in ("rational", "add", "subtract", "multiply", "divide")


def is_root(node: Expr) -> bool:
    exponent = fraction(node.arguments[1]) if node.operation == "power" else None
    return exponent is not None and 1 < exponent.denominator <= MAX_ROOT and abs(exponent) <= MAX_MULTIPLE


def _family(atom: Expr) -> tuple[tuple[str, Expr], Fraction] | None:
    """Atoms of one family, such as exp(2x) and exp(x/3), differ only in a rational multiple."""
    if is_root(atom):
        return ("root", atom.arguments[0]), fraction(atom.arguments[1]) or Fraction(1)
    if atom.operation not in ("exp", "sin", "cos"):
        return None
    unit, multiple = atom.arguments[0], Fraction(1)
    if value := fraction(unit):
        unit, multiple = ONE, value
    elif unit.operation == "multiply" and (value := fraction(unit.arguments[0])):
        unit, multiple = unit.arguments[1], value
    if atom.operation == "cos" and unit is PI and multiple.denominator <= MAX_MULTIPLE:
        return ("polygon", PI), multiple
    return ("exp" if atom.operation == "exp" else "wave", unit), multiple


def _first(kind: str, unit: Expr, step: Fraction) -> list[Expr]:
    """The atoms in which the rest of a family are polynomials."""
    if kind == "root":
        return [power(unit, step)]
    angle = scaled(step, unit)
    return {"exp": [Expr("exp", angle)], "polygon": [Expr("cos", angle)]}.get(
        kind, [Expr("cos", angle), Expr("sin", angle)]
    )


class Ring:
    """The polynomials in the atoms of some expressions, with the relations between those atoms."""

    def __init__(self, *exprs: Expr) -> None:
        reached, order = set(exprs), list(walk(*exprs))
        spend(100 + 25 * len(order))
        for node in reversed(order):
            if node in reached and (is_arithmetic(node) or is_root(node) or node.operation == "abs"):
                reached.update(node.arguments)
        order = [node for node in order if node in reached]
        self._members = self._families([node for node in order if not is_arithmetic(node)])
        # Beside its root, a variable is written as a power of that root.
        rooted = {unit: (kind, unit, step, int(1 / step)) for kind, unit, step, _ in self._members.values()
                  if kind == "root" and unit.operation == "variable"}  # fmt: skip
        self._members |= rooted
        atoms = {node for node in order if not is_arithmetic(node) and node not in self._members}
        atoms.update(atom for member in self._members.values() for atom in _first(*member[:3]))
        if len(atoms) > MAX_ATOMS:
            raise GaveUp(TOO_LARGE)
        # The outer atoms come first, so that the relations reduce them.
        self.atoms = sorted(
            atoms,
            key=lambda atom: (-outline(atom).depth, atom.operation, str(atom.leaf), outline(atom).checksum),
        )
        self.context = fmpq_mpoly_ctx.get(("a", max(len(atoms), 1)), "lex")
        self.one: Polynomial = self.context.constant(1)
        self.generators: dict[Expr, Polynomial] = dict(zip(self.atoms, self.context.gens(), strict=False))
        self._values: dict[Expr, Quotient] = {}
        for node in order:
            self._values[node] = self._value(node)
        self.relations = {atom: relation for atom in self.atoms if (relation := self._relation(atom))}

    @staticmethod
    def _families(atoms: list[Expr]) -> dict[Expr, tuple[str, Expr, Fraction, int]]:
        """For each atom in a family: its kind, unit and step, and how many steps it is."""
        families: dict[tuple[str, Expr], dict[Expr, Fraction]] = defaultdict(dict)
        for atom in atoms:
            if found := _family(atom):
                families[found[0]][atom] = found[1]
        members = {}
        for (kind, unit), multiples in families.items():
            algebraic = kind in ("root", "polygon")
            common = 1 if algebraic else math.gcd(*(multiple.numerator for multiple in multiples.values()))
            shared = Fraction(common, math.lcm(*(multiple.denominator for multiple in multiples.values())))
            near = all(abs(multiple) <= MAX_MULTIPLE * shared for multiple in multiples.values())
            if algebraic and shared.denominator > 3 * MAX_MULTIPLE:
                raise GaveUp(TOO_LARGE)
            for atom, multiple in multiples.items():
                step = shared if near or algebraic else abs(multiple)
                members[atom] = kind, unit, step, int(multiple / step)
        return members

    def _value(self, node: Expr) -> Quotient:
        if node in self._members:
            return self._member(node)
        if node in self.generators:
            return self.generators[node], self.one
        if (value := fraction(node)) is not None:
            return self.one * exact(value), self.one
        (a, b), (c, d) = (self._values[argument] for argument in node.arguments)
        if node.operation == "power":
            return self._power((a, b), whole(node.arguments[1]) or 0)
        if node.operation in ("multiply", "divide"):
            c, d = (c, d) if node.operation == "multiply" else (d, c)
            return _lowest(times(a, c), times(b, d))
        c = c if node.operation == "add" else -c
        return _lowest(a + c, b) if b == d else _lowest(times(a, d) + times(c, b), times(b, d))

    def _power(self, base: Quotient, exponent: int) -> Quotient:
        a, b = base if exponent >= 0 else reversed(base)
        top = bottom = self.one
        for _ in range(abs(exponent)):
            top, bottom = times(top, a), times(bottom, b)
        return _lowest(top, bottom)

    def _member(self, atom: Expr) -> Quotient:
        kind, unit, step, count = self._members[atom]
        first, *sine = (self.generators[generator] for generator in _first(kind, unit, step))
        if kind in ("root", "exp"):
            return self._power((first, self.one), count)
        if abs(count) > MAX_DEGREE:
            raise GaveUp(TOO_LARGE)
        if atom.operation == "cos":
            return self._at(fmpz_poly.chebyshev_t(abs(count)), first), self.one
        return self._at(fmpz_poly.chebyshev_u(abs(count) - 1), first) * sine[0] * (
            count // abs(count)
        ), self.one

    def _at(self, polynomial: fmpz_poly, x: Polynomial) -> Polynomial:
        return sum((x**degree * coefficient for degree, coefficient in enumerate(polynomial.coeffs())), 0 * x)

    def _relation(self, atom: Expr) -> Polynomial | None:
        """A polynomial that is zero, and lowers the powers of the atom."""
        x = self.generators[atom]
        if atom.operation == "abs":
            top, bottom = self._values[atom.arguments[0]]
            return x**2 - times(top, top) if bottom == 1 else None
        if self._is_first_root(atom):
            top, bottom = self._values[atom.arguments[0]]
            return x ** root_degree(atom) - top if bottom == 1 else None
        if atom.operation == "cos":
            for kind, unit, step, _ in self._members.values():
                if kind == "polygon" and _first(kind, unit, step) == [atom]:
                    return self._at(fmpz_poly.cos_minpoly(2 * step.denominator), 2 * x)
            return x**2 + self.generators[Expr("sin", *atom.arguments)] ** 2 - 1
        return None

    def _is_first_root(self, atom: Expr) -> bool:
        return any(
            kind == "root" and power(unit, step) is atom for kind, unit, step, _ in self._members.values()
        )

    def unreduced(self, expr: Expr) -> Quotient:
        return self._values[expr]

    def quotient(self, expr: Expr) -> Quotient:
        top, bottom = self._values[expr]
        for relation in self.relations.values():
            top, bottom = _checked(top % relation), _checked(bottom % relation)
        return _lowest(top, bottom)

    def monomial(self, degrees: Sequence[int]) -> Expr:
        return product(
            _raised(atom, int(degree)) for atom, degree in zip(self.atoms, degrees, strict=False) if degree
        )

    def terms(self, polynomial: Polynomial) -> list[tuple[Fraction, Expr]]:
        spend((25 + 2 * len(self.atoms)) * len(polynomial))
        return [
            (as_plain(coefficient), self.monomial(degrees)) for degrees, coefficient in polynomial.terms()
        ]

    def written(self, polynomial: Polynomial) -> Expr:
        """As a·m + b with m monic, so that what is known of m serves for each such polynomial."""
        terms = self.terms(polynomial)
        constant = terms.pop()[0] if terms and terms[-1][1] is ONE else 0
        if not terms:
            return rational(constant)
        leading = terms[0][0]
        monic = total([scaled(coefficient / leading, monomial) for coefficient, monomial in terms])
        return total([scaled(leading, monic), rational(constant)])


def root_degree(atom: Expr) -> int:
    return (fraction(atom.arguments[1]) or Fraction(1)).denominator


def _raised(atom: Expr, degree: int) -> Expr:
    if degree > 1 and atom.operation == "exp":
        (_, unit), multiple = _family(atom) or (("exp", ONE), 0)
        return Expr("exp", scaled(multiple * degree, unit))
    if degree > 1 and is_root(atom):
        wholes, rest = divmod((fraction(atom.arguments[1]) or 0) * degree, 1)
        return product([power(atom.arguments[0], wholes), power(atom.arguments[0], rest)])
    return power(atom, degree)


def _checked(polynomial: Polynomial) -> Polynomial:
    if len(polynomial) > MAX_TERMS or polynomial.total_degree() > MAX_DEGREE:
        raise GaveUp(TOO_LARGE)
    return polynomial


def times(a: Polynomial, b: Polynomial) -> Polynomial:
    spend(len(a) * len(b) / 8)
    result = _checked(a * b)
    if result and max(c.height_bits() for c in result.coeffs()) > MAX_COEFFICIENT_BITS:
        raise GaveUp(TOO_LARGE)
    return result


def _lowest(top: Polynomial, bottom: Polynomial) -> Quotient:
    if not bottom:
        raise GaveUp("it divides by zero")
    if not bottom.is_one():
        common = top.gcd(bottom) * bottom.leading_coefficient()
        top, bottom = top / common, bottom / common
    return _checked(top), bottom


@lru_cache(maxsize=2048)
def quotient(expr: Expr) -> tuple[Ring, Polynomial, Polynomial]:
    ring = Ring(expr)
    return ring, *ring.quotient(expr)


@lru_cache(maxsize=2048)
def normal(expr: Expr) -> Expr:
    """Multiplied out over one denominator."""
    ring, top, bottom = quotient(expr)
    return _over(ring, ring.written(top), bottom)


def _over(ring: Ring, top: Expr, bottom: Polynomial) -> Expr:
    if bottom.is_one():
        return top
    parts = [(factor / factor.leading_coefficient(), int(count)) for factor, count in bottom.factor()[1]]
    return top / product(power(ring.written(factor), count) for factor, count in parts)


@lru_cache(maxsize=2048)
def factors(expr: Expr) -> tuple[Fraction, list[tuple[Expr, int]]]:
    """A constant, and irreducible factors with their powers, which are negative for the denominator."""
    ring, top, bottom = quotient(expr)
    spend(100 + 30 * (len(top) + len(bottom)))
    (above, upper), (below, lower) = top.factor(), bottom.factor()
    found = [(ring.written(factor), int(count)) for factor, count in upper]
    found += [(ring.written(factor), -int(count)) for factor, count in lower]
    return as_plain(above / below), found


def terms(expr: Expr) -> list[tuple[Fraction, Expr]]:
    """A sum, each of whose terms is a coefficient and a monomial, which may be over the denominator."""
    ring, top, bottom = quotient(expr)
    entire, rest = divmod(top, bottom)
    return ring.terms(entire) + [(c, _over(ring, monomial, bottom)) for c, monomial in ring.terms(rest)]


def atoms(expr: Expr) -> list[Expr]:
    """The outer ones first."""
    ring, top, bottom = quotient(expr)
    present = zip(ring.atoms, top.degrees(), bottom.degrees(), strict=False)
    return [atom for atom, above, below in present if above > 0 or below > 0]


def coefficients(expr: Expr, atom: Expr) -> list[Expr]:
    """Those of the atom's powers, from the zeroth. None at all if the atom is in the denominator."""
    ring, top, bottom = quotient(expr)
    if atom not in ring.generators:
        return [normal(expr)]
    index = ring.atoms.index(atom)
    if bottom.degrees()[index] > 0:
        return []
    found = []
    while top:
        top, rest = divmod(top, ring.generators[atom])
        found.append(_over(ring, ring.written(rest), bottom) if rest else ZERO)
    return found


def in_powers_of(expr: Expr, x: Expr) -> list[Expr]:
    """The coefficients, if the expression is a polynomial in the variable, and otherwise none."""
    found = coefficients(expr, x)
    return [] if any(x.leaf in names(coefficient) for coefficient in found) else found
