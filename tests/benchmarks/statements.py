"""Reads statements.yaml, and checks its labels with mpmath. Usage: statements.py [PART_OF_A_NAME...]

Python evaluates the formulas here, so that neither the labels nor the peers rest on claimbook's own reading.
"""

import ast
import itertools
import math
import operator
import random
import re
import sys
from fractions import Fraction
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

import mpmath
import numpy as np
import yaml

COMPARE = {
    "==": operator.eq, "<=": operator.le, ">=": operator.ge,
    "!=": operator.ne, "<": operator.lt, ">": operator.gt,
}  # fmt: skip
SIGN = re.compile(f"({'|'.join(COMPARE)})")
SHARED_NAMES = (
    "sqrt", "exp", "log", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh",
    "erf", "gamma", "factorial", "floor",
)  # fmt: skip
SAMPLES = 1000
# A case is judged at the first precision, and a miss again at the second.
DIGITS = 100, 3000


class Input(NamedTuple):
    """An entry of `over` that is no list, at one size."""

    kind: str
    shape: tuple
    low: Fraction | None
    high: Fraction | None
    low_open: bool
    high_open: bool

    def bounds(self, value, number=Fraction):
        """What a value must meet. For a symbol these are conditions, and for a number truth values."""
        if self.low is not None:
            yield value > number(self.low) if self.low_open else value >= number(self.low)
        if self.high is not None:
            yield value < number(self.high) if self.high_open else value <= number(self.high)

    def free(self):
        """The range of the free numbers from which `build` makes a value."""
        return self._replace(low=self.low or Fraction(0)) if self.kind == "distribution" else self

    def build(self, entries):
        array = np.array(entries, dtype=object).reshape(self.shape)
        if self.kind == "distribution":
            return array / array.sum(axis=-1, keepdims=True)
        if self.kind == "covariance":
            return np.tril(array) @ np.tril(array).T
        return array[()]


class Statement(NamedTuple):
    name: str
    kind: str
    true: bool
    record: dict
    witness: dict | None

    def settings(self):
        """Each choice of the listed values, with the other inputs at that size."""
        over = self.record.get("over", {})
        lists = {name: entry for name, entry in over.items() if isinstance(entry, list)}
        for values in itertools.product(*lists.values()):
            listed = dict(zip(lists, values, strict=True))
            yield listed, {name: _input(entry, listed) for name, entry in over.items() if name not in lists}

    def evaluate(self, vocabulary, listed, inputs, entries):
        """Yields (left, sign, right) for each condition, and last for the formula."""
        number = vocabulary["number"]
        scope = vocabulary | {name: number(value) for name, value in listed.items()}
        scope |= {name: inputs[name].build(entries[name]) for name in inputs}
        for name, text in self.record.get("let", {}).items():
            scope[name] = eval(_compiled(text), scope)
        where = self.record.get("where", [])
        for text in [*([where] if isinstance(where, str) else where), self.record["formula"]]:
            pieces = SIGN.split(text)
            sides = [eval(_compiled(side), scope) for side in pieces[::2]]
            yield from zip(sides, pieces[1::2], sides[1:], strict=False)

    def condition_count(self):
        return len(SIGN.findall(str(self.record.get("where", ""))))


def _input(entry, listed):
    sizes = entry.get("shape", [])
    shape = tuple(listed.get(size, size) for size in (sizes if isinstance(sizes, list) else [sizes]))
    kind = entry.get("kind", "real")
    ends = entry.get("at_least", entry.get("above")), entry.get("at_most", entry.get("below"))
    low, high = (None if end is None else Fraction(str(end)) for end in ends)
    return Input(
        kind, shape * 2 if kind == "covariance" else shape, low, high, "above" in entry, "below" in entry
    )


def load(filters=()):
    corpus = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
    statements = []
    for label in ("falsehoods", "truths"):
        for kind, records in corpus[label].items():
            for name, record in records.items():
                witness = record.pop("witness", None)
                statements.append(Statement(name, kind, label == "truths", record, witness))
    return [each for each in statements if not filters or any(part in each.name for part in filters)]


class Exactly(ast.NodeTransformer):
    """Hands each number to `number` as it was typed, and makes each index an int again."""

    def __init__(self, text):
        self.text = text

    def visit_Constant(self, node):
        return (
            node
            if node.value is None
            else _call("number", ast.Constant(ast.get_source_segment(self.text, node)))
        )

    def visit_Subscript(self, node):
        self.generic_visit(node)
        node.slice = _call("whole", node.slice)
        return node


def _call(name, argument):
    return ast.Call(ast.Name(name, ast.Load()), [argument], [])


@cache
def _compiled(text):
    tree = Exactly(text.strip()).visit(ast.parse(text.strip(), mode="eval"))
    return compile(ast.fix_missing_locations(tree), "statements.yaml", "eval")


def _whole(index):
    if isinstance(index, tuple):
        return tuple(map(_whole, index))
    if isinstance(index, slice):
        return slice(*_whole((index.start, index.stop, index.step)))
    return None if index is None else int(index)


def vocabulary(library, convert, **others):
    """The words of a formula, from a library that has SHARED_NAMES. `convert` takes a Fraction."""

    def number(value):
        return convert(_fraction(value))

    def entries(terms):
        return terms.flat if isinstance(terms, np.ndarray) else terms

    def xlogy(x, y):
        return x if x == 0 else x * library.log(y)

    of_one = {name: getattr(library, name) for name in SHARED_NAMES}
    return {
        **{name: np.frompyfunc(function, 1, 1) for name, function in of_one.items()},
        "xlogy": np.frompyfunc(xlogy, 2, 1),
        "sum": lambda terms: reduce(operator.add, entries(terms), number(0)),
        "prod": lambda terms: reduce(operator.mul, entries(terms), number(1)),
        "range": lambda *ends: map(number, range(*map(int, ends))),
        "binomial": library.binomial,
        "pi": library.pi,
        "number": number,
        "whole": _whole,
        **others,
    }


def _precise(entry):
    if isinstance(entry, Fraction | int):
        return mpmath.mpf(entry.numerator) / entry.denominator
    return eval(_compiled(str(entry)), dict(PRECISE))


_fraction = cache(Fraction)
PRECISE = vocabulary(mpmath, _precise)


def pairs(left, right):
    return np.broadcast(np.asarray(left, dtype=object), np.asarray(right, dtype=object))


def _meets(left, sign, right):
    """Sides that agree in half of the digits are taken as equal. A complex side raises TypeError."""
    gap = mpmath.mpf(left - right)
    if abs(gap) <= mpmath.ldexp(1 + abs(left) + abs(right), -mpmath.mp.prec // 2):
        gap = 0
    return COMPARE[sign](gap, 0)


def _judged(statement, listed, inputs, entries):
    values = {}
    for name, texts in entries.items():
        values[name] = list(map(_precise, texts))
        free = inputs[name].free()
        if not all(all(free.bounds(value, PRECISE["number"])) for value in values[name]):
            return None
        if free.kind == "integer" and not all(map(mpmath.isint, values[name])):
            return None
        if free.kind == "distribution" and not np.reshape(values[name], free.shape).any(axis=-1).all():
            return None
    for i, (left, sign, right) in enumerate(statement.evaluate(PRECISE, listed, inputs, values)):
        met = all(_meets(a, sign, b) for a, b in pairs(left, right))
        if not met and i < statement.condition_count():
            return None
    return met


def holds_at(statement, listed, inputs, entries, precisions=DIGITS):
    """None outside the domain. `entries` has the free numbers of each input, as a flat list."""
    for digits in precisions:
        with mpmath.workdps(digits):
            try:
                met = _judged(statement, listed, inputs, entries)
            except ZeroDivisionError:
                if digits == precisions[-1]:
                    raise
                continue
        if met is not False:
            break
    return met


def draw(rng, free, plain):
    """Plain draws are uniform, within 10 of an end or of 0. The others take every scale, and the ends."""
    low = free.low if free.low is not None else (free.high or 0) - 10
    high = free.high if free.high is not None else (free.low or 0) + 10
    if plain or rng.random() < 0.4:
        if free.kind == "integer":
            return rng.randint(int(low), int(high))
        return low + (high - low) * Fraction(rng.randrange(10**9), 10**9)
    step = rng.choice([0, 1, *[Fraction(f"{10 ** rng.uniform(-9, 3):.6g}")] * 8])
    value = rng.choice([low + step, high - step, step, -step])
    value = math.floor(value) if free.kind == "integer" else value
    return value if all(free.bounds(value)) else draw(rng, free, plain)


def sample(statement, count, plain):
    """Yields whether it holds, with the case. Some cases have all their numbers tied, or nearly."""
    rng = random.Random(statement.name)
    settings = list(statement.settings())
    for i in range(count if settings[0][1] else len(settings)):
        listed, inputs = settings[i % len(settings)]
        entries = {
            name: [draw(rng, each.free(), plain) for _ in range(math.prod(each.shape))]
            for name, each in inputs.items()
        }
        if inputs and not plain and rng.random() < 0.2:
            [first, *_], *_ = entries.values()
            spread = Fraction(rng.choice([0, 1]), 10 ** rng.randint(3, 9))
            entries = {name: [first + spread * value for value in entries[name]] for name in entries}
        if (met := holds_at(statement, listed, inputs, entries)) is not None:
            yield met, (listed, entries)


def label_fault(statement):
    """Why the label is in doubt, if it is."""
    if statement.true:
        results = list(sample(statement, SAMPLES, plain=False))
        misses = [case for met, case in results if not met]
        return f"misses at {misses[0]}" if misses else None if results else "no case is in the domain"
    for listed, inputs in statement.settings():
        if all(statement.witness[name] == value for name, value in listed.items()):
            entries = {name: np.ravel(np.array(statement.witness[name], dtype=object)) for name in inputs}
            # A near-identity looks true at the lower precision.
            with mpmath.workdps(DIGITS[-1]):
                if _judged(statement, listed, inputs, entries) is False:
                    return None
    return "the witness is no counterexample"


if __name__ == "__main__":
    chosen = load(sys.argv[1:])
    faults = 0
    for statement in chosen:
        if fault := label_fault(statement):
            faults += 1
            print(f"{statement.name}: {fault}", flush=True)
        elif not statement.true and statement.record.get("over"):
            results = [met for met, _ in sample(statement, SAMPLES // 4, plain=True)]
            if misses := results.count(False):
                print(
                    f"{statement.name}: less rare, as {misses} of {len(results)} uniform cases miss",
                    flush=True,
                )
    print(f"{len(chosen) - faults} of {len(chosen)} labels confirmed")
    sys.exit(bool(faults))
