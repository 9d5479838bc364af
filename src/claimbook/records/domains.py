"""Makes a claim's domain from `over`, `where`, `let` and `formula`, and finds what is wrong with them."""

import keyword
import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from itertools import islice

from claimbook.errors import suggestion
from claimbook.formulas.formula import Formula, FormulaError, parse, parse_conditions
from claimbook.model.studies import Domain, Listed, Range
from claimbook.records.formats.document import Location
from claimbook.records.models import Record
from claimbook.records.over import Over

MAX_COMBINATIONS = 5000
MAX_NUMBERS = 100_000
# An integer that counts a formula's terms is tried value by value: all if so few, or else the first.
MAX_COUNTED, FIRST_COUNTED = 400, 120
# Shapes are tried for this many combinations of listed values, among them the largest. A job tries the rest.
COMBINATIONS_TRIED = 12
RESERVED = ("rng", "data")


class BadDomain(Exception):
    def __init__(self, location: Location, message: str) -> None:
        super().__init__(message)
        self.location = location


def read_domain(record: Record) -> tuple[Domain, Formula | None, list[Formula]]:
    """The domain, the formula and the conditions. Raises BadDomain."""
    for name in record.over:
        if not name.isidentifier() or keyword.iskeyword(name) or name in RESERVED:
            raise BadDomain(("over", name), f"{name!r} cannot name an input; choose another, such as {name}_")
    parsed: dict[Location, list[Formula]] = {}
    if record.formula:
        with _blaming(("formula",)):
            parsed["formula",] = [parse(record.formula, record.over, record.let)]
    for index, text in enumerate(record.where):
        with _blaming(("where", index)):
            parsed["where", index] = parse_conditions(text, record.over, record.let)
    formulas = [formula for group in parsed.values() for formula in group]
    domain = _domain(record, {name for formula in formulas for name in formula.counting_names})
    for listed in _telling_combinations(domain):
        shapes = _shapes(domain, listed)
        for location, group in parsed.items():
            for formula in group:
                with _blaming(location):
                    formula.check(listed, shapes)
    return domain, formulas[0] if record.formula else None, formulas[bool(record.formula) :]


@contextmanager
def _blaming(location: Location) -> Iterator[None]:
    try:
        yield
    except FormulaError as error:
        location = ("let", error.let) if error.let else location
        raise BadDomain(
            location, f"{'.'.join(part for part in location if isinstance(part, str))}: {error}"
        ) from None


def _domain(record: Record, counting: set[str]) -> Domain:
    lists, ranges, cut_short = {}, [], []
    share = len([name for name in counting if not record.over[name].values])
    for name, over in record.over.items():
        if over.values:
            lists[name] = tuple(dict.fromkeys(number.value for number in over.values))
        elif name in counting:
            lists[name], is_all = _counted_values(name, over, share)
            cut_short += [] if is_all else [name]
    for name, over in record.over.items():
        if name not in lists:
            sizes = tuple(_size(name, size, lists) for size in over.shape)
            is_half_a_square = over.kind == "covariance" and len(sizes) == 1
            ranges.append(
                Range(name, over.kind, over.low, over.high, sizes * 2 if is_half_a_square else sizes)
            )
    domain = Domain(
        tuple(lists.items()), tuple(ranges), record.where, tuple(record.let.items()), tuple(cut_short)
    )
    if domain.combination_count > MAX_COMBINATIONS:
        raise BadDomain(
            ("over",),
            f"the listed values have {domain.combination_count:,} combinations, and the limit is "
            f"{MAX_COMBINATIONS:,}; give a range of `kind: integer` in place of a list",
        )
    return domain


def _counted_values(name: str, over: Over, share: int) -> tuple[tuple[Fraction, ...], bool]:
    """The values to try of one of `share` such integers, and whether those are all."""
    if over.kind != "integer" or over.shape or not over.low:
        message = f"{name} counts terms or is an index, so it must be a list, or one integer with a lower end"
        raise BadDomain(("over", name), message)
    first = math.floor(over.low.value) + 1 if over.low.strict else math.ceil(over.low.value)
    last = math.inf
    if over.high:
        last = math.ceil(over.high.value) - 1 if over.high.strict else math.floor(over.high.value)
    if last < first:
        raise BadDomain(("over", name), f"no integer lies between the ends of {name}, so the domain is empty")
    count = last - first + 1
    if count <= (MAX_COUNTED if share == 1 else MAX_COMBINATIONS ** (1 / share)):
        return tuple(map(Fraction, range(first, int(last) + 1))), True
    values = list(range(first, first + min(int(min(count, FIRST_COUNTED)), int(MAX_COUNTED ** (1 / share)))))
    if share == 1:
        # A statement about long sums may fail only late.
        later = (values[-1] * 2**doublings for doublings in range(1, 7))
        values += sorted({int(min(value, last)) for value in later if value > values[-1]})
    return tuple(map(Fraction, values)), False


def _size(name: str, size: str, lists: Mapping[str, tuple[Fraction, ...]]) -> int | str:
    location = "over", name, "shape"
    if size.isascii() and size.isdigit() and len(size) < 20 and int(size):
        return int(size)
    if size not in lists:
        advice = suggestion(size, lists) if size.isidentifier() else ""
        raise BadDomain(
            location, f"the size {size[:40]!r} is no whole number above 0, and no listed input{advice}"
        )
    if not all(value.denominator == 1 and value > 0 for value in lists[size]):
        raise BadDomain(
            location, f"{size} serves as a size, so each of its values must be a whole number above 0"
        )
    return size


def _telling_combinations(domain: Domain) -> list[Listed]:
    largest = {name: max(values) for name, values in domain.lists}
    _shapes(domain, largest)
    # A condition may rule a combination out, which only a job can tell.
    if domain.where and domain.combination_count > 1:
        return [largest] if all(name not in text for name in largest for text in domain.where) else []
    return [largest, *islice(domain.combinations(), COMBINATIONS_TRIED)] if domain.lists else [largest]


def _shapes(domain: Domain, listed: Listed) -> dict[str, tuple[int, ...]]:
    shapes = {range_.name: range_.shape(listed) for range_ in domain.ranges}
    if (numbers := sum(map(math.prod, shapes.values()))) > MAX_NUMBERS:
        largest = max(shapes, key=lambda name: math.prod(shapes[name]))
        raise BadDomain(
            ("over", largest), f"a case has {numbers:,} numbers, and the limit is {MAX_NUMBERS:,}"
        )
    return shapes
