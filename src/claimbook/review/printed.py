"""The goalposts that lie outside a record's own fields: its printed table, and the grounds for its class."""

from collections.abc import Iterator

from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.records.tables import Table
from claimbook.review.fields import Difference, direction

REPLICATED = "OBSERVED-REPLICATED"
NO_REPLICATION = "no replication is on record"
MOST_CELLS = 20


def changed_cells(old: Table, new: Table) -> Iterator[Difference]:
    """Another order of the rows, or another spelling of the same number, changes nothing."""
    changed = []
    for place in old.cells | new.cells:
        before, after = old.cells.get(place), new.cells.get(place)
        if not (before and after):
            remark = "tighter" if after else "looser"
        elif before.prediction.limits != after.prediction.limits:
            remark = direction(before.prediction, after.prediction)
        else:
            continue
        texts = before.text if before else "", after.text if after else ""
        changed.append(Difference(f"table, {place}", *texts, True, remark, ("table",)))
    yield from changed[:MOST_CELLS]
    if rest := changed[MOST_CELLS:]:
        yield Difference("table", "", f"{len(rest):,} more changed", True, location=("table",))


def unfounded_promotion(old: Claim, new: Claim, ledger: Ledger) -> Iterator[Difference]:
    if new.class_ == REPLICATED != old.class_ and not _has_a_replication(new, ledger):
        yield Difference("class", old.class_, new.class_, True, NO_REPLICATION, ("class",), amendable=False)


def _has_a_replication(claim: Claim, ledger: Ledger) -> bool:
    """Whether a cited work is one, only a reviewer can tell."""
    relations = ledger.relations.get(claim.id, ())
    replications = [ledger.claims[other] for name, other in relations if name == "replicated_by"]
    standing = [other for other in replications if other.expect != "refuted" and other.family != "fenced"]
    return bool({*claim.cites, *(other.source for other in standing)} - {claim.source})
