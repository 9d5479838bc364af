"""What the models say of themselves: a JSON Schema for editors, and tables for the manual."""

import json
from functools import cache
from typing import Any

from claimbook.records.fields import Model
from claimbook.records.models import Note, Record, Settings
from claimbook.records.over import Over
from claimbook.records.prediction import Prediction

FIELD_TABLES: dict[str, type[Model]] = {
    "claim": Record,
    "prediction": Prediction,
    "over": Over,
    "settings": Settings,
    "note": Note,
}


@cache
def record_schema() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Record.model_json_schema()}
    for definition in (schema, *schema["$defs"].values()):
        definition["properties"] = {name: _tidied(field) for name, field in definition["properties"].items()}
    # A prediction may be a bare number, as printed.
    schema["$defs"]["Prediction"]["type"] = ["object", "string", "number"]
    return json.dumps(schema, indent=2) + "\n"


def _tidied(field: dict[str, Any]) -> dict[str, Any]:
    """Without what an editor would offer to no purpose, and allowing one item in place of a list."""
    tidy = {key: value for key, value in field.items() if key not in {"title", "default", "anyOf"}}
    tidy |= field.get("anyOf", [{}])[0]
    if tidy.get("type") == "array" and "$ref" not in tidy["items"] and tidy["items"].get("type") != "array":
        tidy["type"] = ["array", "string"]
    return tidy
