"""The claims that contradict or replicate a claim, as its page shows them."""

from typing import NamedTuple

from claimbook.records.formats.values import Value, distance, same_units
from claimbook.records.models import Claim
from claimbook.site.pages.mentions import Mention
from claimbook.site.pages.outline import Outline


class Related(NamedTuple):
    relation: str
    claim: Mention
    value: Value | None
    # Whether its value can stand on one axis with that of the page's claim.
    comparable: bool
    distance: float | None


def related_to(outline: Outline, claim: Claim) -> list[Related]:
    found = []
    for relation, id_ in outline.ledger.relations.get(claim.id, ()):
        value = outline.ledger.claims[id_].value
        comparable, apart = False, None
        if claim.value and value:
            comparable, apart = same_units(claim.value, value), distance(claim.value, value)
        found.append(Related(relation, outline.mentions[id_], value, comparable, apart))
    return found
