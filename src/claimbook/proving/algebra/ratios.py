"""Rational functions as products of powers of flint's polynomials, multiplied out only to be added.

A generator stands for a real function that has a value at each point of the region: a variable, or something
like exp(x). So an identity between ratios holds at each point. One rule keeps poles out: a factor gets a
negative power only when it is known never to be zero.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import compress
from math import comb
from typing import Any

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx
from flint.utils.flint_exceptions import DomainError

from claimbook.proving.statements import GaveUp, Variable

# An `fmpq_mpoly`, whose own annotations are too narrow.
Polynomial = Any

# Work is counted in products of two terms. This much takes a second or two.
MOST_WORK = 30_000_000
MOST_TERMS = 200_000
MOST_GENERATORS = 640
HIGHEST_POWER = 1000
MOST_TERMS_AS_TEXT = 1000
# A larger polynomial is left whole, which can only lose a proof.
MOST_TERMS_TO_FACTOR, HIGHEST_DEGREE_TO_FACTOR = 4000, 60


class TooLarge(GaveUp):
    def __init__(self) -> None:
        super().__init__("the expressions grow too large")


class Factor:
    """A polynomial that is compared by identity. Each irreducible one exists once."""

    def __init__(self, ring: "Ring", polynomial: Polynomial) -> None:
        self._ring, self._polynomial = ring, polynomial
        self.factored: Ratio | None = None
        self.is_irreducible = False

    @property
    def polynomial(self) -> Polynomial:
        if self._polynomial.context() is not self._ring.context:
            self._polynomial = _moved(self._polynomial, self._ring.context)
        return self._polynomial

    @cached_property
    def degrees(self) -> "dict[Generator, int]":
        return self._ring.powers(self.polynomial.degrees())

    @cached_property
    def generators(self) -> "frozenset[Generator]":
        return frozenset(self.degrees)

    @cached_property
    def terms(self) -> "list[tuple[dict[Generator, int], fmpq]]":
        return self._ring.terms(self.polynomial)


class Generator(Factor):
    def __init__(self, ring: "Ring", polynomial: Polynomial, span: Variable) -> None:
        super().__init__(ring, polynomial)
        self.span = span
        # For a root: the power of it that is a polynomial in earlier generators, and that polynomial.
        self.root_of: tuple[int, Ratio] | None = None


class Ratio:
    def __init__(self, ring: "Ring", coefficient: fmpq, powers: Mapping[Factor, int]) -> None:
        self.ring, self.coefficient = ring, coefficient
        self.powers = {factor: power for factor, power in powers.items() if power} if coefficient else {}

    @property
    def is_zero(self) -> bool:
        return not self.coefficient

    @property
    def constant(self) -> fmpq | None:
        return None if self.powers else self.coefficient

    @property
    def numerator(self) -> "Ratio":
        return Ratio(self.ring, self.coefficient, {f: power for f, power in self.powers.items() if power > 0})

    @property
    def denominator(self) -> "Ratio":
        return Ratio(self.ring, fmpq(1), {f: -power for f, power in self.powers.items() if power < 0})

    def __neg__(self) -> "Ratio":
        return Ratio(self.ring, -self.coefficient, self.powers)

    def __add__(self, other: "Ratio") -> "Ratio":
        return self.ring.sum([self, other])

    def __sub__(self, other: "Ratio") -> "Ratio":
        return self + -other

    def __mul__(self, other: "Ratio") -> "Ratio":
        powers = self.powers.copy()
        for factor, power in other.powers.items():
            powers[factor] = powers.get(factor, 0) + power
        return self.ring.product(self.coefficient * other.coefficient, powers)

    def __pow__(self, times: int) -> "Ratio":
        """For a negative power, the caller has shown that this is never zero."""
        base = self.factored() if times < 0 else self
        self.ring.spend(abs(times) * (base.coefficient.height_bits() - 1) * 100)
        return self.ring.product(base.coefficient**times, {f: n * times for f, n in base.powers.items()})

    def factored(self) -> "Ratio":
        """The same function, with irreducible factors."""
        if all(factor.is_irreducible for factor in self.powers):
            return self
        result = self.ring.constant(self.coefficient)
        for factor, power in self.powers.items():
            parts = self.ring.factor(factor)
            powers = {part: times * power for part, times in parts.powers.items()}
            result *= Ratio(self.ring, parts.coefficient**power, powers)
        return result

    def expanded(self) -> Polynomial:
        """The numerator, as one polynomial."""
        return self.ring.expand(self.coefficient, self.powers)

    def key(self) -> tuple[str, frozenset[tuple[Factor, int]]]:
        """Equal keys mean equal functions."""
        factored = self.factored()
        return str(factored.coefficient), frozenset(factored.powers.items())


class Ring:
    """Polynomials in as many generators as are asked for. The newest generator leads a polynomial."""

    def __init__(self) -> None:
        self.generators: list[Generator] = []
        self._roots: list[Generator] = []
        self._irreducible: dict[str, Factor] = {}
        self._work = 0
        self._widen(0)
        self.zero, self.one = self.constant(0), self.constant(1)

    def renew_budget(self) -> None:
        self._work = 0

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise TooLarge

    def spend_on_terms(self, count: int) -> None:
        """A term takes longer with each generator of the ring."""
        self.spend(30 + count * (1 + len(self.generators) // 16))

    def generator(self, span: Variable, root_of: tuple[int, Ratio] | None = None) -> Generator:
        if len(self.generators) == MOST_GENERATORS:
            raise TooLarge
        self.make_room(1)
        polynomial = self.context.gen(self.context.nvars() - 1 - len(self.generators))
        generator = self._irreducible[str(polynomial)] = Generator(self, polynomial, span)
        generator.factored, generator.root_of = self.of(generator), root_of
        generator.is_irreducible = True
        self.generators.append(generator)
        if root_of:
            self._roots.append(generator)
        return generator

    def make_room(self, count: int) -> None:
        """For so many more generators."""
        if self.context.nvars() < min(len(self.generators) + count, MOST_GENERATORS):
            self._widen(len(self.generators) + count)

    def _widen(self, needed: int) -> None:
        size = min(max(16, 2 * needed), MOST_GENERATORS)
        self.context: Any = fmpq_mpoly_ctx.get([f"g{number}" for number in reversed(range(size))], "lex")

    def powers(self, exponents: tuple[int, ...]) -> dict[Generator, int]:
        """The generators of a monomial, oldest first."""
        oldest_first = exponents[::-1]
        pairs = compress(zip(self.generators, oldest_first, strict=False), oldest_first)
        return {generator: int(exponent) for generator, exponent in pairs if exponent > 0}

    def terms(self, polynomial: Polynomial) -> list[tuple[dict[Generator, int], fmpq]]:
        self.spend(len(polynomial) * (40 + 2 * len(self.generators)))
        return [(self.powers(exponents), coefficient) for exponents, coefficient in polynomial.terms()]

    def constant(self, value: int | fmpq) -> Ratio:
        return Ratio(self, fmpq(value), {})

    def of(self, factor: Factor) -> Ratio:
        if factor.polynomial.is_constant():
            return self.ratio(factor.polynomial)
        return Ratio(self, fmpq(1), {factor: 1})

    def ratio(self, polynomial: Polynomial) -> Ratio:
        if polynomial.is_zero():
            return self.zero
        if len(polynomial) == 1:
            return self.product(polynomial.leading_coefficient(), self.powers(polynomial.degrees()))
        return Ratio(self, fmpq(1), {Factor(self, polynomial): 1})

    def product(self, coefficient: fmpq, powers: Mapping[Any, int]) -> Ratio:
        self.spend(30 + 5 * len(powers) + coefficient.height_bits() // 8)
        for factor, power in powers.items():
            if abs(power) > HIGHEST_POWER:
                raise TooLarge
            if isinstance(factor, Generator) and factor.root_of and not 0 <= power < factor.root_of[0]:
                degree, radicand = factor.root_of
                whole, left = divmod(power, degree)
                return self.product(coefficient, {**powers, factor: left}) * radicand**whole
        return Ratio(self, coefficient, powers)

    def sum(self, ratios: Iterable[Ratio]) -> Ratio:
        terms = [ratio for ratio in ratios if not ratio.is_zero]
        if len(terms) < 2:
            return terms[0] if terms else self.zero
        common, polynomials = self.over_common_factor(terms)
        total: Polynomial = sum(polynomials)
        powers = dict(common.powers)
        if total.is_zero():
            return self.zero
        for factor in common.powers:
            while powers[factor] < 0 and (quotient := self._divided(total, factor.polynomial)) is not None:
                total = quotient
                powers[factor] += 1
        return self.ratio(total) * Ratio(self, fmpq(1), powers)

    def over_common_factor(self, ratios: list[Ratio]) -> tuple[Ratio, list[Polynomial]]:
        """A ratio, and the polynomials by which it must be multiplied to give each of these."""
        first, *others = ratios
        common = first.powers.copy()
        for ratio in others:
            for factor in common | ratio.powers:
                common[factor] = min(common.get(factor, 0), ratio.powers.get(factor, 0))
        polynomials = []
        for ratio in ratios:
            rest = {factor: ratio.powers.get(factor, 0) - power for factor, power in common.items()}
            polynomials.append(self.expand(ratio.coefficient, rest))
        return Ratio(self, fmpq(1), common), polynomials

    def expand(self, coefficient: fmpq, powers: Mapping[Factor, int]) -> Polynomial:
        """The coefficient times the positive powers, as one polynomial."""
        result = self.context.constant(coefficient)
        # The small factors first, so that a large one is copied only once.
        factors = [self.raised(factor.polynomial, power) for factor, power in powers.items() if power > 0]
        for polynomial in sorted(factors, key=len):
            result = self.multiply(result, polynomial)
        return self.reduced(result)

    def multiply(self, left: Polynomial, right: Polynomial) -> Polynomial:
        self.spend_on_terms(len(left) * len(right))
        product = left * right
        if len(product) > MOST_TERMS:
            raise TooLarge
        return product

    def raised(self, polynomial: Polynomial, power: int) -> Polynomial:
        if power == 1:
            return polynomial
        if len(polynomial) == 1:
            return polynomial**power
        result = polynomial
        for _ in range(power - 1):
            # The coefficients grow longer with each step.
            self.spend(len(result) * result.leading_coefficient().height_bits() // 64)
            result = self.multiply(result, polynomial)
        return result

    def reduced(self, polynomial: Polynomial) -> Polynomial:
        """Without the powers of roots that are polynomials."""
        degrees = self.powers(polynomial.degrees()) if self._roots else {}
        for root in reversed(self._roots):
            assert root.root_of
            degree, radicand = root.root_of
            if highest := degrees.get(root, 0) // degree:
                lower = radicand.expanded()
                self.spend(len(polynomial) * comb(len(lower) + highest, highest) * 4)
                polynomial %= root.polynomial**degree - lower
                degrees = self.powers(polynomial.degrees())
        return polynomial

    def substituted(self, polynomial: Polynomial, images: Mapping[Generator, Polynomial]) -> Polynomial:
        by_name = {str(generator.polynomial): image for generator, image in images.items()}
        return polynomial.compose(*(by_name.get(str(same), same) for same in self.context.gens()))

    def coefficients(self, polynomial: Polynomial, generator: Generator) -> list[Polynomial]:
        """Of the polynomial in this one generator, from the constant upwards."""
        found = []
        while not polynomial.is_zero():
            self.spend_on_terms(2 * len(polynomial))
            polynomial, coefficient = divmod(polynomial, generator.polynomial)
            found.append(coefficient)
        return found

    def factor(self, factor: Factor) -> Ratio:
        if factor.factored is None:
            powers: Counter[Factor] = Counter()
            for part, times in self._split(factor.polynomial):
                powers[self.irreducible(part / part.leading_coefficient())] += times
            # Each part now leads with 1.
            factor.factored = Ratio(self, factor.polynomial.leading_coefficient(), powers)
        return factor.factored

    def irreducible(self, polynomial: Polynomial) -> Factor:
        self.spend_on_terms(10 * len(polynomial))
        key = str(polynomial)
        if key not in self._irreducible:
            factor = self._irreducible[key] = Factor(self, polynomial)
            factor.factored, factor.is_irreducible = self.of(factor), not polynomial.is_constant()
        return self._irreducible[key]

    def _split(self, polynomial: Polynomial) -> list[tuple[Polynomial, int]]:
        monomial = polynomial.term_content()
        parts = [(generator.polynomial, n) for generator, n in self.powers(monomial.degrees()).items()]
        polynomial /= monomial
        if polynomial.is_constant():
            return parts
        degrees = self.powers(polynomial.degrees())
        if polynomial.total_degree() > HIGHEST_DEGREE_TO_FACTOR:
            return [*parts, (polynomial, 1)]
        for generator, degree in degrees.items():
            if degree == 1:
                # a x + b is irreducible but for what a and b share, and flint finds that much faster.
                self.spend_on_terms(25 * len(polynomial))
                constant, slope = self.coefficients(polynomial, generator)
                shared = constant.gcd(slope)
                return [*parts, (polynomial / shared, 1), *self._split(shared)]
        if len(polynomial) > MOST_TERMS_TO_FACTOR:
            return [*parts, (polynomial, 1)]
        self.spend(3000 + 20 * len(polynomial) * sum(degrees.values()))
        # Factoring slows down with each generator, used or not.
        names = [str(generator.polynomial) for generator in degrees]
        _, found = _moved(polynomial, fmpq_mpoly_ctx.get(names, "lex")).factor()
        return parts + [(_moved(part, self.context), int(times)) for part, times in found]

    def _divided(self, polynomial: Polynomial, divisor: Polynomial) -> Polynomial | None:
        self.spend_on_terms(len(polynomial))
        try:
            return polynomial / divisor
        except DomainError:
            return None


def _moved(polynomial: Polynomial, context: Any) -> Polynomial:
    # Unless the polynomial is long, flint reads its text ten times as fast as it projects it.
    if len(polynomial) <= MOST_TERMS_AS_TEXT:
        return fmpq_mpoly(str(polynomial), context)
    return polynomial.project_to_context(context)
