"""A check, as the subject of a study."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from claimbook.authoring.certificates import Certified
from claimbook.authoring.checks import Cases, Figure
from claimbook.domains.subjects import Arrays, Entry, Floats, as_rows
from claimbook.errors import Refusal, suggestion
from claimbook.model.studies import Listed, Study
from claimbook.proving import symbolic
from claimbook.proving.expressions import rational
from claimbook.proving.statements import GaveUp, Region
from claimbook.running import quantities
from claimbook.running.measuring import as_numbers


class CheckSubject:
    """`call` calls the check with these inputs, and `draws_itself` tells whether it is random."""

    is_formula = False

    def __init__(
        self, study: Study, call: Callable[[dict[str, Any]], object], draws_itself: Callable[[], bool]
    ) -> None:
        self.study, self._call, self._draws_itself = study, call, draws_itself
        self.figures: list[Figure] = []
        self._whole = {range_.name for range_ in study.domain.ranges if range_.kind == "integer"}
        self._units = {goal.name: goal.units for goal in study.goals}

    @property
    def is_random(self) -> bool:
        return self._draws_itself()

    def on_floats(self, listed: Listed, arrays: Arrays, count: int) -> dict[str, Floats]:
        inputs: dict[str, Any] = {name: _plain(value) for name, value in listed.items()}
        # Copies, since a check may work in place.
        inputs |= {
            name: array.astype(int if name in self._whole else float) for name, array in arrays.items()
        }
        measured = {}
        for name, value in self._measurements(inputs, keeps_figures=True).items():
            try:
                values = as_numbers(
                    self._magnitudes(name, value.value if isinstance(value, Certified) else value)
                )
            except Refusal as error:
                raise Refusal(f"the measurement {name!r} {error}") from None
            if not arrays or not values.ndim:
                measured[name] = Floats(as_rows(values[None], count))
            elif len(values) == count:
                measured[name] = Floats(as_rows(values, count))
            else:
                message = f"has {len(values):,} rows for {count:,} cases; keep the cases along the first axis"
                raise Refusal(f"the measurement {name!r} {message}")
        return measured

    def on_expressions(self, listed: Listed, arrays: Arrays, region: Region) -> dict[str, list[Entry]]:
        inputs: dict[str, Any] = {
            name: symbolic.symbolic_array(array[None]) for name, array in arrays.items()
        }
        for name, value in listed.items():
            inputs[name] = int(value) if value.denominator == 1 else symbolic.Symbolic(rational(value))
        gets_symbols = any(
            not isinstance(inputs[name], int) for name in self.study.parameters if name in inputs
        )
        with symbolic.running(region):
            measured = self._measurements(inputs, keeps_figures=False)
            return {goal.name: _entries(measured[goal.name], gets_symbols) for goal in self.study.goals}

    def _measurements(self, inputs: dict[str, Any], *, keeps_figures: bool) -> dict[str, Any]:
        returned = self._call({name: inputs[name] for name in self.study.parameters if name in inputs})
        if not isinstance(returned, Mapping):
            raise Refusal(f"the check returned {type(returned).__name__}, not a dict of measurements")
        if keeps_figures and not self.figures:
            self.figures = [value for value in returned.values() if isinstance(value, Figure)]
        measured = {
            str(name): value.values if isinstance(value, Cases) else value
            for name, value in returned.items()
            if not isinstance(value, Figure)
        }
        for name in self._units.keys() - measured.keys():
            raise Refusal(f"no measurement named {name!r}{suggestion(name, measured)}")
        return measured

    def _magnitudes(self, name: str, values: Any) -> Any:
        own = quantities.first_units(values)
        if own is None:
            return values
        wanted = self._units.get(name, own)
        # The libraries' errors have no common type.
        try:
            return quantities.magnitudes(values, wanted)
        except Exception:
            raise Refusal(f"is in {own}, which cannot be converted to {wanted or 'a plain number'}") from None


def _plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def _entries(measured: Any, gets_symbols: bool) -> list[Entry]:
    """`gets_symbols` says whether the check got a number that refuses to be rounded."""
    if quantities.first_units(measured) is not None:
        raise GaveUp("the check returns a quantity with units")
    values, certificates = symbolic.certificate_of(measured)
    sums: list[Any] = [] if certificates is None else list(certificates.flat)
    numbers = list(np.asarray(values, dtype=object).flat)
    entries = []
    for index, number in enumerate(numbers):
        # Without such a number, only a fraction shows that nothing was rounded on the way.
        if not gets_symbols and not isinstance(number, Fraction):
            raise GaveUp(
                "the check gets only whole numbers, and returns no fraction to show that it is exact"
            )
        try:
            value = symbolic.as_expr(number)
        except symbolic.Infinite as infinite:
            entries.append(Entry(infinite.sign * np.inf))
            continue
        # A lone float is the same in every case, and may be round only through rounding.
        if value.operation == "approximate" or isinstance(values, float):
            raise GaveUp("the measurement is worked out in floating point")
        entries.append(Entry(value, certificate=sums[index] if sums else None))
    return entries
