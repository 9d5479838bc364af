"""Finds the sign and the normal form of an expression over a region, each with the help of the other."""

import contextlib
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from flint import arb, fmpq

from claimbook.proving.algebra import sign_sets
from claimbook.proving.algebra.forms import Form, Functions, span_of_signs
from claimbook.proving.algebra.gibbs import lower_bounds
from claimbook.proving.algebra.ratios import Ratio, TooLarge
from claimbook.proving.algebra.shapes import Shapes
from claimbook.proving.algebra.shares import shares_of, weights_of
from claimbook.proving.algebra.sign_sets import (
    ANY,
    NOT_NEGATIVE,
    NOT_ZERO,
    POSITIVE,
    ZERO,
    SignSet,
)
from claimbook.proving.arithmetic import exact
from claimbook.proving.evaluating import approximate_ball, value_at
from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import GaveUp, Region, Undefined, Variable

_ZERO, _ONE = rational(0), rational(1)
_EXTREMES = ("min", "max")
# Each of these is likely to need a generator of its own.
_GENERATING = ("variable", "exp", "sqrt")
_UNIT_SPAN = Variable("", Fraction(-1), Fraction(1))


class Normaliser:
    """Every method raises `GaveUp` unless each part of its expression is defined throughout the region."""

    def __init__(self, region: Region, *, in_shares: bool) -> None:
        self._in_shares = in_shares
        # For each weight of a distribution, the total that it is part of and its share of that.
        self.shares: dict[Expr, tuple[Expr, Ratio]] = {}
        self._spans = {variable.name: variable for variable in region.variables}
        self._functions = Functions()
        self.ring, self._positivity = self._functions.ring, self._functions.positivity
        # An expression enters `_signs` only once it is shown to be defined.
        self._signs: dict[Expr, SignSet] = {}
        self._forms: dict[Expr, Form] = {}
        self._ratios: dict[Expr, Ratio] = {}
        self._learnt: dict[Expr, SignSet] = {}
        self._too_large: set[Expr] = set()
        self._constants: set[Expr] = set()
        self._shapes = Shapes(self._signs, self)
        for condition in region.conditions:
            # Doing without a condition only widens the region.
            with contextlib.suppress(GaveUp):
                signs = self.evident_signs(condition.expression) & sign_sets.OF_RELATION[condition.sign]
                self._signs[condition.expression] = signs
                if not self._change_to_shares(condition.expression):
                    self._positivity.learn(self._flat(condition.expression), signs)

    def evident_signs(self, expression: Expr) -> SignSet:
        """What the shape of the expression shows, such as that a sum of squares is not negative."""
        for node in walk(expression, known=self._signs):
            if node.operation != "variable" and self._constants.issuperset(node.arguments):
                self._constants.add(node)
            self.ring.spend(30)
            self._signs[node] = self._shapes.signs(node)
            if node.operation == "divide" and node.arguments[0].operation == "variable":
                self._note_share(node)
        return self._signs[expression]

    def make_room_for(self, expression: Expr) -> None:
        """Before its forms are made, since a large one is slow to move to a wider ring."""
        self.ring.make_room(
            sum(node.operation in _GENERATING for node in walk(expression, known=self._forms))
        )

    def signs(self, expression: Expr, enough: Callable[[SignSet], bool]) -> SignSet:
        """Works on the sign until `enough` is known, or no method is left."""
        signs = self.evident_signs(expression)
        if not enough(signs) and expression in self._constants:
            signs &= _signs_of_constant(expression)
        if not enough(signs):
            signs &= self._signs_by_rivals(expression, enough)
        if not enough(signs):
            signs &= self.signs_of_form(self.form(expression))
        for side in 1, -1:
            if not enough(signs):
                signs &= self.signs_by_gibbs(self.form(expression), side)
        self._signs[expression] = signs
        return signs

    def _signs_by_rivals(self, expression: Expr, enough: Callable[[SignSet], bool]) -> SignSet:
        """The sign of max(a, b) - c follows from those of a - c and b - c."""
        first, second = expression.arguments if expression.operation == "subtract" else (expression, _ZERO)
        extreme, bound, side = (first, second, 1) if first.operation in _EXTREMES else (second, first, -1)
        if extreme.operation not in _EXTREMES:
            return ANY
        leads = (rival - bound if side > 0 else bound - rival for rival in _rivals(extreme))
        greatest = (extreme.operation == "max") == (side > 0)
        return sign_sets.extreme(max if greatest else min, (self.signs(lead, enough) for lead in leads))

    def signs_of_form(self, form: Form) -> SignSet:
        # Logarithms of different factors cancel only against others that have become generators.
        if len(form.logarithms) > 12 and not self._functions.has_logarithms_within(form):
            return ANY
        return self._positivity.signs(self._functions.flat(form))

    def signs_by_gibbs(self, form: Form, side: int) -> SignSet:
        """Tries to show that the form is not negative, or with `side` -1 that it is not positive."""
        for bound in lower_bounds(form if side > 0 else -form, self._functions, in_shares=bool(self.shares)):
            signs = self._positivity.signs(bound)
            if signs <= NOT_NEGATIVE:
                return sign_sets.product([frozenset([side]), signs | POSITIVE])
        return ANY

    def form(self, expression: Expr) -> Form:
        self.evident_signs(expression)
        if expression in self._forms:
            return self._forms[expression]
        nodes = list(walk(expression, known=self._forms))
        # A maximum within a maximum needs no form of its own.
        needed = {expression, *(part for node in nodes for part in node.arguments if not _nests(node, part))}
        for node in nodes:
            if node in needed:
                self._add_form(node)
        return self._forms[expression]

    def _add_form(self, node: Expr) -> None:
        """Where a budget ran out, the next attempt stops at once. `Workings` knows when to start afresh."""
        if node in self._too_large:
            raise TooLarge
        try:
            found = self._form_of(node)
        except TooLarge:
            self._too_large.add(node)
            raise
        self._forms[node] = found if isinstance(found, Form) else Form.of(found)

    def _change_to_shares(self, total: Expr) -> bool:
        """If it is a positive sum of weights that no form holds yet."""
        if not self._in_shares or self._signs[total] != POSITIVE:
            return False
        signs = {weight: self._signs[weight] for weight in weights_of(total)}
        taken = any(weight in self._forms or weight in self.shares for weight in signs)
        if not signs or taken or any(-1 in each for each in signs.values()):
            return False
        self.shares |= {weight: (total, share) for weight, share in shares_of(signs, self._functions).items()}
        return True

    def _note_share(self, quotient: Expr) -> None:
        weight, total = quotient.arguments
        if weight not in self.shares and weight in weights_of(total):
            self._change_to_shares(total)
        if weight in self.shares and self.shares[weight][0] is total:
            self._forms[quotient] = Form.of(self.shares[weight][1])

    def _flat(self, expression: Expr) -> Ratio:
        if expression not in self._ratios:
            self._ratios[expression] = self._functions.flat(self.form(expression))
        return self._ratios[expression]

    def has_sign(self, expression: Expr, wanted: SignSet) -> bool:
        return self.signs(expression, lambda signs: signs <= wanted or not signs & wanted) <= wanted

    def span_of(self, variable: Expr) -> Variable:
        return self._spans.get(str(variable.leaf), Variable(""))

    def rational_value(self, expression: Expr) -> fmpq | None:
        form = self.form(expression)
        return None if form.logarithms else self._functions.flat(form).constant

    def vanishes_only_with(self, value: Expr, weight: Expr) -> bool:
        """Whether the weight is zero wherever the value is."""
        a, b = self._flat(weight), self._flat(value).factored()
        if b.is_zero:
            return a.is_zero
        return all(self._positivity.vanishes_only_with(factor, a) for factor in b.numerator.powers)

    def _known(self, expression: Expr) -> Ratio:
        """As a ratio, whose factors from now on have the benefit of what is known of its sign."""
        ratio = self._flat(expression)
        if self._signs[expression] != self._learnt.get(expression, ANY):
            self._learnt[expression] = self._signs[expression]
            self._positivity.learn(ratio, self._signs[expression])
        return ratio

    def _form_of(self, node: Expr) -> Form | Ratio:
        functions, ring = self._functions, self.ring
        first, second = (*node.arguments, node, node)[:2]
        match node.operation:
            case "rational":
                assert isinstance(node.leaf, Fraction)
                return ring.constant(exact(node.leaf))
            case "approximate":
                assert isinstance(node.leaf, float)
                return ring.of(functions.generator(node, partial(approximate_ball, node.leaf)))
            case "variable" if node in self.shares:
                total, share = self.shares[node]
                return share * ring.of(functions.generator(total, partial(span_of_signs, POSITIVE)))
            case "variable":
                return ring.of(functions.generator(node, partial(self.span_of, node)))
            case "pi":
                return functions.pi()
            case "atan" if first is _ONE:
                return functions.pi() * ring.constant(fmpq(1, 4))
            case "add":
                return self._forms[first] + self._forms[second]
            case "subtract":
                return self._forms[first] - self._forms[second]
            case "multiply":
                return functions.multiply(self._forms[first], self._forms[second])
            case "divide":
                return self._forms[first] * self._known(second) ** -1
            case "mod":
                return self.form(first - second * Expr("floor", first / second))
            case "power":
                return self._power(node)
            case "sqrt":
                return functions.power(self._known(first), fmpq(1, 2))
            case "abs":
                return self._absolute(first)
            case "min" | "max":
                return self._extreme(node)
            case "exp":
                return self._exponential(first)
            case "log":
                return functions.log(self._known(first))
            case "xlogy":
                if self._signs[first] == ZERO or self._flat(second).is_zero:
                    return ring.zero
                return functions.multiply(self._forms[first], functions.log(self._known(second)))
            case "sinh" | "cosh":
                rising, falling = functions.exp(self._forms[first]), functions.exp(-self._forms[first])
                return (rising + (falling if node.operation == "cosh" else -falling)) * ring.constant(
                    fmpq(1, 2)
                )
            case "tanh":
                return self.form(Expr("sinh", first) / Expr("cosh", first))
            case "gamma":
                return functions.gamma(self._known(first))
            case "loggamma":
                return functions.log(functions.gamma(self._known(first)))
            case "digamma":
                return functions.digamma(self._known(first))
            case "factorial":
                return self.form(Expr("gamma", first + _ONE))
            case "binomial" if self.has_sign(second + _ONE, POSITIVE) and self.has_sign(
                first - second + _ONE, POSITIVE
            ):
                parts = Expr("factorial", second) * Expr("factorial", first - second)
                return self.form(Expr("factorial", first) / parts)
        return self._opaque(node)

    def _power(self, node: Expr) -> Ratio:
        base, exponent = node.arguments
        times = self.rational_value(exponent)
        if times is not None and times.q == 1:
            return (self._known(base) if times < 0 else self._flat(base)) ** int(times.p)
        if times is not None:
            return self._functions.power(self._known(base), times)
        if self._signs[base] == POSITIVE:
            logarithm = self._functions.log(self._known(base))
            return self._functions.exp(logarithm * self._flat(exponent))
        return self._opaque(node)

    def _exponential(self, exponent: Expr) -> Ratio:
        value = self._functions.exp(self._forms[exponent])
        # Split into a product, exp(-(x - y)²) would no longer show that it is at most 1.
        if self._signs[exponent] != ANY and len(value.powers) > 1:
            self._positivity.learn(value - self.ring.one, self._signs[exponent])
        return value

    def _absolute(self, argument: Expr) -> Form | Ratio:
        if self._signs[argument] <= NOT_NEGATIVE:
            return self._forms[argument]
        return self._functions.power(self._known(argument), fmpq(1))

    def _extreme(self, node: Expr) -> Form | Ratio:
        """One of the rivals if their order is fixed. Otherwise a generator, known to lie beyond each."""
        direction = 1 if node.operation == "max" else -1
        best, *others = map(self.form, _rivals(node))
        for other in others:
            lead = self.signs_of_form(best - other)
            if lead >= NOT_ZERO:
                break
            best = best if direction in lead else other
        else:
            return best
        rivals = [self._flat(rival) for rival in _rivals(node)]
        key = node.operation, frozenset(rival.key() for rival in rivals)
        extreme = self.ring.of(self._functions.generator(key, partial(span_of_signs, self._signs[node])))
        for rival in rivals:
            self._positivity.learn(extreme - rival, frozenset([0, direction]))
        return extreme

    def _opaque(self, node: Expr) -> Ratio:
        """A value of which nothing is used but its range, and that equal arguments give equal values."""

        def span() -> Variable | arb:
            bounded = node.operation in ("sin", "cos", "erf")
            return _UNIT_SPAN if bounded else span_of_signs(self._signs[node])

        value = _value_of_constant(node) if node in self._constants else None
        if isinstance(value, Fraction):
            return self.ring.constant(exact(value))
        key = node.operation, *(self._flat(argument).key() for argument in node.arguments)
        return self.ring.of(self._functions.generator(key, span if value is None else lambda: value))


def _nests(node: Expr, part: Expr) -> bool:
    return node.operation in _EXTREMES and part.operation == node.operation


def _rivals(extreme: Expr) -> list[Expr]:
    """The arguments of nested maxima, or of nested minima."""
    rivals, waiting = [], [extreme]
    for node in waiting:
        if node.operation == extreme.operation:
            waiting += [argument for argument in node.arguments if argument not in waiting]
        else:
            rivals.append(node)
    return rivals


def _value_of_constant(expression: Expr) -> Fraction | arb | None:
    try:
        return value_at(expression)
    except (GaveUp, Undefined):
        return None


def _signs_of_constant(expression: Expr) -> SignSet:
    value = _value_of_constant(expression)
    return ANY if value is None else sign_sets.of_number(value)
