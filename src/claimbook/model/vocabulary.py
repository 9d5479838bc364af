"""Classes, statuses and errata, each with its meaning in plain words."""

from typing import Literal, NamedTuple

from claimbook.model.studies import Evidence

Status = Literal[
    "holds", "refuted", "ambiguous", "illustrated", "unchecked", "failing", "vacuous", "error", "not run"
]


class Class(NamedTuple):
    family: Literal["derived", "empirical", "fenced"]
    meaning: str


CLASSES = {
    "MODELED": Class("derived", "It is put forward as following from a model or from mathematics."),
    "MODELED-CONTESTED": Class("derived", "It is put forward as following from a model, which is disputed."),
    "CONJECTURED": Class("derived", "A mathematical statement that nobody has proved yet."),
    "OBSERVED-REPLICATED": Class("empirical", "It was measured, and others have repeated the measurement."),
    "OBSERVED-SINGLE": Class("empirical", "One study or one group has measured it."),
    "OBSERVED-CONTESTED": Class("empirical", "It was measured, and the field disputes it."),
    "HYPOTHESIZED": Class("empirical", "A proposal that is not settled."),
    "INADMISSIBLE": Class("fenced", "As worded it cannot be tested, or it does not follow."),
    "NEGATIVE": Class("fenced", "It was looked into, and found not to be so."),
    "CONTESTED": Class("fenced", "A dispute over concepts, in which the ledger takes no side."),
    "NOT-MEASURED": Class("fenced", "Nobody is known to have measured it."),
    "NOT-SOURCED": Class("fenced", "A value whose origin could not be traced."),
    "NOT-ASSERTED": Class("fenced", "The source raises it and declines to claim it."),
    "SUPERSEDED": Class("fenced", "It was withdrawn or overturned, and stays as a warning."),
    "QUAESTIO-APERTA": Class("fenced", "A question that remains open."),
}

# A premise of one of these classes undermines what rests on it, whatever its status.
UNDERMINING_CLASSES = frozenset({"INADMISSIBLE", "NEGATIVE", "SUPERSEDED"})

STATUSES: dict[Status, str] = {
    "holds": "The check met every prediction, and each of its wrong variants missed one.",
    "refuted": "The check contradicts the claim, as recorded, and passes the nearest true case.",
    "ambiguous": "True on one fair reading of the source, and false on another.",
    "illustrated": "A computation bears on the claim but cannot decide it.",
    "unchecked": "It has no check. Its record says why, or gives a reported value.",
    "failing": "The check came out against what the record expects. One of them needs mending.",
    "vacuous": "The check came out as expected, but its controls did not show that it could do otherwise.",
    "error": "The check gave no answer.",
}
# A formula has no check, and needs no true case beside its counterexample.
OF_A_FORMULA: dict[Status, str] = {
    "holds": "No case was found that breaks the formula, and the same test refutes a slip of it.",
    "refuted": "A case breaks the formula, as recorded.",
}
# Strongest first.
EVIDENCE: dict[Evidence, str] = {
    "proved": "Shown for the whole domain, symbolically or by intervals. It says so if zeros are left out.",
    "exhaustive": "Every case of a finite domain, in exact or ball arithmetic.",
    "counterexample": "A case that misses. The claim's page says whether it was confirmed without rounding.",
    "searched": "An optimiser looked for the worst case, and found no miss.",
    "sampled": "Random cases only.",
    "recomputed": "Worked out from the claim's data.",
    "computed": "Any other fixed calculation.",
}
NOT_RUN: Status = "not run"
FLAGGED = frozenset({"failing", "vacuous", "error"})

# Gravest first.
ERRATA = {
    "error": "The claim is wrong as it was meant.",
    "overstated": "The claim is true only under a condition that the source leaves out.",
    "misprint": "The printed form is wrong, and the intended one stands.",
}

GLOSSARY = {
    "check": "What tests a claim: a function, a program, or the claim's own formula.",
    "prediction": "A bound that the record puts on something that the check measures.",
    "trial": "The run of the check that decides the claim.",
    "control": "A changed run that has to come out the other way, which shows that the check can fail.",
    "plain call": "The check as written. It is the control when the trial is a variant, such as a misprint.",
    "flagged": "Failing, vacuous or in error. A fault in the ledger, which says nothing yet of the source.",
    "undermined": "It rests on a premise that is refuted, flagged, inadmissible, negative or superseded.",
}
