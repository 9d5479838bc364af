"""Whether two exact runs of one check agree. They build the same expression, but for its constants."""

from claimbook.domains.subjects import Entry
from claimbook.proving.evaluating import holds_at
from claimbook.proving.expressions import Expr, rational, walk
from claimbook.proving.statements import Relation, Undefined

# A term of 0 or a factor of 1 may have been left out.
UNWRITTEN = (rational(0), rational(1))


def agree(first: dict[str, list[Entry]], second: dict[str, list[Entry]]) -> bool:
    """Up to the few roundings that any float is allowed."""
    if any(len(first[name]) != len(second[name]) for name in first):
        return False
    pairs = (pair for name in first for pair in zip(first[name], second[name], strict=True))
    return all(_have_the_same_constants(one.value, other.value) for one, other in pairs)


def _have_the_same_constants(one: Expr | float, other: Expr | float) -> bool:
    if one == other:
        return True
    if not isinstance(one, Expr) or not isinstance(other, Expr):
        return False
    ours, theirs = _constants(one), _constants(other)
    if one in ours and other in theirs:
        return _may_be_equal(one, other)
    return _are_among(ours - theirs, theirs) and _are_among(theirs - ours, ours)


def _constants(expression: Expr) -> set[Expr]:
    """Its largest parts that hold no variable."""
    varying: set[Expr] = set()
    for node in walk(expression):
        if node.operation == "variable" or not varying.isdisjoint(node.arguments):
            varying.add(node)
    return {expression, *(part for node in varying for part in node.arguments)} - varying


def _are_among(constants: set[Expr], others: set[Expr]) -> bool:
    return all(any(_may_be_equal(each, other) for other in (*others, *UNWRITTEN)) for each in constants)


def _may_be_equal(one: Expr, other: Expr) -> bool:
    try:
        return holds_at(Relation(one - other, "=="), precisions=(512,)) is not False
    except Undefined:
        return False
