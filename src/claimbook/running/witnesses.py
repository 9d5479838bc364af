"""The inputs that gave one value of a measurement, in a form that is small and fit to publish."""

import math
from collections.abc import Mapping, Sequence, Sized
from fractions import Fraction
from typing import Any

import numpy as np

from claimbook.errors import Refusal
from claimbook.model.redaction import Redactor
from claimbook.running import quantities

MAX_ITEMS = 400
MAX_TEXT = 300
# A JSON reader may round a longer integer.
SAFE_INTEGER_BITS = 53


def witness_at(inputs: Mapping[str, Any], values: np.ndarray, index: int, redact: Redactor) -> dict[str, Any]:
    """`index` counts through the flattened values."""
    return {name: as_json(_input_at(name, column, values, index), redact) for name, column in inputs.items()}


def _input_at(name: str, column: Any, values: np.ndarray, index: int) -> Any:
    """An input that has no rows is the same for every case."""
    shape = getattr(column, "shape", None)
    if not values.ndim or shape == () or not isinstance(column, Sized) or isinstance(column, str | Mapping):
        return column
    rows = shape[0] if shape else len(column)
    if rows != len(values):
        raise Refusal(f"has {len(values)} cases, but its input {name!r} has {rows}")
    # A pandas column is indexed by label, and its position is wanted.
    by_position: Any = getattr(column, "iloc", column)
    try:
        return by_position[index // (values.size // rows)]
    except TypeError:
        raise Refusal(f"has an input {name!r} that cannot be indexed; make it a list") from None


def as_json(value: Any, redact: Redactor) -> Any:
    if _size(value, MAX_ITEMS) > MAX_ITEMS:
        if isinstance(value, np.ndarray):
            return f"an array of shape {value.shape}"
        return f"a {type(value).__name__} of length {len(value):,}, too large to show"
    if isinstance(value, np.ndarray | np.generic) and quantities.first_units(value) is None:
        value = value.tolist()
    if isinstance(value, bool) or value is None:
        return value
    if isinstance(value, float) and math.isfinite(value):
        return float(value)
    if isinstance(value, int | Fraction):
        return _rational(value)
    if isinstance(value, Mapping):
        return {redact(str(key)): as_json(item, redact) for key, item in value.items()}
    if _is_a_list(value):
        return [as_json(item, redact) for item in value]
    text = str(value)
    if " at 0x" in text:  # an address differs from run to run
        return getattr(value, "__name__", type(value).__name__)
    return redact(text)[:MAX_TEXT]


def _rational(value: int | Fraction) -> int | str:
    bits = max(value.numerator.bit_length(), value.denominator.bit_length())
    if bits > 3 * MAX_TEXT:
        return f"a number of {bits:,} bits"
    return int(value) if value.denominator == 1 and bits <= SAFE_INTEGER_BITS else str(value)


def _is_a_list(value: Any) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _size(value: Any, limit: int) -> int:
    """How many items it holds at every depth. Counting stops once it is past the limit."""
    count, unread = 0, [value]
    while unread and count <= limit:
        item = unread.pop()
        if isinstance(item, np.ndarray) and (item.dtype != object or item.size > limit):
            count += item.size
            continue
        if isinstance(item, np.ndarray | Mapping):
            item = list(item.values() if isinstance(item, Mapping) else item.flat)
        if not _is_a_list(item):
            count += 1
        elif len(item) + len(unread) > limit:
            return limit + 1
        else:
            unread += item
            count += not item or any(inner is item for inner in item)
    return count
