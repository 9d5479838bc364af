"""The sign of a rational function, from the ranges of its generators and from facts about its factors."""

import random
from collections.abc import Callable, Iterator, Mapping
from math import comb

from flint import fmpq

from claimbook.proving.algebra import sign_sets
from claimbook.proving.algebra.ratios import Factor, Generator, Polynomial, Ratio, Ring
from claimbook.proving.algebra.sign_sets import ANY, NOT_NEGATIVE, NOT_POSITIVE, NOT_ZERO, POSITIVE, SignSet
from claimbook.proving.arithmetic import exact

# For one question: how many polynomials are taken apart, how deep, and how large each may be.
MOST_STEPS, MOST_DEPTH, MOST_TERMS = 400, 30, 3000
MOST_CASES = 2000
_SCALES = [fmpq(1, 10**6), fmpq(10**6), fmpq(1, 30), fmpq(30), *[fmpq(1)] * 6]

Support = frozenset[Generator]


class Positivity:
    def __init__(self, ring: Ring) -> None:
        self._ring = ring
        # What was told, and could not be worked out from the ranges.
        self._facts: dict[Factor, SignSet] = {}
        self._found: dict[Factor, SignSet] = {}
        self._steps = self._depth = 0

    def signs(self, ratio: Ratio) -> SignSet:
        if not self._depth:
            self._steps = 0
        parts = (sign_sets.raised(self._of_factor(factor), power) for factor, power in ratio.powers.items())
        signs = sign_sets.product([sign_sets.of_number(ratio.coefficient), *parts])
        if len(signs) > 1 and (factored := ratio.factored()).powers != ratio.powers:
            return signs & self.signs(factored)
        return signs

    def learn(self, ratio: Ratio, signs: SignSet) -> None:
        """Takes the ratio to have one of these signs, and works out what follows for its factors."""
        ratio = ratio.factored()
        if 0 not in signs:
            for factor in ratio.powers:
                self._facts[factor] = self._facts.get(factor, ANY) & NOT_ZERO
        known = {factor: self._evident(factor) for factor in ratio.powers}
        for factor, power in ratio.powers.items():
            others = [sign_sets.raised(known[f], n) for f, n in ratio.powers.items() if f is not factor]
            rest = sign_sets.product([sign_sets.of_number(ratio.coefficient), *others])
            self._facts[factor] = frozenset(
                sign
                for sign in self._facts.get(factor, ANY)
                if sign_sets.product([rest, sign_sets.raised(frozenset([sign]), power)]) & signs
            )

    def vanishes_only_with(self, factor: Factor, weight: Ratio) -> bool:
        """Whether `weight` is zero wherever the irreducible `factor` is."""
        weight = weight.factored()
        if weight.is_zero or factor in weight.powers or 0 not in self.signs(self._ring.of(factor)):
            return True
        if self._of_terms(factor, {}) == ANY:
            return False
        # Where the weight is not zero, each of its factors has a term that is not.
        givens = [self._supports(part) for part in weight.numerator.powers]
        return self._has_live_term(self._supports(factor), givens)

    def _of_factor(self, factor: Factor) -> SignSet:
        if factor not in self._found:
            # Stored first, so that a search which comes back to this factor ends.
            self._found[factor] = self._evident(factor)
            if factor.is_irreducible:
                self._found[factor] = self._searched(factor)
        return self._found[factor] & self._facts.get(factor, ANY)

    def _evident(self, factor: Factor) -> SignSet:
        told = self._facts.get(factor, ANY)
        if isinstance(factor, Generator):
            return told & sign_sets.of_span(factor.span)
        if factor in self._found:
            return told & self._found[factor]
        signs = self._of_terms(factor, {})
        if (
            signs in (NOT_NEGATIVE, NOT_POSITIVE)
            and 0 in told
            and self._has_live_term(self._supports(factor), [])
        ):
            signs &= NOT_ZERO
        return told & signs

    def _of_terms(self, factor: Factor, shifted: Mapping[Generator, SignSet]) -> SignSet:
        polynomial = factor.polynomial
        known = {g: shifted.get(g) or self._evident(g) for g in factor.degrees}
        self._ring.spend(5 * len(polynomial))
        if all(signs == POSITIVE for signs in known.values()):
            return sign_sets.total(map(sign_sets.of_number, polynomial.coeffs()))
        if len(polynomial) > MOST_TERMS:
            return ANY
        return sign_sets.total(
            sign_sets.product(
                [
                    sign_sets.of_number(coefficient),
                    *(sign_sets.raised(known[g], n) for g, n in powers.items()),
                ]
            )
            for powers, coefficient in factor.terms
        )

    def _supports(self, factor: Factor) -> list[Support]:
        """For each term, the generators in it that may be zero."""
        doubtful = frozenset(g for g in factor.generators if 0 in self._evident(g))
        self._ring.spend(5 * len(factor.terms))
        return list(dict.fromkeys(doubtful.intersection(powers) for powers, _ in factor.terms))

    def _has_live_term(self, terms: list[Support], givens: list[list[Support]]) -> bool:
        """Whether some term is not zero, when each given polynomial has a term that is not.

        So `w₁ a + w₂ b` is positive if `w₁ + w₂`, `a` and `b` are. Known facts count as given.
        """
        used = frozenset[Generator]().union(*terms)
        facts = [f for f, signs in self._facts.items() if 0 not in signs and f.generators <= used]
        givens = sorted([*givens, *map(self._supports, facts)], key=len)
        cases = 0

        def covered(alive: Support, remaining: list[list[Support]]) -> bool:
            nonlocal cases
            cases += 1
            self._ring.spend(2 * len(terms))
            if any(term <= alive for term in terms):
                return True
            if not remaining or cases > MOST_CASES:
                return False
            return all(covered(alive | term, remaining[1:]) for term in remaining[0])

        return covered(frozenset(), givens)

    def _searched(self, factor: Factor) -> SignSet:
        signs = self._evident(factor)
        if len(signs) == 1 or isinstance(factor, Generator) or len(factor.polynomial) > MOST_TERMS:
            return signs
        self._steps += 1
        self._depth += 1
        try:
            for method in self._methods(factor):
                if len(signs) <= 1 or self._steps > MOST_STEPS or self._depth > MOST_DEPTH:
                    break
                found = method()
                signs &= found
                # Once the side is known, further ways of taking it apart seldom rule out zero.
                if found != ANY and signs != NOT_ZERO and self._depth > 1:
                    break
        finally:
            self._depth -= 1
        return signs

    def _methods(self, factor: Factor) -> Iterator[Callable[[], SignSet]]:
        polynomial = factor.polynomial
        for fact, signs in list(self._facts.items()):
            useful = fact is not factor and not isinstance(fact, Generator) and not signs >= NOT_ZERO
            if useful and fact.generators <= factor.generators and self._of_terms(fact, {}) == ANY:
                yield lambda fact=fact: self._by_dividing(polynomial, fact)  # type: ignore[misc]
        yield lambda: self._in_roots(polynomial)
        if self._changes_sign(polynomial):
            return
        yield lambda: self._from_ends(polynomial, 1)
        yield lambda: self._from_ends(polynomial, -1)
        degrees = factor.degrees
        free = [g for g in degrees if g.span.low is None and g.span.high is None and degrees[g] == 2]
        bounded = [g for g in degrees if g.span.low is not None and g.span.high is not None]
        quadratic = [g for g in degrees if degrees[g] == 2]
        if free:
            best = min(free, key=lambda generator: self._square_may_vanish(polynomial, generator))
            yield lambda: self._by_completing_the_square(polynomial, best)
            return
        if bounded:
            yield lambda: self._between_ends(polynomial, bounded[0])
        if quadratic:
            yield lambda: self._by_completing_the_square(polynomial, quadratic[0])
        yield lambda: self._by_powers(polynomial, min(degrees, key=degrees.__getitem__))

    def _square_may_vanish(self, polynomial: Polynomial, generator: Generator) -> bool:
        """Whether each term with the generator's square also has something that may be zero."""
        coefficient = self._ring.coefficients(polynomial, generator)[2]
        return all(self._supports(Factor(self._ring, coefficient)))

    def _of(self, polynomial: Polynomial) -> SignSet:
        return self.signs(self._ring.ratio(polynomial))

    def _changes_sign(self, polynomial: Polynomial) -> bool:
        """Tries a few points within the ranges, to save a hopeless search."""
        chance, seen = random.Random(0), set[int]()
        self._ring.spend(len(_SCALES) * (10 * len(polynomial) + 30 * len(self._ring.generators)))
        used = self._ring.powers(polynomial.degrees())
        for scale in _SCALES:
            point = [_drawn(g, scale, chance) if g in used else fmpq(0) for g in self._ring.generators]
            point += [fmpq(0)] * (self._ring.context.nvars() - len(point))
            seen |= sign_sets.of_number(polynomial(*reversed(point)))
        return seen >= NOT_ZERO

    def _by_dividing(self, polynomial: Polynomial, fact: Factor) -> SignSet:
        self._ring.spend(_size_after_substitution(polynomial, len(fact.polynomial)))
        quotient, remainder = divmod(polynomial, fact.polynomial)
        if quotient.is_zero():
            return ANY
        multiple = sign_sets.product([self._of_terms(Factor(self._ring, quotient), {}), self._facts[fact]])
        return ANY if multiple == ANY else sign_sets.total([multiple, self._of(remainder)])

    def _from_ends(self, polynomial: Polynomial, direction: int) -> SignSet:
        """Measures each generator from its lower end, or from its upper one, and reads the coefficients."""
        images, shifted = {}, {}
        for generator in self._ring.powers(polynomial.degrees()):
            span = generator.span
            ends = [(span.low, span.low_included, 1), (span.high, span.high_included, -1)][::direction]
            for end, included, side in ends:
                if end is not None and generator not in images:
                    images[generator] = exact(end) + side * generator.polynomial
                    shifted[generator] = NOT_NEGATIVE if included else POSITIVE
        size = _size_after_substitution(polynomial, 2)
        if (
            all(image == generator.polynomial for generator, image in images.items())
            or size > 100 * MOST_TERMS
        ):
            return ANY
        self._ring.spend(size)
        return self._of_terms(Factor(self._ring, self._ring.substituted(polynomial, images)), shifted)

    def _in_roots(self, polynomial: Polynomial) -> SignSet:
        """Writes x as the square of √x, if both occur."""
        used, images = self._ring.powers(polynomial.degrees()), {}
        for root in used:
            degree, radicand = root.root_of or (1, self._ring.one)
            for generator in used:
                if radicand.coefficient == 1 and radicand.powers == {generator: 1}:
                    images[generator] = root.polynomial**degree
        return self._of(self._ring.substituted(polynomial, images)) if images else ANY

    def _between_ends(self, polynomial: Polynomial, generator: Generator) -> SignSet:
        """Writes it in products of powers of `x - low` and `high - x`, which is Bernstein's basis."""
        span = generator.span
        assert span.low is not None and span.high is not None
        coefficients = self._ring.coefficients(polynomial, generator)
        degree, t = len(coefficients) - 1, generator.polynomial
        self._ring.spend(len(polynomial) * degree**2 * 20)
        # With x = (low + high t) / (1 + t), the ends lie at t = 0 and at infinity.
        x = exact(span.low) + exact(span.high) * t
        moved = sum(c * x**power * (1 + t) ** (degree - power) for power, c in enumerate(coefficients))
        weights = self._ring.coefficients(moved, generator)
        signs = [self._of(weight) for weight in weights] + [sign_sets.ZERO] * (degree + 1 - len(weights))
        at_low = signs[0] if span.low_included else frozenset()
        at_high = signs[-1] if span.high_included else frozenset()
        return sign_sets.total(signs) | at_low | at_high

    def _by_completing_the_square(self, polynomial: Polynomial, generator: Generator) -> SignSet:
        """4a (a x² + b x + c) is the square (2a x + b)², plus 4ac - b²."""
        c, b, a = self._ring.coefficients(polynomial, generator)
        leading = self._of(a)
        if leading >= NOT_ZERO:
            return ANY
        rest = self._of(4 * self._ring.multiply(a, c) - self._ring.multiply(b, b))
        if not rest <= NOT_NEGATIVE:
            return ANY
        signs = sign_sets.product([leading & NOT_ZERO, sign_sets.total([NOT_NEGATIVE, rest])])
        # Where a is zero so is b, since -b² is not negative, and c is left.
        return signs | self._of(c) if 0 in leading and 0 in rest else signs

    def _by_powers(self, polynomial: Polynomial, generator: Generator) -> SignSet:
        own = self._evident(generator)
        return sign_sets.total(
            sign_sets.product([sign_sets.raised(own, power), self._of(coefficient)])
            for power, coefficient in enumerate(self._ring.coefficients(polynomial, generator))
        )


def _size_after_substitution(polynomial: Polynomial, terms: int) -> int:
    """Roughly, if some generators are each replaced by this many terms."""
    degree = int(max(polynomial.degrees()))
    return (len(polynomial) * comb(terms + degree, degree)) << min(int(polynomial.total_degree()), 20)


def _drawn(generator: Generator, scale: fmpq, chance: random.Random) -> fmpq:
    low, high = generator.span.low, generator.span.high
    size = scale * fmpq(chance.randint(1, 9), chance.randint(1, 9)) ** 2
    if low is not None and high is not None:
        return (exact(low) + exact(high) * size) / (1 + size)
    if low is not None:
        return exact(low) + size
    return size * chance.choice([-1, 1]) if high is None else exact(high) - size
