"""Which commit a ledger is at, and which commits lead to it."""

from functools import cached_property
from pathlib import Path

from claimbook.errors import ClaimbookError
from claimbook.git.commands import git, is_ignored, names, top_of
from claimbook.model.history import Version

# Under GitHub Actions these two give the repository's address.
GITHUB_VARIABLES = ("GITHUB_SERVER_URL", "GITHUB_REPOSITORY")
# A new file elsewhere is more likely to be output, and would keep every result from being published.
WHERE_NEW_FILES_COUNT = ("claims", "checks", "ledger", "src/*.py", ":(glob)*.py", ":(exclude)*.pyc")


def current_version(root: Path) -> Version:
    top = top_of(root)
    if top is None or is_ignored(top, root / "claims"):
        return Version()
    folder = "".join(f"{name}/" for name in root.resolve().relative_to(top).parts)
    try:
        commit, date = git(root, "log", "-1", "--no-show-signature", "--format=%H %cs").split()
        changed = git(root, "status", "--porcelain", "--untracked-files=no")
        new = git(root, "ls-files", "--others", "--exclude-standard", "-z", "--", *WHERE_NEW_FILES_COUNT)
    except ClaimbookError:  # nothing is committed yet, or git cannot be used here
        return Version(in_git=True, edited=True, folder=folder)
    return Version(True, commit, bool(changed or names(new)), date, folder)


class Lineage:
    """The commits that lead to a version. Git is asked only when that is needed."""

    def __init__(self, root: Path, version: Version) -> None:
        self.root, self.version = root, version
        self._is_cut_off: dict[str, bool] = {}
        self._precedes: dict[tuple[str, str], bool] = {}

    def vouches_for(self, commit: str | None, *, edited: bool) -> bool:
        """Whether a result that was recorded so is part of this version's past."""
        if commit is None or not self.version.in_git:
            return True
        if edited or not commit or not self.version.commit:
            return False
        return commit == self.version.commit or commit in self._ages or self._lies_beyond_the_clone(commit)

    def precedes(self, commit: str | None, other: str | None) -> bool:
        """Whether the first of two commits of this lineage is an ancestor of the second."""
        if not commit or not other or commit == other or not self.version.commit:
            return False
        if other not in self._ages or self._ages.get(commit, -1) < self._ages[other]:
            return False
        if (commit, other) not in self._precedes:
            self._precedes[commit, other] = not git(self.root, "rev-list", "-1", commit, f"^{other}", "--")
        return self._precedes[commit, other]

    @cached_property
    def _ages(self) -> dict[str, int]:
        """Each commit's place in the line, where a parent has a higher one than its child."""
        assert self.version.commit
        commits = git(self.root, "rev-list", "--topo-order", self.version.commit, "--").split()
        return {commit: age for age, commit in enumerate(commits)}

    @cached_property
    def _is_shallow(self) -> bool:
        return git(self.root, "rev-parse", "--is-shallow-repository") == "true"

    def _lies_beyond_the_clone(self, commit: str) -> bool:
        """A shallow clone lacks the early commits. Its history came from the clones that published them."""
        if self._is_shallow and commit not in self._is_cut_off:
            about = git(self.root, "cat-file", "--batch-check", given=f"{commit}\n")
            self._is_cut_off[commit] = about.endswith("missing")
        return self._is_cut_off.get(commit, False)
