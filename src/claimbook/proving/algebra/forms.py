"""The normal form, a sum of logarithms with rational functions as coefficients, and its functions.

The logarithm of a factor f means log |f|, and is taken as 0 where f is 0, so that it always has a value. Each
method here trusts its caller to have shown that the result is defined.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from math import prod

from flint import arb, fmpq, fmpz

from claimbook.proving.algebra.positivity import Positivity
from claimbook.proving.algebra.ratios import Factor, Generator, Ratio, Ring
from claimbook.proving.algebra.sign_sets import ANY, NOT_NEGATIVE, NOT_POSITIVE, POSITIVE, SignSet
from claimbook.proving.evaluating import as_fraction
from claimbook.proving.statements import GaveUp, Variable

LONGEST_SHIFT, HIGHEST_ROOT = 200, 1000


class Form:
    """`terms[f]` multiplies log f, for a prime or an irreducible factor f. `terms[None]` is the rest."""

    def __init__(self, terms: Mapping[Factor | None, Ratio]) -> None:
        self.terms = {key: ratio for key, ratio in terms.items() if not ratio.is_zero}

    @classmethod
    def of(cls, ratio: Ratio) -> "Form":
        return cls({None: ratio})

    @property
    def logarithms(self) -> dict[Factor, Ratio]:
        return {factor: ratio for factor, ratio in self.terms.items() if factor is not None}

    def __add__(self, other: "Form") -> "Form":
        total = Form({})
        total.terms = self.terms.copy()
        for key, ratio in other.terms.items():
            total.terms[key] = self.terms[key] + ratio if key in self.terms else ratio
            if total.terms[key].is_zero:
                del total.terms[key]
        return total

    def __neg__(self) -> "Form":
        return Form({key: -ratio for key, ratio in self.terms.items()})

    def __sub__(self, other: "Form") -> "Form":
        return self + -other

    def __mul__(self, scale: Ratio) -> "Form":
        return Form({key: ratio * scale for key, ratio in self.terms.items()})


class Functions:
    """Makes one generator for each value that is no rational function of the others."""

    def __init__(self) -> None:
        self.ring = Ring()
        self.positivity = Positivity(self.ring)
        # What each generator that is an exponential has as its exponent: one term.
        self.exponents: dict[Generator, Form] = {}
        self._generators: dict[Hashable, Generator] = {}
        self._logarithms: dict[Factor, Factor] = {}
        self._balls: dict[Generator, arb] = {}

    def generator(
        self,
        key: Hashable,
        span: Callable[[], Variable | arb],
        root_of: tuple[int, Ratio] | None = None,
    ) -> Generator:
        """The key says which value is meant. A constant has a ball in place of a span."""
        if key not in self._generators:
            known = span()
            generator = self.ring.generator(_ends(known) if isinstance(known, arb) else known, root_of)
            self._generators[key] = generator
            if isinstance(known, arb):
                self._balls[generator] = known
        return self._generators[key]

    def pi(self) -> Ratio:
        return self.ring.of(self.generator("pi", arb.pi))

    def flat(self, form: Form) -> Ratio:
        """As one rational function, in which each logarithm is a generator."""
        return self.ring.sum(
            ratio if factor is None else ratio * self._log_as_generator(factor)
            for factor, ratio in form.terms.items()
        )

    def has_logarithms_within(self, form: Form) -> bool:
        """Whether a coefficient holds a logarithm as a generator."""
        factors = (factor for ratio in form.terms.values() for factor in ratio.powers)
        return any(factor.generators & self._logarithms.keys() for factor in factors)

    def multiply(self, left: Form, right: Form) -> Form:
        # The one with more logarithms of variables keeps them apart.
        kept, scale = sorted((left, right), key=_rank, reverse=True)
        return kept * self.flat(scale)

    def log(self, ratio: Ratio) -> Form:
        """Right wherever the ratio is positive."""
        ratio = ratio.factored()
        result = Form({})
        for factor, power in self._with_primes(ratio).items():
            result += self._log_of_factor(factor) * self.ring.constant(power)
        return result

    def exp(self, form: Form) -> Ratio:
        result = self.ring.one
        for times, factor, unit in self._exponent_terms(form):
            if factor is not None and unit.constant is not None and self._never_zero(factor):
                result *= self._power_of_factor(factor, times)
            else:
                result *= self._power_of_factor(self._exponential(factor, unit), times)
        return result

    def power(self, ratio: Ratio, exponent: fmpq) -> Ratio:
        """Of the ratio's absolute value."""
        if ratio.is_zero:
            return ratio
        if exponent == 1:
            result = self.ring.constant(abs(ratio.factored().coefficient))
            powers = ratio.factored().powers
        else:
            result, powers = self.ring.one, self._with_primes(ratio.factored())
        for factor, times in powers.items():
            result *= self._power_of_factor(factor, exponent * times)
        return result

    def gamma_parts(self, argument: Ratio) -> tuple[Ratio, list[tuple[Ratio, int]]]:
        """Γ(argument) is Γ(anchor) times these positive steps, each to the power 1 or -1.

        Arguments that differ by a whole number get the same anchor.
        """
        whole = (times for times, unit in self._monomials(argument) if unit.constant is not None)
        shift = int(sum(whole, fmpq(0)).floor())
        if abs(shift) > LONGEST_SHIFT:
            return argument, []
        while shift > 0 and self.positivity.signs(argument - self.ring.constant(shift)) != POSITIVE:
            shift -= 1
        steps = [(argument - self.ring.constant(back), 1) for back in range(1, shift + 1)]
        steps += [(argument + self.ring.constant(ahead), -1) for ahead in range(-shift)]
        for step, _ in steps:
            self.positivity.learn(step, POSITIVE)
        return argument - self.ring.constant(shift), steps

    def gamma(self, argument: Ratio) -> Ratio:
        """Of a positive argument."""
        anchor, steps = self.gamma_parts(argument)
        if anchor.constant == 1:
            result = self.ring.one
        elif anchor.constant == fmpq(1, 2):
            result = self.power(self.pi(), fmpq(1, 2))
        else:
            span = partial(self._span, anchor, arb.gamma, POSITIVE)
            result = self.ring.of(self.generator(("gamma", anchor.key()), span))
        for step, power in steps:
            result *= step**power
        return result

    def digamma(self, argument: Ratio) -> Ratio:
        """Of a positive argument."""
        anchor, steps = self.gamma_parts(argument)
        start = self.generator(("digamma", anchor.key()), partial(self._span, anchor, arb.digamma, ANY))
        changes = [self.ring.constant(power) * step**-1 for step, power in steps]
        return sum(changes, self.ring.of(start))

    def _exponent_terms(self, form: Form) -> Iterator[tuple[fmpq, Factor | None, Ratio]]:
        """Each is a number, times the logarithm of a factor or 1, times a monomial."""
        if not self.has_logarithms_within(form):
            for factor, coefficient in form.terms.items():
                yield from ((times, factor, unit) for times, unit in self._monomials(coefficient))
            return
        # Of several logarithms the oldest is set apart, so that x to the log y meets y to the log x.
        for times, unit in self._monomials(self.flat(form)):
            first = next((g for g in self._logarithms if unit.powers.get(g, 0) > 0), None)
            if first is None:
                yield times, None, unit
            else:
                rest = Ratio(self.ring, fmpq(1), unit.powers | {first: unit.powers[first] - 1})
                yield times, self._logarithms[first], rest

    def _monomials(self, ratio: Ratio) -> list[tuple[fmpq, Ratio]]:
        """The ratio as a sum of rational multiples of the simplest terms."""
        ratio = ratio.factored()
        numerator, denominator = ratio.expanded(), ratio.denominator.expanded()
        divisible = numerator.total_degree() <= 8 and len(denominator) <= 8
        whole, rest = divmod(numerator, denominator) if divisible else (0 * numerator, numerator)
        below = ratio.denominator**-1
        terms = [(times, self.ring.product(fmpq(1), powers)) for powers, times in self.ring.terms(whole)]
        terms += [
            (times, self.ring.product(fmpq(1), powers) * below) for powers, times in self.ring.terms(rest)
        ]
        return [(times * unit.coefficient, Ratio(self.ring, fmpq(1), unit.powers)) for times, unit in terms]

    def _with_primes(self, ratio: Ratio) -> dict[Factor, int]:
        """The factors, with those of the coefficient's size. A huge one is split only as far as is quick."""
        powers = dict(ratio.powers)
        for whole, side in (abs(ratio.coefficient.p), 1), (ratio.coefficient.q, -1):
            self.ring.spend(10 * whole.bit_length())
            primes = whole.factor() if whole.bit_length() <= 64 else _small_primes(whole)
            for prime, times in primes:
                powers[self.ring.irreducible(self.ring.context.constant(prime))] = side * int(times)
        return powers

    def _never_zero(self, factor: Factor) -> bool:
        return 0 not in self.positivity.signs(self.ring.of(factor))

    def _log_of_factor(self, factor: Factor) -> Form:
        if isinstance(factor, Generator) and factor in self.exponents:
            return self.exponents[factor]
        if isinstance(factor, Generator) and factor.root_of:
            degree, radicand = factor.root_of
            return self.log(radicand) * self.ring.constant(fmpq(1, degree))
        return Form({factor: self.ring.one})

    def _log_as_generator(self, factor: Factor) -> Ratio:
        def span() -> Variable | arb:
            value, signs = self.ring.of(factor), ANY
            if self.positivity.signs(value) == POSITIVE:
                signs = self.positivity.signs(value - self.ring.one)
            return self._span(value, lambda ball: abs(ball).log(), signs)

        generator = self.generator(("log", factor), span)
        self._logarithms[generator] = factor
        return self.ring.of(generator)

    def _exponential(self, factor: Factor | None, unit: Ratio) -> Generator:
        def span() -> Variable | arb:
            if factor is None and (ball := self._ball(unit)) is not None and abs(ball) < 1000:
                return ball.exp()
            signs = self.positivity.signs(unit) if factor is None else ANY
            if signs <= NOT_NEGATIVE:
                return Variable("", low=Fraction(1), low_included=0 in signs)
            return Variable(
                "", Fraction(0), Fraction(1) if signs <= NOT_POSITIVE else None, False, 0 in signs
            )

        generator = self.generator(("exp", factor, unit.key()), span)
        self.exponents[generator] = Form({factor: unit})
        return generator

    def _power_of_factor(self, factor: Factor, exponent: fmpq) -> Ratio:
        """|factor| to this power. Roots have prime powers as degrees, so that each power has one form."""
        if exponent.q == 1 and exponent.p % 2 == 0:
            return self.ring.of(factor) ** int(exponent.p)
        if exponent.q > HIGHEST_ROOT:
            raise GaveUp("a power has too long a fraction as its exponent")
        size, result, left = self._absolute(factor), self.ring.one, exponent
        for prime, times in exponent.q.factor():
            degree = int(prime**times)
            share = int(left.p) * pow(int(left.q) // degree, -1, degree) % degree
            root = size
            for _ in range(times):
                root = self._root(root, int(prime))
            result *= root**share
            left -= fmpq(share, degree)
        if left < 0 < exponent and not self._never_zero(factor):
            # The sixth root of x would be x**(1/2) * x**(2/3) / x, which has no value at zero.
            return self._root(size, int(exponent.q)) ** int(exponent.p)
        return result * size ** int(left.p)

    def _absolute(self, factor: Factor) -> Ratio:
        value = self.ring.of(factor)
        signs = self.positivity.signs(value)
        if signs <= NOT_NEGATIVE:
            return value
        return -value if signs <= NOT_POSITIVE else self._root(value * value, 2)

    def _root(self, radicand: Ratio, degree: int) -> Ratio:
        def span() -> Variable | arb:
            signs = self.positivity.signs(radicand) & NOT_NEGATIVE
            return self._span(radicand, lambda ball: ball.root(degree), signs)

        return self.ring.of(self.generator(("root", degree, radicand.key()), span, (degree, radicand)))

    def _span(self, argument: Ratio, function: Callable[[arb], arb], signs: SignSet) -> Variable | arb:
        ball = self._ball(argument)
        if ball is not None and (value := function(ball)).is_finite() and abs(value) < 2**1000:
            return value
        return span_of_signs(signs)

    def _ball(self, ratio: Ratio) -> arb | None:
        """The value of a ratio in which every generator is a constant."""
        if not all(factor.generators <= self._balls.keys() for factor in ratio.powers):
            return None
        result = arb(ratio.coefficient)
        for factor, power in ratio.powers.items():
            values = (
                prod((self._balls[g] ** n for g, n in powers.items()), start=arb(times))
                for powers, times in factor.terms
            )
            result *= sum(values, arb(0)) ** power
        return result


def span_of_signs(signs: SignSet) -> Variable:
    low, high = (None if side in signs else Fraction(0) for side in (-1, 1))
    return Variable("", low, high, 0 in signs, 0 in signs)


def _ends(ball: arb) -> Variable:
    return Variable("", as_fraction(ball.lower()), as_fraction(ball.upper()))


def _rank(form: Form) -> tuple[int, int]:
    return sum(bool(factor.generators) for factor in form.logarithms), len(form.logarithms)


def _small_primes(whole: fmpz) -> list[tuple[fmpz, int]]:
    return list(whole.factor_smooth(16, proved=0)) if whole.bit_length() <= 2000 else [(whole, 1)]
