"""One case of a space, written out."""

from fractions import Fraction
from typing import Any

import numpy as np

from claimbook.domains import plainness
from claimbook.domains.irrationals import Irrational, as_expression
from claimbook.domains.space import Point, Space
from claimbook.model.studies import Case
from claimbook.proving.evaluating import as_fraction, value_at
from claimbook.proving.expressions import Expr

IRRATIONAL_DIGITS = 15
MAX_DESCRIPTION = 400


def written(space: Space, point: Point) -> Case:
    """Each input exactly, unless an equation made it irrational."""
    coordinates = space.exactly(point) or list(map(as_expression, point))
    listed: Case = {name: plainness.text(value) for name, value in space.listed.items()}
    names = {value.expression: value.text for value in point if isinstance(value, Irrational)}
    as_text = np.vectorize(lambda expression: names.get(expression) or _text(expression), otypes=[object])
    return listed | {name: as_text(array).tolist() for name, array in space.expressions(coordinates).items()}


def described(space: Space, point: Point) -> str:
    """Such as "at x = 0, y = 1/2", or nothing if there are no inputs."""
    inputs = ", ".join(f"{name} = {_flat(value)}" for name, value in written(space, point).items())
    return f" at {inputs}"[:MAX_DESCRIPTION] if inputs else ""


def as_witness(value: Any) -> Any:
    """With whole numbers as numbers, as in any other witness."""
    if isinstance(value, list):
        return [as_witness(item) for item in value]
    return int(value) if value.lstrip("-").isdigit() and len(value) < 100 else value


def _text(expression: Expr) -> str:
    value = value_at(expression)
    if isinstance(value, Fraction):
        return plainness.text(value)
    return "≈" + plainness.text(plainness.to_digits(as_fraction(value), IRRATIONAL_DIGITS))


def _flat(value: Any) -> str:
    return f"[{', '.join(map(_flat, value))}]" if isinstance(value, list) else str(value)
