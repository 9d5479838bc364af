"""The store of a ledger's receipts and history."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from claimbook.git.versions import Lineage
from claimbook.layout import DATABASE, STATE, leaves_root
from claimbook.model.history import Entry, Result
from claimbook.model.jobs import Call, Job
from claimbook.model.receipts import Habits, Stored
from claimbook.storage.encoding import call_key, decode_receipt, encode_receipt
from claimbook.storage.footprints import Footprints
from claimbook.storage.sqlite_file import SqliteFile

# With more calls than this it is quicker to read every row than to name each.
FEW_CALLS = 500
ENTRY_COLUMNS = ", ".join(f'"{name}"' for name in Entry._fields)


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
            for key, context, name, body in _receipt_rows(connection, by_key, "context, footprint, body"):
                if footprint := self._footprints.load(name):
                    job = by_key[key]
                    found[job.call] = Stored(context, decode_receipt(body, job, footprint))
        return found

    def habits(self, calls: Iterable[Call]) -> dict[Call, Habits]:
        by_key = {call_key(call): call for call in calls}
        if not self._file.path.exists():
            return {}
        with self._file.transaction(write=False) as connection:
            rows = _receipt_rows(connection, by_key, "seconds, writes")
            return {by_key[key]: Habits(seconds, bool(writes)) for key, seconds, writes in rows}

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
            values = ":call, :context, :footprint, :seconds, :writes, :body"
            connection.executemany(f"INSERT OR REPLACE INTO receipt VALUES ({values})", rows)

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
        chosen = f"WHERE claim IN ({_blanks(ids)})" if ids else ""
        with self._file.transaction(write=False) as connection:
            rows = connection.execute(f"SELECT {ENTRY_COLUMNS} FROM history {chosen} ORDER BY id", ids)
            return list(map(_entry, rows))

    def _drop_unused(self, connection: Connection, in_use: Collection[str]) -> None:
        rows = connection.execute("SELECT call, footprint FROM receipt").fetchall()
        unused = [(call,) for call, _ in rows if call not in in_use]
        connection.executemany("DELETE FROM receipt WHERE call = ?", unused)
        self._footprints.keep_only({footprint for call, footprint in rows if call in in_use})


def _blanks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))


def _entry(row: Sequence[Any]) -> Entry:
    *first, edited, title, statement = row
    return Entry._make([*first, bool(edited), title, statement])


def _receipt_rows(connection: Connection, keys: Collection[str], columns: str) -> Iterator[Any]:
    query = f"SELECT call, {columns} FROM receipt"
    if len(keys) <= FEW_CALLS:
        return connection.execute(f"{query} WHERE call IN ({_blanks(keys)})", list(keys))
    return (row for row in connection.execute(query) if row[0] in keys)


def _add_to_history(
    connection: Connection, results: Mapping[str, Result], seed: str, lineage: Lineage
) -> None:
    """A result that repeats a claim's latest one lengthens that row, unless it would go unpublished there."""
    commit, edited = lineage.version.commit or "", lineage.version.edited
    now = datetime.now(UTC).isoformat(timespec="seconds")
    newest = "SELECT max(id) FROM history GROUP BY claim"
    rows = connection.execute(f"SELECT id, {ENTRY_COLUMNS} FROM history WHERE id IN ({newest})")
    latest = {row_id: _entry(row) for row_id, *row in rows}
    repeated = {
        row_id: entry
        for row_id, entry in latest.items()
        if (result := results.get(entry.claim))
        if (entry.seed, entry.status, entry.summary) == (seed, result.status, result.summary)
        if (entry.commit, entry.edited) == (commit, edited)
        or lineage.vouches_for(entry.commit, edited=entry.edited)
    }
    # An uncommitted wording must not find its way into a row that is published.
    wordings = {row_id: entry if edited else results[entry.claim] for row_id, entry in repeated.items()}
    connection.executemany(
        "UPDATE history SET last = ?, runs = runs + 1, title = ?, statement = ? WHERE id = ?",
        [(now, wording.title, wording.statement, row_id) for row_id, wording in wordings.items()],
    )
    lengthened = {entry.claim for entry in repeated.values()}
    new = [
        Entry(id_, status, summary, seed, now, now, 1, commit, edited, title, statement)
        for id_, (status, summary, title, statement) in results.items()
        if id_ not in lengthened
    ]
    connection.executemany(f"INSERT INTO history ({ENTRY_COLUMNS}) VALUES ({_blanks(Entry._fields)})", new)
