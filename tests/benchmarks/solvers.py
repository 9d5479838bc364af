"""The peers of search_and_proof.py. Each takes a statement, and gives "proved", "refuted" or None."""

import itertools
import math
import warnings
from fractions import Fraction
from functools import reduce
from types import SimpleNamespace

import hypothesis
import numpy as np
import sympy
import z3
from hypothesis import strategies
from scipy import special
from statements import COMPARE, SHARED_NAMES, holds_at, pairs, vocabulary

NOT_IN_NUMPY = {"erf": special.erf, "gamma": special.gamma, "factorial": lambda x: special.gamma(x + 1)}
NUMPY = {name: NOT_IN_NUMPY.get(name) or getattr(np, name) for name in SHARED_NAMES}
FLOATS = vocabulary(SimpleNamespace(**NUMPY, binomial=special.binom, pi=np.pi), np.float64)
SYMBOLS = vocabulary(sympy, sympy.Rational, min=sympy.Min, max=sympy.Max)
# Hypothesis starts to climb towards a target once half of a round's examples are spent.
ROUND = 1000
# Enough to confirm a miss that floats can see, and quick enough not to use up the time.
DIGITS = 100, 700


class Refuted(BaseException):
    """Passes through Hypothesis, which would otherwise spend its time on shrinking."""


def with_hypothesis(statement):
    """Goes on until it is stopped. A miss in floats counts once mpmath confirms it."""
    warnings.simplefilter("ignore")
    try:
        for seed, (listed, inputs) in enumerate(itertools.cycle(statement.settings())):
            _one_round(statement, listed, inputs, seed)
            if not inputs:
                return None
    except Refuted:
        return "refuted"


def _strategy(each):
    free = each.free()
    if free.kind == "integer":
        entry = strategies.integers(*(None if end is None else int(end) for end in (free.low, free.high)))
    else:
        low, high = (None if end is None else float(end) for end in (free.low, free.high))
        # Weights need no more than this range, in which their sum cannot overflow.
        high = 1.0 if free.kind == "distribution" else high
        ends = {"exclude_min": free.low_open, "exclude_max": free.high_open}
        entry = strategies.floats(low, high, allow_nan=False, allow_infinity=False, **ends)
    return strategies.tuples(*[entry] * math.prod(free.shape))


def _margin(left, sign, right):
    """Negative where the relation fails."""
    gap = np.asarray(left - right, dtype=float)
    return float(np.min({"=": -abs(gap), "!": abs(gap), "<": -gap, ">": gap}[sign[0]]))


def _one_round(statement, listed, inputs, seed):
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=ROUND, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
    )
    @hypothesis.given(strategies.fixed_dictionaries({name: _strategy(each) for name, each in inputs.items()}))
    def test(entries):
        try:
            floats = {name: [np.float64(value) for value in values] for name, values in entries.items()}
            *conditions, claim = statement.evaluate(FLOATS, listed, inputs, floats)
            hypothesis.assume(all(np.all(COMPARE[sign](left, right)) for left, sign, right in conditions))
            margin = _margin(*claim)
            if not math.isfinite(margin):
                return
            hypothesis.target(-margin)
            left, sign, right = claim
            if np.all(COMPARE[sign](left, right)):
                return
            exact = {name: list(map(Fraction, values)) for name, values in entries.items()}
            if holds_at(statement, listed, inputs, exact, DIGITS) is False:
                raise Refuted
        except ArithmeticError:
            return

    test()


def _symbolic(statement, signed):
    """For each setting: the symbols' conditions, and the claims. `signed` symbols know their sign."""
    for listed, inputs in statement.settings():
        entries, given = {}, []
        for name, each in inputs.items():
            free = each.free()
            facts = {"integer" if free.kind == "integer" else "real": True}
            if signed and free.low is not None and free.low >= 0:
                facts["positive" if free.low > 0 or free.low_open else "nonnegative"] = True
            entries[name] = [sympy.Symbol(f"{name}_{i}", **facts) for i in range(math.prod(free.shape))]
            given += [bound for symbol in entries[name] for bound in free.bounds(symbol, sympy.Rational)]
        *conditions, claims = (
            [sympy.Rel(a, b, sign, evaluate=False) for a, b in pairs(left, right)]
            for left, sign, right in statement.evaluate(SYMBOLS, listed, inputs, entries)
        )
        yield [*given, *itertools.chain(*conditions)], claims


def with_sympy(statement):
    """Rewrites the gap between the sides until its sign is known, or solves for a single variable."""
    for given, claims in _symbolic(statement, signed=True):
        for claim in claims:
            if (decided := _decided(claim, given)) is not True:
                return "refuted" if decided is False and not claim.free_symbols else None
    return "proved"


def _decided(claim, given):
    rewritings = [
        lambda gap: gap,
        sympy.factor,
        lambda gap: sympy.expand(sympy.expand_log(gap, factor=True).replace(sympy.log, _log_of_factors)),
        sympy.simplify,
        lambda gap: sympy.simplify(gap.rewrite(sympy.exp)),
        lambda gap: sympy.simplify(gap.rewrite(sympy.Piecewise)),
    ]
    for rewrite in rewritings:
        relation = sympy.Rel(rewrite(claim.lhs - claim.rhs), 0, claim.rel_op)
        if relation in (sympy.true, sympy.false):
            return bool(relation)
    if len(claim.free_symbols) == 1 and claim.rel_op != "==":
        [symbol] = claim.free_symbols
        ends = [condition.as_set() for condition in given if condition is not sympy.true]
        low = 0 if symbol.is_nonnegative else -sympy.oo
        domain = sympy.Intersection(sympy.Interval(low, sympy.oo, left_open=bool(symbol.is_positive)), *ends)
        if sympy.solveset(claim.negated, symbol, domain) is sympy.EmptySet:
            return True
    return None


def _log_of_factors(argument):
    return sympy.expand_log(sympy.log(sympy.factor(argument)))


def with_z3(statement):
    """Asks for a case that misses. Z3 has no transcendental functions, so it gives up at one."""
    for given, claims in _symbolic(statement, signed=False):
        solver = z3.Solver()
        solver.add(*(_z3(condition, solver) for condition in given))
        solver.add(z3.Not(z3.And(*(_z3(claim, solver) for claim in claims))))
        answer = solver.check()
        if answer != z3.unsat:
            return "refuted" if answer == z3.sat else None
    return "proved"


def _z3(term, solver):
    """Roots and divisors add their conditions to the solver."""
    if term.is_Symbol:
        return z3.Int(term.name) if term.is_integer else z3.Real(term.name)
    if term.is_Rational:
        return z3.IntVal(str(term)) if term.is_Integer else z3.RealVal(str(term))
    parts = [_z3(part, solver) for part in term.args]
    if term.is_Relational:
        return COMPARE[term.rel_op](*parts)
    if term.is_Pow and term.exp.is_Rational:
        base = parts[0]
        if term.exp.q > 1:
            base = z3.Real(f"root {term.exp.q} of {term.base}")
            solver.add(base >= 0, z3.Product([base] * term.exp.q) == parts[0])
        power = z3.Product([base] * abs(term.exp.p))
        if term.exp > 0:
            return power
        solver.add(base != 0)
        return z3.RealVal(1) / power
    if isinstance(term, sympy.Mod) and all(map(z3.is_int, parts)):
        return parts[0] % parts[1]
    if term.func not in Z3_OPERATIONS:
        raise NotImplementedError(term.func)
    return Z3_OPERATIONS[term.func](*parts)


Z3_OPERATIONS = {
    sympy.Add: z3.Sum,
    sympy.Mul: z3.Product,
    sympy.Abs: z3.Abs,
    sympy.Max: lambda *parts: reduce(lambda a, b: z3.If(a > b, a, b), parts),
    sympy.Min: lambda *parts: reduce(lambda a, b: z3.If(a < b, a, b), parts),
    sympy.Mod: lambda a, b: a - b * z3.ToInt(z3.RealVal(1) * a / b),
    sympy.floor: lambda a: z3.ToInt(z3.RealVal(1) * a),
}
