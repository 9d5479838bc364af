"""The mistakes that a writer might make in a formula. They serve as its controls."""

from collections import deque
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from claimbook.formulas.tree import LOOPS, Node, number, shortened, source

MOST_OF_A_KIND = 8
# Each of these is false wherever the relation holds with room to spare.
WRONG_RELATIONS = {
    "==": ["<", ">"], "!=": ["=="], "<=": [">=", ">"], "<": [">"], ">=": ["<=", "<"], ">": ["<"],
}  # fmt: skip

Change = Iterator[tuple[str, Node]]
Path = tuple[int, ...]


class Slip(NamedTuple):
    description: str
    left: Node
    relation: str
    right: Node


def slips(left: Node, relation: str, right: Node) -> Iterator[Slip]:
    """Signs, terms, constants and then the relation. Of each kind, the outermost come first."""
    both = Node("sides", (left, right))
    for change in (_signs, _terms, _constants):
        for description, changed in islice(_everywhere(change, both), MOST_OF_A_KIND):
            yield Slip(description, changed.parts[0], relation, changed.parts[1])
    for wrong in WRONG_RELATIONS[relation]:
        yield Slip(f"{relation} changed to {wrong}", left, wrong, right)


def _everywhere(change: Callable[[Node], Change], both: Node) -> Change:
    waiting: deque[tuple[Path, Node]] = deque([((), both)])
    while waiting:
        path, node = waiting.popleft()
        for description, changed in change(node):
            yield description, _replaced(both, path, changed)
        # Ranges and indices stay, so that a slip fits the shapes that the formula fits.
        parts = node.parts[:1] if node.kind in (*LOOPS, "index") else node.parts
        waiting += [((*path, i), part) for i, part in enumerate(parts)]


def _replaced(node: Node, path: Path, new: Node) -> Node:
    if not path:
        return new
    parts = list(node.parts)
    parts[path[0]] = _replaced(parts[path[0]], path[1:], new)
    # A changed `let` is written out, as its name still means what the record says.
    return parts[0] if node.kind == "let" else Node(node.kind, tuple(parts), node.word)


def _named(node: Node) -> str:
    return shortened(source(node), 40)


def _signs(node: Node) -> Change:
    match node.kind, node.parts:
        case "add" | "subtract", [_, term]:
            other = "subtract" if node.kind == "add" else "add"
            yield f"the sign of {_named(term)} flipped", Node(other, node.parts)
        case "negate", [operand]:
            yield f"the sign of {_named(node)} flipped", operand


def _terms(node: Node) -> Change:
    if node.kind in ("add", "subtract", "multiply", "divide"):
        left, right = node.parts
        role = {"multiply": "factor", "divide": "divisor"}.get(node.kind, "term")
        yield f"the {role} {_named(right)} dropped", left
        if node.kind in ("add", "multiply"):
            yield f"the {role} {_named(left)} dropped", right


def _constants(node: Node) -> Change:
    if node.kind == "number":
        wrong = number(int(node.word) + 1 if node.word.isdigit() else Decimal(node.word) * 2)
        yield f"{_named(node)} changed to {_named(wrong)}", wrong
    elif node.kind == "pi":
        yield "pi changed to 2 * pi", Node("multiply", (number(2), node))
