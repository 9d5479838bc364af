"""A domain as mathematics, and the prose that follows from a formula."""

from claimbook.formulas.formula import Formula, latex_name
from claimbook.records.formats.numbers import Number
from claimbook.records.models import Record
from claimbook.records.over import Over

SETS = {"real": r"\mathbb{R}", "integer": r"\mathbb{Z}"}
LESS_OR_EQUAL, GREATER_OR_EQUAL = r"\le", r"\ge"
MOST_VALUES_SHOWN = 24


def domain_lines(record: Record, conditions: list[Formula]) -> list[str]:
    """Prose for each input and each condition."""
    lines = [_input(latex_name(name), over) for name, over in record.over.items()]
    return lines + [f"${condition.latex()}$" for condition in conditions]


def typeset(formula: Formula) -> str:
    """The very expression that is tested."""
    lets = ", ".join(f"${equation}$" for equation in formula.let_latex())
    return f"$${formula.latex()}$$" + (f"\n\nwhere {lets}." if lets else "")


def implied_prose(record: Record, formula: Formula, conditions: list[Formula]) -> dict[str, str]:
    """The fields that a record with a formula may leave out."""
    lines = domain_lines(record, conditions)
    wrong = "the two sides differ" if formula.relation == "==" else "the inequality fails"
    return {
        "statement": typeset(formula),
        "scope": f"Every case with {'; '.join(lines)}." if lines else "The real numbers, with no variable.",
        "falsifier": f"One case in that range in which {wrong}."
        if lines
        else f"A value showing that {wrong}.",
    }


def _input(name: str, over: Over) -> str:
    if over.values:
        values = [_number(value) for value in over.values]
        if len(values) > MOST_VALUES_SHOWN:
            values[MOST_VALUES_SHOWN - 1 : -1] = [r"\dots"]
        return f"${name} = {values[0]}$" if len(values) == 1 else rf"${name} \in \{{{', '.join(values)}\}}$"
    sizes = [size if size.isdigit() else latex_name(size) for size in over.shape]
    shape = r" \times ".join(sizes * 2 if over.kind == "covariance" and len(sizes) == 1 else sizes)
    if over.kind == "distribution":
        what = f"a distribution on ${shape}$ outcomes"
        if len(sizes) > 1:
            what = f"a ${shape}$ array, each row a distribution"
        return f"${name}$ {what}{_entries('entries', over)}"
    if over.kind == "covariance":
        return f"${name}$ a positive definite ${shape}$ matrix{_entries('variances', over)}"
    if shape:
        return rf"${name} \in {SETS[over.kind]}^{{{shape}}}${_entries('entries', over)}"
    if not (over.low or over.high):
        return rf"${name} \in {SETS[over.kind]}$"
    return f"{'an integer ' if over.kind == 'integer' else ''}${_between(name, over)}$"


def _entries(what: str, over: Over) -> str:
    if over.low and over.high:
        opening, closing = "(" if over.above else "[", ")" if over.below else "]"
        low, high = _number(over.at_least or over.above), _number(over.at_most or over.below)
        return f", with {what} in ${opening}{low}, {high}{closing}$"
    return f", with {what} ${_between('{}', over)}$" if over.low or over.high else ""


def _between(name: str, over: Over) -> str:
    low, high = over.at_least or over.above, over.at_most or over.below
    above = f"{name} {'<' if over.below else LESS_OR_EQUAL} {_number(high)}" if high else ""
    if low and high:
        return f"{_number(low)} {'<' if over.above else LESS_OR_EQUAL} {above}"
    return above or f"{name} {'>' if over.above else GREATER_OR_EQUAL} {_number(low)}"


def _number(number: Number | None) -> str:
    mantissa, _, exponent = str(number).lower().partition("e")
    if not exponent:
        return mantissa
    power = f"10^{{{int(exponent)}}}"
    return mantissa[:-1] + power if mantissa.lstrip("+-") == "1" else rf"{mantissa} \times {power}"
