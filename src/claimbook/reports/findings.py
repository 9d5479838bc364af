"""The words for what a study found."""

from typing import Any

from claimbook.judging.outcomes import Comparison
from claimbook.model.studies import DIFFERENCE, Evidence, Finding
from claimbook.reports import notation


def extent(comparisons: list[Comparison], evidence: Evidence | None) -> str:
    """Short enough to stand beside a status. It speaks of the prediction with the weakest evidence."""
    found = [(c, c.measurement.finding) for c in comparisons if c.measurement.finding]
    weakest = [pair for pair in found if pair[1].evidence == evidence] or found
    comparison, finding = max(weakest, key=lambda pair: bool(pair[1].obstacle or pair[1].positive))
    cases = notation.count(comparison.measurement.size, "case")
    is_existence = comparison.prediction.for_ == "some"
    sought = "instance" if is_existence else "counterexample"
    match finding.evidence:
        case "counterexample":
            what = "an instance" if is_existence else "a counterexample"
            return f"{what}, {'in floating point only' if finding.obstacle else 'confirmed exactly'}"
        case "proved":
            proved = "proved impossible" if is_existence else "proved"
            return f"{proved} for positive entries, with zeros searched" if finding.positive else proved
        case "exhaustive":
            return f"no {sought} in any of its {cases}, without rounding"
        case "computed":
            return (
                f"no {sought} in any of its {cases}, in floating point"
                if comparison.decisive.witness
                else "computed"
            )
        case "searched":
            return f"no {sought} in a search of {cases}"
        case _:
            return f"no {sought} in {cases}"


def account(comparison: Comparison, finding: Finding) -> str:
    """A sentence or two on how the evidence was got, what it covers, and why it is no stronger."""
    cases = notation.count(comparison.measurement.size, "case")
    methods = _joined(finding.methods) or "as it stands"
    zeros = f"with positive entries in {_joined(finding.positive)}"
    match finding.evidence:
        case "counterexample" if finding.obstacle:
            return f"Found in floating point, and not confirmed, since {finding.obstacle}."
        case "counterexample":
            arithmetic = "exact" if comparison.measurement.arithmetic == "exact" else "ball"
            return f"Confirmed in {arithmetic} arithmetic, so rounding has no part in it."
        case "proved" if finding.positive:
            return f"Proved {methods}, {zeros}. Cases with zeros were searched, and are not proved."
        case "proved":
            return (
                f"Proved {methods}, for the whole domain."
                if comparison.decisive.witness
                else f"Proved {methods}."
            )
        case "exhaustive":
            return f"Each of the domain's {cases} was decided in exact or ball arithmetic."
        case "computed":
            done = f"Each of the domain's {cases} was tried, but not all could be decided without rounding."
        case "searched":
            done = f"Drawing and an optimiser's search tried {cases}."
        case _:
            done = f"Drawing tried {cases}."
    if finding.proved_for:
        done += f" Proved only for {'; '.join(finding.proved_for)}{f', {zeros}' if finding.positive else ''}."
    return f"{done} Not proved: {finding.obstacle}." if finding.obstacle else done


def of_a_formula(comparison: Comparison, finding: Finding) -> str:
    if not finding.sides:
        return "the formula is proved" if finding.evidence == "proved" else "no counterexample was found"
    return f"the formula fails{at_case(comparison.decisive.witness)}: {sides(finding)}"


def at_case(case: dict[str, Any] | None) -> str:
    return f" at {notation.witness(case)}" if case else ""


def sides(finding: Finding) -> str:
    left, right = finding.sides
    return f"the left side is {left}, and the right side is {right}"


def why_unproved(comparison: Comparison) -> str:
    finding = comparison.measurement.finding
    what = "the formula" if comparison.name == DIFFERENCE else repr(comparison.name)
    return f"{what} is not proved" + (f": {finding.obstacle}" if finding and finding.obstacle else "")


def _joined(words: tuple[str, ...]) -> str:
    return " and ".join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else "".join(words)
