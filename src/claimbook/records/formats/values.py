"""A reported quantity with its uncertainty, such as `73.04 ± 1.04 km/s/Mpc`."""

import math
import re
from dataclasses import dataclass, field
from statistics import NormalDist

from claimbook.records.formats.numbers import Number, parse_number
from claimbook.records.formats.printed import DIGITS, POWER, exponent, plain, with_decimal_point

SIZE = rf"{DIGITS}(?:{POWER})?"
NUMBER = rf"[+-]?{SIZE}"
KIND_OF_ERROR = r"(?: ?\((?:stat|sys|syst|theo|exp)\w*\.?\))?"
LEVEL = r"(?:(?P<level>[0-9.]+) ?% ?(?:CI|CL|CrI|HDI|(?:confidence|credible) interval)[:,=]? ?)"
ENDS = rf"(?P<low>{NUMBER})%?(?:, ?| ?; ?| to | ?-{{1,2}}? ?)(?P<high>{NUMBER})"

CENTRE = re.compile(rf"(?P<bracket>\()?(?P<centre>{NUMBER})(?P<percent> ?%(?= ?[±+]))?")
SYMMETRIC = re.compile(rf" ?(?:±|\+/?-|\\pm) ?(?P<size>{SIZE}){KIND_OF_ERROR}")
ONE_SIDE = rf"[ ^_{{]*([+-]) ?({SIZE})}}?"
ASYMMETRIC = re.compile(rf"(?: ?(\())?{ONE_SIDE} ?[/,]?{ONE_SIDE}(?(1)\)){KIND_OF_ERROR}")
IN_LAST_DIGITS = re.compile(r" ?\((?P<size>[0-9]+(?:\.[0-9]+)?)\)")
COMMON_POWER = re.compile(POWER)
BARE_INTERVAL = re.compile(rf"{LEVEL}?[(\[]?{ENDS}[)\]]?(?P<units>.*)")
CENTRED_INTERVAL = re.compile(
    rf"(?P<centre>{NUMBER})(?P<units_before>[^()\[\],;±]*?)(?:[,;] | ?[(\[]| (?=[0-9.]+ ?% ?C))"
    rf"{LEVEL}?[(\[]?{ENDS}%?[)\]]*(?P<units>.*)"
)
# What is left over must not look like more of the number.
NO_UNITS = re.compile(
    r"^(?!1/)[-+.,;:^_/()\[\]0-9]|±|\+/?-|\\pm|\b(?:CI|CL|to)\b|[0-9] ?%|[×x*] ?10|[(\[] ?-?[0-9.]+ ?[,)]"
)
FORMS = "73.04 ± 1.04 km/s/Mpc, 67.4 +0.5 -0.4, 6.674(15)e-11 or 1.2 (95% CI 0.9 to 1.5)"


@dataclass(frozen=True)
class Value:
    """`low` and `high` are the ends of its error bar. A bare interval has no centre."""

    text: str = field(compare=False)
    centre: float | None
    low: float
    high: float
    units: str
    # How many standard errors each end lies from the centre. An interval tells that only through its level.
    reach: float | None

    def __str__(self) -> str:
        return self.text

    def standard_error(self, towards: float) -> float | None:
        """On the side that faces this number."""
        if self.centre is None or self.reach is None:
            return None
        end = self.high if towards > self.centre else self.low
        return abs(end - self.centre) / self.reach


def distance(first: Value, second: Value) -> float | None:
    """In standard errors of the difference, if the two are independent and both have such an error."""
    if first.centre is None or second.centre is None or not same_units(first, second):
        return None
    one, other = first.standard_error(second.centre), second.standard_error(first.centre)
    if one is None or other is None or not (one or other):
        return None
    return abs(first.centre - second.centre) / math.hypot(one, other)


def same_units(first: Value, second: Value) -> bool:
    """`km/s/Mpc` and `km s⁻¹ Mpc⁻¹` are the same. Nothing is converted."""
    return first.units == second.units or _powers(first.units) == _powers(second.units)


def _powers(units: str) -> list[tuple[str, int]]:
    """Each symbol with its power. In `J/kg K` or `J/(kg K)` that is not plain, so they are left whole."""
    if re.search(r"\(|/ ?[^ /]+[ ·⋅*]+[^ /]", units):
        return [(units, 1)]
    factors = re.findall(r"(/?) ?([^ /·⋅*^]+)(?:\^([+-]?[0-9]+))?", re.sub("^1/", "/", units))
    return sorted((symbol, int(power or 1) * (-1 if over else 1)) for over, symbol, power in factors)


def read_value(written: str) -> Value:
    text = plain(written)
    value = _with_errors(written, text) or _with_interval(written, text)
    if value is None:
        raise ValueError(f"{written[:60]!r} cannot be read as a value; write it like {FORMS}")
    centre = value.low if value.centre is None else value.centre
    if not value.low <= centre <= value.high:
        raise ValueError(f"in {written[:60]!r} the interval runs backwards, or leaves out its own value")
    if not math.isfinite(value.high - value.low):
        raise ValueError(f"{written[:60]!r} is too large; give it in other units")
    return value


def _with_errors(written: str, text: str) -> Value | None:
    """A number with any errors after it. Several, such as statistical and systematic, add in quadrature."""
    start = CENTRE.match(text)
    if not start:
        return None
    centre = _number(start["centre"])
    errors = []
    rest = text[start.end() :]
    while found := _next_error(rest, centre):
        error, rest = found
        errors.append(error)
    if start["bracket"]:
        if not rest.startswith(")"):
            return None
        rest = rest[1:]
    scale = 1.0
    if power := COMMON_POWER.match(rest):
        scale, rest = float("1" + exponent(power[0])), rest[power.end() :]
    units = (start["percent"] or rest).strip()
    if NO_UNITS.search(rest.strip()):
        return None
    _refuse_two_readings(written, text, start)
    middle = _float(centre)
    low = middle - math.hypot(*(below for below, _ in errors))
    high = middle + math.hypot(*(above for _, above in errors))
    return Value(written, middle * scale, low * scale, high * scale, units, 1.0 if errors else None)


def _refuse_two_readings(written: str, text: str, start: re.Match[str]) -> None:
    """In `1.2 ± 0.1 × 10^-3` the power may belong to both numbers, or to the error alone."""
    error = SYMMETRIC.match(text, start.end()) or ASYMMETRIC.match(text, start.end())
    if error and "10^" in error[0] and not COMMON_POWER.search(start["centre"]):
        raise ValueError(
            f"in {written[:60]!r}, does the power of ten cover the value too? "
            "Write (1.2 ± 0.1) × 10⁻³ if it does, and 1.2 ± 0.1e-3 if not"
        )


def _next_error(rest: str, centre: Number) -> tuple[tuple[float, float], str] | None:
    """How far the first error in this text reaches below and above, and the text after it."""
    if found := SYMMETRIC.match(rest):
        below = above = _float(_number(found["size"]))
    elif (found := ASYMMETRIC.match(rest)) and found[2] != found[4]:
        sides = {found[2]: _float(_number(found[3])), found[4]: _float(_number(found[5]))}
        below, above = sides["-"], sides["+"]
    elif found := IN_LAST_DIGITS.match(rest):
        # 73.0(1.4) and 73.0(14) say the same.
        unit = 1.0 if "." in found["size"] else float(centre.unit or 1)
        below = above = float(found["size"]) * unit
    else:
        return None
    return (below, above), rest[found.end() :]


def _with_interval(written: str, text: str) -> Value | None:
    for pattern in (CENTRED_INTERVAL, BARE_INTERVAL):
        if not (found := pattern.fullmatch(text)):
            continue
        parts = found.groupdict()
        units = (parts.get("units_before") or "").strip() or found["units"].strip()
        if NO_UNITS.search(units) or found["units"].strip() not in {"", units}:
            continue
        centre = _float(_number(found["centre"])) if "centre" in parts else None
        low, high = _float(_number(found["low"])), _float(_number(found["high"]))
        return Value(written, centre, low, high, units, _reach(found["level"]))
    return None


def _reach(level: str | None) -> float | None:
    """Of an interval at this level, in per cent, if errors are normal."""
    if level is None:
        return None
    share = parse_number(level).value / 100
    if not 0 < share < 1:
        raise ValueError(f"an interval's level must lie between 0% and 100%, not {level}%")
    return NormalDist().inv_cdf(float(1 + share) / 2)


def _number(text: str) -> Number:
    parts = re.fullmatch(rf"([+-]?)({DIGITS})({POWER})?", text)
    assert parts
    return parse_number(parts[1] + with_decimal_point(parts[2], "thousands") + exponent(parts[3]))


def _float(number: Number) -> float:
    return float(number.text)  # infinite, where the fraction would raise
