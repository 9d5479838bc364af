"""Runs a job that has a study, and gives what it found as measurements."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from claimbook.domains import cases, plainness
from claimbook.domains.study import Investigation, Result
from claimbook.domains.subjects import FormulaSubject, Subject
from claimbook.domains.tally import Seen
from claimbook.errors import Refusal
from claimbook.formulas.formula import Formula, FormulaError, parse
from claimbook.model.receipts import Arithmetic, Extreme, Measurement
from claimbook.model.redaction import Redactor
from claimbook.model.studies import DIFFERENCE, Goal, Study, formula_goal
from claimbook.running.witnesses import as_json

# Where drawing refutes no slip, this many are searched as well.
SLIPS_SEARCHED = 3


def study_formula(study: Study, rng: np.random.Generator, redact: Redactor) -> dict[str, Measurement]:
    formula = parse(study.formula, study.domain.names, dict(study.domain.let))
    try:
        if study.is_trial:
            return study_subject(FormulaSubject(formula), study, rng, redact)
        return _refute_a_slip(formula, study, rng, redact)
    except FormulaError as error:
        raise Refusal(f"formula: {error}") from None


def study_subject(
    subject: Subject, study: Study, rng: np.random.Generator, redact: Redactor, *, quick: bool = False
) -> dict[str, Measurement]:
    investigation = Investigation(subject, study, rng, quick=quick)
    # Overflow and the like are expected at the ends of the scales, and are looked into case by case.
    with np.errstate(all="ignore"):
        results = investigation.run()
        measured = {
            goal.name: _judged(investigation, goal, results[goal.name], redact) for goal in study.goals
        }
    tally = investigation.tally
    for name in tally.lowest:
        ends = (_extreme(extremes[name], redact) for extremes in (tally.lowest, tally.highest))
        measured.setdefault(redact(name), Measurement(next(ends), next(ends), tally.cases, "rounded"))
    return measured


def _judged(investigation: Investigation, goal: Goal, result: Result, redact: Redactor) -> Measurement:
    """Only the floats that meet the goal count, so its extremes miss just if the study found a miss."""
    tally = investigation.tally
    finding = result.finding._replace(obstacle=redact(result.finding.obstacle))
    ends = [_extreme(seen[goal.name], redact) for seen in (tally.lowest, tally.highest) if goal.name in seen]
    arithmetic: Arithmetic = "rounded"
    if result.miss:
        witness = {
            name: as_json(cases.as_witness(value), redact) for name, value in (finding.case or {}).items()
        }
        miss = Extreme(result.miss.value, witness)
        # A float that meets the rounded bound may lie beyond an exact miss, which must still be an end.
        if len(ends) == 2 and ends[0].value <= miss.value <= ends[1].value:
            ends.remove(min(ends, key=lambda end: abs(end.value - plainness.as_float(miss.value))))
        ends.append(miss)
        arithmetic = "exact" if result.miss.is_rational else "rounded"
    elif not ends:
        ends.append(Extreme(investigation.some_value(goal), {}))
    ends.sort(key=lambda end: end.value)
    return Measurement(ends[0], ends[-1], max(1, tally.cases), arithmetic, finding=finding)


def _extreme(seen: Seen, redact: Redactor) -> Extreme:
    return Extreme(seen.value, {name: as_json(value, redact) for name, value in seen.inputs().items()})


def _refute_a_slip(
    formula: Formula, study: Study, rng: np.random.Generator, redact: Redactor
) -> dict[str, Measurement]:
    """The first slip that is refuted. If none is, the measurement has no counterexample."""
    unrefuted: dict[str, Measurement] = {}
    for (description, slip), quick in _attempts(formula):
        of_slip = study._replace(goals=(formula_goal(slip.relation),), kept=())
        try:
            measured = study_subject(FormulaSubject(slip), of_slip, rng, redact, quick=quick)[DIFFERENCE]
        except (FormulaError, Refusal):
            continue  # the slip made it too large, or undefined everywhere
        assert measured.finding
        unrefuted = {
            DIFFERENCE: measured._replace(finding=measured.finding._replace(slip=(description, slip.latex())))
        }
        if measured.finding.evidence == "counterexample":
            break
    if not unrefuted:
        raise Refusal("no slip of the formula could be tested")
    return unrefuted


def _attempts(formula: Formula) -> Iterator[tuple[tuple[str, Formula], bool]]:
    yield from ((slip, True) for slip in formula.slips())
    yield from ((slip, False) for slip in islice(formula.slips(), SLIPS_SEARCHED))
