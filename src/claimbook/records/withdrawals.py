"""What a withdrawn claim said. Its record is gone, but git or the history still has its words."""

import posixpath
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from claimbook.errors import ClaimbookError
from claimbook.git.commands import git, names
from claimbook.model.history import Entry, Version
from claimbook.records.fields import canonical
from claimbook.records.formats.document import Document, parse
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.records.studies import with_domain
from claimbook.records.validation import fit


class Withdrawal(NamedTuple):
    date: str
    # As it last stood.
    claim: Claim


def from_git(ledger: Ledger, version: Version) -> dict[str, Withdrawal]:
    """Those of the withdrawn ids whose last record can be found and read."""
    if not ledger.withdrawn or not version.commit:
        return {}
    found = {}
    for id_, (file, commit, date) in _last_records(ledger, version.commit).items():
        with suppress(ClaimbookError):
            text = git(ledger.root, "cat-file", "blob", f"{commit}:./{file}")
            document = parse(file, text.removeprefix("\ufeff").encode(errors="replace").decode())
            if claim := _claim(ledger, id_, document):
                found[id_] = Withdrawal(date, claim)
    return found


def from_history(ledger: Ledger, id_: str, entries: Sequence[Entry]) -> Withdrawal | None:
    """For a record that git does not have. The date is that of the first run without it."""
    worded = [index for index, entry in enumerate(entries) if entry.title]
    if not worded:
        return None
    last, later = entries[worded[-1]], entries[worded[-1] + 1 :]
    claim = _claim(ledger, id_, Document("", "", {"title": last.title, "statement": last.statement}))
    return Withdrawal(later[0].first[:10] if later else "", claim) if claim else None


def _claim(ledger: Ledger, id_: str, document: Document) -> Claim | None:
    """As much of an old record as can still be read, if that has its words."""
    claim, unsound = fit(Claim, document, [], id=id_, document=document)
    if unsound & {"title", "statement"}:
        return None
    source = ledger.sources.get(claim.source)
    claim = claim.model_copy(update={"macros": source.macros if source else ledger.macros})
    return with_domain(claim, unsound, [])


def _last_records(ledger: Ledger, head: str) -> dict[str, tuple[str, str, str]]:
    """Each withdrawn id's file, the last commit that has it, and the day on which it was deleted."""
    deleted = ("--diff-filter=D", "--no-renames", "--name-only", "--relative", "-z")
    today = datetime.now(UTC).date().isoformat()
    places = [(file, head, today) for file in names(git(ledger.root, "diff", *deleted, head, "--", "claims"))]
    log = git(ledger.root, "log", *deleted, "--no-show-signature", "--format=/%H %cs", head, "--", "claims")
    commit = date = ""
    for item in (name.lstrip("\n") for name in names(log)):
        if item.startswith("/"):  # which no path does
            commit, date = item[1:].split()
        else:
            places.append((item, f"{commit}^", date))
    # The newest comes first, and so has to be put in last.
    by_id = {_id_of(place[0]): place for place in reversed(places)}
    return {id_: by_id[id_] for id_ in ledger.withdrawn if id_ in by_id}


def _id_of(file: str) -> str:
    return canonical(posixpath.splitext(file)[0].removeprefix("claims/"))
