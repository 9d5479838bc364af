"""Finds a ledger's files and reads them, gathering every problem on the way."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from claimbook.errors import InvalidLedger, Problem
from claimbook.layout import find_root, walk
from claimbook.records import rules
from claimbook.records.counterexamples import read_counterexamples
from claimbook.records.fields import canonical
from claimbook.records.formats import check_source
from claimbook.records.formats.document import Document, parse
from claimbook.records.formats.maths import NO_MACROS, Macros
from claimbook.records.formats.text import MAX_RECORD_BYTES, decode, read_bytes
from claimbook.records.ledger import Ledger
from claimbook.records.links import Link, read_prose
from claimbook.records.models import Claim, Settings
from claimbook.records.naming import UNUSABLE_ID, former_id_problems, is_id
from claimbook.records.parsing import ParseEach, parse_each
from claimbook.records.preambles import Preambles, read_preambles
from claimbook.records.references import References, cycles
from claimbook.records.sources import Literature
from claimbook.records.studies import with_domain
from claimbook.records.tables import Table, read_table
from claimbook.records.validation import fit

YAML = {".yaml", ".yml"}


class Parsed(NamedTuple):
    claim: Claim
    unsound: set[str]
    links: list[Link]
    problems: list[Problem]


def load(root: str | os.PathLike[str] = ".") -> Ledger:
    """Read the ledger at or above `root`. Raises InvalidLedger with every problem in it."""
    reader = Reader(find_root(root))
    ledger = reader.read()
    if reader.problems:
        raise InvalidLedger(*reader.problems)
    return ledger


@lru_cache(maxsize=32768)
def _parse_claim(id_: str, file: str, data: bytes, macros: Macros = NO_MACROS) -> Parsed:
    problems: list[Problem] = []
    document = parse(file, decode(file, data))
    claim, unsound = fit(Claim, document, problems, id=id_, document=document, derived=None, macros=NO_MACROS)
    problems += rules.field_problems(claim, unsound)
    links = [
        link
        for at, text in rules.prose_fields(claim)
        for link in read_prose(f"claim:{id_}", document, at, text, problems, macros)
    ]
    return Parsed(with_domain(claim, unsound, problems), unsound, links, problems)


class Reader:
    """Reads as much of a ledger as can be read, and keeps the problems.

    `unwritten` holds records, by file, that are read as if they were there.
    """

    def __init__(
        self, root: Path, unwritten: Mapping[str, bytes] | None = None, parse_each: ParseEach = parse_each
    ) -> None:
        self.root, self.parse_each = root, parse_each
        self.unwritten = unwritten or {}
        self.problems: list[Problem] = []
        self.links: list[Link] = []
        self.files: dict[str, str] = {}  # of the claims, by id, readable or not
        self.unsound: dict[str, set[str]] = {}  # the fields of each claim that could not be read

    def read(self) -> Ledger:
        literature = [file for file, entry in walk(self.root, "ledger") if self._stays_inside(file, entry)]
        preambles = read_preambles(self.root, literature, self.problems)
        parsed = self._claims(preambles)
        claims = {p.claim.id: p.claim for p in parsed}
        self.unsound = {p.claim.id: p.unsound for p in parsed if p.unsound}
        used = {claim.check for claim in claims.values() if claim.check}
        check_files = self._check_files({check.file for check in used})
        checks = {
            c.ref: c
            for f in check_files.values()
            if f
            for c in f.functions.values()
            if c.controls or c.ref in used
        }
        settings = self._settings(literature, preambles.common)
        withdrawn = self._withdrawn(literature, preambles.common)
        works = self._literature(literature, preambles, claims.values())
        functions = {file: found.functions for file, found in check_files.items() if found}
        document = self._optional("counterexamples", literature)
        kept = read_counterexamples(document, self.files, withdrawn, self.problems)
        ledger = Ledger(
            self.root,
            claims,
            works.sources,
            checks,
            settings,
            withdrawn,
            functions,
            self.links,
            self._tables({claim.table for claim in claims.values() if claim.table}),
            kept,
            works.library.keys,
            preambles.common,
        )

        references = References(ledger, self.files, check_files)
        for each in parsed:
            self.problems += references.of_claim(each.claim, each.unsound)
        for link in self.links:
            self.problems += references.of_link(link)
        self.problems += cycles(claims)
        self.problems += former_id_problems(claims, withdrawn)
        # A record that could not be read may be the one that uses a check.
        if len(parsed) == len(self.files) and not any("check" in p.unsound for p in parsed):
            for check in (checks[name] for name in checks.keys() - used):
                message = f"no claim uses the check {check.function!r}; name it in a record, or remove it"
                self.problems.append(Problem(check.file, check.line, message))
        return ledger

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except InvalidLedger as error:
            self.problems += error.problems

    def _refuse(self, file: str, message: str, line: int = 1) -> None:
        self.problems.append(Problem(file, line, message))

    def _stays_inside(self, file: str, entry: os.DirEntry[str]) -> bool:
        if entry.is_symlink() and not Path(os.path.realpath(entry)).is_relative_to(self.root):
            self._refuse(file, "is a link that leaves the ledger; copy the file in")
            return False
        return True

    def _text(self, file: str, limit: int | None = None) -> str:
        return decode(file, read_bytes(self.root, file, limit))

    def _claims(self, preambles: Preambles) -> list[Parsed]:
        calls = []
        spellings: dict[str, str] = {}
        for file, entry in (*walk(self.root, "claims"), *dict.fromkeys(self.unwritten).items()):
            stem, suffix = posixpath.splitext(file)
            id_ = canonical(stem.removeprefix("claims/"))
            if entry and (suffix.lower() not in YAML or not entry.is_file()):
                if entry.name.partition(".")[0].lower() != "readme":
                    self._refuse(file, "is not a record and would be passed over; name it *.yaml, or move it")
            elif UNUSABLE_ID.search(id_):
                self._refuse(file, "this name cannot be an id; rename the file")
            elif (other := spellings.setdefault(id_.casefold(), file)) != file:
                self._refuse(
                    file, f"has the same id as {other}, or one that differs only by case; rename one"
                )
            elif not entry or self._stays_inside(file, entry):
                self.files[id_] = file
                with self._noting_problems():
                    data = read_bytes(self.root, file, MAX_RECORD_BYTES) if entry else self.unwritten[file]
                    calls.append((id_, file, data))
        parsed = []
        for result in self._parse_claims(calls, preambles):
            self.problems += result.problems
            if isinstance(result, Parsed):
                parsed.append(result)
                self.links += result.links
        if not self.files:
            self._refuse("claims", "the ledger has no claims; add one with `claimbook new ID`")
        return sorted(parsed, key=lambda each: each.claim.id)

    def _parse_claims(
        self, calls: list[tuple[str, str, bytes]], preambles: Preambles
    ) -> list[Parsed | InvalidLedger]:
        """Which macros serve a record is known only once its source is, so some are parsed again."""
        results = self.parse_each(_parse_claim, calls)
        macros = {i: preambles.of(r.claim.source) for i, r in enumerate(results) if isinstance(r, Parsed)}
        macros = {i: own for i, own in macros.items() if own.preambles}
        again = [i for i in macros if b"\\" in calls[i][2]]
        second = self.parse_each(_parse_claim, [(*calls[i], macros[i]) for i in again])
        for i, result in zip(again, second, strict=True):
            results[i] = result
        for i, own in macros.items():
            if isinstance(result := results[i], Parsed):
                results[i] = result._replace(claim=result.claim.model_copy(update={"macros": own}))
        return results

    def _check_files(self, named: set[str]) -> dict[str, check_source.CheckFile | None]:
        """The files that hold checks. One that cannot be read maps to None."""
        scanned: dict[str, check_source.CheckFile | None] = {}
        calls = []
        for file in sorted(named | {file for file, _ in walk(self.root, "checks") if file.endswith(".py")}):
            if not os.path.isfile(self.root / file):  # no error for an impossible name
                continue
            scanned[file] = None
            with self._noting_problems():
                data = self._own_bytes(file)
                # A helper that does not parse is the error of the claims that import it.
                if file in named or (re.search(rb"^@.*\(", data, re.MULTILINE) and b"control" in data):
                    calls.append((file, data))
        for (file, _), result in zip(calls, self.parse_each(check_source.scan, calls), strict=True):
            self.problems += result.problems
            if not isinstance(result, InvalidLedger):
                scanned[file] = result
        return scanned

    def _tables(self, named: set[str]) -> dict[str, Table]:
        tables = {}
        for file in named:
            if os.path.isfile(self.root / file):  # or else it is reported with the record that names it
                with self._noting_problems():
                    tables[file] = read_table(file, self._own_bytes(file))
        return tables

    def _own_bytes(self, file: str) -> bytes:
        if not (self.root / file).resolve().is_relative_to(self.root):
            raise InvalidLedger(Problem(file, 1, "is a link that leaves the ledger; copy the file in"))
        return read_bytes(self.root, file)

    def _literature(self, files: list[str], preambles: Preambles, claims: Iterable[Claim]) -> Literature:
        cited = {key for claim in claims for key in (claim.source, *claim.cites) if key}
        literature = Literature(self.root, files, preambles, cited, self.links)
        self.links += literature.links
        self.problems += literature.problems
        return literature

    def _optional(self, name: str, literature: list[str]) -> Document:
        files = [file for file in literature if file.lower() in {f"ledger/{name}{s}" for s in YAML}]
        for file in literature:
            is_near = file.count("/") == 1 and file.lower().startswith(f"ledger/{name[:-1]}")
            if is_near and file not in files and not file.lower().endswith(".bib"):
                self._refuse(file, f"would be passed over; did you mean ledger/{name}.yaml?")
        for extra in files[1:]:
            self._refuse(extra, f"stands beside {files[0]}; keep one")
        for file in files:
            with self._noting_problems():
                return parse(file, self._text(file, MAX_RECORD_BYTES))
        return Document(f"ledger/{name}.yaml", "")

    def _settings(self, literature: list[str], macros: Macros) -> Settings:
        document = self._optional("settings", literature)
        settings, _ = fit(Settings, document, self.problems)
        for index, path in enumerate(settings.together):
            if not os.path.exists(self.root / path):
                message = f"together: {path!r} does not exist; name a check file or folder, from the root"
                self.problems.append(document.problem(("together", index), message))
        self.links += read_prose("home:", document, ("notice",), settings.notice or "", self.problems, macros)
        return settings

    def _withdrawn(self, literature: list[str], macros: Macros) -> dict[str, str]:
        document = self._optional("withdrawn", literature)
        self.problems += document.problems
        if not isinstance(document.data, dict | None):
            self._refuse(document.file, "must map each withdrawn id to its reason, as in `source/id: why`")
            return {}
        withdrawn = {}
        for id_, reason in (document.data or {}).items():
            if not isinstance(reason, str) or not reason.strip():
                fault = f"give the reason why {id_!r} was withdrawn, as text"
            elif canonical(id_) in self.files:
                fault = (
                    f"{id_!r} is withdrawn, but {self.files[canonical(id_)]} exists; remove one of the two"
                )
            elif not is_id(id_):
                fault = f"{id_!r} is not an id; give the record's old path under claims/, without .yaml"
            else:
                withdrawn[canonical(id_)] = reason.strip()
                self.links += read_prose(f"claim:{id_}", document, (id_,), reason, self.problems, macros)
                continue
            self.problems.append(document.problem((id_,), fault))
        return withdrawn
