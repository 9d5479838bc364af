"""Opens the results database. Each change is one transaction, so a run can be killed at any moment."""

import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from claimbook.errors import ClaimbookError
from claimbook.storage.locking import NO_LOCKS, locked
from claimbook.storage.migrations import migrate
from claimbook.storage.tables import FORMAT, Table

APPLICATION_ID = int.from_bytes(b"CLBK")
BUSY_SECONDS = 120
UNLOCKABLE = tuple(f"SQLITE_IOERR_{name}" for name in ("LOCK", "RDLOCK", "UNLOCK", "CHECKRESERVEDLOCK"))
UNWRITABLE = tuple(f"SQLITE_{name}" for name in ("FULL", "IOERR", "READONLY", "CANTOPEN", "PERM"))


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = _engine(path)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        try:
            if not self.path.exists():
                self._create()
            with self._engine.connect() as connection:
                # Taking the write lock at once makes a second writer wait, where it would otherwise fail.
                exclusive = write or self._format(connection) < FORMAT
                connection.exec_driver_sql("BEGIN IMMEDIATE" if exclusive else "BEGIN")
                if (version := self._format(connection)) < FORMAT:
                    migrate(connection, version)
                yield connection
                connection.commit()
        except (DBAPIError, OSError, zlib.error) as error:
            raise self._explained(getattr(error, "orig", error)) from None

    def _create(self) -> None:
        """All at once, so that a file without tables is known to be damaged and not merely new."""
        self.path.parent.mkdir(exist_ok=True)
        with (
            locked(self.path.parent / "create.lock"),
            tempfile.TemporaryDirectory(dir=self.path.parent) as folder,
        ):
            if self.path.exists():
                return
            draft = Path(folder, "draft")
            with _engine(draft).connect() as connection:
                connection.exec_driver_sql("BEGIN")
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
                Table.metadata.create_all(connection, checkfirst=False)
                connection.commit()
            draft.rename(self.path)

    def _format(self, connection: Connection) -> int:
        version: int = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if version > FORMAT:
            raise ClaimbookError(
                f"{self.path} has format {version}, from a newer claimbook; this one reads format {FORMAT}. "
                "Upgrade claimbook. The file was not changed."
            )
        if version < 1 or connection.exec_driver_sql("PRAGMA application_id").scalar_one() != APPLICATION_ID:
            raise self._explained(sqlite3.DatabaseError("it is empty, or not claimbook's"))
        return version

    def _explained(self, error: BaseException) -> ClaimbookError:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            advice = f"is locked by another program ({error}); close that, and run again."
        elif code in UNLOCKABLE:
            advice = NO_LOCKS
        elif isinstance(error, OSError) or code.startswith(UNWRITABLE):
            advice = f"cannot be written ({error}). Is the disk full, or the folder read-only?"
        else:
            advice = (
                f"is damaged ({error}). It holds the ledger's history, so it was left as it is. Restore "
                "it from a copy, or move it aside to start a new history."
            )
        return ClaimbookError(f"the results database {self.path} {advice}")


def _engine(path: Path) -> Engine:
    def open_file() -> sqlite3.Connection:
        return sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)

    return create_engine("sqlite://", creator=open_file, poolclass=NullPool)
