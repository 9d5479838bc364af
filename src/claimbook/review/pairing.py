"""Which claim of the new ledger is which of the old, also when its id has changed."""

from collections import defaultdict
from collections.abc import Callable

from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.review.fields import flat
from claimbook.review.revision import Revision


def _trial(claim: Claim) -> object:
    # An unchecked claim has no trial to be known by.
    return (claim.subject, claim.variant) if claim.is_checked else claim.id


# What marks an added claim as a removed one under a new id, surest first.
LIKENESSES: tuple[Callable[[Claim], object], ...] = (
    lambda claim: (flat(claim.statement), claim.check, claim.variant, flat(claim.title)),
    lambda claim: flat(claim.statement),
    lambda claim: (_trial(claim), frozenset(claim.predicts)),
    lambda claim: (claim.source, flat(claim.title)),
    _trial,
)


def old_ids(revision: Revision, new: Ledger) -> dict[str, str]:
    """The old id of each claim that both sides have. Withdrawing the old id does not hide a rename."""
    pairs = {id_: id_ for id_ in new.claims if id_ in revision.ids}
    gone = revision.ids - new.claims.keys()
    for name, id_ in new.former_ids.items():
        if name in gone and id_ not in pairs:
            pairs[id_] = name
            gone.remove(name)
    for likeness in LIKENESSES:
        candidates = defaultdict(list)
        for id_ in sorted(gone & revision.ledger.claims.keys(), reverse=True):
            candidates[likeness(revision.ledger.claims[id_])].append(id_)
        for id_ in sorted(new.claims.keys() - pairs.keys()):
            if matches := candidates[likeness(new.claims[id_])]:
                pairs[id_] = matches.pop()
                gone.remove(pairs[id_])
    return dict(sorted(pairs.items()))
