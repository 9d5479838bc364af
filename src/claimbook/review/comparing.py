"""Finds what changed between two ledgers, by reading them."""

from collections.abc import Iterator

from claimbook.layout import walk
from claimbook.records.formats.text import decode, read_bytes
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim, Source
from claimbook.review.changes import Changes, Edit
from claimbook.review.code import Code
from claimbook.review.fields import Difference, Fields, flat, parts
from claimbook.review.pairing import old_ids
from claimbook.review.printed import changed_cells, unfounded_promotion
from claimbook.review.reach import Reach
from claimbook.review.revision import Revision

INVALID = "the old record, check or table is invalid"


class Comparison:
    def __init__(self, revision: Revision, new: Ledger) -> None:
        self.revision, self.old, self.new = revision, revision.ledger, new
        self.reach = Reach(revision, new)
        self.old_ids = old_ids(revision, new)
        self.fields = Fields(new.former_ids | {old: id_ for id_, old in self.old_ids.items() if old != id_})

    def changes(self) -> Changes:
        changes = Changes(self.new.claims, self.old_ids, removed=self._removed(), settings=self._settings())
        for id_, claim in self.new.claims.items():
            if id_ in self.old_ids:
                old = self.old.claims.get(self.old_ids[id_])
                changes.edits[id_] = self._edit(old, claim) if old else Edit()
                if not old or old.id in self.revision.unsound or self._lacks_its_check(old):
                    changes.not_compared[id_] = INVALID
            elif withdrawn := self.old.withdrawn.keys() & {id_, *claim.formerly}:
                # It may have come back in any shape, and what it said before is not on this side.
                reason = self.old.withdrawn[min(withdrawn)]
                back = Difference("withdrawn", flat(reason), "", True, "brought back")
                changes.edits[id_] = Edit([back], list(claim.amendments))
            else:
                changes.added.append(claim)
        changes.reached = self.reach.by_file(self.old_ids, changes.added)
        changes.sources = list(self._sources())
        changes.macros = list(self._macros())
        return changes

    def _lacks_its_check(self, old: Claim) -> bool:
        lacks_its_table = old.table and old.table not in self.old.tables
        return bool(lacks_its_table or (old.check and old.check not in self.old.checks))

    def _removed(self) -> dict[str, str | None]:
        """The claims that are gone, and the old addresses that no longer lead anywhere."""
        gone = self.revision.ids - set(self.old_ids.values())
        lost = self.old.withdrawn.keys() - {*self.new.withdrawn, *self.new.claims, *self.new.former_ids}
        return {id_: self.new.withdrawn.get(id_) for id_ in sorted(gone | lost)}

    def _edit(self, old: Claim, new: Claim) -> Edit:
        edit = Edit(amendments=self.fields.missing(new.amendments, old.amendments))
        if old.document.text != new.document.text:
            edit.differences += self.fields.differences(old, new, self.revision.unsound.get(old.id, ()))
        edit.differences += self._controls(old, new)
        edit.differences += self._counterexamples(old, new)
        if old.table in self.old.tables and new.table:
            edit.differences += changed_cells(self.old.tables[old.table], self.new.tables[new.table])
        edit.differences += unfounded_promotion(old, new, self.new)
        return edit

    def _counterexamples(self, old: Claim, new: Claim) -> Iterator[Difference]:
        before, after = self.old.counterexamples.get(old.id, ()), self.new.counterexamples.get(new.id, ())
        for kept in dict.fromkeys([*before, *after]):
            if kept not in after:
                yield Difference("kept counterexample", str(kept), "", True, "removed")
            elif kept not in before:
                yield Difference("kept counterexample", "", str(kept))

    def _controls(self, old: Claim, new: Claim) -> Iterator[Difference]:
        if not (old.check and new.check):
            return
        if old.document.text == new.document.text and new.check.file not in self.reach.changed_code:
            return
        before, after = _controls_of(old, self.reach.old_code), _controls_of(new, self.reach.new_code)
        for name in before | after:
            if before.get(name) != after.get(name):
                remark = (
                    "dropped" if name not in after else "added" if name not in before else "arguments changed"
                )
                yield Difference(
                    f"control {name!r}",
                    before.get(name, ""),
                    after.get(name, ""),
                    name in before,
                    remark,
                    ("check",),
                )

    def _settings(self) -> Edit:
        old, new = self.old.settings, self.new.settings
        edit = Edit(amendments=self.fields.missing(new.amendments, old.amendments))
        edit.differences += self.fields.dropped("amendments", old.amendments, new.amendments)
        before, after = parts(old), parts(new)
        for name in before:
            if name != "amendments" and before[name] != after[name]:
                # Trying seeds until a claim holds would be fishing. A new ledger has nothing to fish for.
                goalpost = name == "seed" and bool(self.old_ids)
                edit.differences.append(Difference(name, flat(before[name]), flat(after[name]), goalpost))
        return edit

    def _sources(self) -> Iterator[Difference]:
        for key in sorted({claim.source for claim in self.new.claims.values()} & self.old.sources.keys()):
            before, after = _cited(self.old.sources[key]), _cited(self.new.sources[key])
            if before != after:
                yield Difference(key, before, after)

    def _macros(self) -> Iterator[Difference]:
        """The lines that differ, in each file of macros."""
        before, after = _macro_lines(self.old), _macro_lines(self.new)
        for file in sorted(before | after):
            old, new = before.get(file, []), after.get(file, [])
            if old != new:
                removed = [line for line in old if line not in new]
                added = [line for line in new if line not in old]
                remark = "" if removed or added else "reordered"
                yield Difference(file, " ".join(removed), " ".join(added), remark=remark)


def _macro_lines(ledger: Ledger) -> dict[str, list[str]]:
    files = [
        file
        for file, entry in walk(ledger.root, "ledger")
        if file.lower().startswith("ledger/macros") and file.lower().endswith(".tex") and entry.is_file()
    ]
    texts = {file: decode(file, read_bytes(ledger.root, file)) for file in files}
    return {file: [flat(line) for line in text.split("\n") if line.strip()] for file, text in texts.items()}


def _cited(source: Source) -> str:
    return ". ".join(
        filter(None, [", ".join(source.authors), source.year, source.title, source.venue, source.doi])
    )


def _controls_of(claim: Claim, code: Code) -> dict[str, str]:
    """The arguments of the controls that this claim uses."""
    assert claim.check
    file, function = claim.check
    declared = code.module(file).controls.get(function, {})
    used = [claim.variant] if claim.variant else claim.controls or declared
    return {name: declared[name] for name in used if name in declared}
