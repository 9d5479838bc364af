"""Boils what a check returned down to extremes and witnesses, and refuses what is no measurement."""

import math
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from claimbook.authoring.certificates import Certified
from claimbook.authoring.checks import Cases, Figure
from claimbook.errors import Refusal
from claimbook.model.receipts import Arithmetic, Extreme, Measurement
from claimbook.model.redaction import Redactor
from claimbook.running import quantities
from claimbook.running.reals import RAGGED, read_real
from claimbook.running.witnesses import witness_at


def measure(
    returned: object, units: Collection[tuple[str, str]], redact: Redactor
) -> tuple[dict[str, Measurement], list[Figure]]:
    """`units` pairs the names of measurements with the units in which they are predicted."""
    if not isinstance(returned, Mapping):
        raise Refusal(f"the check returned {type(returned).__name__}, not a dict of measurements")
    measurements, figures = {}, []
    for name, value in returned.items():
        if not isinstance(name, str):
            raise Refusal(f"the measurement name {name!r} is not a string")
        if isinstance(value, Figure):
            figures.append(value)
            continue
        value = value.value if isinstance(value, Certified) else value
        cases = value if isinstance(value, Cases) else Cases(value)
        wanted = [predicted for measured, predicted in units if measured == name]
        try:
            measurements[redact(name)] = _with_units(cases, wanted, redact)
        except Refusal as error:
            raise Refusal(f"the measurement {name!r} {error}") from None
    return measurements, figures


def _with_units(cases: Cases, wanted: list[str], redact: Redactor) -> Measurement:
    own = quantities.first_units(cases.values)
    if own is None:
        return _summary(cases.values, cases.inputs, redact)
    # The libraries' errors have no common type.
    try:
        values = quantities.magnitudes(cases.values, own)
    except Exception as error:
        raise Refusal(f"mixes {own} with other units: {error}") from None
    converted = {}
    for units in wanted:
        try:
            in_those = quantities.magnitudes(cases.values, units)
        except Exception:
            continue  # the judge reports it, to the claims that predict in those units
        converted[units] = _summary(in_those, cases.inputs, redact)
    name = "dimensionless" if str(own) in quantities.NO_UNITS else str(own)
    return _summary(values, cases.inputs, redact)._replace(units=name, converted=converted)


def _summary(values: Any, inputs: Mapping[str, Any], redact: Redactor) -> Measurement:
    # The commonest measurement needs no array, which in a new process costs more than a small check.
    if isinstance(values, float) and not inputs and not math.isnan(values):
        only = Extreme(float(values), {})
        return Measurement(only, only, 1, "rounded")
    array = _array(values)
    if not array.size:
        raise Refusal("is empty, so nothing was tested")
    flat, arithmetic = _flat(array)

    def extreme(index: int) -> Extreme:
        return Extreme(read_real(flat[index])[0], witness_at(inputs, array, index, redact))

    undefined = flat != flat
    if undefined.any():
        index = int(undefined.argmax())
        where = f" at index {index:,} of {array.size:,}" if array.ndim else ""
        which = f", for {extreme(index).witness}"[:500] if inputs else ""
        raise Refusal(f"is NaN{where}{which}")
    low, high = int(flat.argmin()), int(flat.argmax())
    lowest = extreme(low)
    return Measurement(lowest, lowest if high == low else extreme(high), array.size, arithmetic)


def as_numbers(values: Any) -> np.ndarray:
    """As an array of floats, for a study."""
    array = _array(values)
    if not array.size:
        raise Refusal("is empty, so nothing was tested")
    flat, _ = _flat(array)
    return flat.astype(float).reshape(array.shape)


def _flat(array: np.ndarray) -> tuple[np.ndarray, Arithmetic]:
    """The values in one row, as numbers that compare with one another."""
    if array.dtype != object:
        return array.ravel(), "rounded" if array.dtype.kind == "f" else "whole"
    values, kinds = zip(*map(read_real, array.flat), strict=True)
    arithmetic: Arithmetic = "rounded" if "rounded" in kinds else "exact" if "exact" in kinds else "whole"
    return np.array(values, dtype=object), arithmetic


def _array(values: Any) -> np.ndarray:
    if type(values) is float:
        return np.asarray(values)
    if _is_masked(values):
        raise Refusal("has masked values, which would go untested; fill or drop them")
    if hasattr(values, "__array__"):
        array = np.asarray(values)
        if array.dtype.kind in "iufO":
            return array
        if array.dtype.kind != "b":
            raise Refusal(f"is of type {array.dtype}, not a real number")
    # As objects, so that a bool or a large integer is not made a float by its neighbours.
    try:
        return np.array(values, dtype=object)
    except ValueError:
        raise Refusal(RAGGED) from None


def _is_masked(values: Any) -> bool:
    if isinstance(values, list | tuple):
        return any(_is_masked(item) for item in values if type(item) is not float)
    return hasattr(values, "mask") and np.ma.is_masked(values)
