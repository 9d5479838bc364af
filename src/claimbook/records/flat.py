"""A record as one row of a sheet, and back. The schema tells which fields hold text, a list or more."""

import json
import re
from functools import cache
from typing import Any, Literal

import yaml

from claimbook.errors import InvalidLedger
from claimbook.records.formats.document import parse
from claimbook.records.schema import record_schema

Shape = Literal["text", "list", "nested"]

# A spreadsheet would run such a cell as a formula, so it gets one more apostrophe.
LIKE_A_FORMULA = re.compile(r"'*\s*[=+@-]")
SEPARATOR = re.compile(r"[;\n]")
NO_FOLDING = 1_000_000


class Writer(yaml.CSafeDumper):
    """A record's values are all read as text, so `2.10` and `no` need no quotes. `null` does."""


Writer.yaml_implicit_resolvers = {
    start: [resolver for resolver in resolvers if resolver[0].endswith(":null")]
    for start, resolvers in yaml.CSafeDumper.yaml_implicit_resolvers.items()
}
Writer.add_representer(
    str,
    lambda writer, text: writer.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else ""),
)


def to_yaml(data: object, *, on_one_line: bool = False) -> str:
    return yaml.dump(
        data,
        Dumper=Writer,
        default_flow_style=on_one_line,
        sort_keys=False,
        allow_unicode=True,
        width=NO_FOLDING,
    )


@cache
def shapes() -> dict[str, Shape]:
    """Of each field of a record, in the schema's order."""
    return {name: _shape(field) for name, field in json.loads(record_schema())["properties"].items()}


def _shape(field: dict[str, Any]) -> Shape:
    types = field.get("type", "object" if "$ref" in field else "string")
    if "items" in field and "string" in types:
        return "list"
    return "nested" if types in ("array", "object") else "text"


def to_cell(written: Any) -> str:
    """For a field's value as its file gives it."""
    if not written or isinstance(written, str):
        return (written or "").strip()
    if isinstance(written, list) and all(isinstance(item, str) for item in written):
        joined = "; ".join(written)
        if not joined.startswith("[") and _items(joined) == written:
            return joined
    return to_yaml(written, on_one_line=True).strip()


def from_cell(field: str, cell: str) -> Any:
    """The value for a record's file. Raises ValueError if the cell cannot be one."""
    shape = shapes()[field]
    if shape == "text":
        return cell
    if shape == "list" and not cell.startswith("["):
        return _items(cell)
    try:
        document = parse(field, cell)
    except InvalidLedger as error:
        raise ValueError(error.problems[0].message) from None
    if document.problems:
        raise ValueError(document.problems[0].message)
    return document.data


def _items(cell: str) -> list[str] | str:
    """One item with a comma in it stays text, so that the record's rules can ask whether it is several."""
    items = [item.strip() for item in SEPARATOR.split(cell) if item.strip()]
    return items[0] if len(items) == 1 and "," in items[0] else items


def guarded(cell: str) -> str:
    return f"'{cell}" if LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and LIKE_A_FORMULA.match(cell) else cell
