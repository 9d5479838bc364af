"""Numbers as papers print them: `.003`, `p < .05`, `−4.46**`, `1,234.5`, `99.5%` or `1.2 × 10⁻³`."""

import re
from decimal import Decimal
from typing import Literal, NamedTuple

from claimbook.records.formats.numbers import FRACTION, TYPESET, parse_number

# What a comma between digits means in a file. With "either", nothing in the file tells.
Comma = Literal["thousands", "decimal", "either"]

RELATIONS = {
    **{"<": "below", ">": "above", "=": "rounds_to", "≈": "rounds_to"},
    **dict.fromkeys(["<=", "≤", "⩽"], "at_most"),
    **dict.fromkeys([">=", "≥", "⩾"], "at_least"),
}
SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "0123456789+-")

BLANK = re.compile(r"[-—―]*|n/?a", re.IGNORECASE)
# These patterns are for text that has been through `plain`.
DIGITS = r"(?:[0-9]{1,3}(?:[ '’][0-9]{3})+(?![0-9])|[0-9]+|(?=[.,][0-9]))(?:[.,][0-9]+)*(?:\.(?![0-9]))?"
POWER = r"(?:[eE]| ?[×x*·⋅] ?10\^)[+-]?[0-9]+"
# What it is the value of may be named, as in `p < .05`.
RELATION = rf"(?:[^\W\d][\w^]* ?)?(?P<relation>{'|'.join(sorted(RELATIONS, key=len, reverse=True))})"
SIZE = rf"(?P<digits>{DIGITS})(?P<power>{POWER})?|10\^(?P<lone_power>[+-]?[0-9]+)"
STARS = r"[*∗⁎†‡]*"
PRINTED = re.compile(rf"(?:{RELATION} ?)?(?P<sign>[+-]?) ?(?:{SIZE}) ?(?P<percent>%?) ?{STARS}")
GROUPED_BY_COMMAS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
GROUPED_BY_POINTS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?")
# A thousand and more, or a little over one.
TWO_WAYS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class Printed(NamedTuple):
    """`relation` is a field of a prediction, and `number` is as a record would write it there."""

    relation: str
    number: str


def plain(text: str) -> str:
    """With one kind of space and of minus, and each power written as `^-3`."""
    text = " ".join(text.translate(TYPESET).split())
    if text.isascii() and "^" not in text:
        return text
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+", lambda found: "^" + found[0].translate(SUPERSCRIPTS), text)
    return re.sub(r"10\^[{(]([+-]?\d+)[})]", r"10^\1", text)


def is_blank(text: str) -> bool:
    return bool(BLANK.fullmatch(plain(text)))


def read_printed(written: str, comma: Comma = "thousands") -> Printed:
    text = plain(written)
    if FRACTION.fullmatch(text):
        return Printed("equals", parse_number(text).text)
    found = PRINTED.fullmatch(text)
    if not found:
        raise ValueError(_why_unreadable(written.strip()))
    relation = RELATIONS[found["relation"] or "="]
    if found["lone_power"]:
        number = f"1e{found['lone_power']}"
    else:
        number = with_decimal_point(found["digits"], comma) + exponent(found["power"])
    number = parse_number(found["sign"].lstrip("+") + number).text
    return Printed(relation, _as_share(number) if found["percent"] else number)


def exponent(power: str | None) -> str:
    """`e-3`, for a match of POWER."""
    return "e" + re.split(r"[eE^]", power)[-1] if power else ""


def decimal_mark(written: str) -> str:
    """The point or comma that this number shows to be its file's decimal mark, if it does."""
    found = PRINTED.fullmatch(plain(written))
    digits = found["digits"] if found else None
    if not digits or TWO_WAYS.fullmatch(digits):
        return ""
    return _mark_of(digits)


def _mark_of(digits: str) -> str:
    if GROUPED_BY_COMMAS.fullmatch(digits):
        return "."
    if "," in digits or (digits.count(".") > 1 and GROUPED_BY_POINTS.fullmatch(digits)):
        return ","
    return "." if "." in digits else ""


def with_decimal_point(digits: str, comma: Comma) -> str:
    """A match of DIGITS, without its thousands separators."""
    if TWO_WAYS.fullmatch(digits) and (comma == "decimal" or (comma == "either" and "," in digits)):
        small, large = digits.replace(",", "."), re.sub("[.,]", "", digits)
        has = "has" if comma == "decimal" else "may have"
        raise ValueError(
            f"{digits!r} is ambiguous in a file that {has} decimal commas: {small} or {large}? "
            "Write the file with decimal points and no thousands separators"
        )
    ungrouped = re.sub("[ '’]", "", digits)
    if GROUPED_BY_COMMAS.fullmatch(digits):
        return digits.replace(",", "")
    if _mark_of(digits) != ",":
        return ungrouped
    if comma != "decimal":
        raise ValueError(f"{digits[:40]!r} seems to have a decimal comma; write a decimal point")
    if GROUPED_BY_POINTS.fullmatch(digits):
        ungrouped = ungrouped.replace(".", "")
    return ungrouped.replace(",", ".")


def _as_share(percentage: str) -> str:
    """The same digits, two places further right."""
    sign, digits, places = Decimal(percentage).as_tuple()
    return str(Decimal((sign, digits, int(places) - 2)))


def _why_unreadable(text: str) -> str:
    if re.search(r"[(\[±]|\+/?-", text):
        return f"{text[:40]!r} is not one number; drop any brackets, and give an error a place of its own"
    return f"{text[:40]!r} is not a number as papers print them, such as 330.29, <.001, 99.5% or 1.2 × 10⁻³"
