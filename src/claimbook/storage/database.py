"""The results database. Each change is one transaction, so a run can be killed at any moment."""

import sqlite3
import tempfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, MetaData, NullPool, bindparam, func
from sqlalchemy.exc import DBAPIError
from sqlmodel import Field, SQLModel, col, create_engine, delete, insert, select, update

from claimbook.errors import ClaimbookError
from claimbook.history import Entry
from claimbook.layout import DATABASE, locked
from claimbook.receipts import Call, Receipt
from claimbook.storage.packing import pack, unpack

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"CLBK")
BUSY_SECONDS = 120
UNWRITABLE = tuple(f"SQLITE_{name}" for name in ("FULL", "IOERR", "READONLY", "CANTOPEN", "PERM"))


class Table(SQLModel):
    metadata = MetaData()  # apart from any tables of a program that imports claimbook


class ReceiptRow(Table, table=True):
    """The latest receipt of one call, on the ledger's own seed."""

    __tablename__ = "receipt"

    check: str = Field(primary_key=True)
    control: str = Field(primary_key=True)
    context: str
    seconds: float
    body: bytes


class HistoryRow(Table, table=True):
    """A stretch of runs in which a claim's result stayed the same."""

    __tablename__ = "history"

    id: int | None = Field(default=None, primary_key=True)
    claim: str = Field(index=True)
    status: str
    summary: str
    seed: str
    first: str
    last: str
    runs: int


class Database:
    def __init__(self, root: Path) -> None:
        self.path = root / DATABASE
        self._engine = _engine(self.path)

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[Connection]:
        try:
            if not self.path.exists():
                self._create()
            with self._engine.connect() as connection:
                # Taking the write lock at once makes a second writer wait, where it would otherwise fail.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                self._check_format(connection)
                yield connection
                connection.commit()
        except (DBAPIError, OSError, zlib.error) as error:
            raise self._explained(getattr(error, "orig", error)) from None

    def _create(self) -> None:
        """All at once, so that a file without tables is known to be damaged and not merely new."""
        self.path.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.path.parent) as folder:
            draft = Path(folder, "draft")
            with _engine(draft).connect() as connection:
                connection.exec_driver_sql("BEGIN")
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
                Table.metadata.create_all(connection, checkfirst=False)
                connection.commit()
            with locked(self.path.parent / "create.lock"):
                if not self.path.exists():
                    draft.rename(self.path)

    def _check_format(self, connection: Connection) -> None:
        version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if version > FORMAT:
            raise ClaimbookError(
                f"{self.path} has format {version}, from a newer claimbook; this one reads format {FORMAT}. "
                "Upgrade claimbook. The file was not changed."
            )
        if version < 1 or connection.exec_driver_sql("PRAGMA application_id").scalar_one() != APPLICATION_ID:
            raise self._explained(sqlite3.DatabaseError("it is empty, or not claimbook's"))

    def _explained(self, error: BaseException) -> ClaimbookError:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            advice = f"is locked by another program ({error}); close that, and run again."
        elif isinstance(error, OSError) or code.startswith(UNWRITABLE):
            advice = f"cannot be written ({error}). Is the disk full, or the folder read-only?"
        else:
            advice = (
                f"is damaged ({error}). It holds the ledger's history, so it was left as it is. Restore "
                "it from a copy, or move it aside to start a new history."
            )
        return ClaimbookError(f"the results database {self.path} {advice}")

    def _rows(self, query: Any) -> list[Any]:
        if not self.path.exists():
            return []
        with self._transaction(write=False) as connection:
            return list(connection.execute(query))

    def durations(self) -> dict[Call, float]:
        rows = self._rows(select(ReceiptRow.check, ReceiptRow.control, ReceiptRow.seconds))
        return {(check, control): seconds for check, control, seconds in rows}

    def receipts(self, contexts: dict[Call, str]) -> list[Receipt]:
        """The receipts of these calls that were made in these contexts."""
        rows = self._rows(select(ReceiptRow.check, ReceiptRow.control, ReceiptRow.context, ReceiptRow.body))
        try:
            return [
                unpack(body)
                for check, control, context, body in rows
                if contexts.get((check, control)) == context
            ]
        except (zlib.error, TypeError) as error:
            raise self._explained(error) from None

    def save(self, receipts: Iterable[tuple[str, Receipt]]) -> None:
        """Each receipt with its context."""
        rows = [
            {
                "check": r.job.check,
                "control": r.job.control,
                "context": context,
                "seconds": r.seconds,
                "body": pack(r),
            }
            for context, r in receipts
        ]
        if rows:
            with self._transaction(write=True) as connection:
                connection.execute(insert(ReceiptRow).prefix_with("OR REPLACE"), rows)

    def finish_run(self, results: dict[str, tuple[str, str]], seed: int, in_use: Collection[Call]) -> None:
        """Adds each claim's status and summary to its history, and drops the receipts that nothing uses."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        newest = select(func.max(HistoryRow.id)).group_by(col(HistoryRow.claim))
        with self._transaction(write=True) as connection:
            rows = connection.execute(select(HistoryRow).where(col(HistoryRow.id).in_(newest)))
            same = {
                r.claim: r.id
                for r in rows
                if (r.status, r.summary) == results.get(r.claim) and r.seed == str(seed)
            }
            if same:
                again = update(HistoryRow).where(col(HistoryRow.id) == bindparam("row"))
                connection.execute(
                    again.values(last=now, runs=HistoryRow.runs + 1), [{"row": i} for i in same.values()]
                )
            common = {"seed": str(seed), "first": now, "last": now, "runs": 1}
            if new := [
                {"claim": claim, "status": status, "summary": summary, **common}
                for claim, (status, summary) in results.items()
                if claim not in same
            ]:
                connection.execute(insert(HistoryRow), new)
            stored = connection.execute(select(ReceiptRow.check, ReceiptRow.control))
            if unused := [
                {"a": check, "b": control} for check, control in stored if (check, control) not in in_use
            ]:
                match = col(ReceiptRow.check) == bindparam("a"), col(ReceiptRow.control) == bindparam("b")
                connection.execute(delete(ReceiptRow).where(*match), unused)

    def history(self, claim: str | None = None) -> list[Entry]:
        """Oldest first."""
        query = select(HistoryRow).order_by(col(HistoryRow.id))
        return [
            Entry(*row[1:]) for row in self._rows(query.where(HistoryRow.claim == claim) if claim else query)
        ]


def _engine(path: Path) -> Engine:
    def open_file() -> sqlite3.Connection:
        return sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)

    return create_engine("sqlite://", creator=open_file, poolclass=NullPool)
