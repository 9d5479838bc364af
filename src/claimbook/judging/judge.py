"""How a status follows from a record and its receipts."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from operator import itemgetter

from claimbook.judging.controls import weak_refutation, weak_support
from claimbook.judging.evidence import evidence_of, unproved_of
from claimbook.judging.outcomes import (
    CaseNotBorneOut,
    Comparison,
    ConditionsMissed,
    ControlGaveNoAnswer,
    DataNotOpened,
    Fault,
    FigureFailed,
    JobFailed,
    Judgement,
    NoSlipRefuted,
    NotMeasured,
    NotProved,
    NotRefuted,
    OtherUnits,
    Outcome,
    TimedOut,
    TrialMissed,
)
from claimbook.judging.tables import first_gap, judge_cells, surprising_cells
from claimbook.model.jobs import Call
from claimbook.model.receipts import Measurement, Receipt
from claimbook.model.vocabulary import NOT_RUN, UNDERMINING_CLASSES, Status
from claimbook.planning import calls
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.records.prediction import Prediction


def judge(ledger: Ledger, ids: Iterable[str], receipts: Mapping[Call, Receipt]) -> dict[str, Judgement]:
    """`ids` must hold each claim's premises before it, as `Ledger.with_premises` gives them."""
    judgements: dict[str, Judgement] = {}
    # What each claim passes on to those that rest on it. A long chain shares one tuple.
    doubts: dict[str, tuple[str, ...]] = {}
    for id_ in ids:
        claim = ledger.claims[id_]
        judgement = judge_claim(ledger, claim, receipts)
        inherited = _union([doubts[premise] for premise in claim.depends_on])
        is_in_doubt = (
            judgement.flagged or judgement.status == "refuted" or claim.class_ in UNDERMINING_CLASSES
        )
        doubts[id_] = _union([inherited, (id_,)]) if is_in_doubt else inherited
        judgements[id_] = replace(judgement, undermined_by=inherited) if inherited else judgement
    return judgements


def _union(groups: list[tuple[str, ...]]) -> tuple[str, ...]:
    groups = [group for group in groups if group]
    if len(groups) == 1:
        return groups[0]
    return tuple(sorted(set().union(*groups)))


def judge_claim(ledger: Ledger, claim: Claim, receipts: Mapping[Call, Receipt]) -> Judgement:
    needed = calls(ledger, claim)
    if not needed:
        return Judgement(claim, "unchecked")
    if any(call not in receipts for call in needed):
        return Judgement(claim, NOT_RUN)
    trial_calls = [needed[0], *(call for call in needed if call.kept_seed is not None)]
    control_calls = needed[len(trial_calls) :]
    trials = [_trial(ledger, claim, receipts[call]) for call in trial_calls]
    controls = tuple(_control(ledger, claim, receipts[call]) for call in control_calls)
    # A counterexample on a kept seed stands, whatever the ledger's own seed gives.
    trial = next((trial for trial in trials if not trial.met), trials[0])
    status, faults = _status(claim, trial, controls)
    evidence = None if status == "error" else evidence_of(claim, trial)
    return Judgement(claim, status, tuple(faults), trial, controls, evidence)


def _trial(ledger: Ledger, claim: Claim, receipt: Receipt) -> Outcome:
    outcome = _outcome(receipt, claim.predictions, claim.given, ledger.timeout(claim))
    if not claim.table or outcome.obstacle:
        return outcome
    table = ledger.tables[claim.table]
    return outcome._replace(obstacle=first_gap(table, receipt), cells=judge_cells(table, receipt.cells or {}))


def _control(ledger: Ledger, claim: Claim, receipt: Receipt) -> Outcome:
    """What a wrong variant leaves out is neither met nor missed. A true case has to meet each prediction."""
    predictions = claim.predictions
    if claim.expect != "refuted" or receipt.job.call.scrambled:
        predictions = {name: p for name, p in predictions.items() if name in receipt.measurements}
    outcome = _outcome(receipt, predictions, {}, ledger.timeout(claim))
    if not claim.table or outcome.obstacle:
        return outcome
    return outcome._replace(cells=judge_cells(ledger.tables[claim.table], receipt.cells or {}))


def _outcome(
    receipt: Receipt, predicts: dict[str, Prediction], given: dict[str, Prediction], timeout: float
) -> Outcome:
    if receipt.error:
        return Outcome(receipt, obstacle=JobFailed(receipt.error))
    # A job that claims share may have been allowed longer than this one allows.
    if receipt.elapsed > timeout:
        return Outcome(receipt, obstacle=TimedOut(timeout))
    compared = []
    for name, prediction in (*predicts.items(), *given.items()):
        if name not in receipt.measurements:
            return Outcome(receipt, obstacle=NotMeasured(name, tuple(receipt.measurements)))
        measured = receipt.measurements[name]
        converted = _in_units(measured, prediction.units)
        if converted is None:
            return Outcome(receipt, obstacle=OtherUnits(name, measured.units, prediction.units))
        compared.append(compare(name, prediction, converted))
    comparisons, conditions = tuple(compared[: len(predicts)]), tuple(compared[len(predicts) :])
    if doubted := next(filter(_belies_its_study, comparisons), None):
        return Outcome(receipt, obstacle=CaseNotBorneOut(doubted.name))
    missed = tuple(condition for condition in conditions if not condition.met)
    return Outcome(receipt, comparisons, conditions, ConditionsMissed(missed) if missed else None)


def _belies_its_study(comparison: Comparison) -> bool:
    """A slip's case speaks of another relation. With `for: some`, the case should meet the bound."""
    finding = comparison.measurement.finding
    if not finding or finding.evidence != "counterexample" or finding.slip:
        return False
    return comparison.met == (comparison.prediction.for_ == "all")


def _in_units(measurement: Measurement, units: str | None) -> Measurement | None:
    """A plain number is taken to be in the units of its prediction."""
    if not measurement.units or (measurement.units == "dimensionless" and not units):
        return measurement
    return (measurement.converted or {}).get(units or "")


def compare(name: str, prediction: Prediction, measurement: Measurement) -> Comparison:
    """A prediction allows one unbroken range, so the two extremes decide it."""
    lowest, highest = measurement.lowest, measurement.highest
    assessed = [(prediction.assess(lowest.value), lowest)]
    if highest != lowest:
        assessed.append((prediction.assess(highest.value), highest))
    choose = max if prediction.for_ == "some" else min
    (met, margin), end = choose(assessed, key=itemgetter(0))
    return Comparison(name, prediction, measurement, met, end, margin)


def _status(claim: Claim, trial: Outcome, controls: tuple[Outcome, ...]) -> tuple[Status, list[Fault]]:
    is_refutation = claim.expect == "refuted"
    if trial.obstacle:
        return "error", [trial.obstacle]
    if trial.drawing_error:
        return "error", [FigureFailed(trial.drawing_error)]
    faults: list[Fault] = []
    if surprises := tuple(c for c in trial.comparisons if c.met == is_refutation):
        faults.append(NotRefuted(surprises) if is_refutation else TrialMissed(surprises))
    faults += surprising_cells(claim, trial)
    if faults:
        return "failing", faults
    for control in controls:
        if control.obstacle:
            return "error", [ControlGaveNoAnswer(control)]
    if claim.formula:
        faults = [NoSlipRefuted() for control in controls if control.met]
    else:
        faults = list(weak_refutation(trial, controls) if is_refutation else weak_support(trial, controls))
    if _ignores_its_data(claim, trial):
        faults.append(DataNotOpened())
    if faults:
        return "vacuous", faults
    if claim.proof == "required" and (unproved := unproved_of(trial)):
        return "error", [NotProved(unproved)]
    return claim.expect, []


def _ignores_its_data(claim: Claim, trial: Outcome) -> bool:
    """Of an opaque job that cannot be known."""
    footprint = trial.receipt.footprint
    return bool(claim.data) and not footprint.opaque and set(claim.data).isdisjoint(footprint.opened)
