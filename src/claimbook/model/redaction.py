"""Takes secrets and this machine's paths out of text that is to be stored or published."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote, quote_plus

# A shorter value, such as the 1 of THREADS=1, is no secret, and would be found everywhere.
SHORTEST_SECRET = 4
# A value shorter than this is hidden only where it stands as a word of its own.
UNMISTAKABLE = 8

_START = r"(?:file://|sqlite:///)?/(?!/)|[A-Za-z]:[\\/]|\\\\|~/"
# The name of a folder, which may be two words.
_FOLDER = r"""[\w.~$@%+-][^\s\\/'":,;]*(?:[ ][^\s\\/'":,;]+)??[\\/]+"""
# A path in quotes may hold anything. It needs a second part, which tells it from the end of "m /s".
ABSOLUTE_PATH = re.compile(
    rf"""(?<=['"])(?:{_START})[^'"\n]*[\\/][^'"\n]*(?=['"])
    | (?<![\w./\\)\]}}…<*])(?:{_START})(?:{_FOLDER})+[^\s'":,;)\]]*""",
    re.VERBOSE,
)


def without_paths(text: str, root: str) -> str:
    """A path inside the ledger is given from its root. Of any other only the last part is left."""
    if "/" not in text and "\\" not in text:
        return text
    text = _with_folder_as(text, root, inside="", itself=".")
    text = _with_folder_as(text, os.path.expanduser("~"), inside="/home/user/", itself="~")
    return ABSOLUTE_PATH.sub(_last_part, text)


def _with_folder_as(text: str, folder: str, *, inside: str, itself: str) -> str:
    """The folder may be written with either kind of slash, and `repr` doubles a backslash."""
    parts = re.split(r"[\\/]", folder.rstrip("/"))
    if len(parts) < 2:
        return text
    pattern = r"(?<![\w.])(?:file://)?" + r"[\\/]+".join(map(re.escape, parts)) + r"(?:([\\/]+)|(?![\w.-]))"
    return re.sub(pattern, lambda found: inside if found[1] else itself, text)


def _last_part(path: re.Match[str]) -> str:
    return "…/" + re.split(r"[\\/]", path[0].rstrip("\\/"))[-1]


class Redactor:
    """`secrets` maps the names of variables to their values."""

    def __init__(self, root: str, secrets: Mapping[str, str]) -> None:
        self.root = root
        self._names = {form: name for name, value in secrets.items() for form in _forms(value)}
        longest_first = sorted(self._names, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_as_pattern, longest_first))) if self._names else None

    def __call__(self, text: str) -> str:
        return without_paths(self.without_secrets(text), self.root)

    def without_secrets(self, text: str) -> str:
        """Each value gives way to its variable's name. A lone surrogate, which UTF-8 lacks, is spelt out."""
        if self._pattern:
            text = self._pattern.sub(lambda found: f"${self._names[found[0]]}", text)
        return text.encode(errors="backslashreplace").decode()


def _forms(value: str) -> Iterator[str]:
    """The ways in which a message is likely to spell a value, or the telling parts of it."""
    passwords = re.findall(r"://[^/:@]*:([^/@]+)@", value)
    for part in (value, value.strip(), *value.splitlines(), *passwords):
        if len(part.strip()) >= SHORTEST_SECRET:
            raw = os.fsencode(part)
            yield from (part, repr(part)[1:-1], repr(raw)[2:-1], json.dumps(part)[1:-1])
            yield from (quote(raw), quote(raw, safe=""), quote_plus(raw))


def _as_pattern(form: str) -> str:
    if len(form) >= UNMISTAKABLE:
        return re.escape(form)
    return rf"(?<![^\W_])(?<!\d\.){re.escape(form)}(?![^\W_]|\.\d)"
