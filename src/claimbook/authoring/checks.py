"""What a check is written with: `control`, `Cases` and `Figure`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Check = TypeVar("Check", bound=Callable[..., Any])


def control(name: str, /, **overrides: object) -> Callable[[Check], Check]:
    """Declare a wrong variant of a check: the same function, called with `overrides`.

    The function stays a plain function. Its controls are in `function.controls`, so that
    `check(rng, **check.controls["sign flipped"])` runs one by hand.
    """

    def declare(check: Check) -> Check:
        vars(check)["controls"] = {name: overrides, **vars(check).get("controls", {})}
        return check

    return declare


class Cases:
    """Measured values with the inputs that gave them, one per value along the first axis.

    The inputs of the smallest and the largest value are kept as witnesses. An input may be an
    array, or a list when the cases differ in size.
    """

    def __init__(self, values: Any, /, **inputs: Any) -> None:
        self.values = values
        self.inputs = inputs

    def __repr__(self) -> str:
        return f"Cases({self.values!r}, inputs: {', '.join(self.inputs)})"


class Figure(NamedTuple):
    """A picture for the claim's page. `draw(axes)` runs only when the picture is needed."""

    caption: str
    draw: Callable[[Axes], object]
