"""Boils what a check returned down to extremes and witnesses, and refuses what is no measurement."""

import math
import numbers
from collections.abc import Mapping, Sequence, Sized
from fractions import Fraction
from typing import Any

import numpy as np

from claimbook.checks import Cases, Figure
from claimbook.receipts import Extreme, Measurement, Real

MAX_WITNESS_ITEMS = 400
MAX_WITNESS_TEXT = 300


class BadMeasurement(Exception):
    """The check returned, but not with numbers that can be judged."""


def measure(returned: object) -> tuple[dict[str, Measurement], list[Figure]]:
    if not isinstance(returned, Mapping):
        raise BadMeasurement(f"the check returned {type(returned).__name__}, not a dict of measurements")
    measurements, figures = {}, []
    for name, value in returned.items():
        if not isinstance(name, str):
            raise BadMeasurement(f"the measurement name {name!r} is not a string")
        if isinstance(value, Figure):
            figures.append(value)
            continue
        try:
            measurements[printable(name)] = _summary(value)
        except BadMeasurement as error:
            raise BadMeasurement(f"the measurement {name!r} {error}") from None
    return measurements, figures


def printable(text: object) -> str:
    """As a plain string that any file can hold, which one with a lone surrogate is not."""
    return str(text).encode(errors="backslashreplace").decode()


def _summary(measured: Any) -> Measurement:
    values, inputs = (measured.values, measured.inputs) if isinstance(measured, Cases) else (measured, {})
    array = _array(values)
    if not array.size:
        raise BadMeasurement("is empty, so nothing was tested")
    flat = array.ravel()
    if flat.dtype == object:
        flat = np.array([_real(item) for item in flat], dtype=object)
        exact = not any(isinstance(item, float) for item in flat)
        undefined = [index for index, item in enumerate(flat) if item != item]
        low, high = undefined[:1] * 2 or (int(flat.argmin()), int(flat.argmax()))
    else:
        # argmin gives the first NaN if there is one.
        exact, low, high = flat.dtype.kind != "f", int(flat.argmin()), int(flat.argmax())

    def extreme(index: int) -> Extreme:
        witness = {name: _plain(_input_at(name, column, array, index)) for name, column in inputs.items()}
        return Extreme(_real(flat[index]), witness)

    lowest = extreme(low)
    if lowest.value != lowest.value:
        where = f" at index {low:,} of {array.size:,}" if array.ndim else ""
        raise BadMeasurement(f"is NaN{where}" + (f", for {lowest.witness}"[:500] if inputs else ""))
    return Measurement(lowest, lowest if high == low else extreme(high), array.size, exact)


def _array(values: Any) -> np.ndarray:
    if _is_masked(values):
        raise BadMeasurement("has masked values, which would go untested; fill or drop them")
    if hasattr(values, "__array__"):
        array = np.asarray(values)
        if array.dtype.kind in "iufO":
            return array
        if array.dtype.kind != "b":
            raise BadMeasurement(f"is of type {array.dtype}, not a real number")
    # As objects, so that a bool or a large integer is not made a float by its neighbours.
    try:
        return np.array(values, dtype=object)
    except ValueError:
        raise BadMeasurement("has rows of different lengths; join them into one array") from None


def _is_masked(values: Any) -> bool:
    if isinstance(values, list | tuple):
        return any(_is_masked(item) for item in values if type(item) is not float)
    return hasattr(values, "mask") and np.ma.is_masked(values)


def _real(item: Any) -> Real:
    if isinstance(item, float):
        return float(item)
    if isinstance(item, bool | np.bool_):
        raise BadMeasurement("is a bool; return the number that was compared, and bound it in the record")
    if isinstance(item, numbers.Integral):
        return int(item)
    if isinstance(item, numbers.Rational):
        return Fraction(int(item.numerator), int(item.denominator))
    if isinstance(item, np.longdouble) and np.isfinite(item) and item != float(item):
        return Fraction(*item.as_integer_ratio())  # as a float it might be rounded onto the bound
    if isinstance(item, numbers.Real):
        return float(item)
    if isinstance(item, np.ndarray) and not item.ndim:
        return _real(item[()])
    if isinstance(item, list | tuple | np.ndarray):
        raise BadMeasurement("has rows of different lengths; join them into one array")
    raise BadMeasurement(f"holds a {type(item).__name__}, not a real number")


def _input_at(name: str, column: Any, array: np.ndarray, index: int) -> Any:
    """The input that gave the value at a flat index. One that has no rows is the same for every case."""
    if not array.ndim or not isinstance(column, Sized) or isinstance(column, str | Mapping):
        return column
    shape = getattr(column, "shape", None)
    if shape == ():
        return column
    if (rows := shape[0] if shape else len(column)) != len(array):
        raise BadMeasurement(f"has {len(array)} cases, but its input {name!r} has {rows}")
    try:
        # A pandas column is indexed by label, and its position is wanted.
        indexable: Any = getattr(column, "iloc", column)
        return indexable[index // (array.size // rows)]
    except TypeError:
        raise BadMeasurement(f"has an input {name!r} that cannot be indexed; make it a list") from None


def _plain(value: Any) -> Any:
    """One case's input as a JSON value."""
    if isinstance(value, np.ndarray | np.generic):
        if value.size > MAX_WITNESS_ITEMS:
            return f"an array of shape {value.shape}"
        value = value.tolist()
    if isinstance(value, bool) or value is None:
        return value
    if isinstance(value, float) and math.isfinite(value):
        return float(value)
    if isinstance(value, int | Fraction):
        bits = max(value.numerator.bit_length(), value.denominator.bit_length())
        if bits > 3 * MAX_WITNESS_TEXT:
            return f"a number of {bits:,} bits"
        return int(value) if value.denominator == 1 and bits <= 53 else str(value)
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        return (
            [_plain(item) for item in value] if len(value) <= MAX_WITNESS_ITEMS else f"{len(value):,} items"
        )
    if isinstance(value, Mapping) and len(value) <= MAX_WITNESS_ITEMS:
        return {printable(key): _plain(item) for key, item in value.items()}
    # The default form holds an address, which differs from run to run.
    text = printable(value)
    return getattr(value, "__name__", type(value).__name__) if " at 0x" in text else text[:MAX_WITNESS_TEXT]
