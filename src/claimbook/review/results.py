"""How a claim's results differ between the two sides. Weaker evidence is a moved goalpost."""

from collections.abc import Iterator

from claimbook.judging.outcomes import Comparison
from claimbook.model.receipts import Measurement
from claimbook.model.studies import Evidence, Finding
from claimbook.records.ledger import Ledger
from claimbook.reports import cells, notation
from claimbook.reports.verdicts import Verdict
from claimbook.review.changes import Changes
from claimbook.review.comparing import INVALID
from claimbook.review.fields import Difference
from claimbook.review.revision import Revision
from claimbook.review.sides import Sides
from claimbook.workspace import Progress

# Gaining or losing a counterexample, or any answer at all, changes the status, and is shown as that.
STRENGTH: dict[Evidence | None, int] = {
    "computed": 0,
    "sampled": 1,
    "recomputed": 1,
    "searched": 2,
    "exhaustive": 3,
    "proved": 3,
}
# A check that filters its draws keeps a slightly different number after any edit.
SHARE_OF_CASES_TO_KEEP = 0.9
# Enough to tell any two floats apart.
ALL_DIGITS = 17


def add_results(changes: Changes, revision: Revision, new: Ledger, progress: Progress | None) -> None:
    """Runs both sides, and adds what differs to each claim's edit."""
    sides = Sides(revision, new)
    before, after = sides.evaluate(changes.old_ids.values(), progress)
    changes.statuses = {id_: verdict.status for id_, verdict in after.items()}
    for id_, old_id in changes.old_ids.items():
        if old_id not in before:
            changes.not_compared[id_] = INVALID
        elif file := sides.present_file_read_by(before[old_id]):
            changes.not_compared[id_] = f"the old check read the present {file}"
        else:
            changes.edits[id_].differences += differences(before[old_id], after[id_])
            if (trial := before[old_id].trial) and trial.obstacle:
                changes.not_compared[id_] = "the old check gave no answer"


def differences(old: Verdict, new: Verdict) -> Iterator[Difference]:
    if old.status != new.status:
        yield Difference("status", _status(old), _status(new))
    lost_ground = _is_weaker(old.evidence, new.evidence)
    if old.evidence != new.evidence:
        yield _evidence("evidence", old.evidence or "", new.evidence or "", weaker=lost_ground)
    if old.trial and new.trial and old.trial.cells and new.trial.cells:
        scores = cells.score(old.trial), cells.score(new.trial)
        if scores[0] != scores[1]:
            yield Difference("recomputed table", *scores)
    before, after = _comparisons(old), _comparisons(new)
    for name in (name for name in before if name in after):
        then, now = before[name].measurement, after[name].measurement
        yield from _values(name, then, now)
        # In a study the engine chooses the cases and the arithmetic.
        if not now.finding:
            yield from _cases(name, then, now, is_settled=new.evidence == "counterexample")
        elif then.finding and not lost_ground:
            yield from _findings(name, then.finding, now.finding)


def _is_weaker(old: Evidence | None, new: Evidence | None) -> bool:
    return old in STRENGTH and new in STRENGTH and STRENGTH[new] < STRENGTH[old]


def _evidence(name: str, old: str, new: str, *, weaker: bool) -> Difference:
    return Difference(name, old, new, weaker, "weaker evidence" if weaker else "")


def _values(name: str, old: Measurement, new: Measurement) -> Iterator[Difference]:
    for digits in (notation.USUAL_DIGITS, ALL_DIGITS):
        before, after = notation.span(old, digits), notation.span(new, digits)
        if before != after:
            yield Difference(f"measured {name}", before, after)
            return


def _cases(name: str, old: Measurement, new: Measurement, *, is_settled: bool) -> Iterator[Difference]:
    if old.size != new.size:
        weaker = new.size < SHARE_OF_CASES_TO_KEEP * old.size and not is_settled
        yield _evidence(f"cases of {name}", f"{old.size:,}", f"{new.size:,}", weaker=weaker)
    if old.arithmetic != new.arithmetic:
        weaker = old.arithmetic == "exact"
        yield _evidence(f"arithmetic of {name}", old.arithmetic, new.arithmetic, weaker=weaker)


def _findings(name: str, old: Finding, new: Finding) -> Iterator[Difference]:
    """What one prediction has lost, though the claim's evidence as a whole has not."""
    label = f"evidence for {name}"
    if _is_weaker(old.evidence, new.evidence):
        yield _evidence(label, old.evidence, new.evidence, weaker=True)
    elif old.evidence == new.evidence == "counterexample":
        if new.obstacle and not old.obstacle:
            yield _evidence(label, "a confirmed counterexample", "an unconfirmed one", weaker=True)
    elif old.evidence == new.evidence and (
        set(old.proved_for) - set(new.proved_for) or set(new.positive) - set(old.positive)
    ):
        yield _evidence(label, _extent_of_proof(old), _extent_of_proof(new), weaker=_is_proved_somewhere(old))


def _is_proved_somewhere(finding: Finding) -> bool:
    return finding.evidence == "proved" or bool(finding.proved_for)


def _extent_of_proof(finding: Finding) -> str:
    parts = [finding.evidence, *(f"proved for {values}" for values in finding.proved_for)]
    return "; ".join([*parts, *(f"with {name} positive" for name in finding.positive)])


def _status(verdict: Verdict) -> str:
    return f"{verdict.status} ({verdict.message})" if verdict.status == "error" else verdict.status


def _comparisons(verdict: Verdict) -> dict[str, Comparison]:
    return {c.name: c for c in verdict.trial.comparisons} if verdict.trial else {}
