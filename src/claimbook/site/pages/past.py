"""The part of a ledger's past that its pages show."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from claimbook.git.versions import Lineage
from claimbook.model.history import WITHDRAWN, Entry
from claimbook.records.naming import is_id
from claimbook.records.withdrawals import Withdrawal, from_git, from_history
from claimbook.reports.verdicts import Evaluation


class Past(NamedTuple):
    # Each result whose status differs from the one before, by the id that its claim has now or had last.
    changes: dict[str, list[Entry]]
    withdrawals: dict[str, Withdrawal]
    # The id to which each former id leads.
    redirects: dict[str, str]


def past_of(evaluation: Evaluation, history: Iterable[Entry]) -> Past:
    ledger = evaluation.ledger
    withdrawn = from_git(ledger, evaluation.version)
    # A claim that was renamed and later withdrawn keeps its earlier addresses too, unless they are in use.
    redirects = {
        name: id_
        for id_, withdrawal in withdrawn.items()
        for name in withdrawal.claim.formerly
        if is_id(name) and name not in ledger.claims and name not in ledger.withdrawn
    }
    redirects |= ledger.former_ids
    entries = defaultdict(list)
    for entry in history:
        entries[redirects.get(entry.claim, entry.claim)].append(entry)
    lineage = Lineage(ledger.root, evaluation.version)
    published = {
        id_: _published(own, lineage, is_current=id_ in ledger.claims or own[-1].status == WITHDRAWN)
        for id_, own in entries.items()
    }
    for id_ in ledger.withdrawn.keys() - withdrawn.keys():
        if withdrawal := from_history(ledger, id_, published.get(id_, [])):
            withdrawn[id_] = withdrawal
    return Past({id_: _changes(own) for id_, own in published.items()}, withdrawn, redirects)


def _published(entries: list[Entry], lineage: Lineage, *, is_current: bool) -> list[Entry]:
    """Leaves out slips that were never committed, and the results of other branches."""
    published: list[Entry] = []
    for entry in entries:
        # A build follows a run, so the last result is the one that the page shows.
        is_shown = is_current and entry is entries[-1]
        is_vouched_for = lineage.vouches_for(entry.commit, edited=entry.edited)
        # Running an old commit again, as in a bisection, is no change.
        goes_back = is_vouched_for and published and lineage.precedes(entry.commit, published[-1].commit)
        if is_shown or (is_vouched_for and not goes_back):
            published.append(entry)
    return published


def _changes(entries: list[Entry]) -> list[Entry]:
    results = (entry for entry in entries if entry.status != WITHDRAWN)
    return [next(stretch) for _, stretch in groupby(results, key=lambda entry: entry.status)]
