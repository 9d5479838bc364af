"""Which claims each changed file of code or data reaches."""

import ast
import posixpath
import re
import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator

from claimbook.layout import STATE, is_within, leaves_root
from claimbook.model.jobs import CheckRef
from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.review.code import Code
from claimbook.review.revision import Revision

# What these say is compared elsewhere.
RECORDS = re.compile(
    r"""claims/.* | ledger/(?!data/).*\.bib | ledger/(settings|withdrawn|counterexamples)\.ya?ml
    | ledger/macros(/.*)?\.tex""",
    re.VERBOSE,
)


class Reach:
    def __init__(self, revision: Revision, new: Ledger) -> None:
        self.old, self.new = revision.ledger, new
        self.old_code, self.new_code = Code(self.old.root), Code(new.root)
        files = [
            file
            for file in sorted(revision.changed_files)
            if "__pycache__" not in file and not is_within(file, STATE)
        ]
        declared = new.data
        code = {file for file in files if file.endswith(".py") and not leaves_root(file)}
        self.changed_code = set(filter(self._code_differs, code))
        self.changed_data = [
            file
            for file in files
            if file not in code and (_lies_in(file, declared) or not RECORDS.fullmatch(file))
        ]
        self._data_by_name = defaultdict(list)
        for file in self.changed_data:
            self._data_by_name[posixpath.basename(file)].append(file)

    def _code_differs(self, file: str) -> bool:
        if not (self.old.root / file).exists() or not (self.new.root / file).exists():
            return True
        return ast.dump(self.old_code.module(file).tree) != ast.dump(self.new_code.module(file).tree)

    def by_file(self, ids: Iterable[str], added: Iterable[Claim]) -> dict[str, list[str]]:
        """Which of these ids each changed file can be seen to reach. It may reach others unseen."""
        reached = defaultdict(list)
        for id_ in ids:
            for file in set(self._reaching(self.new.claims[id_])):
                reached[file].append(id_)
        new_checks = {claim.check.file for claim in added if claim.check}
        unremarkable = {file for file in new_checks if not (self.old.root / file).exists()}
        return {
            file: reached[file]
            for file in sorted({*self.changed_code, *self.changed_data})
            if file in reached or file not in unremarkable
        }

    def _reaching(self, claim: Claim) -> Iterator[str]:
        """The changed files that the claim can be seen to use."""
        if claim.data:
            yield from (file for file in self.changed_data if _lies_in(file, claim.data))
        if claim.table in self.changed_data:
            yield claim.table
        if claim.run:
            named = set(map(posixpath.normpath, shlex.split(claim.run)))
            yield from named.intersection([*self.changed_code, *self.changed_data])
        if claim.check and (self.changed_code or self.changed_data):
            yield from self._reaching_check(claim.check)

    def _reaching_check(self, check: CheckRef) -> Iterator[str]:
        file, function = check
        module = self.new_code.module(file)
        needed = module.needed_by(function)
        if file in self.changed_code:
            earlier = self.old_code.module(file)
            if list(map(module.dump, needed)) != list(map(earlier.dump, earlier.needed_by(function))):
                yield file
        imported = self.new_code.imported(file, needed)
        if self.changed_code - {file} and check in self.old.checks:
            imported |= self.old_code.imported(file, needed)  # a helper that was deleted
        yield from imported & self.changed_code - {file}
        if self.changed_data:
            mentioned = module.file_names(needed)
            for helper in map(self.new_code.module, imported):
                mentioned |= helper.file_names([helper.tree])
            yield from (data for name in mentioned for data in self._data_by_name.get(name, ()))


def _lies_in(file: str, paths: Iterable[str]) -> bool:
    return any(is_within(file, path) for path in paths)
