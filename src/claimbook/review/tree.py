"""The files of one commit, with those of its submodules, and a copy of them on disk."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from claimbook.errors import ClaimbookError
from claimbook.git.commands import git, names
from claimbook.layout import is_within, slashed

LINK, SUBMODULE = "120000", "160000"


class Tree:
    """Every path is given from `top`, the top of the working tree. The repository is only read."""

    def __init__(self, top: Path, commit: str) -> None:
        self.top = top
        # Each file, with the folder of the submodule that holds it, or "".
        self.files: dict[str, str] = {}
        self.links: set[str] = set()
        # The submodules whose commits are not on this machine.
        self.unavailable: list[str] = []
        # The git folder and the commit of the repository, under "", and of each submodule.
        self._parts: dict[str, tuple[str, str]] = {}
        self._list("", git(top, "rev-parse", "--absolute-git-dir"), commit)

    def _list(self, part: str, git_folder: str, commit: str) -> None:
        listing = git(self.top, f"--git-dir={git_folder}", "ls-tree", "-r", "-z", "--full-tree", commit)
        self._parts[part] = git_folder, commit
        for line in names(listing):
            about, _, name = line.partition("\t")
            mode, _, object_name = about.split()
            path = part + name
            if mode == SUBMODULE:
                # One that has been removed since is still kept inside its parent's git folder.
                present = self.top / path / ".git"
                inner = str(present) if present.exists() else f"{git_folder}/modules/{name}"
                try:
                    self._list(f"{path}/", inner, object_name)
                except ClaimbookError:
                    self.unavailable.append(path)
            elif ".." not in name.split("/"):
                self.files[path] = part
                if mode == LINK:
                    self.links.add(path)

    def changed(self) -> set[str]:
        """The files that differ in the working tree, or are new there and not ignored."""
        found = set()
        for part, (_, commit) in self._parts.items():
            folder = self.top / part
            if part and not (folder / ".git").exists():
                continue
            listed = git(folder, "diff", "--name-only", "--no-renames", "-z", commit, "--")
            listed += git(folder, "ls-files", "--others", "--exclude-standard", "-z")
            found |= {part + name for name in names(listed)}
        found -= {part.rstrip("/") for part in self._parts if (self.top / part / ".git").exists()}
        return found | {link for link in self.links if self._target(link) in found}

    def _target(self, link: str) -> str:
        return slashed(os.path.realpath(self.top / link)).removeprefix(f"{slashed(self.top)}/")

    def copy(self, files: Iterable[str], folder: Path) -> None:
        """Writes these files under `folder`, with whatever the links among them lead to."""
        pending = set(files)
        written: set[str] = set()
        while pending:
            self._check_out(pending, folder)
            written |= pending
            targets = [self._relink(link, folder) for link in pending if (folder / link).is_symlink()]
            pending = {
                file
                for target in targets
                for file in self.files.keys() - written
                if is_within(file, target) or is_within(target, file)
            }

    def _relink(self, link: str, folder: Path) -> str:
        """Makes the copy of a link lead to the copy of its target, and gives that target."""
        target = os.path.normpath((self.top / link).parent / os.readlink(folder / link))
        inside = Path(target).is_relative_to(self.top)
        if not inside or os.path.isabs(os.readlink(folder / link)):
            (folder / link).unlink()
            (folder / link).symlink_to(folder / os.path.relpath(target, self.top) if inside else target)
        return slashed(target).removeprefix(f"{slashed(self.top)}/")

    def _check_out(self, files: Iterable[str], folder: Path) -> None:
        """As a checkout would write them, with line ends and filters such as LFS applied."""
        by_part = defaultdict(list)
        for file in files:
            by_part[self.files[file]].append(file.removeprefix(self.files[file]))
        for part, wanted in by_part.items():
            git_folder, commit = self._parts[part]
            place = folder / part
            place.mkdir(parents=True, exist_ok=True)
            options = [f"--git-dir={git_folder}", "--work-tree=."]
            options += ["-c", "core.splitIndex=false", "-c", "core.fsmonitor=false"]
            with tempfile.TemporaryDirectory() as scratch:
                own_index = {"GIT_INDEX_FILE": f"{scratch}/index"}
                git(place, *options, "read-tree", commit, variables=own_index)
                given = "\0".join(wanted)
                git(place, *options, "checkout-index", "-z", "--stdin", given=given, variables=own_index)
