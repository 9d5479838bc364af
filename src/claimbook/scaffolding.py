"""`claimbook init` and `claimbook new`. Neither overwrites a file."""

import ipaddress
import json
import keyword
import posixpath
import re
import shlex
import unicodedata
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from claimbook.errors import ClaimbookError
from claimbook.git.commands import is_ignored, top_of
from claimbook.layout import walk
from claimbook.records.naming import usable_id
from claimbook.records.schema import record_schema

STARTER = Path(__file__).parent / "starter"
SCHEMA = "ledger/claim.schema.json"
EXAMPLE = ("claims/example/", "ledger/example.bib")
# Stored under other names, since git and packaging tools would act on these.
STORED_AS = {"gitignore": ".gitignore", "github": ".github"}
WORKFLOWS = ".github/workflows/"
FILL_IN = "git+https://<host>/<owner>/claimbook.git@<commit>"

RECORD = Template("""\
${modeline}title:
statement:    # the claim, in your own words; Markdown with $$maths$$
class:        # MODELED if it follows from mathematics; OBSERVED-SINGLE if one study measured it
source: $source
locator:      # where the source says it, such as Eq 3
scope:        # what it assumes
falsifier:    # what would refute it
check: $check
predicts:
  residual:   # such as {equals: 0, tolerance: 1e-12, why: Rounding alone.}
""")
FORMULA_RECORD = Template("""\
${modeline}title:
class:        # MODELED if it follows from mathematics; CONJECTURED if nobody has proved it
source: $source
locator:      # where the source says it, such as Eq 3
formula:      # such as log(1 + x) <= x
over:         # each input with its range, such as {x: {above: -1}}
""")
CHECK = Template('''\
from claimbook import Cases, control


# Name a mistake that a reader could make, and give the arguments that make it:
# @control("sign flipped", sign=-1)
@control("")
def $function(rng):
    """Say what is computed, and by which two routes."""
    x = rng.normal(size=10_000)
    residual = ...  # one route minus the other, for each x
    return {"residual": Cases(residual, x=x)}
''')


def start_ledger(folder: Path) -> list[str]:
    """Writes what is missing, and gives the lines to print."""
    files = {
        "/".join(STORED_AS.get(part, part) for part in file.split("/")[1:]): Path(entry).read_text("utf-8")
        for file, entry in walk(STARTER, ".")
    }
    if any(walk(folder, "claims")):
        files = {name: text for name, text in files.items() if not name.startswith(EXAMPLE)}
    address = public_address()
    advice = "It comes from its git repository." if address else "Fill in its git address and a commit."
    files["requirements.txt"] = f"# claimbook is not on PyPI. {advice}\nclaimbook @ {address or FILL_IN}\n"
    files[SCHEMA] = record_schema()
    placed = [_placed(folder, name, text) for name, text in sorted(files.items())]
    lines = [f"{'created' if _create(path, text) else 'kept   '} {path}" for path, text in placed]
    if FILL_IN in (folder / "requirements.txt").read_text("utf-8", "replace"):
        lines.append("\nBefore CI can run, fill in claimbook's git address in requirements.txt.")
    return [*lines, f"\nNext: cd {shlex.quote(str(folder))} && claimbook serve"]


def _placed(folder: Path, name: str, text: str) -> tuple[Path, str]:
    """A starter file's path and text. GitHub reads workflows only at the top of a repository."""
    top = top_of(folder) if name.startswith(WORKFLOWS) else None
    if top is None or top == folder.resolve() or is_ignored(top, folder.resolve() / "claims"):
        return folder / name, text
    inner = folder.resolve().relative_to(top).as_posix()
    # Named after the ledger, since the repository may well have a publish.yml of its own.
    prefix = WORKFLOWS + re.sub(r"[^\w-]+", "-", inner) + "-"
    text = text.replace(WORKFLOWS, prefix)
    text = text.replace('LEDGER: "."', f"LEDGER: {json.dumps(inner, ensure_ascii=False)}")
    return top / name.replace(WORKFLOWS, prefix), text


def public_address() -> str | None:
    """Where this claimbook was installed from, if that is a public git URL that holds no secret."""
    origin = json.loads(metadata.distribution("claimbook").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    host = url.hostname or ""
    public = "." in host and not host.endswith((".local", ".localhost", ".internal", ".lan", ".home.arpa"))
    with suppress(ValueError):
        public = ipaddress.ip_address(host).is_global
    if (
        origin.get("vcs_info", {}).get("vcs") != "git"
        or url.scheme != "https"
        or "@" in url.netloc
        or url.query
        or not public
    ):
        return None
    return f"git+{url.geturl()}@{origin['vcs_info']['commit_id']}"


def start_claim(root: Path, id_: str, *, formula: bool = False) -> list[str]:
    id_ = usable_id(id_)
    *folders, name = id_.split("/")
    function = _identifier(name)
    record, check = f"claims/{id_}.yaml", "/".join(["checks", *map(_identifier, folders), f"{function}.py"])
    taken = [
        file
        for file, _ in walk(root, "claims")
        if posixpath.splitext(file)[0].casefold() == f"claims/{id_}".casefold()
    ]
    if not formula and (root / check).exists():
        taken.append(check)
    if taken:
        raise ClaimbookError(f"{taken[0]} exists already; choose another id")
    modeline = ""
    if (root / SCHEMA).exists():
        modeline = f"# yaml-language-server: $schema={'../' * (len(folders) + 1)}{SCHEMA}\n"
    source = f"{folders[0] if folders else '':<5} # a key in a .bib file under ledger/"
    if formula:
        _create(root / record, FORMULA_RECORD.substitute(modeline=modeline, source=source))
        return [f"created {record}", f"\nFill it in, then: claimbook run {id_}"]
    _create(root / record, RECORD.substitute(modeline=modeline, source=source, check=f"{check}::{function}"))
    _create(root / check, CHECK.substitute(function=function))
    return [f"created {record}", f"created {check}", f"\nFill both in, then: claimbook run {id_}"]


def _identifier(name: str) -> str:
    name = re.sub(r"\W", "_", unicodedata.normalize("NFKC", name))
    return (
        name
        if name.isidentifier() and not keyword.iskeyword(name) and name not in {"control", "Cases"}
        else f"claim_{name}"
    )


def _create(path: Path, text: str) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except FileExistsError:
        return False
    return True
