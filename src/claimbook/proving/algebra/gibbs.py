"""Rational lower bounds on a sum of logarithms, from a log(a / b) ≥ a - b.

The sum is cut into cells, each a weight a ≥ 0 times the logarithm of a product of factors, which gives b.
For Gibbs' inequality the cells are the states, and for data processing the pairs of input and output.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from typing import TypeAlias

from flint import fmpq, fmpq_mat

from claimbook.proving.algebra.forms import Form, Functions
from claimbook.proving.algebra.ratios import Factor, Generator, Polynomial, Ratio, Ring
from claimbook.proving.algebra.sign_sets import NOT_NEGATIVE, NOT_POSITIVE

# A polynomial, and its multiple in the coefficient of each logarithm.
Cell: TypeAlias = tuple[Polynomial, dict[int, fmpq]]

HIGHEST_POWER = 12
LARGEST_TABLE = 400_000


def lower_bounds(form: Form, functions: Functions, *, in_shares: bool) -> Iterator[Ratio]:
    ring = functions.ring
    form = _with_exponents_as_logarithms(form, functions)
    if not form.logarithms:
        return
    factors = list(form.logarithms)
    # The last share is no monomial, so monomials seldom are the cells there.
    for cut in (_by_basis, _by_monomials) if in_shares else (_by_monomials, _by_basis):
        common, coefficients = ring.over_common_factor([r.factored() for r in form.logarithms.values()])
        cells = [(ring.ratio(weight) * common, multiples) for weight, multiples in cut(coefficients, ring)]
        parts = [form.terms.get(None, ring.zero)]
        for weight, multiples in cells:
            bound = _cell_bound(weight, {factors[k]: times for k, times in multiples.items()}, functions)
            if bound is None:
                break
            parts += bound
        else:
            if cells:
                yield _sum(parts, ring)


def _with_exponents_as_logarithms(form: Form, functions: Functions) -> Form:
    """Writes u as the logarithm of exp(u), where that occurs. So an energy joins its Boltzmann factor."""
    ring = functions.ring
    factors = [*form.logarithms, *(factor for ratio in form.terms.values() for factor in ratio.powers)]
    present = frozenset[Generator]().union(*(factor.generators for factor in factors))
    for exponential, exponent in functions.exponents.items():
        ((key, unit),) = exponent.terms.items()
        if exponential in present and key in form.terms and unit.constant is None:
            coefficient = form.terms[key]
            multiple = ring.ratio(coefficient.expanded() // unit.expanded())
            moved = multiple * coefficient.denominator**-1 * unit.denominator
            form += Form({exponential: moved}) - exponent * moved
    return form


def _by_monomials(coefficients: list[Polynomial], ring: Ring) -> list[Cell]:
    """Monomials belong to one cell if they enter the coefficients in the same proportions."""
    rows: dict[tuple[int, ...], dict[int, fmpq]] = defaultdict(dict)
    for place, coefficient in enumerate(coefficients):
        ring.spend(len(coefficient) * (40 + len(ring.generators)))
        for monomial, times in coefficient.terms():
            rows[monomial][place] = times
    cells: dict[tuple[tuple[int, fmpq], ...], dict[tuple[int, ...], fmpq]] = defaultdict(dict)
    for monomial, row in rows.items():
        first = next(iter(row.values()))
        cells[tuple((place, times / first) for place, times in row.items())][monomial] = first
    return [(ring.context.from_dict(terms), dict(row)) for row, terms in cells.items()]


def _by_basis(coefficients: list[Polynomial], ring: Ring) -> list[Cell]:
    """The cells are some of the coefficients themselves, such as p and 1 - p."""
    if sum(map(len, coefficients)) * len(coefficients) > LARGEST_TABLE:
        return []
    ring.spend(5 * sum(map(len, coefficients)) * len(coefficients))
    order = sorted(
        range(len(coefficients)), key=lambda k: (-coefficients[k].total_degree(), len(coefficients[k]))
    )
    columns = [coefficients[place].to_dict() for place in order]
    monomials = dict.fromkeys(monomial for column in columns for monomial in column)
    table, rank = fmpq_mat([[column.get(monomial, 0) for column in columns] for monomial in monomials]).rref()
    cells = []
    for row in table.tolist()[:rank]:
        multiples = {place: times for place, times in zip(order, row, strict=True) if times}
        cells.append((coefficients[next(iter(multiples))], multiples))
    return cells


def _cell_bound(weight: Ratio, multiples: dict[Factor, fmpq], functions: Functions) -> list[Ratio] | None:
    """Terms whose sum is at most the cell's value, also where the weight is zero."""
    ring, positivity = functions.ring, functions.positivity
    scale = reduce(fmpq.gcd, multiples.values(), fmpq(0))
    if positivity.signs(weight) <= NOT_POSITIVE:
        scale = -scale
    a = (weight * ring.constant(scale)).factored()
    powers = {factor: int((times / scale).p) for factor, times in multiples.items()}
    if not positivity.signs(a) <= NOT_NEGATIVE or max(map(abs, powers.values())) > HIGHEST_POWER:
        return None
    if not all(positivity.vanishes_only_with(factor, a) for factor in powers):
        return None

    # Where a is positive, the cell is a log(above / below).
    above = below = ring.one
    for factor, power in powers.items():
        size = functions.power(ring.of(factor), fmpq(abs(power)))
        above, below = (above * size, below) if power > 0 else (above, below * size)
    # `above` may be zero with a, so b counts only if such factors cancel.
    b = (a * below * above**-1).factored()
    if 0 not in positivity.signs(b.denominator) and positivity.signs(b) <= NOT_NEGATIVE:
        return [a, -b]
    return [] if positivity.signs(above - below) <= NOT_NEGATIVE else None


def _sum(parts: list[Ratio], ring: Ring) -> Ratio:
    """First adds the terms that share the largest denominator, which then tends to cancel."""
    denominators = dict.fromkeys(factor for part in parts for factor in part.denominator.powers)
    for factor in sorted(denominators, key=lambda factor: -len(factor.polynomial)):
        sharing = [part for part in parts if part.powers.get(factor, 0) < 0]
        parts = [*(part for part in parts if part.powers.get(factor, 0) >= 0), ring.sum(sharing)]
    return ring.sum(parts)
