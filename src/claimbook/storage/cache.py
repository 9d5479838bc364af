"""Decides whether a stored receipt is what its job would give now.

It is if its context is the same, and so is each input that the job was seen to touch. The context holds what
a trace cannot see.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial

from claimbook import inputs
from claimbook.receipts import Call, Job, Receipt
from claimbook.records.ledger import Ledger
from claimbook.running.setup import Setup
from claimbook.storage.database import Database

# What editors and file managers leave behind.
LITTER = ("/.DS_Store", ".swp", "~")


class Cache:
    """Each file is observed once, so make one of these for each run."""

    def __init__(self, ledger: Ledger, setup: Setup, database: Database) -> None:
        self.ledger, self.database = ledger, database
        root = ledger.root
        self._observe = cache(partial(inputs.observe, str(root)))
        declared: dict[str | None, set[str]] = defaultdict(set)
        for claim in ledger.claims.values():
            declared[claim.check].update(claim.data)
        # C libraries read these unseen.
        shared = [file for file in inputs.files_under(f"{root}/checks") if not file.endswith(".py")]
        shared += inputs.files_under(f"{root}/ledger/data")
        shared = [file for file in shared if not file.endswith(LITTER)]
        files = {
            check: [file for path in sorted(paths) for file in inputs.files_under(f"{root}/{path}")]
            for check, paths in declared.items()
            if paths
        }
        self._signatures = {f: inputs.signature(f) for group in (shared, *files.values()) for f in group}
        self._shared = inputs.fingerprint((setup.fingerprint(), self._contents(shared)))
        self._declared = {check: inputs.fingerprint(self._contents(group)) for check, group in files.items()}

    def _contents(self, files: Iterable[str]) -> list[tuple[str, str]]:
        return [(file, self._observe(f"read:{file}")) for file in files]

    def _context(self, job: Job) -> str:
        return f"{self._shared} {self._declared.get(job.check, '')} {job.seed}"

    def latest(self, jobs: dict[Call, Job]) -> dict[Call, Receipt]:
        """The receipts that are known to be current, errors among them."""
        stored = self.database.receipts({call: self._context(job) for call, job in jobs.items()})
        return {
            receipt.job.call: receipt
            for receipt in stored
            if all(self._observe(name) == seen for name, seen in receipt.inputs.items())
            and (receipt.job.timeout == jobs[receipt.job.call].timeout if receipt.error else receipt.reusable)
        }

    def reusable(self, jobs: dict[Call, Job], patience: dict[Call, float]) -> dict[Call, Receipt]:
        """The receipts that may stand in for their jobs. `patience` is the shortest time-out of each."""
        return {
            call: receipt
            for call, receipt in self.latest(jobs).items()
            if not (receipt.error or receipt.remote)
            and receipt.elapsed <= patience[call]
            and (not jobs[call].draw or all(picture.svg for picture in receipt.pictures))
        }

    def keeper(self) -> Callable[[Iterable[Receipt]], None]:
        """Gives the function that stores receipts. Call this before their jobs run."""
        # A job that crashed left no trace, so any edit to code has to outdate its error.
        names = ["tree:checks", "tree:src", *(f"read:{path.name}" for path in self.ledger.root.glob("*.py"))]
        code = {name: self._observe(name) for name in names}

        def storable(receipt: Receipt) -> Receipt:
            if receipt.error:
                own = f"read:{receipt.job.file}"
                return receipt._replace(inputs=code | {own: self._observe(own)} | receipt.inputs)
            # A figure that failed is drawn again next time, and the measurements stand.
            return receipt._replace(pictures=tuple(p._replace(error="") for p in receipt.pictures))

        def keep(receipts: Iterable[Receipt]) -> None:
            if self._data_is_as_it_was():
                self.database.save((self._context(receipt.job), storable(receipt)) for receipt in receipts)

        return keep

    def _data_is_as_it_was(self) -> bool:
        touched = (file for file, before in self._signatures.items() if inputs.signature(file) != before)
        return all(inputs.observe("", f"read:{file}") == self._observe(f"read:{file}") for file in touched)
