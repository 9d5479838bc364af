"""A check, as the subject of a study."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from claimbook.authoring.certificates import Certified
from claimbook.authoring.checks import Cases, Figure
from claimbook.domains.subjects import Arrays, Entry, Floats, Rounded, as_rows
from claimbook.errors import Refusal, suggestion
from claimbook.model.studies import Listed, Study
from claimbook.proving import symbolic
from claimbook.proving.algebra.workings import Workings
from claimbook.proving.expressions import rational
from claimbook.proving.statements import GaveUp
from claimbook.proving.symbolic.attempt import unwatched
from claimbook.proving.symbolic.wholes import LARGEST_COUNT
from claimbook.running import quantities
from claimbook.running.agreeing import agree
from claimbook.running.measuring import as_numbers

NO_FRACTION = "the check gets only whole numbers, and returns no fraction to show that it is exact"
LOSES_DIGITS = (
    "the check rounds what it makes of a listed whole number; give that as a range of `kind: integer`"
)


class CheckSubject:
    """`call` calls the check with these inputs, and `draws_itself` tells whether it is random."""

    is_formula = False

    def __init__(
        self, study: Study, call: Callable[[dict[str, Any]], object], draws_itself: Callable[[], bool]
    ) -> None:
        self.study, self._call, self._draws_itself = study, call, draws_itself
        self.figures: list[Figure] = []
        self._whole = {range_.name for range_ in study.domain.ranges if range_.kind == "integer"}
        self._sizes = {size for range_ in study.domain.ranges for size in range_.sizes}
        # By listed values: what the check gave for them, if that was all in fractions.
        self._fractions: dict[str, dict[str, list[Entry]]] = {}
        self._units = {goal.name: goal.units for goal in study.goals}

    @cached_property
    def is_random(self) -> bool:
        return self._draws_itself()

    def on_floats(
        self, listed: Listed, arrays: Arrays, count: int, whole_type: type = int
    ) -> dict[str, Floats]:
        inputs: dict[str, Any] = {name: _plain(value) for name, value in listed.items()}
        # Copies, since a check may work in place. In C order, or a write through a `reshape` would be lost.
        for name, array in arrays.items():
            inputs[name] = array.astype(whole_type if name in self._whole else float, order="C")
        returned = self._measurements(inputs, keeps_figures=True)
        if self._gets_only_integers(listed):
            self._keep_fractions(listed, returned)
        measured = {}
        for name, value in returned.items():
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

    def on_expressions(self, listed: Listed, arrays: Arrays, workings: Workings) -> dict[str, list[Entry]]:
        if known := self._fractions.get(str(listed)):
            return known
        exact = {name: value for name, value in listed.items() if name in self.study.parameters}
        # A size is small, and is a plain integer in an array's shape anyway.
        wholes = {name: int(n) for name, n in exact.items() if n.denominator == 1 and name not in self._sizes}
        unrounded = self._unrounded(exact, arrays, workings, wholes) if wholes else None
        if self._gets_only_integers(listed):
            raise Rounded(unrounded, NO_FRACTION) if unrounded else GaveUp(NO_FRACTION)
        with symbolic.running(workings):
            entries = self._exactly(_exact_inputs(exact, arrays))
        if unrounded and not agree(entries, unrounded):
            raise Rounded(unrounded, LOSES_DIGITS)
        return entries

    def _unrounded(
        self, listed: Listed, arrays: Arrays, workings: Workings, wholes: dict[str, int]
    ) -> dict[str, list[Entry]] | None:
        """A second run, in which no whole number becomes a float. Only large ones make it a must."""
        inputs = _exact_inputs(listed, arrays) | {name: symbolic.Whole(n) for name, n in wholes.items()}
        try:
            with symbolic.running(workings, with_math=True):
                return self._exactly(inputs)
        except GaveUp:
            if max(map(abs, wholes.values())) > LARGEST_COUNT:
                raise
            return None

    def _exactly(self, inputs: dict[str, Any]) -> dict[str, list[Entry]]:
        measured = self._measurements(inputs, keeps_figures=False)
        return {name: _entries(measured[name]) for name in self._units}

    def _gets_only_integers(self, listed: Listed) -> bool:
        inputs = [name for name in self.study.parameters if name in self.study.domain.names]
        return all(name in listed and listed[name].denominator == 1 for name in inputs)

    def _keep_fractions(self, listed: Listed, returned: dict[str, Any]) -> None:
        """A check that gets only integers is taken at its word: fractions say that it rounded nothing."""
        if any(quantities.first_units(returned[name]) is not None for name in self._units):
            return
        numbers = {name: np.asarray(returned[name], dtype=object).ravel() for name in self._units}
        if all(isinstance(number, Fraction) for group in numbers.values() for number in group):
            entries = {name: [Entry(rational(number)) for number in group] for name, group in numbers.items()}
            self._fractions[str(listed)] = entries

    def _measurements(self, inputs: dict[str, Any], *, keeps_figures: bool) -> dict[str, Any]:
        returned = self._call({name: inputs[name] for name in self.study.parameters if name in inputs})
        vars(self).pop("is_random", None)  # it may have drawn this time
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


@unwatched
def _exact_inputs(listed: Listed, arrays: Arrays) -> dict[str, Any]:
    inputs: dict[str, Any] = {name: symbolic.symbolic_array(array[None]) for name, array in arrays.items()}
    for name, value in listed.items():
        inputs[name] = int(value) if value.denominator == 1 else symbolic.Symbolic(rational(value))
    return inputs


@unwatched
def _entries(measured: Any) -> list[Entry]:
    if quantities.first_units(measured) is not None:
        raise GaveUp("the check returns a quantity with units")
    values, certificates = symbolic.certificate_of(measured)
    sums: list[Any] = [] if certificates is None else list(certificates.flat)
    numbers = list(np.asarray(values, dtype=object).flat)
    entries = []
    for index, number in enumerate(numbers):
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
