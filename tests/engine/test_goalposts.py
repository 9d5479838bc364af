"""Whatever the schema lets a record say is a goalpost, unless it is on the short list of harmless things."""

import json
import re

import pytest
from pydantic import ValidationError

from claimbook.records.formats.document import parse
from claimbook.records.models import Claim
from claimbook.records.schema import record_schema
from claimbook.review.changes import Edit
from claimbook.review.fields import Fields
from project import FIELDS, REPOSITORY

# Written out again, so that the list cannot grow unnoticed.
HARMLESS = {"notes", "tags", "covers", "timeout", "predicts.x.why", "given.x.why"}
# Adding to these moves nothing, and taking from them does.
RECORDS_OF_THE_PAST = {"amendments", "formerly"}

SCHEMA = json.loads(record_schema())
# For each field, whichever of these it accepts are tried. A field of a new kind may need one more here.
TEXTS = [
    "1",
    "2",
    "a",
    "b",
    "true",
    "false",
    "2027-01-01",
    "2027-01-02",
    "c.py::f",
    "c.py::g",
    "a > 0",
    "a > 1",
]
TEXTS += ["a.csv", "b.csv", "1 ± 1 m", "1 ± 2 m"]
CHECKED = FIELDS | {"check": "c.py::check", "predicts": {"x": {"at_least": "0"}}}


def read(fields):
    """Without the rules between fields, so that each can be changed alone."""
    document = parse("claims/tried.yaml", json.dumps(fields, ensure_ascii=False))
    try:
        return Claim.model_validate(document.data | {"id": "tried", "document": document})
    except ValidationError:
        return None


def values(schema):
    """Each place in the schema, as a path, with the values that might be written there."""
    if "$ref" in schema:
        yield from values(SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]])
    for choice in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from values(choice)
    for name, inner in schema.get("properties", {}).items():
        yield from (((name, *path), texts) for path, texts in values(inner))
    if isinstance(inner := schema.get("additionalProperties"), dict):
        yield from ((("x", *path), texts) for path, texts in values(inner))
    items = [schema["items"]] if "items" in schema else schema.get("prefixItems", ())
    items = items or [{"type": "string"}] * schema.get("minItems", 0)
    for index, inner in enumerate(items):
        yield from (((index, *path), texts) for path, texts in values(inner))
    is_plain = "enum" in schema or schema.get("type") not in (None, "object", "array", "null")
    if is_plain and not items:
        yield (), [*schema.get("enum", ()), *TEXTS]


def with_value(holder, path, value):
    if not path:
        return value
    step, *rest = path
    if isinstance(step, int):
        items = list(holder or ())
        items += [None] * (step + 1 - len(items))
        items[step] = with_value(items[step], rest, value)
        return items
    return (holder or {}) | {step: with_value((holder or {}).get(step), rest, value)}


PLACES = list(values(SCHEMA))


def companions(path):
    """Nothing, and then each value beside this place that it may need in order to be valid."""
    yield CHECKED
    for other, texts in PLACES:
        if len(path) > 1 and other[:-1] == path[:-1] and other != path:
            yield from (with_value(CHECKED, other, text) for text in texts)


def variants(path, texts):
    """Valid records that differ at this place alone, and in meaning."""
    for base in companions(path):
        written = [base, *(with_value(base, path, text) for text in texts)]
        claims = filter(None, map(read, written))
        distinct = {repr(claim): claim for claim in claims}
        if len(distinct) > 1:
            return list(distinct.values())[:4]
    return []


def dotted(path):
    return ".".join(map(str, path))


@pytest.mark.parametrize(("path", "texts"), PLACES, ids=[dotted(path) for path, _ in PLACES])
def test_a_change_to_any_field_moves_a_goalpost_or_is_harmless(path, texts):
    claims = variants(path, texts)
    assert claims, "no two values are valid here; add some to TEXTS"
    for old, new in ((old, new) for old in claims for new in claims if old is not new):
        edit = Edit(list(Fields({}).differences(old, new, ())))
        if path[0] in RECORDS_OF_THE_PAST and not getattr(old, path[0]):
            assert not edit.differences
            continue
        assert edit.differences, (old, new)
        assert bool(edit.unexplained) != bool(HARMLESS & {path[0], dotted(path)}), (old, new)


def test_order_counts_within_a_nested_list():
    old, new = (read(CHECKED | {"over": {"x": {"shape": shape}}}) for shape in (["2", "3"], ["3", "2"]))
    assert Edit(list(Fields({}).differences(old, new, ()))).unexplained


def test_every_field_is_tried():
    assert {path[0] for path, _ in PLACES} == set(SCHEMA["properties"])


def test_the_manual_names_the_harmless_fields():
    manual = (REPOSITORY / "site/manual/ci.md").read_text("utf-8")
    sentence = re.search(r"Every field of a record is a goalpost, apart from (.*?)\.\s", manual, re.DOTALL)[1]
    assert set(re.findall("`(.*?)`", sentence)) == {name.rpartition(".")[2] for name in HARMLESS}
