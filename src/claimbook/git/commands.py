"""Runs git."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from claimbook.errors import ClaimbookError


def git(folder: Path, *arguments: str, given: str = "", variables: Mapping[str, str] | None = None) -> str:
    """What git prints. Raises ClaimbookError with git's own message if it fails."""
    # Without optional locks, not even the index is refreshed.
    command = ["git", "--no-optional-locks", *arguments]
    environment = {**os.environ, **(variables or {})}
    try:
        done = subprocess.run(
            command, cwd=folder, input=os.fsencode(given), env=environment, capture_output=True, check=False
        )
    except FileNotFoundError:
        raise ClaimbookError("this needs git, which is not on the PATH") from None
    if done.returncode:
        raise ClaimbookError(done.stderr.decode(errors="replace").strip().removeprefix("fatal: "))
    return os.fsdecode(done.stdout).removesuffix("\n")


def names(output: str) -> list[str]:
    """The items that git prints with `-z`."""
    return [name for name in output.split("\0") if name]


def top_of(folder: Path) -> Path | None:
    """The top of the working tree that holds this folder, if there is one."""
    folder = folder.resolve()
    return next((top for top in (folder, *folder.parents) if (top / ".git").exists()), None)


def is_ignored(top: Path, path: Path) -> bool:
    try:
        return bool(git(top, "check-ignore", "--", str(path)))
    except ClaimbookError:  # which is how git says no
        return False
