"""Completes a claim that has a formula or a domain."""

from claimbook.errors import Problem
from claimbook.records.formats import prose
from claimbook.records.models import Claim, Derived

FIELDS = frozenset({"over", "where", "let", "formula"})


def with_domain(claim: Claim, unsound: set[str], problems: list[Problem]) -> Claim:
    """With its domain, and with the prose that its formula implies."""
    if not (claim.formula or claim.over) or unsound & FIELDS:
        return claim
    # Only now, since most ledgers need not pay for importing the formulas.
    from claimbook.records.domain_prose import domain_lines, implied_prose, typeset
    from claimbook.records.domains import BadDomain, read_domain

    try:
        domain, formula, conditions = read_domain(claim)
    except BadDomain as error:
        problems.append(claim.document.problem(error.location, str(error)))
        return claim
    derived = Derived(domain, tuple(domain_lines(claim, conditions)))
    if not formula:
        return claim.model_copy(update={"derived": derived})
    derived = derived._replace(typeset_formula=typeset(formula), relation=formula.relation)
    if faults := prose.render(derived.typeset_formula).faults:
        problems.append(claim.document.problem(("formula",), f"formula: when typeset, {faults[0].message}"))
    implied = implied_prose(claim, formula, conditions)
    missing = {name: text for name, text in implied.items() if not getattr(claim, name)}
    return claim.model_copy(update={"derived": derived, **missing})
