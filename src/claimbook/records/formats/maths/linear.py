"""A formula as one line of plain text, for a title: `√n`, `x^(a+b)`, `H₂O` or `(a+b)/c`."""

import re
import unicodedata
from html import unescape
from xml.etree.ElementTree import Element, fromstring

RAISED = dict(zip("0123456789+−()ni∘′″*∗†", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱ°′″**†", strict=True))
LOWERED = dict(zip("0123456789+−()", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎", strict=True))
COMBINING = {
    "ˆ": "\u0302",
    "˜": "\u0303",
    "~": "\u0303",
    "¯": "\u0304",
    "‾": "\u0304",
    "˙": "\u0307",
    "→": "\u20d7",
}
OPEN_SCRIPT = re.compile(r"[_^√]\w+$")
ROWS = frozenset({"math", "mrow", "mpadded", "mstyle", "mi", "mn", "mo", "mtext", "span"})


def linear(mathml: str) -> str:
    """Raises ValueError for what one line cannot show, such as a matrix."""
    # XML knows only five entities by name.
    xml = re.sub(r"&(?!(?:amp|lt|gt|quot|apos);)[a-zA-Z]+;", lambda found: unescape(found[0]), mathml)
    try:
        text = _line(fromstring(xml))
    except SyntaxError as error:  # a character that XML does not allow
        raise ValueError(str(error)) from None
    return re.sub("[\u2062-\u2064\ufe00\ufe01]", "", re.sub("\u2061(?![(\\[])", " ", text)).replace(
        "\u2061", ""
    )


def _line(element: Element) -> str:
    if element.tag == "semantics":
        return _line(element[0])
    if element.tag in ROWS and not len(element):
        return element.text or ""
    parts = [_line(child) for child in element]
    match element.tag, parts:
        case "mspace", _:
            return " " if "width" in element.attrib else ""
        case "msub" | "munder", [base, below] if "accentunder" not in element.attrib:
            return base + _script(below, "_", LOWERED)
        case "msup", [base, above]:
            return base + _script(above, "^", RAISED)
        case "msubsup" | "munderover", [base, below, above]:
            return base + _script(below, "_", LOWERED) + _script(above, "^", RAISED)
        case "mover", [base, accent] if len(base) == 1 and accent in COMBINING:
            return unicodedata.normalize("NFC", base + COMBINING[accent])
        case "mfrac", [above, below] if "linethickness" not in element.attrib:
            return f"{_grouped(above)}/{_grouped(below)}"
        case "msqrt", _:
            return "√" + _grouped("".join(parts))
        case tag, _ if tag in ROWS:
            return (element.text or "") + _joined(list(element), parts)
    raise ValueError(f"<{element.tag}> cannot be written on one line")


def _joined(children: list[Element], parts: list[str]) -> str:
    """With brackets or a space wherever the next symbol would otherwise seem to belong to the last."""
    line = ""
    for child, part, following in zip(children, parts, [*parts[1:], ""], strict=False):
        if child.tag == "mfrac" and (following[:1].isalnum() or following[:1] == "(" or line[-1:].isdigit()):
            part = f"({part})"
        elif following[:1].isalnum() and len(part) > 1 and OPEN_SCRIPT.search(part):
            part += " "
        line += part
    return line


def _script(text: str, sign: str, small: dict[str, str]) -> str:
    if all(character in small for character in text):
        return "".join(small[character] for character in text)
    return sign + _grouped(text)


def _grouped(text: str) -> str:
    return text if len(text) == 1 or text.isdecimal() else f"({text})"
