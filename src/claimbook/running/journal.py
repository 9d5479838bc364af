"""How a host is given its batch and reports on it: through files, which serve every launcher alike."""

import os
import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from claimbook.model.jobs import Job
from claimbook.model.receipts import Receipt
from claimbook.running.setup import Setup

# The exit status of a host or a job that has said all it had to. A check itself might exit with 0.
ENDED_IN_ORDER = 113


class Batch(NamedTuple):
    """Jobs from one file. Only a batch that runs `alone`, with none beside it, may write in the ledger."""

    jobs: tuple[Job, ...]
    alone: bool = False


class Loaded(NamedTuple):
    """After `last_start` on the monotonic clock, the host starts no further job."""

    last_start: float


class Drawing(NamedTuple):
    """The job has its measurements, and goes on to its figures."""


class Imported(NamedTuple):
    """Libraries that the worker should import, so that later hosts start with them."""

    modules: list[str]


class Died(NamedTuple):
    """The job's process ended without a receipt."""

    exit_code: int


Message = Receipt | Loaded | Drawing | Imported | Died


class Report(NamedTuple):
    """From a worker to the runner. `held` is how many jobs it still has, or None once its host has ended."""

    receipts: list[Receipt]
    held: int | None


class Desk:
    """The folder that a worker shares with its host."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.orders = folder / "orders"
        self.journal = folder / "journal"
        self.output = folder / "output"
        self.backups = folder / "backups"
        self._read_so_far = 0

    def lay_out(self, setup: Setup, batch: Batch) -> None:
        # The variables' values reach the host through its environment, and never the disk.
        self.orders.write_bytes(pickle.dumps((setup._replace(passed={}), batch)))
        self.journal.write_bytes(b"")
        self.output.write_bytes(b"")
        self._read_so_far = 0

    def read_orders(self) -> tuple[Setup, Batch]:
        setup, batch = pickle.loads(self.orders.read_bytes())
        return setup, batch

    def write(self, message: Message) -> None:
        with open(self.journal, "ab") as journal:
            journal.write(pickle.dumps(message))

    def clear_output(self) -> None:
        if os.path.getsize(self.output):
            os.truncate(self.output, 0)

    def new_messages(self) -> Iterator[Message]:
        with open(self.journal, "rb") as journal:
            journal.seek(self._read_so_far)
            while True:
                try:
                    message = pickle.load(journal)
                except (EOFError, pickle.UnpicklingError):
                    return  # the rest is still being written
                self._read_so_far = journal.tell()
                yield message
