"""Fits a document to a model, and puts each of pydantic's errors as a sentence on the right line."""

from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from claimbook.errors import Problem, suggestion
from claimbook.records.fields import Model
from claimbook.records.formats.document import QUOTE_IT, Document, Location
from claimbook.records.formats.numbers import COMMA
from claimbook.records.models import Amendment, Claim, Record
from claimbook.records.over import Over
from claimbook.records.prediction import Prediction

M = TypeVar("M", bound=Model)

NESTED: dict[str | int, type[Model]] = {
    "predicts": Prediction,
    "given": Prediction,
    "amendments": Amendment,
    "over": Over,
}
STAND_INS = {"title": "?", "class": "MODELED", "source": "?", "locator": "?"}
SHAPES = {
    "string_type": f"must be text; if it starts with [ or {{ or holds a colon, {QUOTE_IT}",
    "string_too_short": "is empty; fill it in or remove it",
    "tuple_type": "must be a list, such as [first, second]",
    "dict_type": "must be a mapping of names to bounds, such as `gap: {at_least: 0}`",
}


def field_names(model: type[Model]) -> list[str]:
    return [info.alias or name for name, info in model.model_fields.items()]


def fit(
    model: type[M], document: Document, problems: list[Problem], /, **given: object
) -> tuple[M, set[str]]:
    """The model made from the sound fields, and the names of the others, whose faults join `problems`.

    Going on with what is sound lets one pass find every problem.
    """
    written = Record if model is Claim else model
    data = {} if document.data is None else document.data
    problems += document.problems
    if not isinstance(data, dict):
        problems.append(Problem(document.file, 1, "must be a mapping of fields: lines such as `name: value`"))
        return model.model_validate(_stand_ins(model) | given), set(field_names(written))
    problems += [_unknown(written, document, (name,)) for name in given if name in data]
    # A known field left blank counts as absent.
    data = {k: v for k, v in data.items() if v is not None or k not in field_names(written)}
    try:
        return model.model_validate(data | given), set()
    except ValidationError as error:
        errors = error.errors(include_url=False)
    problems += _explained(written, document, errors)
    unsound = {str(e["loc"][0]) for e in errors}
    sound = {name: value for name, value in data.items() if name not in unsound}
    return model.model_validate(_stand_ins(model) | sound | given), unsound


def _stand_ins(model: type[Model]) -> dict[str, Any]:
    return STAND_INS if model is Claim else {}


def _explained(model: type[Model], document: Document, errors: list[ErrorDetails]) -> Iterator[Problem]:
    for error in errors:
        location, kind = error["loc"], error["type"]
        name = ".".join(part for part in location if isinstance(part, str))
        owner = NESTED.get(location[0], model) if len(location) > 1 else model
        if kind == "extra_forbidden":
            yield _unknown(owner, document, location, bare=error["input"] is None)
            continue
        if kind == "missing":
            about = dict(zip(field_names(owner), owner.model_fields.values(), strict=True))
            message = f"missing {name!r}; fill it in. {about[str(location[-1])].description}"
        elif kind == "value_error":
            cause = str(error["ctx"]["error"])
            message = cause if cause.startswith("unknown ") else f"{name}: {cause}"
            if owner is Over and "is not a number" in cause:
                message += ", and put any other end in `where`, as in `x < pi / 2`"
        elif kind == "model_type" and error["input"] is None and str(location[-1])[:1].isdigit():
            # Inside braces, `n: 1,234` reads as `n: 1` and a key `234`.
            message = f"inside braces a comma ends a number, here before {location[-1]!r}; quote the number"
        elif kind == "model_type":
            example = "{date: 2027-01-31, reason: ...}" if owner is Amendment else "{at_least: 0}"
            message = f"{name} must be a mapping, such as {example}"
        elif error["input"] is None:
            message = f"{name} {SHAPES['string_too_short']}"
        else:
            message = f"{name} {SHAPES.get(kind, error['msg'])}"
        yield document.problem(location, message)


def _unknown(model: type[Model], document: Document, location: Location, *, bare: bool = False) -> Problem:
    name = str(location[-1])
    if model is Prediction and name[:1].isdigit():
        # Inside braces, `at_least: 0,5` reads as `at_least: 0` and a key `5`.
        return document.problem(location, f"the digits {name[:40]!r} follow {COMMA}")
    if model is Record and name == "id":
        return document.problem(location, "unknown field 'id'; a claim's id is its path, so remove this")
    advice = suggestion(name, field_names(model)) or "; remove it, or move its text to `notes`"
    if bare and model in NESTED.values():
        advice = "; inside braces, text with a comma needs single quotes, and a key's colon a space after it"
    return document.problem(location, f"unknown field {name[:80]!r}{advice}")
