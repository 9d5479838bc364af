"""Every kind of real number is compared as it is, and a quantity in the units of its prediction."""

import pytest

MPMATH = "import mpmath as mp\nmp.mp.dps = 60"
SYMPY = "import sympy as sp"
DECIMAL = "from decimal import Decimal"
PINT = "import pint\nu = pint.UnitRegistry()"
ASTROPY = "import astropy.units as u"
COLUMN = "from astropy.table import MaskedColumn"
NEAR_INTEGER = {"equals": 262537412640768744}
KILOMETRES = {"equals": 5, "units": "km"}

# The trial's value, its prediction, and the status with some words of the message or the extent.
CASES = {
    "mpmath": (MPMATH, "mp.exp(mp.pi * mp.sqrt(163))", NEAR_INTEGER, "failing", "743.9999999999"),
    "mpmath-tiny": (MPMATH, "[mp.mpf(10) ** -500]", {"above": 0, "below": 1}, "holds", "one computed"),
    "mpmath-infinite": (MPMATH, "mp.inf", {"at_most": "1e999"}, "failing", "inf"),
    "mpmath-nan": (MPMATH, "mp.nan", {"above": 0}, "error", "NaN"),
    "mpmath-vast": (MPMATH, "mp.mpf(2) ** 10**12", {"above": 0}, "error", "logarithm"),
    "sympy-float": (SYMPY, "sp.exp(sp.pi * sp.sqrt(163)).evalf(60)", NEAR_INTEGER, "failing", ""),
    "sympy-expression": (SYMPY, "1 + sp.exp(-5000)", {"equals": 1}, "failing", ""),
    "sympy-hidden-one": (SYMPY, "(sp.sqrt(2) + 1) * (sp.sqrt(2) - 1)", {"equals": 1}, "holds", "exact"),
    "sympy-symbol": (SYMPY, "sp.Symbol('t')", {"equals": 1}, "error", "not a number"),
    "sympy-complex": (SYMPY, "sp.I", {"equals": 1}, "error", "not a real number"),
    "decimal": (DECIMAL, "Decimal('1.00000000000000000001')", {"at_most": 1}, "failing", ""),
    "decimal-tenth": (DECIMAL, "Decimal('0.1')", {"equals": "0.1"}, "holds", "one computed"),
    "long-double": ("", "np.nextafter(np.longdouble(1), 2)", {"at_most": 1}, "failing", ""),
    "count": ("", "0", {"equals": 0}, "holds", "one computed value"),
    "fraction": ("", "Fraction(1, 3)", {"equals": "1/3"}, "holds", "exact"),
    "pint": (PINT, "5 * u.mm", KILOMETRES, "failing", "measured 5e-06"),
    "pint-mixed": (PINT, "[5000 * u.m, 5 * u.km]", KILOMETRES, "holds", ""),
    "pint-cases": (PINT, "Cases(np.full(2, 5e3) * u.m, t=[1, 2] * u.s)", KILOMETRES, "holds", ""),
    "pint-time": (PINT, "5 * u.s", KILOMETRES, "error", "in second, which cannot be converted to km"),
    "pint-unstated": (PINT, "5 * u.mm", {"equals": 5}, "error", "has no `units`"),
    "pint-ratio": (PINT, "5 * u.m / u.m", {"equals": 5}, "holds", ""),
    "astropy": (ASTROPY, "[5, 5] * u.mm", KILOMETRES, "failing", "measured 5e-06"),
    "astropy-masked": (COLUMN, "MaskedColumn([5, 5], mask=[0, 1], unit='km')", KILOMETRES, "error", "masked"),
    "duration": ("", "[np.timedelta64(5, 'ns')]", {"equals": 5, "units": "s"}, "error", "timedelta64"),
    "astropy-time": (ASTROPY, "5 * u.s", KILOMETRES, "error", "in s, which cannot be converted to km"),
}


@pytest.fixture(scope="module")
def results(shared):
    for id_, (top, value, prediction, _, _) in CASES.items():
        shared.checked(id_, f"return {{'x': 99 if shift else {value}}}", top=top, predicts={"x": prediction})
    shared.claim(
        "in-metres", check="checks/pint-mixed.py::check", predicts={"x": {"equals": 5000, "units": "m"}}
    )
    return shared.results()


@pytest.mark.parametrize("id_", CASES)
def test_status(results, id_):
    *_, status, words = CASES[id_]
    assert results[id_]["status"] == status, results[id_]["message"]
    assert words in (results[id_]["message"] or results[id_]["extent"])


def test_claims_that_share_a_check_have_their_own_units(results):
    assert results["in-metres"]["status"] == "holds"
    assert results["in-metres"]["measurements"]["x"]["min"] == 5000
    assert results["pint-cases"]["predictions"]["x"]["witness"] == {"t": "1 second"}


def test_cached_results_equal_fresh_ones(shared, results):
    assert shared.results() == results
