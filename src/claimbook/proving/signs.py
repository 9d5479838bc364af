"""Decides the comparisons that a check makes, for a whole region at once."""

from claimbook.proving.evaluating import holds_at
from claimbook.proving.expressions import Expr, walk
from claimbook.proving.statements import Region, Relation, Undefined


class Signs:
    def __init__(self, region: Region) -> None:
        self._region = region

    def decide(self, expression: Expr, wanted: frozenset[int]) -> bool | None:
        """Whether the sign is always among those wanted, or never. None if neither is shown, or at a pole."""
        if any(node.operation == "variable" for node in walk(expression)):
            return None
        try:
            tests = {
                1: Relation(expression, ">"),
                0: Relation(expression, "=="),
                -1: Relation(-expression, ">"),
            }
            possible = {sign for sign, test in tests.items() if holds_at(test) is not False}
        except Undefined:
            return None
        return None if possible & wanted and possible - wanted else possible <= wanted
