"""Opens the results database. Each change is one transaction, so a run can be killed at any moment."""

import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from claimbook.errors import ClaimbookError
from claimbook.storage.locking import NO_LOCKS, locked
from claimbook.storage.migrations import migrate
from claimbook.storage.tables import FORMAT, TABLES

APPLICATION_ID = int.from_bytes(b"CLBK")
BUSY_SECONDS = 120
UNLOCKABLE = tuple(f"SQLITE_IOERR_{name}" for name in ("LOCK", "RDLOCK", "UNLOCK", "CHECKRESERVEDLOCK"))
UNWRITABLE = tuple(f"SQLITE_{name}" for name in ("FULL", "IOERR", "READONLY", "CANTOPEN", "PERM"))


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[sqlite3.Connection]:
        try:
            if not self.path.exists():
                self._create()
            with closing(_connect(self.path)) as connection:
                # Taking the write lock at once makes a second writer wait, where it would otherwise fail.
                exclusive = write or self._format(connection) < FORMAT
                connection.execute("BEGIN IMMEDIATE" if exclusive else "BEGIN")
                if (version := self._format(connection)) < FORMAT:
                    migrate(connection, version)
                yield connection
                connection.commit()
        except (sqlite3.Error, OSError, zlib.error) as error:
            raise self._explained(error) from None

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
            with closing(_connect(draft)) as connection:
                connection.execute("BEGIN")
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {FORMAT}")
                for table in TABLES:
                    connection.execute(table)
                connection.commit()
            draft.rename(self.path)

    def _format(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise ClaimbookError(
                f"{self.path} has format {version}, from a newer claimbook; this one reads format {FORMAT}. "
                "Upgrade claimbook. The file was not changed."
            )
        if version < 1 or connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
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


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
