"""Lays a formula out as steps on whole arrays, for given sizes. Whatever does not fit is refused here.

Each step's result has the axes (cases, terms, *shape), of which the first two may be 1. The axis of terms
runs over every pass through the enclosing `for`s, so that a long sum takes no more steps than a short one.
"""

import math
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from claimbook.formulas.limits import MAX_AXES, MAX_COUNT, MAX_STEPS, MAX_TERMS, MAX_WORK, FormulaError
from claimbook.formulas.sizes import too_many_terms
from claimbook.formulas.tree import BLANK, LOOPS, Node, inside_let, quoted, walk

Shape = tuple[int, ...]
# Of floats, whole numbers or objects. NumPy's annotations lose track of ufuncs on objects.
Array = Any

# What each reduction repeats, and what it gives for no entries.
REPEATS = {"sum": "add", "prod": "multiply", "min": "min", "max": "max"}
EMPTY = {"add": Fraction(0), "multiply": Fraction(1)}
# An exact operation on an index costs about this many on floats.
EXACT_COST = 100


@dataclass(frozen=True, eq=False)
class Step:
    """`action` is one of these:

    input      `detail` is its name
    numbers    `detail` has an exact number for each term
    apply      `operation`, entry by entry
    reshape    to `shape`
    take       `detail` has the flat places of the entries to take, for each term
    reduce     `operation` along the last axis
    collect    `operation` over runs of terms, whose lengths are `detail`
    """

    action: str
    arguments: "tuple[Step, ...]"
    shape: Shape
    terms: int
    varies: bool  # From case to case.
    operation: str
    detail: Any


class Scope(NamedTuple):
    """The value of each counter at each term."""

    terms: int
    counters: Mapping[str, Array]

    def inside(self, counter: str, values: Array, lengths: Array) -> "Scope":
        outer = {name: np.repeat(known, lengths) for name, known in self.counters.items()}
        return Scope(len(values), {**outer, counter: values})


OUTSIDE = Scope(1, {})


def _whole_power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise ArithmeticError
    if abs(base) not in (0, 1) and abs(exponent) > MAX_COUNT.bit_length():
        raise OverflowError
    return Fraction(base) ** int(exponent)


COUNTING: dict[str, Callable[..., Any]] = {
    "add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": Fraction,
    "mod": operator.mod, "power": _whole_power, "negate": operator.neg, "abs": abs, "floor": math.floor,
    "min": lambda *values: min(values), "max": lambda *values: max(values),
}  # fmt: skip


class Plan:
    """`steps` come after their arguments. `left` and `right` broadcast to `shape`."""

    def __init__(
        self, left: Node, right: Node, listed: Mapping[str, Fraction], shapes: Mapping[str, Shape]
    ) -> None:
        self.listed = listed
        self.shapes = shapes
        self.steps: list[Step] = []
        self.lets: dict[str, Step] = {}
        self.work = 0
        sides = [self.lay_out(left, OUTSIDE), self.lay_out(right, OUTSIDE)]
        self.shape, (self.left, self.right) = self.aligned(sides, None)
        self.spend(math.prod(self.shape))
        if 0 in self.shape:
            raise FormulaError(
                "the sides have no entries, so nothing is compared; mend the slice or the size"
            )

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise FormulaError(f"one case takes over the limit of {MAX_WORK:,} operations; use smaller sizes")

    def step(
        self,
        action: str,
        arguments: list[Step],
        shape: Shape,
        terms: int,
        operation: str = "",
        detail: Any = None,
    ) -> Step:
        if len(self.steps) >= MAX_STEPS:
            raise FormulaError(f"the formula takes over the limit of {MAX_STEPS:,} steps; use shorter ranges")
        self.spend(terms * math.prod(shape))
        varies = action == "input" or any(argument.varies for argument in arguments)
        self.steps.append(Step(action, tuple(arguments), shape, terms, varies, operation, detail))
        return self.steps[-1]

    def constant(self, value: Fraction) -> Step:
        return self.step("numbers", [], (), 1, detail=np.array([value], dtype=object))

    def lay_out(self, node: Node, scope: Scope) -> Step:
        match node.kind, node.parts:
            case "number", _:
                return self.constant(node.value)
            case "negate", [operand] if operand.kind == "number":
                return self.constant(-operand.value)
            case "pi", _:
                return self.step("apply", [], (), 1, "pi")
            case "input", _ if node.word in self.listed:
                return self.constant(self.listed[node.word])
            case "input", _:
                return self.step("input", [], tuple(self.shapes[node.word]), 1, detail=node.word)
            case "counter", _:
                return self.step("numbers", [], (), scope.terms, detail=scope.counters[node.word])
            case "let", [meaning]:
                if node.word not in self.lets:
                    with inside_let(node.word):
                        self.lets[node.word] = self.lay_out(meaning, OUTSIDE)
                return self.lets[node.word]
            case "index", _:
                return self.index(node, scope)
            case kind, _ if kind in LOOPS:
                return self.loop(node, scope)
        arguments = [self.lay_out(part, scope) for part in node.parts]
        if node.kind == "matmul":
            return self.matmul(node, *arguments)
        if node.kind in REPEATS and len(arguments) == 1:
            flat = self.reshape(arguments[0], (math.prod(arguments[0].shape),))
            return self.reduce(node, REPEATS[node.kind], flat)
        if node.kind in REPEATS:
            return self.fold(node, node.kind, arguments)
        return self.apply(node, node.kind, arguments)

    def reshape(self, step: Step, shape: Shape) -> Step:
        return step if step.shape == shape else self.step("reshape", [step], shape, step.terms)

    def aligned(self, steps: list[Step], node: Node | None) -> tuple[Shape, list[Step]]:
        """The shape that they broadcast to, and the steps with that many axes."""
        try:
            shape = np.broadcast_shapes(*(step.shape for step in steps))
        except ValueError:
            place = quoted(node) if node else "the two sides"
            shapes = " and ".join(str(step.shape) for step in steps)
            raise FormulaError(
                f"the shapes {shapes} of {place} do not fit; give them the same sizes"
            ) from None
        return shape, [
            self.reshape(step, (1,) * (len(shape) - len(step.shape)) + step.shape) for step in steps
        ]

    def apply(self, node: Node, operation: str, arguments: list[Step]) -> Step:
        shape, arguments = self.aligned(arguments, node)
        terms = next((argument.terms for argument in arguments if argument.terms != 1), 1)
        return self.step("apply", arguments, shape, terms, operation)

    def fold(self, node: Node, operation: str, arguments: list[Step]) -> Step:
        result = arguments[0]
        for argument in arguments[1:]:
            result = self.apply(node, operation, [result, argument])
        return result

    def reduce(self, node: Node, operation: str, array: Step) -> Step:
        if array.shape[-1] == 0 and operation not in EMPTY:
            raise FormulaError(f"{quoted(node)} has no entries to choose from; mend the slice or the size")
        return self.step("reduce", [array], array.shape[:-1], array.terms, operation)

    def matmul(self, node: Node, left: Step, right: Step) -> Step:
        if not left.shape or not right.shape:
            raise FormulaError(f"{quoted(node)} needs an array on each side of @; multiply a number with *")
        if left.shape[-1] != right.shape[-2:][0]:
            raise FormulaError(f"the shapes {left.shape} and {right.shape} of {quoted(node)} do not fit @")
        if len(right.shape) > 1:
            # Bring the axis that is summed to the end, and set each row against each column.
            self.spend(math.prod(right.shape))
            places = np.arange(math.prod(right.shape)).reshape(1, *right.shape).swapaxes(-1, -2)
            right = self.step("take", [right], places.shape[1:], right.terms, detail=places)
            if len(left.shape) > 1:
                left = self.reshape(left, (*left.shape[:-1], 1, left.shape[-1]))
                right = self.reshape(right, (*right.shape[:-2], 1, *right.shape[-2:]))
        return self.reduce(node, "add", self.apply(node, "multiply", [left, right]))

    def index(self, node: Node, scope: Scope) -> Step:
        array = self.lay_out(node.parts[0], scope)
        given = list(node.parts[1:])
        spare = len(array.shape) - sum(place is not BLANK for place in given)
        if spare < 0:
            cause = f"has more indices than the shape {array.shape} has axes"
            raise FormulaError(f"{quoted(node)} {cause}; give the input a `shape` in `over`")
        if len(array.shape) + given.count(BLANK) > MAX_AXES:
            raise FormulaError(f"{quoted(node)} is over the limit of {MAX_AXES} axes")
        given += [Node("slice", (BLANK, BLANK, BLANK))] * spare
        sizes = iter(array.shape)
        places = np.zeros(1, dtype=np.int64)
        for place in given:
            if place is BLANK:
                places = places[..., None]
                continue
            size = next(sizes)
            if place.kind == "slice":
                chosen = self.sliced(place, size, scope)
                self.spend(places.size * len(chosen))
                places = places[..., None] * size + chosen
                continue
            chosen = self.whole(place, scope)
            if outside := chosen[(chosen < -size) | (chosen >= size)][:1].tolist():
                cause = f"the index {outside[0]} in {quoted(node)} is out of range"
                raise FormulaError(f"{cause}; the entries count from 0 to {size - 1}")
            self.spend(len(chosen) * math.prod(places.shape[1:]))
            places = places * size + (chosen % size).reshape(len(chosen), *[1] * (places.ndim - 1))
        terms = array.terms if len(places) == 1 else len(places)
        return self.step("take", [array], places.shape[1:], terms, detail=places)

    def sliced(self, node: Node, size: int, scope: Scope) -> Array:
        start, stop, step = (None if end is BLANK else self.whole(end, scope).item() for end in node.parts)
        if step == 0:
            raise FormulaError(f"the slice {quoted(node)} has a step of 0")
        return np.arange(*slice(start, stop, step).indices(size))

    def loop(self, node: Node, scope: Scope) -> Step:
        term = node.parts[0]
        operation = REPEATS[LOOPS[node.kind]]
        start, stop, step = (np.broadcast_to(self.whole(end, scope), scope.terms) for end in node.parts[1:])
        if (step == 0).any():
            raise FormulaError(f"the range in {quoted(node)} has a step of 0")
        lengths = np.maximum(-((start - stop) // step), 0)
        if lengths.sum(dtype=float) > MAX_TERMS:
            raise too_many_terms(node)
        self.spend(int(lengths.sum()) * (1 + len(scope.counters)))
        passes = np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
        values = np.repeat(start, lengths) + np.repeat(step, lengths) * passes
        if not _has_moving_slice(term):
            terms = self.lay_out(term, scope.inside(node.word, values, lengths))
            return self.step("collect", [terms], terms.shape, scope.terms, operation, lengths)
        # The terms differ in shape, as in x[:k], so each is laid out alone. So are those of the outer loops.
        alone = [self.lay_out(term, scope.inside(node.word, one, np.array([1]))) for one in values[:, None]]
        return self.fold(node, operation, alone or [self.constant(EMPTY[operation])])

    def whole(self, node: Node, scope: Scope) -> Array:
        """An index or an end of a range: one whole number, or one for each term."""
        if node.kind == "counter":
            return scope.counters[node.word]
        try:
            exact = self.exact(node, scope)
        except OverflowError:
            raise FormulaError(
                f"{quoted(node)} is too large to count with: the limit is {MAX_COUNT:,}"
            ) from None
        except ArithmeticError:
            raise FormulaError(f"{quoted(node)} must be a whole number, in an index or a range") from None
        if any(value.denominator != 1 for value in exact):
            raise FormulaError(f"{quoted(node)} must be a whole number, in an index or a range; use floor")
        return exact.astype(np.int64)

    def exact(self, node: Node, scope: Scope) -> Array:
        if node.kind == "let":
            return self.exact(node.parts[0], OUTSIDE)
        if node.kind == "counter":
            values = scope.counters[node.word].astype(object)
        elif node.kind == "number" or (node.kind == "input" and node.word in self.listed):
            value = node.value if node.kind == "number" else self.listed[node.word]
            values = np.array([value.numerator if value.denominator == 1 else value], dtype=object)
        elif node.kind in COUNTING:
            arguments = [self.exact(part, scope) for part in node.parts]
            self.spend(EXACT_COST * max(map(len, arguments)))
            values = np.frompyfunc(COUNTING[node.kind], len(arguments), 1)(*arguments)
        elif node.kind == "input":
            raise FormulaError(
                f"{node.word!r} is in an index or a range, so list its values, as in [2, 3, 5]"
            )
        else:
            raise FormulaError(f"{quoted(node)} cannot stand in an index or a range; use plain arithmetic")
        if any(max(abs(value.numerator), value.denominator) > MAX_COUNT for value in values):
            raise OverflowError
        return values


def _has_moving_slice(term: Node) -> bool:
    slices = [node for node in walk(term) if node.kind == "slice"]
    return any(node.kind == "counter" for node in walk(*slices))
