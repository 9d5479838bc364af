"""A ledger as it stood at a git revision."""

import os
import posixpath
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from claimbook.errors import ClaimbookError
from claimbook.git.commands import git
from claimbook.layout import is_within, located, slashed
from claimbook.records.fields import canonical
from claimbook.records.ledger import Ledger
from claimbook.records.loading import YAML, Reader
from claimbook.review.tree import Tree


class Revision(NamedTuple):
    """The old ledger, as far as it is valid. It lies in `copy`, which stands for the repository's `top`."""

    ledger: Ledger
    # Every claim's id, also those whose records could not be read.
    ids: set[str]
    # The fields of each claim that could not be read.
    unsound: dict[str, set[str]]
    invalid_files: set[str]
    # From the present ledger's root, so those beside it start with "../".
    changed_files: set[str]
    top: Path
    copy: Path


@contextmanager
def checked_out(new: Ledger, ref: str, *, whole: bool) -> Iterator[Revision]:
    """Copies the old records and code into a temporary folder or, with `whole`, all that a check may read."""
    top = Path(git(new.root, "rev-parse", "--show-toplevel")).resolve()
    tree = Tree(top, _commit(top, ref))
    here = "".join(f"{name}/" for name in new.root.relative_to(top).parts)
    place = _old_place(top, here, tree.files)
    _require_submodules(tree, place, ref)
    inside = [file.removeprefix(place) for file in tree.files if file.startswith(place)]
    with tempfile.TemporaryDirectory() as name:
        # As deep as the original, so that a path which leaves the repository stays in this folder.
        copy = Path(name).resolve().joinpath(*top.parts[1:])
        (copy / place).mkdir(parents=True)
        tree.copy(tree.files if whole else (place + file for file in inside if _is_compared(file)), copy)
        reader = Reader(copy / place)
        ledger = reader.read()
        # A printed table may lie anywhere in the ledger, and only the records say where.
        tables = {claim.table for claim in ledger.claims.values()} - ledger.tables.keys()
        uncopied = [file for file in inside if file in tables and not (copy / place / file).exists()]
        if uncopied:
            tree.copy((place + file for file in uncopied), copy)
        if uncopied or (whole and _lend_data(ledger, new)):
            reader = Reader(copy / place)
            ledger = reader.read()
        yield Revision(
            ledger,
            ids={*reader.files, *_ids(inside)},
            unsound=reader.unsound,
            invalid_files={problem.file for problem in reader.problems},
            changed_files={posixpath.relpath(f"/{file}", f"/{here}") for file in tree.changed()},
            top=top,
            copy=copy,
        )


def _commit(top: Path, ref: str) -> str:
    try:
        return git(top, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except ClaimbookError:
        raise ClaimbookError(f"git knows no revision {ref!r}; check the name, or fetch it") from None


def _old_place(top: Path, here: str, files: Collection[str]) -> str:
    """The ledger's folder in the repository at that commit, from which it may have been moved since."""
    places = {f"/{file}".partition("/claims/")[0][1:] for file in files if "/claims/" in f"/{file}"}
    places = {place and f"{place}/" for place in places}
    gone = [
        p
        for p in places
        if not (top / p / "claims").is_dir() and any(f.startswith(f"{p}ledger/") for f in files)
    ]
    return gone[0] if here not in places and len(gone) == 1 else here


def _require_submodules(tree: Tree, place: str, ref: str) -> None:
    for path in tree.unavailable:
        if any(is_within(path, place + folder) for folder in ("claims", "checks", "ledger")):
            raise ClaimbookError(
                f"the submodule {path} cannot be read as it was at {ref}; "
                "run `git submodule update --init`, and `git fetch` inside it"
            )


def _is_compared(file: str) -> bool:
    is_record = is_within(file, "claims") or is_within(file, "ledger")
    return file.endswith(".py") or (is_record and not is_within(file, "ledger/data"))


def _ids(files: list[str]) -> Iterator[str]:
    for stem, suffix in map(posixpath.splitext, files):
        if stem.startswith("claims/") and suffix.lower() in YAML and "/." not in stem:
            yield canonical(stem.removeprefix("claims/"))


def _lend_data(old: Ledger, new: Ledger) -> bool:
    """Links the old ledger to the present state of any `data` that git did not hold, and says if it did."""
    lent = False
    for path in old.data:
        wanted = Path(os.path.normpath(located(slashed(old.root), path)))
        present = Path(located(slashed(new.root), path))
        if not os.path.lexists(wanted) and present.exists():
            wanted.parent.mkdir(parents=True, exist_ok=True)
            wanted.symlink_to(present)
            lent = True
    return lent
