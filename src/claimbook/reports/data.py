"""The JSON and CSV exports."""

import csv
import io
import json
import math
from typing import Any

from claimbook.judging.outcomes import Comparison, Outcome
from claimbook.model.receipts import Real
from claimbook.reports.notation import as_float, harmless
from claimbook.reports.verdicts import Evaluation, Verdict
from claimbook.reports.wording import control_name

FORMAT = 1
COLUMNS = ("id", "title", "statement", "class", "source", "locator", "status", "extent", "message", "reason")
LIST_COLUMNS = ("tags", "depends_on", "undermined_by")


def to_json(evaluation: Evaluation) -> str:
    """Strict JSON, with one claim on each line so that two exports can be compared with diff."""
    encode = json.JSONEncoder(allow_nan=False, ensure_ascii=False).encode
    claims = ",\n".join(encode(_record(v) | _results(v)) for v in evaluation.verdicts.values())
    withdrawn = encode(evaluation.ledger.withdrawn)
    head = f'"format": {FORMAT}, "seed": {evaluation.seed}, "withdrawn": {withdrawn}'
    return f'{{{head}, "claims": [\n{claims}\n]}}\n'


def to_csv(evaluation: Evaluation) -> str:
    out = io.StringIO()
    out.write("\ufeff")  # without it Excel misreads everything beyond ASCII
    writer = csv.writer(out)
    writer.writerow(COLUMNS + LIST_COLUMNS)
    for record in map(_record, evaluation.verdicts.values()):
        cells = [record[name] or "" for name in COLUMNS] + ["; ".join(record[name]) for name in LIST_COLUMNS]
        writer.writerow(map(_as_text, cells))
    return out.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts with one of these as a formula."""
    return "'" + harmless(cell) if cell.lstrip().startswith(("=", "+", "-", "@")) else harmless(cell)


def _record(verdict: Verdict) -> dict[str, Any]:
    claim = verdict.claim
    return {
        "id": claim.id,
        "title": claim.title,
        "statement": claim.statement,
        "class": claim.class_,
        "source": claim.source,
        "locator": claim.locator,
        "status": verdict.status,
        "extent": verdict.extent,
        "message": verdict.message,
        "reason": claim.reason,
        "erratum": claim.erratum,
        "check": claim.check and str(claim.check),
        "tags": claim.tags,
        "depends_on": claim.depends_on,
        "undermined_by": verdict.undermined_by,
    }


def _results(verdict: Verdict) -> dict[str, Any]:
    trial = verdict.trial
    return {
        "measurements": _measurements(trial) if trial else {},
        "predictions": {c.name: _comparison(c) for c in trial.comparisons} if trial else {},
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
    return {
        "predicted": str(comparison.prediction),
        "met": comparison.met,
        "exact": comparison.measurement.arithmetic == "exact",
        "value": _number(comparison.decisive.value),
        "witness": comparison.decisive.witness,
    }


def _number(value: Real) -> int | float | str:
    rounded = as_float(value)
    if math.isinf(rounded):
        return str(rounded)
    return value if isinstance(value, int) else rounded
