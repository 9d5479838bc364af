"""The one rule for whether a stored receipt is what its job would give now.

It is if its context is the same, and so is each input that the job touched. The context holds what a trace
cannot see: the environment, the seed, the declared data, and the jobs that shared the process.
"""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto

from claimbook.freshness.observing import Observer, files_under, fingerprint, signature
from claimbook.freshness.surroundings import readable_files
from claimbook.layout import leaves_root, located
from claimbook.model.inputs import Input
from claimbook.model.jobs import Call, Job, Unit
from claimbook.model.receipts import Receipt, Stored

SURROUNDINGS = Input("surroundings", ".")
# The user's PATH, on which a program is found, and finds others.
SEARCH_PATH = Input("search path", ".")


class Standing(Enum):
    # Something that it depends on has changed.
    OUTDATED = auto()
    # Nothing is known to have changed, so it is shown, but only running the job again can tell.
    LAST_KNOWN = auto()
    REUSABLE = auto()


def is_repeatable(receipt: Receipt) -> bool:
    """Whether the same context and inputs are sure to give the same receipt."""
    footprint = receipt.footprint
    unaccounted_for = footprint.opaque and not receipt.job.data
    return not (
        receipt.error or receipt.remote or footprint.unseeded or footprint.disturbed or unaccounted_for
    )


def _rests_on_surroundings(receipt: Receipt) -> bool:
    return bool(receipt.footprint.opaque and receipt.job.data)


def _written_by(unit: Unit, receipts: Mapping[Call, Receipt]) -> set[str]:
    """The files that these jobs wrote, or the plain calls of their checks. Unseen ones are given as "."."""
    calls = {call for job in unit for call in (job.call, job.call._replace(control=""))}
    return {path for call in calls if call in receipts for path in receipts[call].footprint.written}


class Freshness:
    """The state of a ledger's files at the start of one run, for these units."""

    def __init__(self, root: str, environment: str, units: Iterable[Unit]) -> None:
        self.root = root
        self.observer = Observer(root)
        units = list(units)
        self._data = sorted({path for unit in units for job in unit for path in job.data})
        # Before anything is hashed, so that no change can fall between the two.
        self._signatures = self._signatures_now()
        self._contexts: dict[Call, str] = {}
        for unit in units:
            context = fingerprint((environment, [self._setting_of(job) for job in unit]))
            self._contexts |= {job.call: context for job in unit}
        self._code: dict[Input, str] = {}

    def standing(self, job: Job, stored: Stored | None) -> Standing:
        if stored is None or stored.context != self._contexts[job.call]:
            return Standing.OUTDATED
        receipt = stored.receipt
        if self.observer.first_changed(receipt.footprint.inputs.items()):
            return Standing.OUTDATED
        if receipt.error and receipt.job.timeout != job.timeout:
            return Standing.OUTDATED
        lacks_figures = job.draw_figures and not all(picture.svg for picture in receipt.pictures)
        if not is_repeatable(receipt) or lacks_figures or receipt.elapsed > job.shortest_timeout:
            return Standing.LAST_KNOWN
        return Standing.REUSABLE

    def is_overtaken(self, unit: Unit, receipts: Mapping[Call, Receipt], earlier: "Freshness") -> bool:
        """Whether a file that the unit read has changed since `earlier`, and not by its own writing."""
        own = _written_by(unit, receipts)
        if not own and self._contexts[unit[0].call] != earlier._contexts[unit[0].call]:
            return True
        read = [item for job in unit for item in receipts[job.call].footprint.inputs.items()]
        if own:
            # A writer's listings and surroundings change with its own files, so only what it opened counts.
            read = [
                (i, seen)
                for i, seen in read
                if i.aspect == "content" and i.path not in own and "." not in own
            ]
        return self.observer.first_changed(read) is not None

    def before_running(self) -> None:
        """A job that crashes leaves no trace, so any edit to code from now on has to outdate its error."""
        modules = [Input("content", name) for name in os.listdir(self.root) if name.endswith(".py")]
        check_files = [
            Input("content", file) for file in sorted({call.check.file for call in self._contexts})
        ]
        watched = [Input("tree", "checks"), Input("tree", "src"), *modules]
        self._code = {input_: self.observer.observe(input_) for input_ in watched}
        for input_ in check_files:
            self.observer.observe(input_)

    def completed(self, receipts: list[Receipt]) -> list[Receipt]:
        """New receipts, with the inputs that their own traces could not show."""
        is_as_it_was = (
            not any(map(_rests_on_surroundings, receipts)) or self._signatures_now() == self._signatures
        )
        return [self._completed(receipt, is_as_it_was) for receipt in receipts]

    def storable(self, receipt: Receipt) -> Stored:
        # A figure that failed is drawn again next time, and the measurements stand.
        return Stored(self._contexts[receipt.job.call], receipt.without_drawing_errors())

    def _completed(self, receipt: Receipt, is_as_it_was: bool) -> Receipt:
        footprint = receipt.footprint
        if receipt.error:
            # An error is never reused, so there is no need to keep the outside paths that it tried.
            inside = {i: seen for i, seen in footprint.inputs.items() if not leaves_root(i.path)}
            own_file = Input("content", receipt.job.file)
            inputs = self._code | {own_file: self.observer.observe(own_file)} | inside
            footprint = replace(footprint, inputs=inputs)
        elif _rests_on_surroundings(receipt):
            inputs = footprint.inputs | {SURROUNDINGS: self.observer.observe(SURROUNDINGS)}
            footprint = replace(footprint, inputs=inputs, disturbed=footprint.disturbed or not is_as_it_was)
        if receipt.job.command:
            search_path = {SEARCH_PATH: self.observer.observe(SEARCH_PATH)}
            footprint = replace(footprint, inputs=footprint.inputs | search_path)
        return receipt._replace(footprint=footprint)

    def _setting_of(self, job: Job) -> tuple[object, ...]:
        data = [(path, self.observer.observe(Input("tree", path))) for path in job.data]
        return job.call, job.seed, job.entropy, job.units, job.wants_cells, job.together, data

    def _signatures_now(self) -> dict[str, object]:
        """Of all that an opaque job with `data` may have read."""
        if not self._data:
            return {}
        declared = [file for path in self._data for file in files_under(located(self.root, path))]
        return {file: signature(file) for file in (*declared, *readable_files(self.root))}
