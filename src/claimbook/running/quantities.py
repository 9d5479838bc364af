"""Numbers that carry their units, as pint's and astropy's do."""

from typing import Any

import numpy as np

NO_UNITS = ("", "dimensionless")


def first_units(values: Any) -> Any:
    """The units of the first quantity among these values, or None if they are plain numbers."""
    values = _unwrapped(values)
    if (units := _units_of(values)) is not None:
        return units
    found = map(first_units, values) if _is_a_list(values) else ()
    return next((units for units in found if units is not None), None)


def magnitudes(values: Any, units: Any) -> Any:
    """The values as plain numbers of these units. The library raises its own error if they are not."""
    values = _unwrapped(values)
    if np.ma.is_masked(values):
        return values  # to be refused, whereas converting an astropy column would drop its mask
    if _units_of(values) is not None:
        converted = values.to(units)
        return converted.magnitude if hasattr(converted, "magnitude") else converted.value
    if _is_a_list(values):
        return [magnitudes(item, units) for item in values]
    if str(units) not in NO_UNITS:
        raise ValueError("a plain number stands among quantities")
    return values


def _units_of(value: Any) -> Any:
    if type(value) in (float, int) or not hasattr(value, "to"):
        return None
    return getattr(value, "units", getattr(value, "unit", None))


def _is_a_list(values: Any) -> bool:
    if isinstance(values, np.ndarray):
        return values.dtype == object and values.ndim > 0
    return isinstance(values, list | tuple)


def _unwrapped(values: Any) -> Any:
    """What a pandas or xarray column holds, which they would strip of its units in becoming an array."""
    package = type(values).__module__.partition(".")[0]
    if package == "xarray":
        return getattr(values, "data", values)
    if package == "pandas" and hasattr(values, "values"):
        return getattr(values.values, "quantity", values.values)
    return values
