"""The failures that are reported as a message and exit status 2, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class ClaimbookError(Exception):
    """Something the user can mend. The message says where, what and how."""


class Refusal(Exception):
    """The engine cannot use what a job gave it. The message says all, and becomes the claim's error."""


class Problem(NamedTuple):
    """One fault in a ledger's files. `file` is relative to the root, and `line` counts from 1."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class InvalidLedger(ClaimbookError):
    """Every problem that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = sorted(set(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest choice, or all of them if they are few."""
    # A set's order differs from run to run, and a message should not.
    choices = sorted(choices) if isinstance(choices, set | frozenset) else choices
    folded = {choice.casefold(): choice for choice in choices}
    wanted = word[:200].casefold()
    # Close matching is slow, so a long list is first cut down by a cheap likeness.
    pairs = {wanted[i : i + 2] for i in range(len(wanted))}
    likely = sorted(folded, key=lambda choice: -sum(pair in choice for pair in pairs))[:30]
    if near := get_close_matches(wanted, likely, n=1):
        return f"; did you mean {folded[near[0]]!r}?"
    return f"; choose from {', '.join(map(repr, folded.values()))}" if 0 < len(folded) <= 15 else ""
