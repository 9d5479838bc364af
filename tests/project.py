"""A ledger in a temporary folder, used through real processes."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from textwrap import dedent

import psutil
import yaml

REPOSITORY = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
BIB = "@article{paper, author = {{Test Group}}, title = {A test paper}, year = {2020}}\n"
FIELDS = {
    "title": "A title",
    "statement": "A statement.",
    "class": "MODELED",
    "source": "paper",
    "locator": "Eq 1",
    "scope": "A scope.",
    "falsifier": "A falsifier.",
}
IMPORTS = "from fractions import Fraction\nimport numpy as np\nfrom claimbook import Cases, Figure, control\n"
ZERO = {"x": {"equals": 0}}


def environment(**more):
    """Without the variables of the CI that runs these tests, whose own summary they must not write to."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("GITHUB_", "PYTEST_"))}
    git = {
        f"GIT_{who}_{what}": "test@invalid" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")
    }
    return (
        kept
        | git
        | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "GIT_CONFIG_GLOBAL": os.devnull}
        | more
    )


def record(**fields):
    """YAML for a claim without a check. A field given as None is left out."""
    fields = {name.rstrip("_"): value for name, value in fields.items()}
    whole = FIELDS | ({} if fields.get("check") else {"reason": "No check."}) | fields
    # Through JSON, so that an object used twice is not written as an alias.
    written = json.loads(json.dumps({k: v for k, v in whole.items() if v is not None}))
    return yaml.safe_dump(written, sort_keys=False, allow_unicode=True, width=999)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Project:
    def __init__(self, root, *, bare=False):
        self.root = root.resolve()
        self.site = self.root / "build/site"
        self.root.mkdir(parents=True, exist_ok=True)
        if not bare:
            (self.root / "claims").mkdir()
            self.write("ledger/sources.bib", BIB)
            self.write("site/index.md", "# Home\n")
            self.write("mkdocs.yml", (REPOSITORY / "src/claimbook/starter/mkdocs.yml").read_text())
            self.write(".gitignore", "build/\n.claimbook/\n")

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new).encode())

    def claim(self, id_, **fields):
        self.write(f"claims/{id_}.yaml", record(**fields))

    def checked(self, id_, body="return {'x': shift}", *, top="", seeded=False, predicts=ZERO, **fields):
        """A claim with its own check file. The check's one control, "shifted", sets `shift` to 1."""
        lines = "".join(f"    {line}\n" for line in dedent(body).strip().split("\n"))
        signature = f"def check({'rng, ' * seeded}shift=0):"
        self.write(
            f"checks/{id_}.py", f'{IMPORTS}{dedent(top)}\n@control("shifted", shift=1)\n{signature}\n{lines}'
        )
        self.claim(id_, check=f"checks/{id_}.py::check", predicts=predicts, **fields)

    def command(self, *words, expect=0, cwd=".", env=None, **options):
        done = subprocess.run(
            words,
            cwd=self.root / cwd,
            env=environment(**env or {}),
            capture_output=True,
            encoding="utf-8",
            timeout=600,
            **options,
        )
        done.text = done.stdout + done.stderr
        assert "Traceback (most recent call last):\n  File" not in done.text or "--pdb" in words, done.text
        assert expect is None or done.returncode == expect, done.text
        return done

    def claimbook(self, *words, **options):
        return self.command("claimbook", *words, **options)

    def start(self, *words, **options):
        return subprocess.Popen(
            words,
            cwd=self.root,
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            **options,
        )

    def results(self, *words, expect=None, **options):
        """The claims of `run --json`, by id. `self.last` is the command's outcome."""
        file = self.root.parent / f"{self.root.name}.json"
        self.last = self.claimbook("run", "--json", file, *words, expect=expect, **options)
        assert self.last.returncode in (0, 1), self.last.text
        return {claim["id"]: claim for claim in json.loads(file.read_bytes())["claims"]}

    @property
    def ran(self):
        """How many jobs the last `results` ran."""
        return int(re.search(r"(\d+) jobs? run", self.last.text)[1])

    def statuses(self, *words, **options):
        return {id_: claim["status"] for id_, claim in self.results(*words, **options).items()}

    def page(self, path):
        return (self.site / path / "index.html").read_text(encoding="utf-8")

    def snapshot(self, folder="build/site"):
        top = self.root / folder
        return {str(path.relative_to(top)): path.read_bytes() for path in top.rglob("*") if path.is_file()}

    def commit(self):
        if not (self.root / ".git").exists():
            self.command("git", "init", "-b", "main")
        self.command("git", "add", "-A")
        self.command("git", "commit", "--allow-empty", "-m", "A step")
