"""The rules that tie one claim's fields together."""

from collections.abc import Iterator

from claimbook.errors import Problem
from claimbook.model.delimited import is_delimited
from claimbook.records.formats.document import Location
from claimbook.records.models import Claim

NEED_A_CHECK = ("predicts", "given", "expect", "variant", "controls", "data", "timeout", "over", "table")
NOT_WITH_A_FORMULA = ("check", "predicts", "given", "variant", "controls", "data", "run", "table")
NOT_WITH_A_PROGRAM = ("check", "variant", "controls", "over")


def field_problems(claim: Claim, unsound: set[str]) -> Iterator[Problem]:
    """A rule that reads an `unsound` field is passed over, since that field is reported already."""
    for reads, message in _broken(claim):
        if unsound.isdisjoint(reads):
            written = next((name for name in reads if (name,) in claim.document.lines), reads[0])
            yield claim.document.problem((written,), message)


def _broken(claim: Claim) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each broken rule, with the fields that it reads, the one to point at first."""
    if not claim.statement and not claim.formula:
        yield ("statement", "formula"), "missing 'statement'; state the claim fairly, in your own words"
    if not claim.falsifier and not claim.formula and claim.family != "fenced":
        yield (
            ("falsifier", "class", "formula"),
            f"missing 'falsifier'; say what would refute this {claim.class_} claim",
        )
    if not claim.scope and not claim.formula and claim.family == "derived":
        yield (
            ("scope", "class", "formula"),
            f"missing 'scope'; state the assumptions of this {claim.class_} claim",
        )
    if claim.expect != "refuted":
        for name in ("erratum", "corrected_by"):
            if getattr(claim, name):
                yield (name, "expect"), f"{name!r} goes only with `expect: refuted`; add that or remove this"
    if claim.fenced_by == "ledger" and claim.family != "fenced":
        yield (
            ("fenced_by", "class"),
            f"'fenced_by' goes only with a fenced class, not {claim.class_}; remove it",
        )
    if claim.corrected_by == claim.id:
        yield ("corrected_by",), "a claim cannot be corrected by itself; name the claim that mends it"
    for name in ("contradicts", "replicates"):
        if claim.id in getattr(claim, name):
            yield (name,), f"a claim cannot be in its own {name!r}; name the other claim"
    for other in set(claim.contradicts).intersection(claim.replicates):
        yield ("contradicts", "replicates"), f"{other!r} is both contradicted and replicated; choose one"
    yield from _of_a_study(claim)
    yield from _of_a_program(claim)
    yield from _of_a_table(claim)
    if not claim.is_checked:
        for name in claim.model_fields_set.intersection(NEED_A_CHECK):
            yield (name, "check", "formula", "run"), f"{name!r} needs a 'check'; name one or remove this"
        if not (claim.reason or claim.predicts or claim.table or claim.value):
            message = "missing 'reason'; say why there is no check, or add one"
            yield ("reason", "check", "predicts", "value", "formula", "run", "table"), message
        return
    if not (claim.predicts or claim.table or claim.formula):
        yield (
            ("predicts", "check", "run", "table"),
            "a check needs 'predicts'; give the bounds on what it measures",
        )
    if claim.expect != "holds" and not claim.reason:
        yield ("reason", "expect"), f"missing 'reason'; say why this claim is {claim.expect}"
    if claim.controls == ():
        yield ("controls",), "'controls' cannot be empty; name at least one, or remove it to use them all"
    elif claim.controls and claim.variant:
        yield ("controls", "variant"), "with 'variant' the plain call is the one control; remove 'controls'"
    if claim.expect != "illustrated" and claim.family == "fenced":
        message = f"a check cannot decide a fenced claim ({claim.class_}); use `expect: illustrated`"
        yield ("expect", "class"), message
    elif claim.expect != "illustrated" and claim.family == "empirical" and not claim.data:
        message = (
            "a simulation does not decide an empirical claim; name its 'data', or use `expect: illustrated`"
        )
        yield ("expect", "class", "data"), message


def _of_a_study(claim: Claim) -> Iterator[tuple[tuple[str, ...], str]]:
    if claim.formula:
        for name in claim.model_fields_set.intersection(NOT_WITH_A_FORMULA):
            yield (
                (name, "formula"),
                f"a formula is its own check and prediction; remove {name!r} or 'formula'",
            )
    elif not claim.over:
        for name in claim.model_fields_set.intersection(("where", "let", "proof")):
            yield (name, "over", "formula"), f"{name!r} needs 'over' or 'formula'; add one, or remove this"
    is_universal = any(prediction.for_ == "all" for prediction in claim.predicts.values()) or claim.formula
    if claim.proof == "required" and claim.expect == "refuted" and is_universal:
        yield ("proof", "expect"), "a counterexample refutes this claim, so it has no proof; remove 'proof'"


def _of_a_program(claim: Claim) -> Iterator[tuple[tuple[str, ...], str]]:
    if not claim.run:
        return
    for name in claim.model_fields_set.intersection(NOT_WITH_A_PROGRAM):
        yield (name, "run"), f"{name!r} is for a check in Python; remove it or 'run'"
    if not any(map(is_delimited, claim.data)):
        message = "a program's control is a run on scrambled data; name a CSV or TSV file under 'data'"
        yield ("data", "run"), message


def _of_a_table(claim: Claim) -> Iterator[tuple[tuple[str, ...], str]]:
    is_refuted = claim.table and claim.expect == "refuted"
    if claim.wrong_cells and not is_refuted:
        yield (
            ("wrong_cells", "table", "expect"),
            "'wrong_cells' goes only with a 'table' and `expect: refuted`",
        )
    if is_refuted and not (claim.wrong_cells or claim.predicts):
        message = "missing 'wrong_cells'; list the cells that miss, as [[row, column]]"
        yield ("wrong_cells", "expect", "predicts"), message
    if claim.table and claim.over:
        yield ("table", "over"), "a printed table is one fixed calculation; remove 'over' or 'table'"


def prose_fields(claim: Claim) -> Iterator[tuple[Location, str]]:
    for name in ("title", "statement", "scope", "falsifier", "reason", "notes", "class_note"):
        if text := getattr(claim, name):
            yield (name,), text
    for group, predictions in (("predicts", claim.predicts), ("given", claim.given)):
        yield from (((group, name, "why"), p.why) for name, p in predictions.items() if p.why)
    yield from ((("amendments", i, "reason"), a.reason) for i, a in enumerate(claim.amendments))
