"""A relation between two sides, and all that can be done with one. NumPy is imported when shapes matter."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from claimbook.formulas.limits import FormulaError
from claimbook.formulas.parsing import Parser
from claimbook.formulas.sizes import check_sizes
from claimbook.formulas.slips import slips
from claimbook.formulas.tree import LOOPS, Node, inputs, source, walk
from claimbook.formulas.typesetting import RELATIONS, latex, latex_name

if TYPE_CHECKING:
    from claimbook.formulas.evaluating import Evaluator
    from claimbook.formulas.shapes import Array, Plan, Shape

__all__ = ["Formula", "FormulaError", "latex_name", "parse", "parse_conditions"]

NO_LET: Mapping[str, str] = MappingProxyType({})
# How many settings of the listed values a formula keeps ready for floats.
KEPT_READY = 16


class Formula:
    """`names` are the inputs that it uses, and `counting_names` those in a range or an index."""

    def __init__(self, left: Node, relation: str, right: Node, lets: list[Node], text: str = "") -> None:
        self.left = left
        self.relation = relation
        self.right = right
        self.lets = lets
        self.text = text or f"{source(left)} {relation} {source(right)}"
        self.names = inputs(left, right)
        counted = [node for node in walk(left, right) if node.kind in (*LOOPS, "index")]
        self.counting_names = inputs(*(part for node in counted for part in node.parts[1:]))
        self._ready: dict[Any, Evaluator] = {}

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"

    def check(self, listed: Mapping[str, Fraction], shapes: Mapping[str, "Shape"]) -> None:
        """Raises FormulaError for shapes that do not fit, an index out of range, or too much work."""
        self._plan(listed, shapes)

    def work(self, listed: Mapping[str, Fraction], shapes: Mapping[str, "Shape"]) -> int:
        """About how many operations one case takes."""
        return self._plan(listed, shapes).work

    def _plan(self, listed: Mapping[str, Fraction], shapes: Mapping[str, "Shape"]) -> "Plan":
        from claimbook.formulas.shapes import Plan

        check_sizes(self.left, listed)
        check_sizes(self.right, listed)
        return Plan(self.left, self.right, listed, shapes)

    def on_floats(
        self, listed: Mapping[str, Fraction], arrays: Mapping[str, "Array"]
    ) -> tuple["Array", "Array"]:
        """Both sides in one shape, NaN where undefined. Arrays and sides have a leading axis of cases."""
        shapes = {name: array.shape[1:] for name, array in arrays.items()}
        key = tuple(listed.items()), tuple(shapes.items())
        if key not in self._ready:
            from claimbook.formulas.evaluating import Evaluator
            from claimbook.formulas.operations import FLOATS

            if len(self._ready) == KEPT_READY:
                self._ready.clear()
            self._ready[key] = Evaluator(self._plan(listed, shapes), FLOATS)
        return self._ready[key].sides(arrays)

    def as_expressions(
        self, listed: Mapping[str, Fraction], arrays: Mapping[str, "Array"]
    ) -> tuple["Array", "Array"]:
        """Both sides in one shape, as arrays of Expr. There is no axis of cases."""
        from claimbook.formulas.evaluating import Evaluator
        from claimbook.formulas.operations import EXPRESSIONS

        plan = self._plan(listed, {name: array.shape for name, array in arrays.items()})
        left, right = Evaluator(plan, EXPRESSIONS).sides(
            {name: array[None] for name, array in arrays.items()}
        )
        return left[0, ...], right[0, ...]

    def latex(self) -> str:
        return f"{latex(self.left)} {RELATIONS[self.relation]} {latex(self.right)}"

    def let_latex(self) -> list[str]:
        """An equation for each `let` entry, after those that it uses."""
        return [f"{latex(let)} = {latex(let.parts[0])}" for let in self.lets]

    def slips(self) -> Iterator[tuple[str, "Formula"]]:
        """Wrong variants with their descriptions, most plausible first. Some may happen to be true."""
        seen = {f"{source(self.left)} {self.relation} {source(self.right)}"}
        for slip in slips(self.left, self.relation, self.right):
            variant = Formula(slip.left, slip.relation, slip.right, self.lets)
            if variant.text not in seen:
                seen.add(variant.text)
                yield slip.description, variant


def parse(text: str, names: Collection[str], let: Mapping[str, str] = NO_LET) -> Formula:
    """`names` are the domain's inputs. Raises FormulaError."""
    formula, *others = parse_conditions(text, names, let)
    if others:
        raise FormulaError("a formula has one of == <= < >= >; make a claim of each part, or use `where`")
    if formula.relation == "!=":
        raise FormulaError("a formula has one of == <= < >= >; write abs(a - b) > 0 for a != b")
    return formula


def parse_conditions(text: str, names: Collection[str], let: Mapping[str, str] = NO_LET) -> list[Formula]:
    """A formula for each sign in the text, which may have chains, `and` and `!=`."""
    parser = Parser(names, let)
    comparisons = parser.comparisons(text)
    lets = list(parser.lets.values())
    for node in [*lets, *(side for left, _, right in comparisons for side in (left, right))]:
        check_sizes(node, {})
    as_typed = text.strip() if len(comparisons) == 1 else ""
    return [Formula(left, relation, right, lets, as_typed) for left, relation, right in comparisons]
