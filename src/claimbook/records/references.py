"""The rules between records: whatever a record names must exist, and premises cannot go in a circle."""

import os
from collections.abc import Collection, Iterator
from graphlib import CycleError, TopologicalSorter

from claimbook.errors import Problem, suggestion
from claimbook.layout import located
from claimbook.model.delimited import is_delimited
from claimbook.model.jobs import CheckRef
from claimbook.records.formats.check_source import CheckFile
from claimbook.records.formats.document import Location
from claimbook.records.ledger import Ledger
from claimbook.records.links import Link
from claimbook.records.models import Claim

# A suggestion searches every id, so after a mass renaming only the first problems get one.
MAX_SUGGESTIONS = 50


class References:
    """`ids` also holds the claims whose files could not be read, so that one fault is reported once."""

    def __init__(
        self, ledger: Ledger, ids: Collection[str], check_files: dict[str, CheckFile | None]
    ) -> None:
        self.ledger, self.ids, self.check_files = ledger, ids, check_files
        self.suggestions = 0

    def of_claim(self, claim: Claim, unsound: set[str]) -> Iterator[Problem]:
        for location, message in self._unknown_names(claim, unsound):
            yield claim.document.problem(location, message)

    def of_link(self, link: Link) -> Iterator[Problem]:
        """Links to other pages than claims and sources are checked when the site is built."""
        kind, _, name = link.target.partition("#")[0].partition(":")
        if kind == "claim" and name not in self.ids and name not in self.ledger.withdrawn:
            now = self.ledger.former_ids.get(name)
            yield link.dead(f"; it is now {now!r}" if now else self._suggest(name, self.ids))
        elif kind == "source" and name not in self.ledger.sources:
            yield link.dead(self._suggest(name, self.ledger.library))
        elif name and kind not in {"claim", "source"}:
            yield link.dead("; link to claim:ID, source:KEY or an https:// address")

    def _suggest(self, name: str, choices: Collection[str]) -> str:
        self.suggestions += 1
        return suggestion(name, choices) if self.suggestions <= MAX_SUGGESTIONS else ""

    def _unknown_names(self, claim: Claim, unsound: set[str]) -> Iterator[tuple[Location, str]]:
        sources = self.ledger.sources
        keys = _each("cites", claim.cites) + ([] if "source" in unsound else [(("source",), claim.source)])
        for location, key in keys:
            if key not in sources:
                advice = (
                    self._suggest(key, self.ledger.library) or "; add its entry to a .bib file under ledger/"
                )
                yield location, f"unknown source {key!r}{advice}"
        mends: list[tuple[Location, str]] = (
            [(("corrected_by",), claim.corrected_by)] if claim.corrected_by else []
        )
        related = _each("contradicts", claim.contradicts) + _each("replicates", claim.replicates)
        for location, id_ in _each("depends_on", claim.depends_on) + mends + related:
            if id_ in self.ledger.withdrawn and id_ not in self.ids:
                yield location, f"the claim {id_!r} was withdrawn; remove it here"
            elif id_ in self.ledger.former_ids and id_ not in self.ids:
                yield location, f"the claim {id_!r} is now {self.ledger.former_ids[id_]!r}; write that here"
            elif id_ not in self.ids:
                yield location, f"unknown claim {id_!r}{self._suggest(id_, self.ids)}"
        if claim.source in sources and (parts := sources[claim.source].note.contains):
            for location, part in _each("covers", claim.covers):
                if part not in parts:
                    advice = self._suggest(part, parts) or "; add it there"
                    yield location, f"{part!r} is not in the `contains` of {claim.source}'s note{advice}"
        for location, path in _each("data", claim.data):
            if not os.path.exists(located(str(self.ledger.root), path)):  # no error for an impossible name
                yield location, f"the data file {path!r} does not exist; paths are relative to the root"
        if claim.check:
            yield from self._unknown_in_check(claim, claim.check, unsound)
        if claim.table:
            yield from self._unknown_in_table(claim, claim.table)

    def _unknown_in_table(self, claim: Claim, file: str) -> Iterator[tuple[Location, str]]:
        if not os.path.isfile(self.ledger.root / file):
            yield ("table",), f"the table {file!r} does not exist; paths are relative to the root"
        if not (table := self.ledger.tables.get(file)):
            return
        for place in claim.wrong_cells:
            row, column = place
            if row not in table.rows:
                yield ("wrong_cells",), f"{file} has no row {row!r}{self._suggest(row, table.rows)}"
            elif column not in table.columns:
                yield (
                    ("wrong_cells",),
                    f"{file} has no column {column!r}{self._suggest(column, table.columns)}",
                )
            elif place not in table.cells:
                yield ("wrong_cells",), f"the cell in {place} is blank, and so cannot be wrong"

    def _unknown_in_check(
        self, claim: Claim, ref: CheckRef, unsound: set[str]
    ) -> Iterator[tuple[Location, str]]:
        file, function = ref
        if file not in self.check_files:
            advice = self._suggest(file, self.check_files) or "; paths are relative to the root"
            yield ("check",), f"the check file {file!r} does not exist{advice}"
        elif (scanned := self.check_files[file]) is None:
            return
        elif (check := scanned.functions.get(function)) is None:
            advice = self._suggest(function, scanned.functions)
            yield ("check",), f"{file} has no top-level function {function!r}{advice}"
        elif check.takes_data and not claim.data and "data" not in claim.over:
            if "data" not in unsound:
                yield ("check",), f"the check {function!r} takes `data`; list its files under 'data'"
        elif not check.controls and not (
            check.takes_data and any(map(is_delimited, claim.data)) and not claim.over
        ):
            advice = ", or give it CSV or TSV `data`" if check.takes_data else ""
            yield (
                ("check",),
                f'the check {function!r} has no control; add @control("a wrong variant", ...){advice}',
            )
        else:
            for name in check.required if claim.over else ():
                if name not in claim.over and name not in ("rng", "data"):
                    advice = self._suggest(name, claim.over)
                    yield (
                        ("over",),
                        f"the check {function!r} takes {name!r}, which `over` does not give{advice}",
                    )
            variant: list[tuple[Location, str]] = [(("variant",), claim.variant)] if claim.variant else []
            for location, control in _each("controls", claim.controls or ()) + variant:
                if control not in check.controls:
                    advice = self._suggest(control, check.controls)
                    yield location, f"the check {function!r} has no control {control!r}{advice}"


def _each(field: str, names: tuple[str, ...]) -> list[tuple[Location, str]]:
    return [((field, index), name) for index, name in enumerate(names)]


def cycles(claims: dict[str, Claim]) -> Iterator[Problem]:
    graph = {id_: [p for p in claim.depends_on if p in claims] for id_, claim in claims.items()}
    for _ in range(MAX_SUGGESTIONS):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            shown = circle if len(circle) <= 8 else [*circle[:4], "...", *circle[-3:]]
            message = f"a dependency cycle: {' -> '.join(shown)}; remove one of these premises"
            yield claims[circle[0]].document.problem(("depends_on",), message)
            graph[circle[0]].remove(circle[1])
        else:
            return
