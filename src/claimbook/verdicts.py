"""The judge: records and receipts in, verdicts out. It reads no file and runs no check."""

import shlex
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from claimbook import notation
from claimbook.errors import suggestion
from claimbook.jobs import control_calls, trial_call
from claimbook.receipts import Call, Extreme, Measurement, Real, Receipt, timed_out
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.records.prediction import Prediction
from claimbook.vocabulary import FLAGGED, NOT_RUN, STATUSES, UNDERMINING_CLASSES, Status


class Comparison(NamedTuple):
    """A prediction beside its measurement. `decisive` is the counterexample, instance or closest case."""

    name: str
    prediction: Prediction
    measurement: Measurement
    met: bool
    decisive: Extreme
    margin: Real

    @property
    def distance(self) -> Real:
        """How far the decisive value lies from the bound, on whichever side."""
        return self.margin if self.met else -self.margin

    @property
    def digits(self) -> int:
        """Enough to tell the decisive value from a bound that it misses."""
        value = self.decisive.value
        if self.met or not isinstance(value, float):
            return 6
        shown = (n for n in range(6, 17) if not self.prediction.assess(float(f"{value:.{n}g}"))[0])
        return next(shown, 17)

    def __str__(self) -> str:
        measured = notation.number(self.decisive.value, self.digits)
        return f"{self.name}: predicted {self.prediction}, measured {measured}"


class Outcome(NamedTuple):
    """One job as one claim sees it: its trial, or one of its controls."""

    name: str
    receipt: Receipt
    comparisons: tuple[Comparison, ...] = ()
    conditions: tuple[Comparison, ...] = ()
    error: str = ""

    @property
    def drawing_error(self) -> str:
        return next((picture.error for picture in self.receipt.pictures if picture.error), "")

    @property
    def met(self) -> bool | None:
        return None if self.error else all(comparison.met for comparison in self.comparisons)


class Verdict(NamedTuple):
    claim: Claim
    status: Status
    message: str = ""
    trial: Outcome | None = None
    controls: tuple[Outcome, ...] = ()
    undermined_by: tuple[str, ...] = ()

    @property
    def flagged(self) -> bool:
        return self.status in FLAGGED

    @property
    def extent(self) -> str:
        """How far the evidence reaches, since sampling is not proof."""
        if not self.trial or self.status == "error":
            return (
                "no answer"
                if self.trial
                else "no check"
                if self.status == "unchecked"
                else "no current result"
            )
        comparisons = [c for c in self.trial.comparisons if not c.met] or self.trial.comparisons
        widest = max(comparisons, key=lambda comparison: comparison.measurement.size)
        cases = notation.count(widest.measurement.size, "case")
        sampled = self.trial.receipt.job.seed is not None
        # A count of sampled cases is an integer, and no more exact for that.
        exact = all(c.measurement.exact for c in comparisons) and not sampled
        if self.claim.expect == "illustrated":
            return (
                f"{cases} computed" if widest.measurement.size > 1 else "a computed example"
            )  # "no counterexample" would read as support
        if self.claim.family == "empirical":
            return "recomputed from the data"
        if widest.prediction.for_ == "some":
            found = f"an instance found among {cases}" if widest.met else f"no instance found in {cases}"
        elif widest.measurement.size == 1 and not widest.met:
            found = "one counterexample"
        elif widest.measurement.size == 1:
            return "exact" if exact else "one value from a seeded run" if sampled else "one computed value"
        else:
            found = f"no counterexample in {cases}" if widest.met else f"a counterexample among {cases}"
        return found + ", exact" * exact + ", on one reading" * (self.status == "ambiguous")

    def command(self, seed: int) -> str:
        """The command that repeats it."""
        if self.trial and self.trial.drawing_error:
            return "claimbook build"
        id_ = self.claim.id
        selector = shlex.quote(f"claims/{id_}" if id_.startswith("-") else id_)
        return f"claimbook run {selector} --fresh --seed {seed}"


@dataclass(frozen=True)
class Evaluation:
    """The verdicts on the selected claims, by id, and how many jobs were run and reused for them."""

    ledger: Ledger
    verdicts: dict[str, Verdict] = field(repr=False)
    seed: int
    ran: int
    reused: int

    @property
    def receipts(self) -> list[Receipt]:
        return [o.receipt for v in self.verdicts.values() if v.trial for o in (v.trial, *v.controls)]

    @property
    def flagged(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts.values() if verdict.flagged]


def tally(verdicts: Iterable[Verdict]) -> dict[Status, int]:
    """How many have each status, in the usual order of statuses."""
    counts = Counter(verdict.status for verdict in verdicts)
    return {status: counts[status] for status in (*STATUSES, NOT_RUN) if counts[status]}


def judge(ledger: Ledger, ids: Iterable[str], receipts: Mapping[Call, Receipt]) -> dict[str, Verdict]:
    """The verdicts on these claims and their premises."""
    verdicts: dict[str, Verdict] = {}
    # What each claim passes on to those that rest on it. A long chain shares one tuple.
    doubts: dict[str, tuple[str, ...]] = {}
    for id_ in ledger.with_premises(ids):
        claim = ledger.claims[id_]
        verdict = judge_claim(ledger, claim, receipts)
        inherited = doubts[id_] = _union([doubts[premise] for premise in claim.depends_on])
        if verdict.flagged or verdict.status == "refuted" or claim.class_ in UNDERMINING_CLASSES:
            doubts[id_] = _union([inherited, (id_,)])
        verdicts[id_] = verdict._replace(undermined_by=inherited) if inherited else verdict
    return verdicts


def _union(groups: list[tuple[str, ...]]) -> tuple[str, ...]:
    groups = [group for group in groups if group]
    return (
        groups[0] if len(groups) == 1 else tuple(dict.fromkeys(sorted(i for group in groups for i in group)))
    )


def judge_claim(ledger: Ledger, claim: Claim, receipts: Mapping[Call, Receipt]) -> Verdict:
    if not claim.check:
        return Verdict(claim, "unchecked")
    calls = control_calls(ledger, claim)
    if any(call not in receipts for call in (trial_call(claim), *calls.values())):
        return Verdict(claim, NOT_RUN)
    timeout = ledger.timeout(claim)
    trial = _outcome("trial", receipts[trial_call(claim)], claim.predicts, claim.given, timeout)
    controls = tuple(
        _outcome(name, receipts[call], claim.predicts, {}, timeout) for name, call in calls.items()
    )
    return Verdict(claim, *_status(claim, trial, controls), trial, controls)


def _outcome(
    name: str, receipt: Receipt, predicts: dict[str, Prediction], given: dict[str, Prediction], timeout: float
) -> Outcome:
    if receipt.error:
        return Outcome(name, receipt, error=receipt.error)
    # A job that claims share may have been allowed longer than this one allows.
    if receipt.elapsed > timeout:
        return Outcome(name, receipt, error=timed_out(timeout))
    measured = receipt.measurements
    for wanted in (*predicts, *given):
        if wanted not in measured:
            return Outcome(
                name, receipt, error=f"no measurement named {wanted!r}{suggestion(wanted, measured)}"
            )
    comparisons = tuple(compare(key, prediction, measured[key]) for key, prediction in predicts.items())
    conditions = tuple(compare(key, prediction, measured[key]) for key, prediction in given.items())
    unmet = "; ".join(str(condition) for condition in conditions if not condition.met)
    return Outcome(
        name, receipt, comparisons, conditions, unmet and f"a condition in `given` is not met: {unmet}"
    )


def compare(name: str, prediction: Prediction, measurement: Measurement) -> Comparison:
    """A prediction allows one unbroken range, so the two extremes decide it."""
    ends = [(*prediction.assess(end.value), end) for end in (measurement.lowest, measurement.highest)]
    met, margin, decisive = (max if prediction.for_ == "some" else min)(ends, key=lambda end: end[:2])
    return Comparison(name, prediction, measurement, met, decisive, margin)


def _status(claim: Claim, trial: Outcome, controls: tuple[Outcome, ...]) -> tuple[Status, str]:
    refutation = claim.expect == "refuted"
    if trial.error:
        return "error", trial.error
    if trial.drawing_error:
        return "error", f"a figure could not be drawn: {trial.drawing_error}"
    if surprises := "; ".join(str(c) for c in trial.comparisons if c.met == refutation):
        lead = "recorded as refuted, but the trial meets a prediction" if refutation else "the trial misses"
        return "failing", f"{lead}: {surprises}" if refutation else f"{lead} {surprises}"
    for control in controls:
        if control.error:
            return "error", f"in the control {control.name!r}: {control.error}"
    if refutation:
        faults = [
            f"the control {control.name!r} should be a true case, but misses {comparison}"
            for control in controls
            for comparison in control.comparisons
            if not comparison.met
        ]
    else:
        missed = {c.name for control in controls for c in control.comparisons if not c.met}
        faults = [
            f"the control {control.name!r} meets every prediction" for control in controls if control.met
        ]
        faults += [
            f"no control misses the prediction {name!r}" for name in claim.predicts if name not in missed
        ]
    return ("vacuous", "; ".join(faults)) if faults else (claim.expect, "")
