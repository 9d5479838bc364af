"""The store of a ledger's receipts and history."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, bindparam, func
from sqlmodel import col, delete, insert, select, update

from claimbook.git.versions import Lineage
from claimbook.layout import DATABASE, STATE, leaves_root
from claimbook.model.history import Entry, Result
from claimbook.model.jobs import Call, Job
from claimbook.model.receipts import Habits, Stored
from claimbook.storage.encoding import call_key, decode_receipt, encode_receipt
from claimbook.storage.footprints import Footprints
from claimbook.storage.sqlite_file import SqliteFile
from claimbook.storage.tables import HistoryRow, ReceiptRow

# With more calls than this it is quicker to read every row than to name each.
FEW_CALLS = 500


class Database:
    """With `read_only` it answers as usual, and keeps nothing."""

    def __init__(self, root: Path, *, read_only: bool = False) -> None:
        self.read_only = read_only
        self._file = SqliteFile(root / DATABASE)
        self._footprints = Footprints(root / STATE / "footprints")

    def prepare(self) -> None:
        """Makes the file now, so that a fault shows before any check has run."""
        if not self.read_only:
            with self._file.transaction(write=True):
                pass

    def receipts(self, jobs: Iterable[Job]) -> dict[Call, Stored]:
        """The latest receipt of each of these jobs' calls, where there is one."""
        by_key = {call_key(job.call): job for job in jobs}
        found = {}
        if not self._file.path.exists():
            return {}
        with self._file.transaction(write=False) as connection:
            for row in _receipt_rows(connection, by_key, "context", "footprint", "body"):
                if footprint := self._footprints.load(row.footprint):
                    job = by_key[row.call]
                    found[job.call] = Stored(row.context, decode_receipt(row.body, job, footprint))
        return found

    def habits(self, calls: Iterable[Call]) -> dict[Call, Habits]:
        by_key = {call_key(call): call for call in calls}
        if not self._file.path.exists():
            return {}
        with self._file.transaction(write=False) as connection:
            rows = _receipt_rows(connection, by_key, "seconds", "writes")
            return {by_key[row.call]: Habits(row.seconds, row.writes) for row in rows}

    def save(self, receipts: Sequence[Stored]) -> None:
        if self.read_only or not receipts:
            return
        with self._file.transaction(write=True) as connection:
            rows = [
                {
                    "call": call_key(receipt.job.call),
                    "context": context,
                    "footprint": self._footprints.save(receipt.footprint),
                    "seconds": receipt.seconds,
                    "writes": not all(map(leaves_root, receipt.footprint.written)),
                    "body": encode_receipt(receipt),
                }
                for context, receipt in receipts
            ]
            connection.execute(insert(ReceiptRow).prefix_with("OR REPLACE"), rows)

    def finish_run(
        self, results: Mapping[str, Result], seed: int, lineage: Lineage, in_use: Iterable[Call]
    ) -> None:
        """Adds each claim's result to its history, and drops the receipts that nothing uses."""
        if self.read_only:
            return
        with self._file.transaction(write=True) as connection:
            _add_to_history(connection, results, str(seed), lineage)
            self._drop_unused(connection, set(map(call_key, in_use)))

    def history(self, *ids: str) -> list[Entry]:
        """The past results under these ids, or under all, oldest first."""
        if not self._file.path.exists():
            return []
        query = select(*_columns(HistoryRow, *Entry._fields)).order_by(col(HistoryRow.id))
        with self._file.transaction(write=False) as connection:
            rows = connection.execute(query.where(col(HistoryRow.claim).in_(ids)) if ids else query)
            return [Entry(*row) for row in rows]

    def _drop_unused(self, connection: Connection, in_use: Collection[str]) -> None:
        rows = connection.execute(select(ReceiptRow.call, ReceiptRow.footprint)).all()
        if unused := [{"unused": call} for call, _ in rows if call not in in_use]:
            connection.execute(delete(ReceiptRow).where(col(ReceiptRow.call) == bindparam("unused")), unused)
        self._footprints.keep_only({footprint for call, footprint in rows if call in in_use})


def _columns(table: type, *names: str) -> list[Any]:
    return [getattr(table, name) for name in names]


def _receipt_rows(connection: Connection, keys: Collection[str], *names: str) -> Iterator[Any]:
    query = select(*_columns(ReceiptRow, "call", *names))
    if len(keys) <= FEW_CALLS:
        query = query.where(col(ReceiptRow.call).in_(list(keys)))
    return (row for row in connection.execute(query) if row.call in keys)


def _add_to_history(
    connection: Connection, results: Mapping[str, Result], seed: str, lineage: Lineage
) -> None:
    """A result that repeats a claim's latest one lengthens that row, unless it would go unpublished there."""
    commit, edited = lineage.version.commit or "", lineage.version.edited
    now = datetime.now(UTC).isoformat(timespec="seconds")
    newest = select(func.max(HistoryRow.id)).group_by(col(HistoryRow.claim))
    latest = connection.execute(select(HistoryRow).where(col(HistoryRow.id).in_(newest)))
    repeated = {
        row.claim: row
        for row in latest
        if (result := results.get(row.claim))
        if (row.seed, row.status, row.summary) == (seed, result.status, result.summary)
        if (row.commit, row.edited) == (commit, edited) or lineage.vouches_for(row.commit, edited=row.edited)
    }
    if repeated:
        # An uncommitted wording must not find its way into a row that is published.
        wordings = {id_: row if edited else results[id_] for id_, row in repeated.items()}
        rows = [
            {"row": row.id, "title": wordings[id_].title, "statement": wordings[id_].statement}
            for id_, row in repeated.items()
        ]
        lengthen = update(HistoryRow).where(col(HistoryRow.id) == bindparam("row"))
        connection.execute(lengthen.values(last=now, runs=HistoryRow.runs + 1), rows)
    common = {"seed": seed, "first": now, "last": now, "runs": 1, "commit": commit, "edited": edited}
    new = [
        {"claim": id_, **result._asdict(), **common} for id_, result in results.items() if id_ not in repeated
    ]
    if new:
        connection.execute(insert(HistoryRow), new)
