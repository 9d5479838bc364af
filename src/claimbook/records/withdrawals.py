"""What a withdrawn claim said. Its record is gone from the ledger, and git still has it."""

import posixpath
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from claimbook.errors import ClaimbookError
from claimbook.git.commands import git, names
from claimbook.model.history import Version
from claimbook.records.fields import canonical
from claimbook.records.formats.document import parse
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.records.studies import with_domain
from claimbook.records.validation import fit


class Withdrawal(NamedTuple):
    date: str
    # As it last stood in a commit.
    claim: Claim


def withdrawals(ledger: Ledger, version: Version) -> dict[str, Withdrawal]:
    """Those of the withdrawn ids whose last record can be found and read."""
    if not ledger.withdrawn or not version.commit:
        return {}
    found = {}
    for id_, (file, commit, date) in _last_records(ledger, version.commit).items():
        with suppress(ClaimbookError):
            text = git(ledger.root, "cat-file", "blob", f"{commit}:./{file}")
            document = parse(file, text.removeprefix("\ufeff").encode(errors="replace").decode())
            claim, unsound = fit(Claim, document, [], id=id_, document=document)
            source = ledger.sources.get(claim.source)
            claim = claim.model_copy(update={"macros": source.macros if source else ledger.macros})
            if unsound.isdisjoint({"title", "statement"}):
                found[id_] = Withdrawal(date, with_domain(claim, unsound, []))
    return found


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
