"""Verdicts in plain words, for the terminal and for other tools' failure messages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from textwrap import indent

from claimbook.judging.outcomes import Comparison, Outcome
from claimbook.model.redaction import without_paths
from claimbook.model.vocabulary import CLASSES
from claimbook.reports import cells, findings, notation, wording
from claimbook.reports.verdicts import Evaluation, Verdict, tally

NAMES_SHOWN = 5
CELLS_SHOWN = 100


def status(verdict: Verdict) -> str:
    return f"{verdict.status} ({verdict.extent})"


def stored_status(verdict: Verdict) -> str:
    """For a verdict that was recalled. Of some results only another run can tell whether they still stand."""
    is_unverifiable = verdict.status != "error" and any(map(_why_uncached, verdict.outcomes))
    remarks = ["when last run"] if is_unverifiable else []
    if verdict.undermined_by:
        remarks.append("undermined")
    return ", ".join([status(verdict), *remarks])


def undermined(evaluation: Evaluation) -> str:
    """One line on the claims that rest on a premise in doubt, or nothing."""
    ids = [id_ for id_, verdict in evaluation.verdicts.items() if verdict.undermined_by]
    return f"Undermined by a premise in doubt: {_some_of(ids)}." if ids else ""


def uncached(evaluation: Evaluation) -> str:
    """One line on the jobs that have to run every time, or nothing."""
    ids = defaultdict(list)
    for id_, verdict in evaluation.verdicts.items():
        if why := next(filter(None, map(_why_uncached, verdict.outcomes)), ""):
            ids[why].append(id_)
    parts = [f"{_some_of(group)} ({why})" for why, group in ids.items()]
    return f"These cannot be cached, and run every time: {'; '.join(parts)}." if parts else ""


def _why_uncached(outcome: Outcome) -> str:
    receipt = outcome.receipt
    if receipt.error:
        return ""
    if receipt.footprint.unseeded:
        return "the check draws unseeded random numbers: taking `rng` would allow it"
    if receipt.footprint.opaque and not receipt.job.data:
        return f"the check {receipt.footprint.opaque}: listing what it reads under `data` would allow it"
    return ""


def _some_of(ids: list[str]) -> str:
    rest = len(ids) - NAMES_SHOWN
    return ", ".join(ids[:NAMES_SHOWN]) + (f" and {rest:,} more" if rest > 0 else "")


def totals(evaluation: Evaluation) -> str:
    counts = ", ".join(f"{amount:,} {name}" for name, amount in tally(evaluation.verdicts.values()).items())
    flagged = f"{len(evaluation.flagged):,} flagged" if evaluation.flagged else "Nothing flagged"
    return f"{notation.count(len(evaluation.verdicts), 'claim')}: {counts}. {flagged}."


def summary(evaluation: Evaluation) -> str:
    return f"{totals(evaluation)} {notation.count(evaluation.ran, 'job')} run, {evaluation.reused:,} cached."


def heading(verdict: Verdict) -> str:
    return f"{verdict.claim.file}:{line_of(verdict)}: {verdict.claim.id}: {status(verdict)}"


def line_of(verdict: Verdict) -> int:
    """The line of a flagged claim's record that a reader should look at."""
    comparisons = verdict.trial.comparisons if verdict.status == "failing" and verdict.trial else ()
    surprise = next((c for c in comparisons if c.met == (verdict.claim.expect == "refuted")), None)
    if verdict.claim.formula:
        return verdict.claim.document.line(("formula",))
    if surprise:
        return verdict.claim.document.line(("predicts", surprise.name))
    if verdict.claim.table and verdict.status == "failing":
        return verdict.claim.document.line(("table",))
    return verdict.claim.document.line(("run" if verdict.claim.run else "check",))


def explanation(verdict: Verdict, seed: int) -> str:
    """Why a claim is flagged: the prediction, the measured value, the witness, and how to repeat it."""
    lines = [verdict.message, *_trial(verdict)]
    broken = next((outcome for outcome in verdict.outcomes if outcome.obstacle), None)
    if verdict.status == "error" and broken and broken.receipt.details:
        lines.append(indent(broken.receipt.details.rstrip(), "  | ", lambda line: True))
    return "\n".join([*lines, f"repeat with: {verdict.command(seed)}"])


def public_explanation(verdict: Verdict, evaluation: Evaluation) -> str:
    """The same without the paths in its traceback, for a file or a page that others may read."""
    return without_paths(explanation(verdict, evaluation.seed), str(evaluation.ledger.root))


def in_full(verdict: Verdict, seed: int) -> str:
    claim = verdict.claim
    fields = {
        "title": claim.title,
        "statement": claim.statement,
        "value": claim.value and str(claim.value),
        "status": stored_status(verdict),
        "evidence": verdict.evidence,
        "message": verdict.message,
        "reason": claim.reason,
        "class": f"{claim.class_}. {CLASSES[claim.class_].meaning}",
        "class note": claim.class_note,
        "source": f"{claim.source}, {claim.locator}",
        "cites": ", ".join(claim.cites),
        "covers": ", ".join(claim.covers),
        "scope": claim.scope,
        "falsifier": claim.falsifier,
        "erratum": claim.erratum,
        "corrected by": claim.corrected_by,
        "depends on": ", ".join(claim.depends_on),
        "contradicts": ", ".join(claim.contradicts),
        "replicates": ", ".join(claim.replicates),
        "undermined by": ", ".join(verdict.undermined_by),
        "tags": ", ".join(claim.tags),
        "notes": claim.notes,
        "amendments": "\n".join(map(str, claim.amendments)),
        "record": claim.file,
        "check": claim.check and str(claim.check),
        "run": claim.run,
        "table": claim.table,
        "formula": claim.formula,
        "let": "\n".join(f"{name} = {text}" for name, text in claim.let.items()),
        "over": "\n".join(f"{name}: {over}" for name, over in claim.over.items()),
        "where": "\n".join(claim.where),
        "variant": claim.variant,
        "data": ", ".join(claim.data),
        "trial": "\n".join(_trial(verdict)),
        "controls": "\n".join(map(_control, verdict.controls)),
        "repeat with": claim.is_checked and verdict.command(seed),
    }
    return "\n".join(
        f"{name:>13}  {indent(text, ' ' * 15).lstrip()}" for name, text in fields.items() if text
    )


def _trial(verdict: Verdict) -> Iterator[str]:
    trial = verdict.trial
    if not trial or not (trial.comparisons or trial.cells):
        yield from (f"{name}: predicted {prediction}" for name, prediction in verdict.claim.predicts.items())
        return
    if verdict.claim.formula:
        yield from _of_a_formula(verdict, trial.comparisons[0])
        return
    yield from _compared(trial.comparisons + trial.conditions)
    if trial.cells:
        yield f"table: {cells.score(trial)}"
        yield from (f"  {line}" for line in cells.listed(trial.missed_cells, CELLS_SHOWN))
    for name, measurement in trial.receipt.measurements.items():
        if name not in verdict.claim.predicts and name not in verdict.claim.given:
            yield f"{name}: measured {notation.span(measurement)} (not judged)"


def _compared(comparisons: Iterable[Comparison]) -> Iterator[str]:
    for c in comparisons:
        cases = notation.count(c.measurement.size, "case")
        yield f"{c.name}: predicted {c.prediction}"
        outcome = "met" if c.met else "missed"
        yield f"  measured {notation.span(c.measurement, wording.digits(c))} in {cases}: {outcome}"
        if c.decisive.witness:
            yield f"  witness: {notation.witness(c.decisive.witness)}"
        if c.measurement.finding:
            yield f"  {findings.account(c, c.measurement.finding)}"


def _of_a_formula(verdict: Verdict, comparison: Comparison) -> Iterator[str]:
    assert comparison.measurement.finding
    # The message of a failing formula gives its counterexample already.
    if not comparison.met and verdict.status != "failing":
        yield wording.compared(comparison)
    yield findings.account(comparison, comparison.measurement.finding)


def _control(control: Outcome) -> str:
    if slip := wording.slip_of(control):
        outcome = "not refuted" if control.met else f"refuted{findings.at_case(slip.case)}"
        return f"{slip.slip[0]}: {outcome}"
    misses = [f"misses {c.name} {wording.shortfall(c)}" for c in control.misses]
    if control.missed_cells:
        misses.append(cells.score(control))
    outcome = wording.obstacle(control) or "; ".join(misses) or "meets every prediction"
    return f"{wording.control_name(control)}: {outcome}"
