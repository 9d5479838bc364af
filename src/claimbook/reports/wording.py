"""The words for what the judge found."""

import math
from fractions import Fraction
from typing import assert_never

from claimbook.errors import suggestion
from claimbook.judging import outcomes
from claimbook.judging.outcomes import Comparison, Fault, Judgement, Outcome
from claimbook.model.receipts import Arithmetic, Real, timed_out
from claimbook.model.studies import DIFFERENCE, Finding
from claimbook.records.formats.numbers import Number
from claimbook.records.prediction import Prediction
from claimbook.reports import cells, findings, notation

PLAIN_CALL = "the plain call"
ARITHMETIC: dict[Arithmetic, str] = {
    "exact": "exact arithmetic",
    "whole": "whole numbers",
    "rounded": "floating point",
}
FLOAT_DIGITS = 17
MOST_DIGITS = 100
CELLS_IN_A_MESSAGE = 3


def control_name(control: Outcome) -> str:
    return control.receipt.job.call.control or PLAIN_CALL


def slip_of(control: Outcome) -> Finding | None:
    """What came of a formula's control."""
    finding = control.comparisons[0].measurement.finding if control.comparisons else None
    return finding if finding and finding.slip else None


def digits(comparison: Comparison) -> int:
    """At least those of the bound, and enough to show on which side of it the decisive value lies."""
    value = comparison.decisive.value
    if value in {math.inf, -math.inf}:
        return notation.USUAL_DIGITS
    most = FLOAT_DIGITS if isinstance(value, float) else MOST_DIGITS
    for count in range(max(notation.USUAL_DIGITS, _written_digits(comparison.prediction)), most):
        shown = Fraction(notation.rounded(Fraction(value), count))
        if comparison.met:
            is_enough = comparison.prediction.assess(shown)[0]
        else:
            is_enough = not comparison.distance or abs(shown - Fraction(value)) * 10 <= comparison.distance
        if is_enough:
            return count
    return most


def _written_digits(prediction: Prediction) -> int:
    bounds = [value for value in vars(prediction).values() if isinstance(value, Number)]
    return max((len(str(abs(bound.value) // bound.unit)) for bound in bounds if bound.unit), default=0)


def shortfall(comparison: Comparison) -> str:
    """What follows "missed": by how much, and from what."""
    value, (low, high) = comparison.decisive.value, comparison.prediction.limits
    is_too_low = low is not None and (high is None or value < (low.value + high.value) / 2)
    limit = low if is_too_low else high
    assert limit
    end = _brief(limit.value, FLOAT_DIGITS - 2)
    if not comparison.distance:
        return f"since it equals {end}, and has to be {'above' if is_too_low else 'below'} that"
    distance = f"{_brief(comparison.distance, 3)} {comparison.prediction.units or ''}".rstrip()
    return f"by {distance} from the {'lower' if is_too_low else 'upper'} limit of {end}"


def _brief(value: Real, digits: int) -> str:
    """As a decimal, unless it reads better whole or as a fraction, like 12 or 1/3."""
    if isinstance(value, Fraction) and value.denominator > 1:
        is_plain = value.denominator < 1000 and 10**9 % value.denominator != 0
        # One that is too small for a float must not come out as 0.
        value = value if is_plain else notation.as_float(value) or value
    return notation.number(value, digits)


def compared(comparison: Comparison) -> str:
    if comparison.name == DIFFERENCE and (finding := comparison.measurement.finding):
        return findings.of_a_formula(comparison, finding)
    measured = notation.number(comparison.decisive.value, digits(comparison))
    return f"{comparison.name}: predicted {comparison.prediction}, measured {measured}"


def _all_compared(comparisons: tuple[Comparison, ...]) -> str:
    return "; ".join(map(compared, comparisons))


def fault(found: Fault) -> str:
    match found:
        case outcomes.JobFailed(error):
            return error
        case outcomes.TimedOut(seconds):
            return timed_out(seconds)
        case outcomes.NotMeasured(name, measured):
            return f"no measurement named {name!r}{suggestion(name, measured)}"
        case outcomes.CellNotMeasured():
            return cells.not_measured(found)
        case outcomes.OtherUnits(name, measured_in, predicted_in):
            if predicted_in is None:
                return f"{name!r} is measured in {measured_in}, but its prediction has no `units`; give them"
            return f"{name!r} is measured in {measured_in}, which cannot be converted to {predicted_in}"
        case outcomes.ConditionsMissed(comparisons):
            return f"a condition in `given` is not met: {_all_compared(comparisons)}"
        case outcomes.FigureFailed(error):
            return f"a figure could not be drawn: {error}"
        case outcomes.TrialMissed([comparison]) if comparison.name == DIFFERENCE:
            return compared(comparison)
        case outcomes.NotRefuted([comparison]) if comparison.name == DIFFERENCE:
            return f"recorded as refuted, but {compared(comparison)}"
        case outcomes.TrialMissed(comparisons):
            return f"the trial misses {_all_compared(comparisons)}"
        case outcomes.NotRefuted(comparisons):
            return f"recorded as refuted, but the trial meets a prediction: {_all_compared(comparisons)}"
        case outcomes.CellsMissed(missed, beside_wrong_cells):
            which = notation.count(len(missed), "cell") + (
                " outside `wrong_cells`" if beside_wrong_cells else ""
            )
            return f"the trial misses {which}: {'; '.join(cells.listed(missed, CELLS_IN_A_MESSAGE))}"
        case outcomes.CellsNotWrong(met):
            return f"listed in `wrong_cells`, but met: {'; '.join(cells.listed(met, CELLS_IN_A_MESSAGE))}"
        case outcomes.ScramblingUnnoticed():
            return (
                "the outcome is the same on scrambled data; compute it from the paths that are passed in, "
                "and predict a number that depends on them"
            )
        case outcomes.ControlShowsNothing(control):
            name = control_name(control)
            return f"the control {name!r} neither meets every cell, nor misses one that the trial meets"
        case outcomes.ControlGaveNoAnswer(control):
            return f"in the control {control_name(control)!r}: {obstacle(control)}"
        case outcomes.ControlPassed(control):
            return f"the control {control_name(control)!r} meets every prediction"
        case outcomes.TrueCaseMissed(control, comparison):
            name = control_name(control)
            return f"the control {name!r} should be a true case, but misses {compared(comparison)}"
        case outcomes.NeverMissed(prediction):
            return f"no control misses the prediction {prediction!r}"
        case outcomes.DataNotOpened():
            return "the check never opens the claim's `data`; read it there, or remove it from the record"
        case outcomes.CaseNotBorneOut(name):
            return (
                f"the search found a case for {name!r} that its value does not bear out; give it a tolerance"
            )
        case outcomes.NoSlipRefuted():
            return "no slip of the formula could be refuted, so its test has not shown that it can fail"
        case outcomes.NotProved(comparisons):
            return f"`proof: required`, but {'; '.join(map(findings.why_unproved, comparisons))}"
        case _:
            assert_never(found)


def obstacle(outcome: Outcome) -> str:
    return fault(outcome.obstacle) if outcome.obstacle else ""


def extent(judgement: Judgement) -> str:
    """How far the evidence reaches, since sampling is not proof."""
    claim, trial = judgement.claim, judgement.trial
    if trial is None:
        return "no check" if judgement.status == "unchecked" else "no current result"
    if judgement.status == "error":
        return "no answer"
    if trial.cells:
        return cells.score(trial) + (
            ", recomputed from the data" if judgement.evidence == "recomputed" else ""
        )
    comparisons = trial.misses or list(trial.comparisons)
    widest = max(comparisons, key=lambda comparison: comparison.measurement.size)
    size = widest.measurement.size
    cases = notation.count(size, "case")
    footprint = trial.receipt.footprint
    if claim.expect == "illustrated":
        # "No counterexample" would read as support.
        return f"{cases} computed" if size > 1 else "a computed example"
    if widest.measurement.finding:
        reading = ", on one reading" if judgement.status == "ambiguous" else ""
        return findings.extent(comparisons, judgement.evidence) + reading
    if claim.family == "empirical":
        # A check that notices scrambled data has read it, even if that was not seen.
        is_scrambled = any(control.is_scrambled for control in judgement.controls)
        if footprint.opened or (is_scrambled and not judgement.flagged):
            return "recomputed from the data"
        return (
            "recomputed from the data, whose reading is unseen"
            if footprint.opaque
            else "its data was not read"
        )

    is_sampled = trial.receipt.job.seed is not None or footprint.unseeded
    is_exact = not is_sampled and all(c.measurement.arithmetic == "exact" for c in comparisons)
    if widest.prediction.for_ == "some":
        parts = [f"an instance found among {cases}" if widest.met else f"no instance found in {cases}"]
    elif size > 1:
        parts = [f"no counterexample in {cases}" if widest.met else f"a counterexample among {cases}"]
    elif not widest.met:
        parts = ["one counterexample"]
    elif footprint.unseeded:
        return "one value from unseeded draws"
    elif is_sampled:
        return "one value from a seeded run"
    else:
        return "exact" if is_exact else "one computed value"
    if is_exact:
        parts.append("exact")
    if footprint.unseeded:
        parts.append("unseeded")
    if (seed := trial.receipt.job.call.kept_seed) is not None:
        parts.append(f"on the kept seed {seed}")
    if judgement.status == "ambiguous":
        parts.append("on one reading")
    return ", ".join(parts)
