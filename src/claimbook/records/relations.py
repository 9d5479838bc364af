"""How one claim bears on another. A record states a relation once, and both claims have it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from claimbook.records.models import Claim

# Each field of a record, with the name of the same relation as the other claim has it.
INVERSES = {"contradicts": "contradicted_by", "replicates": "replicated_by"}


class Relation(NamedTuple):
    """`name` is a key or a value of INVERSES."""

    name: str
    other: str


def relations_by_claim(claims: Iterable[Claim]) -> dict[str, list[Relation]]:
    found = defaultdict(list)
    for claim in claims:
        for field, inverse in INVERSES.items():
            for other in getattr(claim, field):
                found[claim.id].append(Relation(field, other))
                found[other].append(Relation(inverse, claim.id))
    return {id_: sorted(relations) for id_, relations in found.items()}
