"""How strong the evidence for a status is."""

from claimbook.judging.outcomes import Comparison, Outcome
from claimbook.model.studies import Evidence
from claimbook.records.models import Claim

# A claim with several predictions has the evidence of the weakest.
WEAKEST_FIRST: tuple[Evidence, ...] = ("sampled", "searched", "computed", "exhaustive", "proved")


def evidence_of(claim: Claim, trial: Outcome) -> Evidence:
    if any(comparison.measurement.finding for comparison in trial.comparisons):
        found = [_of_a_study(comparison) for comparison in trial.misses or trial.comparisons]
        return "counterexample" if "counterexample" in found else min(found, key=WEAKEST_FIRST.index)
    footprint = trial.receipt.footprint
    if claim.data and (footprint.opened or footprint.opaque):
        return "recomputed"
    if any(miss.prediction.for_ == "all" for miss in trial.misses):
        return "counterexample"
    return "sampled" if trial.receipt.job.seed is not None or footprint.unseeded else "computed"


def unproved_of(trial: Outcome) -> tuple[Comparison, ...]:
    return tuple(c for c in trial.comparisons if _of_a_study(c) not in ("proved", "exhaustive"))


def _of_a_study(comparison: Comparison) -> Evidence:
    finding = comparison.measurement.finding
    assert finding
    if comparison.prediction.for_ == "some" and finding.evidence == "counterexample":
        # What the study broke was the negation, and one confirmed instance proves that there is one.
        return "computed" if finding.obstacle else "proved"
    return finding.evidence
