"""The numbers and units of siunitx, written out as plain LaTeX."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from claimbook.records.formats.maths.macros import Macro
from claimbook.records.formats.maths.tokens import Stream, Tokens, written

NUMBER = re.compile(r"(?:[-+<>\d.,()\sx]|[eEdD](?=[-+]?\d)|\\(?:pm|mp|times|sim|approx|pi|[lg]eq?)\b)+")
EXPONENT = re.compile(r"([\d.)]?)\s*(?<![a-zA-Z])[eEdD]\s*\+?(-?)0*(\d+)")
POWERS_BEFORE = {"\\square": "2", "\\cubic": "3"}
POWERS_AFTER = {"\\squared": "2", "\\cubed": "3"}
# These follow their number without a space.
ANGLES = ("\\degree", "\\arcminute", "\\arcsecond")


@dataclass
class Factor:
    symbol: str = ""
    power: str = ""
    inverse: bool = False

    def __str__(self) -> str:
        power = f"-{self.power or 1}".removeprefix("--") if self.inverse else self.power
        return f"{self.symbol}^{{{power}}}" if power else self.symbol


def is_number(text: str) -> bool:
    return bool(NUMBER.fullmatch(text)) and any(map(str.isdigit, text))


def _number(text: str) -> str:
    if not is_number(text):
        return text
    text = text.replace("+-", r"\pm ").replace(",", ".")
    text = re.sub(r"(?<![a-z])x", r"\\times ", text)
    # The exponent of `1.2 +- 0.1 e3` belongs to both numbers.
    if (parts := re.fullmatch(r"(.+\\pm[^eEdD]+)([eEdD].+)", text)) and not EXPONENT.search(parts[1]):
        text = f"({parts[1]}){parts[2]}"
    return EXPONENT.sub(_power_of_ten, text)


def _power_of_ten(found: re.Match[str]) -> str:
    times = found[1] + r"\times " if found[1] else ""
    return f"{times}10^{{{found[2]}{found[3]}}}"


def _unit(tokens: Tokens, table: Mapping[str, Macro]) -> str:
    """Named units become factors with powers. Whatever else is there stays as it was typed."""
    stream = Stream(tokens)
    factors: list[Factor] = []
    coming = Factor()
    is_literal = False  # whether the last factor is made of typed letters, to which more may be added
    for _ in range(1000):  # a unit may be declared in terms of itself
        if not stream.peek():
            break
        token = stream.take_visible()
        if token == "\\per":
            coming.inverse = True
        elif token in POWERS_BEFORE or token == "\\raiseto":
            coming.power = POWERS_BEFORE.get(token) or stream.word()
        elif factors and (token in POWERS_AFTER or token == "\\tothe"):
            factors[-1].power = POWERS_AFTER.get(token) or stream.word()
        elif factors and token in {"^", "_", "\\of"}:
            factors[-1].symbol += f"{'^' if token == '^' else '_'}{{{stream.word()}}}"
        elif token in {".", "~"}:
            is_literal = False
        elif macro := table.get(f"unit:{token}"):
            is_named = any(f"unit:{inner}" in table for inner in macro.body)
            if is_named:
                stream.put_back(macro.body)
            elif macro.body[-1:] == ("\\prefix",):
                coming.symbol += written(macro.body[:-1]) + " "
            else:
                coming.symbol += written(macro.body)
                factors.append(coming)
                coming, is_literal = Factor(), False
        else:
            typed = f"{{{written(stream.closed_by('}'))}}}" if token == "{" else f"{token} "
            if factors and coming == Factor() and (is_literal or token == "/"):
                factors[-1].symbol += typed
            else:
                coming.symbol += typed
                factors.append(coming)
            coming, is_literal = Factor(), True
    else:
        return written(tokens)  # which is then refused, with the name of the unit
    if coming.symbol:
        factors.append(coming)
    return "\\mathrm{" + "\\,".join(map(str, factors)).replace("/ \\,", "/") + "}"


def _quantity(number: str, unit: Tokens, table: Mapping[str, Macro]) -> str:
    shown = _number(number)
    if "\\pm" in shown and not shown.startswith("("):
        shown = f"({shown})"
    space = "" if written(unit) in ANGLES or not shown else "\\,"
    return shown + space + _unit(unit, table)


def _si(stream: Stream, table: Mapping[str, Macro]) -> str:
    number = stream.word()
    before = written(stream.optional() or ())
    return before + " " + _quantity(number, stream.argument(), table)


def _si_range(stream: Stream, table: Mapping[str, Macro]) -> str:
    low, high, unit = stream.word(), stream.word(), stream.argument()
    return _quantity(low, unit, table) + r"\text{ to }" + _quantity(high, unit, table)


def _si_list(stream: Stream, table: Mapping[str, Macro]) -> str:
    numbers, unit = stream.word().split(";"), stream.argument()
    return ",\\ ".join(_quantity(number.strip(), unit, table) for number in numbers)


def _angle(stream: Stream, table: Mapping[str, Macro]) -> str:
    parts = zip(stream.word().split(";"), ANGLES, strict=False)
    return "".join(f"{{{_quantity(number, (unit,), table)}}}" for number, unit in parts if number.strip())


# The definitions of `\SI` and its relatives take off the options, and then call these.
COMMANDS: dict[str, Callable[[Stream, Mapping[str, Macro]], str]] = {
    "\\si@number": lambda stream, table: _number(stream.word()),
    "\\si@unit": lambda stream, table: _unit(stream.argument(), table),
    "\\si@quantity": _si,
    "\\si@range": _si_range,
    "\\si@list": _si_list,
    "\\si@angle": _angle,
}
