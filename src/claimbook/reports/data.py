"""The JSON and CSV exports."""

import csv
import io
import json
import math
from functools import cache
from typing import Any

from claimbook.judging.outcomes import Comparison, JudgedCell, Outcome
from claimbook.model.receipts import Real
from claimbook.records import flat
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim, Record
from claimbook.records.relations import INVERSES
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
# What is worked out, and so is no field of a record.
RESULT_COLUMNS = (
    "status",
    "evidence",
    "extent",
    "message",
    "undermined_by",
    *INVERSES.values(),
    "commit",
    "uncommitted_changes",
)
# These may name a place on the author's machine.
PATH_FIELDS = ("data", "run")


def to_json(evaluation: Evaluation) -> str:
    """Strict JSON, with one claim on each line so that two exports can be compared with diff."""
    encode = json.JSONEncoder(allow_nan=False, ensure_ascii=False).encode
    claims = ",\n".join(
        encode(_record(verdict.claim) | _standing(verdict, evaluation.ledger) | _results(verdict))
        for verdict in evaluation.verdicts.values()
    )
    head = {
        "format": FORMAT,
        "seed": evaluation.seed,
        "commit": evaluation.version.commit,
        "uncommitted_changes": evaluation.version.edited,
        "withdrawn": evaluation.ledger.withdrawn,
    }
    return f'{encode(head).removesuffix("}")}, "claims": [\n{claims}\n]}}\n'


def to_csv(evaluation: Evaluation) -> str:
    """`claimbook import` makes the same records from it."""
    columns = list(dict.fromkeys([*FIRST_COLUMNS, *flat.shapes(), *RESULT_COLUMNS]))
    commit, edited = evaluation.version.commit, evaluation.version.edited
    out = io.StringIO()
    out.write("\ufeff")  # without it Excel misreads everything beyond ASCII
    writer = csv.writer(out)
    writer.writerow(columns)
    for verdict in evaluation.verdicts.values():
        row = _as_written(verdict.claim) | _standing(verdict, evaluation.ledger)
        row |= {"commit": commit, "uncommitted_changes": "true" if edited else None}
        cells = (flat.to_cell(row.get(name)) for name in columns)
        writer.writerow(cell and flat.guarded(harmless(cell)) for cell in cells)
    return out.getvalue()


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


def _standing(verdict: Verdict, ledger: Ledger) -> dict[str, Any]:
    """What is worked out about one claim."""
    relations = ledger.relations.get(verdict.claim.id, ())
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
