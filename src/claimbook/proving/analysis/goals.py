"""What a method is asked to show, and the search through which it asks for the rest."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from claimbook.proving.analysis.budget import spend
from claimbook.proving.analysis.scopes import ALLOWED, Scope, Sign
from claimbook.proving.analysis.terms import scaled, size
from claimbook.proving.expressions import Expr
from claimbook.proving.statements import GaveUp

MAX_NESTING = 40


class Goal(NamedTuple):
    """`expr sign 0`, at each point of the scope at which the expression is defined."""

    expr: Expr
    sign: Sign
    scope: Scope
    # How many more derivatives, or steps as costly, may be taken on the way to a proof.
    depth: int = 0

    def about(self, expr: Expr, sign: Sign | None = None) -> "Goal":
        return self._replace(expr=expr, sign=sign or self.sign)

    def on(self, scope: Scope) -> "Goal":
        return self._replace(scope=scope)

    def deeper(self) -> "Goal":
        return self._replace(depth=self.depth - 1)

    @property
    def evident(self) -> bool:
        return self.scope.empty or self.scope.span(self.expr).signs <= ALLOWED[self.sign]

    @property
    def plausible(self) -> bool:
        """False if it fails at one of the scope's samples."""
        return self.scope.around(self.expr).seen(self.expr) <= ALLOWED[self.sign]


class Method(NamedTuple):
    """`attempt` gives None if it does not apply. False from a `final` method ends the work on that goal."""

    attempt: Callable[["Search", Goal], bool | None]
    # For the proof's wording. A routine step has none.
    name: str = ""
    final: bool = False


class Search:
    def __init__(self, methods: Iterable[Method]) -> None:
        self.methods = list(methods)
        # The names of the methods in the proof so far.
        self.used: list[str] = []
        # Each goal in new variables, if any help, so that a later round need not look again.
        self.restated: dict[tuple[Expr, Sign, Scope], Goal | None] = {}
        self._proofs: dict[tuple[Expr, Sign, Scope], list[str]] = {}
        self._failed_at_depth: dict[tuple[Expr, Sign, Scope], int] = {}
        self._tried: set[tuple[object, Expr, Sign, Scope]] = set()
        self._nesting = 0

    def first_try(self, method: object, goal: Goal) -> bool:
        """For a method that gains nothing from more depth."""
        before = len(self._tried)
        self._tried.add((method, *goal[:3]))
        return len(self._tried) > before

    def show(self, *goals: Goal) -> bool:
        """Whether all were proved. Nothing is tried if a sample already speaks against one."""
        undecided = [goal for goal in goals if not goal.evident]
        return all(goal.plausible for goal in undecided) and all(map(self._show, undecided))

    def direction(self, goal: Goal) -> int | None:
        """1 if the goal holds, and -1 if it holds of the negated expression."""
        for direction in 1, -1:
            if self.show(goal.about(scaled(direction, goal.expr))):
                return direction
        return None

    def _show(self, goal: Goal) -> bool:
        goal = goal.on(goal.scope.around(goal.expr))
        key, start = goal[:3], len(self.used)
        if key in self._proofs:
            self.used += self._proofs[key]
            return True
        if self._failed_at_depth.get(key, -1) >= goal.depth or self._nesting > MAX_NESTING:
            return False
        # Marked beforehand, so that no goal is asked for within its own proof.
        self._failed_at_depth[key] = goal.depth
        self._nesting += 1
        try:
            proved = self._attempt(goal)
        except (GaveUp, RecursionError):
            proved = False
        finally:
            self._nesting -= 1
        if proved:
            self._proofs[key] = self.used[start:]
        return proved

    def _attempt(self, goal: Goal) -> bool:
        simple = goal.about(goal.scope.simplified(goal.expr))
        spend(500 + 50 * size(simple.expr))
        if goal.scope.signs(simple.expr) <= ALLOWED[goal.sign]:
            return True
        simple = simple.on(simple.scope.around(simple.expr))
        start = len(self.used)
        for method in self.methods:
            try:
                proved = method.attempt(self, simple)
            except GaveUp:
                proved = None
            if proved:
                self.used += [method.name] if method.name else []
                return True
            del self.used[start:]
            if proved is False and method.final:
                break
        return False
