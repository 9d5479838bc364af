"""The commands that show stored results, and run no check."""

from typing import Annotated

from typer import Option

from claimbook.cli import output
from claimbook.cli.options import Id, Selectors
from claimbook.errors import ClaimbookError, suggestion
from claimbook.model.history import SHORT_COMMIT, Entry
from claimbook.model.vocabulary import CLASSES, EVIDENCE, NOT_RUN, STATUSES


def list_(
    selectors: Selectors = None,
    class_: Annotated[list[str] | None, Option("--class", metavar="CLASS", help="Only this class.")] = None,
    status: Annotated[
        list[str] | None, Option("--status", metavar="STATUS", help="Only this status.")
    ] = None,
    evidence: Annotated[list[str] | None, Option(metavar="KIND", help="Only this evidence.")] = None,
    source: Annotated[list[str] | None, Option(metavar="KEY", help="Only this source.")] = None,
    tag: Annotated[list[str] | None, Option("--tag", metavar="TAG", help="Only this tag.")] = None,
) -> None:
    """List the claims with their stored statuses. Runs no check."""
    from claimbook.api import open_workspace
    from claimbook.caching import ledgers
    from claimbook.reports import text

    ledger = ledgers.load()
    classes = _known("class", class_, list(CLASSES))
    statuses = _known("status", status, [*STATUSES, NOT_RUN])
    kinds = _known("evidence", evidence, list(EVIDENCE))
    sources = _known("source", source, list(ledger.sources))
    tags = _known("tag", tag, [name for claim in ledger.claims.values() for name in claim.tags])
    verdicts = [
        verdict
        for verdict in open_workspace(ledger).recall(selectors or ()).verdicts.values()
        if verdict.claim.class_ in classes
        and verdict.status in statuses
        and (not evidence or verdict.evidence in kinds)
        and verdict.claim.source in sources
        and (not tag or tags.intersection(verdict.claim.tags))
    ]
    rows = [(v.claim.id, v.claim.class_, text.stored_status(v), v.claim.title) for v in verdicts]
    output.table(rows, [output.COLOURS.get(verdict.status) for verdict in verdicts])


def show(id_: Id) -> None:
    """Show one claim in full. Runs no check."""
    from claimbook.api import open_workspace
    from claimbook.caching import ledgers
    from claimbook.reports import text

    ledger = ledgers.load()
    claim = ledger.claim(id_)
    verdict = open_workspace(ledger).recall([claim.id]).verdicts[claim.id]
    output.say(f"{claim.id}\n\n{text.in_full(verdict, ledger.settings.seed)}")


def history(id_: Id) -> None:
    """Show a claim's past results on every branch, oldest first."""
    from claimbook.caching import ledgers
    from claimbook.reports.notation import count
    from claimbook.storage.database import Database

    ledger = ledgers.load()
    database = Database(ledger.root)
    # A claim that was deleted still has its past.
    is_gone = id_ not in ledger.claims and id_ not in ledger.former_ids
    entries = database.history(id_) if is_gone else []
    if not entries:
        claim = ledger.claim(id_)
        entries = database.history(claim.id, *claim.formerly)
    rows = [
        (e.first, e.status, f"{count(e.runs, 'run')} until {e.last}", f"seed {e.seed}", _at(e), e.summary)
        for e in entries
    ]
    output.table(rows or [(f"{id_}: {NOT_RUN}",)], [output.COLOURS.get(entry.status) for entry in entries])


def _at(entry: Entry) -> str:
    if not entry.commit:
        return ""
    return f"{'edits on' if entry.edited else 'commit'} {entry.commit[:SHORT_COMMIT]}"


def _known(what: str, words: list[str] | None, choices: list[str]) -> set[str]:
    """The choices that a filter names, in any case. With no filter, all of them."""
    named = {word.casefold() for word in words or ()}
    for word in words or ():
        if all(choice.casefold() != word.casefold() for choice in choices):
            raise ClaimbookError(f"unknown {what} {word!r}{suggestion(word, choices)}")
    return {choice for choice in choices if not named or choice.casefold() in named}
