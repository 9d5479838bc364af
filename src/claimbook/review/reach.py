"""Which claims each changed file of code or data reaches."""

import ast
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator

from claimbook.records.ledger import Ledger
from claimbook.records.models import Claim
from claimbook.review.code import Code
from claimbook.review.revision import Revision


class Reach:
    def __init__(self, revision: Revision, new: Ledger) -> None:
        self.old, self.new = revision.ledger, new
        self.old_code, self.new_code = Code(self.old.root), Code(new.root)
        declared = tuple(f"{path}/" for path in new.data)
        files = [file for file in sorted(revision.changed_files) if "__pycache__" not in file]
        self.changed_code = {file for file in files if file.endswith(".py") and self._code_differs(file)}
        self.changed_data = [
            file
            for file in files
            if not file.endswith(".py") and (f"{file}/".startswith(declared) or not _is_record(file))
        ]

    def _code_differs(self, file: str) -> bool:
        return ast.dump(self.old_code.module(file).tree) != ast.dump(self.new_code.module(file).tree)

    def by_file(self, ids: Iterable[str], added: Iterable[Claim]) -> dict[str, list[str]]:
        """Which of these ids each file reaches. A file that nothing accounts for is listed with none."""
        reached = defaultdict(list)
        for id_ in ids:
            for file in self._reaching(self.new.claims[id_]):
                reached[file].append(id_)
        accounted = {file for claim in added for file in self._reaching(claim)} | self.old.functions.keys()
        return {
            file: reached[file]
            for file in sorted({*self.changed_code, *self.changed_data})
            if file in reached or (_any_check_may_read(file) and file not in accounted)
        }

    def _reaching(self, claim: Claim) -> Iterator[str]:
        """The changed files that the claim's check can be seen to use."""
        if not claim.check or not (self.changed_code or self.changed_data):
            return
        file, function = claim.check
        module = self.new_code.module(file)
        needed = module.needed_by(function)
        dumps = list(map(module.dump, needed))
        if file in self.changed_code:
            earlier = self.old_code.module(file)
            if dumps != list(map(earlier.dump, earlier.needed_by(function))):
                yield file
        imported = self.new_code.imported(file, needed)
        if self.changed_code - {file} and claim.check in self.old.checks:
            imported |= self.old_code.imported(file, needed)  # a helper that was deleted
        yield from imported & self.changed_code - {file}
        dumps += [helper.dump(helper.tree) for helper in map(self.new_code.module, imported)]
        for data in self.changed_data:
            # As the end of a string in the code.
            name = posixpath.basename(data)
            named = any(f"'{name}'" in text or f"/{name}'" in text for text in dumps)
            if named or f"{data}/".startswith(tuple(f"{path}/" for path in claim.data)):
                yield data


def _is_record(file: str) -> bool:
    return file.startswith(("claims/", "ledger/", "site/")) and not file.startswith("ledger/data/")


def _any_check_may_read(file: str) -> bool:
    return file.startswith(("checks/", "ledger/data/", "src/")) and not file.startswith("src/claimbook/")
