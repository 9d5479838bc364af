"""A ledger as it stood at a git revision."""

import io
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from claimbook.errors import ClaimbookError
from claimbook.records.ledger import Ledger
from claimbook.records.loading import Reader

SYMBOLIC_LINK = "120000"


class Revision(NamedTuple):
    """`ids` holds every claim's id, also those whose records could not be read."""

    ledger: Ledger
    ids: set[str]
    unsound: dict[str, set[str]]
    changed_files: set[str]


def _git(root: Path, *arguments: str, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        raise ClaimbookError("`claimbook diff` needs git, which is not on the PATH") from None
    if done.returncode:
        raise ClaimbookError(done.stderr.decode(errors="replace").strip().removeprefix("fatal: "))
    return done.stdout


def _names(output: bytes) -> list[str]:
    return [os.fsdecode(name) for name in output.split(b"\0") if name]


@contextmanager
def checked_out(root: Path, ref: str) -> Iterator[Revision]:
    """Reads the old ledger from a temporary folder, as far as it is valid. The repository is not touched."""
    _git(root, "rev-parse", "--git-dir")
    try:
        commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}").decode().strip()
    except ClaimbookError:
        raise ClaimbookError(f"git knows no revision {ref!r}; check the name, or fetch it") from None
    changed = _names(_git(root, "diff", "--name-only", "--no-renames", "--relative", "-z", commit, "--"))
    changed += _names(_git(root, "ls-files", "--others", "--exclude-standard", "-z"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        _extract(root, commit, folder)
        reader = Reader(folder)
        ledger = reader.read()
        yield Revision(ledger, set(reader.files), reader.unsound, set(changed))


def _old_place(root: Path, files: list[str]) -> str:
    """The ledger's folder in the repository at that commit, from which it may have been moved since."""
    here = os.fsdecode(_git(root, "rev-parse", "--show-prefix")).rstrip("\n")
    places = {f"/{file}".partition("/claims/")[0][1:] for file in files if "/claims/" in f"/{file}"}
    places = {place and f"{place}/" for place in places}
    top = root.joinpath(*[".."] * here.count("/"))
    gone = [
        p
        for p in places
        if not (top / p / "claims").is_dir() and any(f.startswith(f"{p}ledger/") for f in files)
    ]
    return gone[0] if here not in places and len(gone) == 1 else here


def _extract(root: Path, commit: str, folder: Path) -> None:
    listed = [
        line.partition("\t") for line in _names(_git(root, "ls-tree", "-r", "-z", "--full-tree", commit))
    ]
    place = _old_place(root, [path for _, _, path in listed])
    entries = []
    for about, _, path in (line for line in listed if line[2].startswith(place)):
        (mode, kind, blob), file = about.split(), path.removeprefix(place)
        is_record = file.startswith(("claims/", "ledger/")) and not file.startswith("ledger/data/")
        if kind == "blob" and (is_record or file.endswith(".py")) and ".." not in file.split("/"):
            entries.append((mode, blob, folder / file))
    # Links last, so that nothing is written through one.
    entries.sort(key=lambda entry: entry[0] == SYMBOLIC_LINK)
    blobs = io.BytesIO(
        _git(root, "cat-file", "--batch", given="".join(f"{e[1]}\n" for e in entries).encode())
    )
    for parent in {path.parent for _, _, path in entries}:
        parent.mkdir(parents=True, exist_ok=True)
    for mode, _, target in entries:
        content = blobs.read(int(blobs.readline().split()[2]) + 1)[:-1]
        if mode == SYMBOLIC_LINK:
            target.symlink_to(os.fsdecode(content))
        else:
            target.write_bytes(content)
