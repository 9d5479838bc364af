"""The extremes of each measurement over all the cases that were tried."""

from typing import Any, NamedTuple

import numpy as np

from claimbook.domains.space import Space


class Seen(NamedTuple):
    value: float
    space: Space
    coordinates: np.ndarray

    def inputs(self) -> dict[str, Any]:
        arrays = self.space.arrays(self.coordinates[None])
        listed = {name: int(v) if v.denominator == 1 else v for name, v in self.space.listed.items()}
        whole = {input_.name for input_ in self.space.inputs if input_.range.kind == "integer"}
        drawn = {name: np.vectorize(int, "O")(a[0]) if name in whole else a[0] for name, a in arrays.items()}
        return listed | drawn


class Tally:
    def __init__(self) -> None:
        self.cases = 0
        self.lowest: dict[str, Seen] = {}
        self.highest: dict[str, Seen] = {}

    def add(self, name: str, values: np.ndarray, space: Space, coordinates: np.ndarray) -> None:
        """`values` has a row for each case, and NaN for what is not to count."""
        for extremes, sign in ((self.lowest, 1), (self.highest, -1)):
            by_case = np.fmin.reduce(sign * values, axis=1)
            least = np.fmin.reduce(by_case, initial=np.nan)
            if not np.isnan(least) and (name not in extremes or least < sign * extremes[name].value):
                row = int(np.argmax(by_case == least))
                extremes[name] = Seen(float(sign * least), space, coordinates[row].copy())
