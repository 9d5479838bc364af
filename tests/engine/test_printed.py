"""Numbers, values and tables as papers print them."""

import random
from fractions import Fraction

import pytest

from claimbook.errors import InvalidLedger
from claimbook.records.formats.values import distance, read_value
from claimbook.records.prediction import Prediction
from claimbook.records.tables import read_table

RANGES = {
    ".003": ("0.0025", "0.0035"),
    "0.30": ("0.295", "0.305"),
    "−4.46": ("-4.465", "-4.455"),
    "1,234.5": ("1234.45", "1234.55"),
    "1,234": ("1233.5", "1234.5"),
    "12\u202f345.6": ("12345.55", "12345.65"),
    "99.5%": ("0.9945", "0.9955"),
    "100 %": ("0.995", "1.005"),
    "2.3e-4": ("0.000225", "0.000235"),
    "1.2 × 10⁻³": ("0.00115", "0.00125"),
    "1.2*10^{3}": ("1150", "1250"),
    "0.45**": ("0.445", "0.455"),
    "R² = .99": ("0.985", "0.995"),
    "3/8": ("0.375", "0.375"),
    "<.001": (None, "0.001"),
    "p < .05*": (None, "0.05"),
    "< 10⁻⁴": (None, "0.0001"),
    "≥ 5%": ("0.05", None),
}


@pytest.mark.parametrize("text", RANGES)
def test_the_digits_as_typed_set_the_range(text):
    limits = Prediction.model_validate(text).limits
    assert [limit and limit.value for limit in limits] == [end and Fraction(end) for end in RANGES[text]]
    assert any(limit and limit.strict for limit in limits) == ("<" in text)


def test_any_number_meets_its_own_printed_form_and_its_neighbour_does_not():
    rng = random.Random(0)
    for _ in range(500):
        number, places = rng.uniform(-1, 1) * 10 ** rng.randrange(-2, 8), rng.randrange(5)
        style, unit = rng.choice([(f",.{places}f", 1), (f".{places}f", 1), (f".{places}%", 0.01)])
        prediction = Prediction.model_validate(format(number, style).replace("-", "−"))
        assert prediction.assess(number)[0]
        assert not prediction.assess(number + 1.01 * unit * 10**-places)[0]


def numbers(text):
    return {
        place: cell.prediction.rounds_to.value
        for place, cell in read_table("t.csv", text.encode()).cells.items()
    }


@pytest.mark.parametrize(
    "text",
    [
        ',a,b\nx,"1,234.5",0.25\ny,—,-3\n',
        "\ufeffterm;a;b\r\nx;1.234,5;0,25\r\ny;;−3\r\n",
        "Table 2, in part\n\nterm\ta\tb\t\n x \t1 234.5\t.25***\t\n\ny\t-\t-3\t\n*** p < .001\n",
        ",term,a,b\n,x,1234.5,25%\n,y,n/a,-3\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    assert numbers(text) == {("x", "a"): 1234.5, ("x", "b"): 0.25, ("y", "b"): -3}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            ";a;b\nx;0,5;2\ny;1,234;2",
            3,
            "row 'y', column 'a': '1,234' is ambiguous in a file that has decimal commas",
        ),
        (";a;b\nx;0,5;1.234", 2, "1.234 or 1234?"),
        (";a\nx;1,234", 2, "may have decimal commas"),
        (",a\nx,1,234.5", 2, "in a column with no name"),
        (",a\nx,1\nx,2", 3, "two rows are named 'x'"),
        (",a,a\nx,1,2", 1, "two columns are named 'a'"),
        (",a\nx,1\n,2", 3, "has no name"),
        (",a\nx,0.5 (0.1)", 2, "is not one number"),
        (",a\nx,-", 1, "every cell is blank"),
        ("", 1, "holds no table"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(text, line, cause):
    with pytest.raises(InvalidLedger) as raised:
        numbers(text)
    (problem,) = raised.value.problems
    assert problem.line == line and cause in problem.message


VALUES = {
    "73.04 ± 1.04 km/s/Mpc": (73.04, 72, 74.08, "km/s/Mpc"),
    "73.04+/-1.04": (73.04, 72, 74.08, ""),
    "67.4 +0.5 −0.4 km": (67.4, 67, 67.9, "km"),
    "67.4^{+0.5}_{-0.4}": (67.4, 67, 67.9, ""),
    "67.4 (-0.4, +0.5)": (67.4, 67, 67.9, ""),
    "1.23(4) s": (1.23, 1.19, 1.27, "s"),
    "6.67430(15) × 10⁻¹¹ m³": (6.6743e-11, 6.67415e-11, 6.67445e-11, "m^3"),
    "(1.2 ± 0.1)e3 1/s": (1200, 1100, 1300, "1/s"),
    "125.1 ± 0.3 (stat) ± 0.4 (syst) GeV": (125.1, 124.6, 125.6, "GeV"),
    "12% ± 1%": (12, 11, 13, "%"),
    "12% (95% CI 10% to 15%)": (12, 10, 15, "%"),
    "−1.2 [−1.5, −0.9] mg": (-1.2, -1.5, -0.9, "mg"),
    "0.9–1.5 m": (None, 0.9, 1.5, "m"),
    "1,234 kg": (1234, 1234, 1234, "kg"),
}


@pytest.mark.parametrize("text", VALUES)
def test_a_value_has_a_centre_two_ends_and_units(text):
    value = read_value(text)
    *expected, units = VALUES[text]
    for found, number in zip((value.centre, value.low, value.high), expected, strict=True):
        assert found == (number and pytest.approx(number, rel=1e-12, abs=0))
    assert value.units == units


@pytest.mark.parametrize(
    "text",
    ["about 3", "5 ±", "73,04 ± 1,04", "1 [2, 3]", "1 ± 0.1 × 10³", "1 ± 0.1 (95% CI)", "1 +2 +3", "1e999"],
)
def test_a_value_that_could_be_misread_is_refused(text):
    with pytest.raises(ValueError):
        read_value(text)


def test_a_distance_uses_the_errors_that_face_each_other():
    def apart(first, second):
        return distance(read_value(first), read_value(second))

    assert apart("0 +3 -100", "10 +100 -4") == apart("10 +100 -4", "0 +3 -100") == 2
    assert apart("0 ± 3 km/s/Mpc", "10 ± 4 km s⁻¹ Mpc⁻¹") == 2
    assert apart("0 (95% CI -5.879892 to 5.879892)", "10 ± 4") == pytest.approx(2)
    assert apart("0 [-1, 1]", "10 ± 4") is apart("0 ± 3 m", "10 ± 4 s") is apart("0", "10 ± 4") is None
