"""How a claim's results differ between the two sides. Weaker evidence is a moved goalpost."""

from collections.abc import Iterator

from claimbook.judging.outcomes import Comparison
from claimbook.records.ledger import Ledger
from claimbook.reports import notation
from claimbook.reports.verdicts import Verdict
from claimbook.review.changes import Changes
from claimbook.review.comparing import INVALID
from claimbook.review.fields import Difference
from claimbook.review.revision import Revision
from claimbook.review.sides import Sides
from claimbook.workspace import Progress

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


def differences(old: Verdict, new: Verdict) -> Iterator[Difference]:
    if old.status != new.status:
        yield Difference("status", _status(old), _status(new))
    before, after = _comparisons(old), _comparisons(new)
    for name in (name for name in before if name in after):
        yield from _measured(before[name], after[name], outweighed=False)


def _measured(old: Comparison, new: Comparison, *, outweighed: bool) -> Iterator[Difference]:
    """`outweighed` says that the new evidence is of a kind for which cases and rounding do not matter."""
    before, after = old.measurement, new.measurement
    location = ("predicts", new.name)
    for digits in (notation.USUAL_DIGITS, ALL_DIGITS):
        spans = notation.span(before, digits), notation.span(after, digits)
        if spans[0] != spans[1]:
            yield Difference(f"measured {new.name}", *spans)
            break
    if before.size != after.size:
        weaker = after.size < SHARE_OF_CASES_TO_KEEP * before.size and not outweighed
        sizes = f"{before.size:,}", f"{after.size:,}"
        yield Difference(f"cases of {new.name}", *sizes, weaker, "weaker evidence" * weaker, location)
    if before.arithmetic != after.arithmetic:
        weaker = before.arithmetic == "exact" and not outweighed
        kinds = before.arithmetic, after.arithmetic
        yield Difference(f"arithmetic of {new.name}", *kinds, weaker, "weaker evidence" * weaker, location)


def _status(verdict: Verdict) -> str:
    return f"{verdict.status} ({verdict.message})" if verdict.status == "error" else verdict.status


def _comparisons(verdict: Verdict) -> dict[str, Comparison]:
    return {c.name: c for c in verdict.trial.comparisons} if verdict.trial else {}
