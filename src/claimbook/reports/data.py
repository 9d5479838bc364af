"""The JSON and CSV exports."""

import csv
import io
import json
import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from claimbook.judging.outcomes import Comparison, JudgedCell, Outcome
from claimbook.model.receipts import Real
from claimbook.records import flat
from claimbook.records.models import Claim, Record
from claimbook.records.relations import INVERSES, Relation
from claimbook.reports import findings
from claimbook.reports.notation import as_float, harmless, public_path
from claimbook.reports.verdicts import Evaluation, Verdict
from claimbook.reports.wording import control_name

FORMAT = 1
# In the CSV these come first, and the record's other fields follow.
FIRST_COLUMNS = (
    *("id", "title", "statement", "class", "source", "locator", "status", "extent", "message", "reason"),
    *("tags", "depends_on", "undermined_by"),
)
VERSION_COLUMNS = ("commit", "uncommitted_changes")
# What is worked out, and so is no field of a record.
RESULT_COLUMNS = (
    *("status", "evidence", "extent", "message", "undermined_by"),
    *INVERSES.values(),
    *VERSION_COLUMNS,
)
# These may name a place on the author's machine.
PATH_FIELDS = ("data", "run")

_encode = json.JSONEncoder(allow_nan=False, ensure_ascii=False).encode


class Exported(NamedTuple):
    """One claim as a line of the JSON, and as a row of the CSV without the columns of the version."""

    line: str
    row: str


def exported(verdict: Verdict, relations: Sequence[Relation]) -> Exported:
    standing = _standing(verdict, relations)
    fields = _as_written(verdict.claim) | standing
    row = _csv_row([flat.to_cell(fields[name]) if name in fields else "" for name in _columns()])
    return Exported(_encode(_record(verdict.claim) | standing | _results(verdict)), row)


def to_json(evaluation: Evaluation, claims: Iterable[Exported] | None = None) -> str:
    """Strict JSON, with one claim on each line so that two exports can be compared with diff."""
    lines = ",\n".join(claim.line for claim in _exported(evaluation, claims))
    head = {
        "format": FORMAT,
        "seed": evaluation.seed,
        "commit": evaluation.version.commit,
        "uncommitted_changes": evaluation.version.edited,
        "withdrawn": evaluation.ledger.withdrawn,
    }
    return f'{_encode(head).removesuffix("}")}, "claims": [\n{lines}\n]}}\n'


def to_csv(evaluation: Evaluation, claims: Iterable[Exported] | None = None) -> str:
    """`claimbook import` makes the same records from it."""
    version = _csv_row([evaluation.version.commit or "", "true" if evaluation.version.edited else ""])
    heading = _csv_row([*_columns(), *VERSION_COLUMNS])
    rows = "".join(f"{claim.row},{version}\r\n" for claim in _exported(evaluation, claims))
    # Without the mark at the start, Excel misreads everything beyond ASCII.
    return f"\ufeff{heading}\r\n{rows}"


def _exported(evaluation: Evaluation, ready: Iterable[Exported] | None) -> Iterable[Exported]:
    """A build has them ready, mostly from its cache."""
    if ready is not None:
        return ready
    relations = evaluation.ledger.relations
    return (exported(verdict, relations.get(id_, ())) for id_, verdict in evaluation.verdicts.items())


@cache
def _columns() -> list[str]:
    columns = dict.fromkeys([*FIRST_COLUMNS, *flat.shapes(), *RESULT_COLUMNS])
    return [name for name in columns if name not in VERSION_COLUMNS]


def _csv_row(cells: Iterable[str]) -> str:
    out = io.StringIO()
    csv.writer(out).writerow([cell and flat.guarded(harmless(cell)) for cell in cells])
    return out.getvalue().removesuffix("\r\n")


def _record(claim: Claim) -> dict[str, Any]:
    """Every field, with its default if it was left out. Within a field, only what was given."""
    given = claim.model_dump(mode="json", by_alias=True, exclude_defaults=True, fallback=str)
    fields = {"id": claim.id} | _defaults() | _without_local_paths(given)
    fields["chosen_controls"] = fields.pop("controls")  # that key holds the controls' results
    return fields


@cache
def _defaults() -> dict[str, Any]:
    fields = Record.model_fields.items()
    return {field.alias or name: None if field.is_required() else field.default for name, field in fields}


def _as_written(claim: Claim) -> dict[str, Any]:
    """The fields as its file has them, with those that are read into one spelling in that."""
    spelt = {"id": claim.id, "statement": claim.statement, "class": claim.class_, "source": claim.source}
    value = {"value": claim.value and str(claim.value)}
    return _without_local_paths(claim.document.data) | spelt | value


def _without_local_paths(fields: dict[str, Any]) -> dict[str, Any]:
    public = dict(fields)
    for name in PATH_FIELDS:
        if isinstance(paths := fields.get(name), list):
            public[name] = list(map(public_path, paths))
        elif paths:
            public[name] = public_path(paths)
    return public


def _standing(verdict: Verdict, relations: Sequence[Relation]) -> dict[str, Any]:
    """What is worked out about one claim."""
    return {
        "status": verdict.status,
        "evidence": verdict.evidence,
        "extent": verdict.extent,
        "message": verdict.message,
        "undermined_by": list(verdict.undermined_by),
        **{inverse: [other for name, other in relations if name == inverse] for inverse in INVERSES.values()},
    }


def _results(verdict: Verdict) -> dict[str, Any]:
    trial = verdict.trial
    return {
        "measurements": _measurements(trial) if trial else {},
        "predictions": {c.name: _comparison(c) for c in trial.comparisons} if trial else {},
        "cells": list(map(_cell, trial.cells)) if trial else [],
        "controls": [
            {"name": control_name(c), "met": c.met, "measurements": _measurements(c)}
            for c in verdict.controls
        ],
    }


def _measurements(outcome: Outcome) -> dict[str, Any]:
    # A quantity is given in the units of its prediction.
    judged = {c.name: c.measurement for c in (*outcome.conditions, *outcome.comparisons)}
    return {
        name: {"min": _number(m.lowest.value), "max": _number(m.highest.value), "count": m.size}
        for name, m in (outcome.receipt.measurements | judged).items()
    }


def _comparison(comparison: Comparison) -> dict[str, Any]:
    finding = comparison.measurement.finding
    return {
        "account": findings.account(comparison, finding) if finding else None,
        "predicted": str(comparison.prediction),
        "met": comparison.met,
        "exact": comparison.measurement.arithmetic == "exact",
        "value": _number(comparison.decisive.value),
        "witness": comparison.decisive.witness,
    }


def _cell(cell: JudgedCell) -> dict[str, Any]:
    return cell.place._asdict() | {"printed": cell.printed, "value": _number(cell.value), "met": cell.met}


def _number(value: Real) -> int | float | str:
    rounded = as_float(value)
    if math.isinf(rounded):
        return str(rounded)
    return value if isinstance(value, int) else rounded
