"""`claimbook import`: one record for each row of a sheet. It writes all of them or none."""

import posixpath
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from claimbook.errors import ClaimbookError, InvalidLedger, Problem, suggestion
from claimbook.layout import walk
from claimbook.records import flat
from claimbook.records.fields import canonical
from claimbook.records.formats.document import parse
from claimbook.records.formats.sheets import Sheet, read_sheets
from claimbook.records.formats.text import MAX_RECORD_BYTES
from claimbook.records.ledger import Ledger
from claimbook.records.loading import Reader
from claimbook.records.models import Claim
from claimbook.reports.data import RESULT_COLUMNS
from claimbook.reports.notation import CONTROL_CHARACTERS, count

# Windows refuses these in a file's name, and a ledger should clone anywhere.
NOT_IN_A_NAME = set('<>:"|?*\\')
LONGEST_NAME = 240


class Fault(NamedTuple):
    """`row` counts from 1, as in a spreadsheet."""

    row: int
    column: str
    message: str


class Draft(NamedTuple):
    """A record that is not written yet."""

    row: int
    fields: dict[str, Any]
    text: str


def import_sheet(root: Path, path: Path) -> list[str]:
    """Gives the files that it wrote, from the root."""
    try:
        sheet, header = _sheet_of_claims(str(path), read_sheets(str(path), path.read_bytes()))
    except InvalidLedger as error:
        raise ClaimbookError(str(error)) from None
    rows = Rows(root, sheet, header)
    if rows.faults:
        lines = [
            f"{path}:{row}: row {row}, column {column!r}: {message}"
            for row, column, message in sorted(rows.faults)
        ]
        raise ClaimbookError("\n".join([f"nothing was imported: {count(len(lines), 'problem')}.", *lines]))
    if not rows.drafts:
        raise ClaimbookError(f"{path} has no rows under its header")
    _write_all(root, {file: draft.text for file, draft in rows.drafts.items()})
    return list(rows.drafts)


def _column_name(heading: str) -> str:
    return "_".join(heading.lower().replace("-", " ").split())


def _sheet_of_claims(file: str, sheets: list[Sheet]) -> tuple[Sheet, int]:
    """The one sheet that has a header, and that header's row. Titles may stand above it."""
    found = []
    for sheet in sheets:
        headers = (number for number, cells in enumerate(sheet.rows, 1) if _is_a_header(cells))
        if header := next(headers, None):
            found.append((sheet, header))
    if not found:
        raise ClaimbookError(
            f"{file} has no header; name the columns as `export csv` does: id, title, class, ..."
        )
    if len(found) > 1:
        names = ", ".join(repr(sheet.name) for sheet, _ in found)
        raise ClaimbookError(
            f"{file} has claims on several sheets ({names}); put them on one, or save each apart"
        )
    return found[0]


def _is_a_header(cells: list[str]) -> bool:
    return len({"id", *flat.shapes()}.intersection(map(_column_name, cells))) > 1


class Rows:
    """The records that a sheet's rows would make, and every fault in them."""

    def __init__(self, root: Path, sheet: Sheet, header: int) -> None:
        self.drafts: dict[str, Draft] = {}
        self.faults: list[Fault] = []
        self._columns = list(map(_column_name, sheet.rows[header - 1]))
        # What has each id already. Ids that differ only by case would share a file on some systems.
        self._owners = {
            canonical(posixpath.splitext(file)[0]).casefold(): file for file, _ in walk(root, "claims")
        }
        self.faults += self._faults_of_header(header)
        if "id" not in self._columns:
            return
        for (row, index), message in sheet.faults.items():
            if row > header and self._columns[index - 1] not in RESULT_COLUMNS:
                self.faults.append(Fault(row, self._columns[index - 1], message))
        for row, cells in enumerate(sheet.rows[header:], header + 1):
            if any(cells):
                self._read(row, cells)
        for claim in self._validated(root).claims.values():
            self._drop_implied_statement(claim)

    def _faults_of_header(self, row: int) -> Iterator[Fault]:
        known = ["id", *flat.shapes(), *RESULT_COLUMNS]
        for index, name in enumerate(self._columns):
            if name and name not in known:
                advice = suggestion(name, known) or "; move its text to 'notes'"
                yield Fault(row, name, f"is no field of a record, and would be lost{advice}")
            elif name and name in self._columns[:index]:
                yield Fault(row, name, "two columns have this name; keep one")
        if "id" not in self._columns:
            yield Fault(row, "id", "is missing; add it, with ids such as smith2020/main-bound")

    def _read(self, row: int, cells: list[str]) -> None:
        fields = {}
        id_ = ""
        for index, cell in enumerate(cells):
            name = self._columns[index] if index < len(self._columns) else ""
            # In a record's file a tab would be taken for a mistyped LaTeX command.
            text = flat.unguarded(cell).replace("\t", " ")
            if text and not name:
                self.faults.append(
                    Fault(row, f"number {index + 1}", f"{text[:40]!r} stands under no heading")
                )
            elif name not in RESULT_COLUMNS and (control := CONTROL_CHARACTERS.search(text)):
                self.faults.append(Fault(row, name, f"holds the control character {control[0]!r}; remove it"))
            elif name == "id":
                id_ = canonical(text)
            elif text and name in flat.shapes():
                try:
                    fields[name] = flat.from_cell(name, text)
                except ValueError as error:
                    self.faults.append(Fault(row, name, str(error)))
        if fault := self._fault_of_id(id_):
            self.faults.append(Fault(row, "id", fault))
            id_ = f"row {row} of the sheet"  # so that the rest of the row is still looked at
        self._owners[f"claims/{id_}".casefold()] = f"row {row}"
        draft = Draft(row, fields, flat.to_yaml(fields))
        if len(draft.text.encode()) > MAX_RECORD_BYTES:
            self.faults.append(
                Fault(row, "id", f"the record is over the limit of {MAX_RECORD_BYTES // 1024} KiB")
            )
        self.drafts[f"claims/{id_}.yaml"] = draft

    def _fault_of_id(self, id_: str) -> str:
        if not id_:
            return "is empty; give an id such as smith2020/main-bound"
        parts = id_.split("/")
        is_a_path = all(part and part[0] != "." and len(part.encode()) < LONGEST_NAME for part in parts)
        if not is_a_path or not id_.isprintable() or NOT_IN_A_NAME.intersection(id_):
            return f"{id_[:80]!r} cannot name a file under claims/; give an id such as smith2020/main-bound"
        if owner := self._owners.get(f"claims/{id_}".casefold()):
            return (
                f"{id_!r} is taken by {owner}, and nothing is overwritten; remove the row, or change its id"
            )
        return ""

    def _validated(self, root: Path) -> Ledger:
        """By the ledger's own rules, as if the records were there. Its other problems are not the sheet's."""
        reader = Reader(root, unwritten={file: draft.text.encode() for file, draft in self.drafts.items()})
        ledger = reader.read()
        reported = {(fault.row, fault.column) for fault in self.faults}
        for problem in sorted(set(reader.problems)):
            if draft := self.drafts.get(problem.file):
                column = _column_of(problem, draft)
                if (draft.row, column) not in reported:
                    self.faults.append(Fault(draft.row, column, problem.message))
        return ledger

    def _drop_implied_statement(self, claim: Claim) -> None:
        """An export spells out the statement that follows from a formula. Written down, it would go stale."""
        draft = self.drafts.get(claim.file)
        if draft and claim.derived and claim.statement == claim.derived.typeset_formula:
            fields = {name: value for name, value in draft.fields.items() if name != "statement"}
            self.drafts[claim.file] = Draft(draft.row, fields, flat.to_yaml(fields))


def _column_of(problem: Problem, draft: Draft) -> str:
    """The field that the problem says is missing, or else the one on its line."""
    if problem.message.startswith("missing '"):
        return problem.message.split("'")[1].partition(".")[0]
    starts = parse(problem.file, draft.text).lines
    fields = [str(location[0]) for location, line in starts.items() if line <= problem.line]
    return fields[-1] if fields else "id"


def _write_all(root: Path, texts: dict[str, str]) -> None:
    """After a failure or an interruption, what was written is taken away again."""
    with ExitStack() as undo:
        for folder in sorted({parent for file in texts for parent in Path(file).parents}):
            if not (root / folder).is_dir():
                (root / folder).mkdir()
                undo.callback((root / folder).rmdir)
        for file, text in texts.items():
            with open(root / file, "x", encoding="utf-8", newline="\n") as stream:
                undo.callback((root / file).unlink)
                stream.write(text)
        undo.pop_all()
