"""A build repeats only what changed, and gives what a clean one would."""

import math
import pickle
import random
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
from pygments.lexers.python import PythonLexer

import claimbook
from claimbook.caching.memo import Memo
from claimbook.records.formats.maths import Macros
from claimbook.site.pages import highlighting
from claimbook.site.pages.keys import Keys
from claimbook.site.pages.pieces import piece
from claimbook.site.pages.rendering import Renderer
from claimbook.storage.database import Database
from project import BIB, REPOSITORY, ZERO

WORDS = ["plain", "$x^2$", "*stressed*", "<b>", "größe"]


class Editor:
    """Makes random edits that keep a ledger valid."""

    def __init__(self, project, seed):
        self.project, self.rng = project, random.Random(seed)
        self.claims, self.withdrawn, self.made = {}, {}, 0
        self.source(), self.check()
        for _ in range(6):
            self.add()
        self.write()

    def words(self):
        return f"Words {self.rng.choice(WORDS)} {self.rng.randrange(1000)}"

    def new_id(self):
        self.made += 1
        return f"{self.rng.choice(['', 'a/', 'a/deep/', 'b/'])}c{self.made}"

    def any_id(self):
        return self.rng.choice(list(self.claims))

    def add(self):
        premises = self.rng.sample(list(self.claims), min(2, len(self.claims)))
        fields = {"source": self.rng.choice(["paper", "other"]), "depends_on": premises}
        self.claims[self.new_id()] = fields | {"check": "checks/shared.py::check", "predicts": ZERO}

    def reword(self):
        field = self.rng.choice(["title", "title", "statement", "locator", "tags", "notes"])
        self.claims[self.any_id()][field] = self.words()

    def refute(self):
        wrong, right = self.rng.sample(list(self.claims), 2)
        self.claims[wrong] |= {"expect": "refuted", "reason": self.words(), "corrected_by": right}
        self.claims[wrong]["predicts"] = {"x": {"equals": 1}}

    def rename(self):
        old, new = self.any_id(), self.new_id()
        self.claims = {new if id_ == old else id_: fields for id_, fields in self.claims.items()}
        self._replace(old, new)

    def delete(self):
        del self.claims[old := self.any_id()]
        self._replace(old, None)
        if self.rng.random() < 0.5:
            self.withdrawn[old] = self.words()
        if len(self.claims) < 3:
            self.add()

    def _replace(self, old, new):
        for fields in self.claims.values():
            premises = [new if id_ == old else id_ for id_ in fields["depends_on"]]
            fields["depends_on"] = list(filter(None, premises))
            if fields.get("corrected_by") == old:
                fields["corrected_by"] = new

    def source(self):
        year = self.rng.randrange(1900, 2000)
        self.project.write("ledger/sources.bib", BIB + f"@misc{{other, author = {{Other}}, year = {year}}}")
        self.project.write("ledger/notes/paper.md", self.words())

    def check(self):
        miss = self.rng.choice([0, 0, 2])
        self.project.checked("shared", f"return {{'x': shift + {miss}}}  # {self.words()}")

    def page(self):
        page = self.project.root / "site" / self.rng.choice(["one.md", "more/two.md", "picture.svg"])
        if page.exists():
            page.unlink()
        else:
            self.project.write(page, f"# {self.words()}\n\n<!-- claimbook:gravest -->\n")

    def theme(self):
        self.project.edit("mkdocs.yml", "site_name: ", "site_name: New ")

    def damage(self):
        files = sorted(path for path in self.project.site.rglob("*") if path.is_file())
        self.rng.choice(files).write_text("Damaged")
        self.rng.choice(files).unlink()
        self.project.write("build/site/stray/index.html", "Stray")

    def write(self):
        shutil.rmtree(self.project.root / "claims")
        for id_, fields in self.claims.items():
            self.project.claim(id_, **fields)
        reasons = (f"{id_}: '{reason}'\n" for id_, reason in self.withdrawn.items())
        self.project.write("ledger/withdrawn.yaml", "".join(reasons))


def clean_site(project, env):
    """From plain MkDocs and no cache, which is then put back, so that a stale entry would live on."""
    cache, aside = project.root / ".claimbook/cache", project.root / ".claimbook/aside"
    cache.rename(aside)
    project.command("mkdocs", "build", "-d", "build/clean", env=env)
    shutil.rmtree(cache)
    aside.rename(cache)
    return project.snapshot("build/clean")


@pytest.mark.parametrize("seed", [0, 1])
def test_the_site_equals_a_clean_one_after_random_edits(project, seed):
    env = {"SITE_URL": "https://example.org/prefix/"} if seed else {}
    editor = Editor(project, seed)
    edits = [editor.reword] * 3 + [editor.add, editor.refute, editor.rename, editor.delete, editor.source]
    edits += [editor.check, editor.page, editor.theme, editor.damage]
    editor.rng.shuffle(edits)
    project.claimbook("build", expect=None, env=env)
    for step in zip(edits[::2], edits[1::2], strict=True):
        for edit in step:
            edit()
        editor.write()
        assert project.claimbook("build", expect=None, env=env).returncode in (0, 1)
        site, clean = project.snapshot(), clean_site(project, env)
        assert [name for name in site | clean if site.get(name) != clean.get(name)] == [], step


def test_an_edit_writes_only_the_files_that_show_it_and_needs_no_mkdocs(project):
    project.checked("a")
    project.checked("b", depends_on=["a"])
    project.checked("c")
    project.claimbook("build")

    def written_after(old, new):
        before = {path: path.stat().st_ino for path in project.site.rglob("*.*")}
        project.edit("claims/a.yaml", old, new)
        assert "mkdocs" not in project.claimbook("build", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
        changed = [path for path, inode in before.items() if path.stat().st_ino != inode]
        return {str(path.relative_to(project.site)).removesuffix("/index.html") for path in changed}

    assert written_after("A scope.", "Another scope.") - {"ledger.json", "ledger.csv", "claims"} == {
        "claims/a"
    }
    renamed = written_after("A title", "Another title")
    assert {"claims/a", "claims/b", "sources/paper", "graph/paper"} <= renamed
    assert "claims/c" not in renamed


def test_many_records_and_pages_shared_between_cores_give_the_same_site(project):
    for n in range(410):
        project.claim(f"c{n}", statement=f"Claim $x_{{{n}}}$.")
    project.claim("c1", class_="MODELLED")
    project.write("claims/c10.yaml", "title: [")
    refusal = project.claimbook("build", expect=2).text
    assert refusal == project.claimbook("validate", expect=2).text
    project.claim("c1")
    project.claim("c10")
    project.claimbook("build", "--fresh")
    shared = project.snapshot()
    # The spare site is made beside the second build, and is the draft of that and of the third.
    for statement in ("Another claim.", "Claim $x_{5}$."):
        project.claim("c5", statement=statement)
        project.claimbook("build")
    assert project.snapshot() == shared
    project.command("taskset", "-c", "0", "claimbook", "build", "--fresh")
    assert project.snapshot() == shared


class Planted:
    def __reduce__(self):
        return Path.touch, (Path("ran"),)


def test_a_cache_that_is_not_ours_is_not_loaded(project, tmp_path):
    project.checked("a")
    project.claimbook("build")
    site = project.snapshot()
    shelves = list((project.root / ".claimbook/cache").iterdir())
    assert len(shelves) > 3
    planted = pickle.dumps(Planted())
    for forge in (lambda old: old[:32] + planted, lambda old: planted, lambda old: old[:-9]):
        for shelf in shelves:
            shelf.write_bytes(forge(shelf.read_bytes()))
        assert "holds" in project.claimbook("list").stdout
        assert "Nothing changed" not in project.claimbook("build").text
        assert project.snapshot() == site
    assert not (project.root / "ran").exists()
    # Nor is one that was signed with another secret, and a secret that cannot be kept does no harm.
    for home in (tmp_path / "other", project.root / "mkdocs.yml"):
        assert "Nothing changed" not in project.claimbook("build", env={"XDG_CACHE_HOME": str(home)}).text


@pytest.mark.parametrize("seed", range(5))
def test_a_memo_makes_each_value_once_and_mends_a_shelf_that_is_lost(tmp_path, seed):
    rng = random.Random(seed)
    (tmp_path / ".claimbook").mkdir()

    def made_for(keys, asked):
        memo, made = Memo(tmp_path, "test"), set()
        makers = {key: lambda key=key: made.add(key) or key.upper() for key in keys}
        with memo.filling(makers):
            pass
        assert [memo.get(key, makers[key]) for key in asked] == [key.upper() for key in asked]
        memo.forget_unused()
        memo.save()
        return made

    keys = []
    for step in range(20):
        new = [f"{rng.choice('abc')}/{step}-{n}" for n in range(rng.choice([1, 1, 30]))]
        keys = keys[rng.choice([0, 1, 20]) :] + new
        assert made_for(keys, asked=rng.choices(keys, k=2)) == set(new)
        if rng.random() < 0.3:
            rng.choice(sorted((tmp_path / ".claimbook/cache").iterdir())).unlink()
            made_for(keys, asked=keys)
            assert not made_for(keys, asked=keys)


def test_a_build_ends_early_only_if_the_site_is_as_it_was_left(project):
    project.checked("a")
    project.claimbook("build")
    site = project.snapshot()
    for harm in (
        lambda: project.write("build/site/stray.txt", "Not ours."),
        lambda: project.write("build/site/claims/a/index.html", "Changed."),
        lambda: (project.site / "ledger.csv").unlink(),
    ):
        harm()
        assert "Nothing changed" not in project.claimbook("build").text
        assert project.snapshot() == site
    project.write("build/site/.git/HEAD", "Someone else's.")
    assert "Nothing changed" in project.claimbook("build").text


def test_a_key_covers_all_of_a_view_and_a_view_cannot_reach_further(project):
    project.claim("a")
    ledger = claimbook.load(project.root)
    claim = ledger.claims["a"]

    def key(value):
        return Keys().of(piece(print, value=value))

    project.claim("a", notes="Other words.")
    others = [claimbook.load(project.root).claims["a"], claim.model_copy(update={"id": "b"})]
    others += [claim.model_copy(update={"macros": Macros((("ledger/macros.tex", r"\def\x{y}"),))})]
    values = [claim, *others, 1, 1.0, "1", [1], {"1": 1}, Fraction(1), 10**5000, 10**5000 + 1]
    values += [{1: 1}, True, None, math.inf, -math.inf, math.nan, 0.0, -0.0, "\ud800", 2**64]
    assert len(set(map(key, values))) == len(values)
    before = key(claim)
    assert claim.document.rows
    assert key(claim) == before
    for reaching in (ledger, [project.root], lambda: claim, (each for each in [claim])):
        with pytest.raises((TypeError, AttributeError, pickle.PicklingError)):
            key(reaching)


def test_a_new_commit_renders_no_page_again(project):
    project.checked("a")
    project.write("ledger/settings.yaml", "repository: https://example.org/lab/ledger")

    def bodies():
        project.commit()
        evaluation = claimbook.evaluate(claimbook.load(project.root), figures=True)
        renderer = Renderer(evaluation, Database(project.root).history())
        assert evaluation.version.commit[:7] in renderer.content("claims/a")
        return {path: Keys().of(view().body) for path, view in renderer.pages.items()}

    assert bodies() == bodies()


def test_checks_are_coloured_as_by_pygments_own_rules(monkeypatch):
    sources = [path.read_text(encoding="utf-8") for path in sorted(REPOSITORY.glob("checks/*/*.py"))[::10]]
    coloured = list(map(highlighting.highlight, sources))
    assert all("cb-keyword" in html for html in coloured if "def " in html) and len(coloured) > 3
    monkeypatch.setattr(highlighting, "_lexer", lambda: PythonLexer(ensurenl=False))
    assert coloured == list(map(highlighting.highlight, sources))


@pytest.mark.parametrize("folder", ["claims", "ledger/pages", "measured"])
def test_the_site_never_replaces_the_ledgers_own_files(project, folder):
    project.write("measured/values.csv", "x\n1\n")
    project.checked(
        "a", "open('measured/values.csv').read(); return {'x': shift}", data=["measured/values.csv"]
    )
    project.edit("mkdocs.yml", "site_dir: build/site", f"site_dir: {folder}")
    assert "would replace the ledger's own files" in project.claimbook("build", expect=2).text
    assert project.statuses() == {"a": "holds"}
