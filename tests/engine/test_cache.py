"""A cached run gives what a fresh one gives, and runs no more than it must."""

import os
import random
import re
from contextlib import contextmanager

import pytest

from project import wait_until

# How each check comes by its number, and the file that decides it.
READERS = {
    "own": ("VALUE = 1", "VALUE", "checks/own.py"),
    "helper": ("from checks.lib.helper import VALUE", "VALUE", "checks/lib/helper.py"),
    "sharer": ("from checks.lib.helper import VALUE", "VALUE", "checks/lib/helper.py"),
    "model": ("import model", "model.VALUE", "src/model/inner.py"),
    "dynamic": ("import importlib", "importlib.import_module('checks.' + 'late').VALUE", "checks/late.py"),
    "read": ("", "int(open('tables/a.txt').read()[-2])", "tables/a.txt"),
    "numpy": ("", "np.loadtxt('tables/b.txt', usecols=2)", "tables/b.txt"),
    "memo": ("from checks.lib.memo import value", "value()", "tables/c.txt"),
    "memo-again": ("from checks.lib.memo import value", "value()", "tables/c.txt"),
    "threads": (
        "from concurrent.futures import ThreadPoolExecutor as Pool\n"
        "read = lambda n: open(f'many-{n}').read()",
        "int(list(Pool(4).map(read, range(8)))[5][-2])",
        "many-5",
    ),
    "temporary": (
        "import tempfile\ndef value():\n with tempfile.TemporaryDirectory() as d:\n"
        "  return int(np.log(0) < 0)",
        "value() * int(open('tables/d.txt').read()[-2])",
        "tables/d.txt",
    ),
    "beyond": ("", "int(open('../beyond.txt').read()[-2])", "../beyond.txt"),
}
PRESENCE = {
    "exists": ("import os", "int(os.path.exists('flags/a'))", "flags/a"),
    "is-file": ("from pathlib import Path", "int(Path('flags/b').is_file())", "flags/b"),
    "listed": ("from pathlib import Path", "len(list(Path('many').glob('*')))", "many/x"),
    "optional": ("try:\n import checks.extra\n N = 1\nexcept ImportError:\n N = 0", "N", "checks/extra.py"),
    "shadowed": ("import colorsys", "int(hasattr(colorsys, 'VALUE'))", "colorsys.py"),
}

WAITS = """import os, time
open('../waiting', 'a').close()
while not os.path.exists('../go'): time.sleep(0.01)
"""


@contextmanager
def held_up(project, *words):
    """The block runs while a check of this command stands at WAITS."""
    with project.start("claimbook", *words) as command:
        wait_until((project.root.parent / "waiting").exists)
        yield
        project.write("../go", "")
        command.communicate()


def values(project, *words, **options):
    return {
        id_: claim["measurements"]["n"]["min"] for id_, claim in project.results(*words, **options).items()
    }


def set_value(project, file, value):
    """Leaves the size and the modification time as they were."""
    path = project.root / file
    before = path.stat()
    path.write_text(re.sub(r"VALUE = \d", f"VALUE = {value}", path.read_text()))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def toggle(project, file):
    path = project.root / file
    path.unlink() if path.exists() else project.write(file, "VALUE = 1\n")


@pytest.fixture
def ledger(project):
    for n in range(8):
        project.write(f"many-{n}", "x" * 300_000)
    for _, _, file in READERS.values():
        project.write(file, "VALUE = 1\n")
    project.write("src/model/__init__.py", "from .inner import VALUE\n")
    project.write(
        "checks/lib/memo.py",
        "import functools\nvalue = functools.cache(lambda: int(open('tables/c.txt').read()[-2]))",
    )
    for id_, (top, expression, _) in (READERS | PRESENCE).items():
        project.checked(id_, f"return {{'x': shift, 'n': {expression}}}", top=top)
    return project


def test_each_edit_reruns_just_the_jobs_that_it_reaches(ledger):
    expected = dict.fromkeys(READERS, 1) | dict.fromkeys(PRESENCE, 0)
    assert values(ledger) == expected
    for file in {file for _, _, file in READERS.values()}:
        set_value(ledger, file, 2)
        reached = [id_ for id_, (_, _, read) in READERS.items() if read == file]
        expected |= dict.fromkeys(reached, 2)
        assert (values(ledger), ledger.ran) == (expected, 2 * len(reached))
    for id_, (_, _, file) in PRESENCE.items():
        toggle(ledger, file)
        expected[id_] = 1
        assert values(ledger) == expected


def test_editing_a_bound_or_touching_a_file_runs_nothing(ledger):
    ledger.results()
    ledger.edit("claims/own.yaml", "equals: 0", "equals: 5")
    for path in ledger.root.rglob("*.*"):
        path.touch()
    assert (ledger.statuses()["own"], ledger.ran) == ("failing", 0)


@pytest.mark.parametrize("seed", range(2))
def test_after_random_edits_a_cached_site_equals_a_fresh_one(ledger, seed):
    rng = random.Random(seed)
    ledger.checked("drawn", "return {'x': shift, 'n': rng.random()}", seeded=True, depends_on=["own"])
    edits = [
        lambda: set_value(ledger, rng.choice(list(READERS.values()))[2], rng.randrange(10)),
        lambda: set_value(ledger, rng.choice(list(READERS.values()))[2], rng.randrange(10)),
        lambda: toggle(ledger, rng.choice(list(PRESENCE.values()))[2]),
        lambda: ledger.write("ledger/settings.yaml", f"seed: {rng.randrange(3)}"),
        lambda: ledger.write("site/index.md", f"# Home {rng.random()}"),
        lambda: ledger.claim(
            "own", check="checks/own.py::check", predicts={"x": {"at_most": rng.choice([-1, 0, 0, 1])}}
        ),
        lambda: (ledger.site / "claims/own/index.html").unlink(missing_ok=True),
    ]
    ledger.claimbook("build")
    for _ in range(5):
        for edit in rng.sample(edits, rng.randint(1, 2)):
            edit()
        cached = ledger.claimbook("build", expect=None).returncode, ledger.snapshot()
        assert (ledger.claimbook("build", "--fresh", expect=None).returncode, ledger.snapshot()) == cached


def test_an_unchanged_build_ends_early_and_any_change_does_not(project):
    project.checked("a", "return {'x': shift, 'n': int(open('../n').read())}")
    project.write("../n", "1")
    project.edit("mkdocs.yml", "font: false", "font: false\n  custom_dir: theme")
    (project.root / "theme").mkdir()
    project.claimbook("build")
    changes = [
        lambda: project.write("../n", "2"),
        lambda: project.write("site/more.md", "# More"),
        lambda: project.write("theme/partials/copyright.html", "Ours"),
        lambda: project.edit("mkdocs.yml", "site_name: Claims", "site_name: Other"),
        lambda: project.write("build/site/ledger.json", "{}"),
        lambda: project.edit("ledger/sources.bib", "2020", "2021"),
    ]
    for change in changes:
        assert "Nothing changed" in project.claimbook("build").text
        change()
        assert "Nothing changed" not in project.claimbook("build").text
    assert "Nothing changed" not in project.claimbook("build", env={"SITE_URL": "https://example.org/"}).text


def test_a_link_that_is_pointed_elsewhere(project):
    project.checked("a", "return {'x': shift, 'n': int(open('checks/../current/n').read())}")
    for value in (1, 2):
        (project.root / "current").unlink(missing_ok=True)
        (project.root / "current").symlink_to(project.write(f"v{value}/n", str(value)).parent)
        assert values(project) == {"a": value}


def test_a_shorter_timeout_outdates_a_slow_import(project):
    project.checked("a", top="import time; time.sleep(0.6)")
    assert project.statuses() == {"a": "holds"}
    project.write("ledger/settings.yaml", "timeout: 0.5")
    assert project.statuses() == {"a": "error"}


def test_an_edited_hook_outdates_the_site_although_python_read_only_its_bytecode(project):
    project.claim("a")
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "hooks: [hook.py]\n")
    project.write("hook.py", "def on_page_markdown(markdown, **_): return markdown + 'Before'")
    for words in (["--fresh"], ["--fresh"], []):
        project.claimbook("build", *words, env={"PYTHONDONTWRITEBYTECODE": ""})
    project.edit("hook.py", "Before", "Afterwards")
    project.claimbook("build", cwd="build/site")
    assert "Afterwards" in project.page("")


def test_a_file_that_changes_during_the_job_is_not_trusted(project):
    project.write("n", "1")
    project.checked("a", f"stream = open('n')\n{WAITS}return {{'x': shift, 'n': int(stream.read())}}")
    with held_up(project, "run", "--jobs", "1"):
        project.write("n", "2")
    project.write("n", "1")
    assert values(project) == {"a": 1}


def test_a_source_file_that_is_saved_in_the_middle_of_a_build(project):
    project.write("src/model.py", "K = 0")
    project.checked("a", "return {'x': shift + model.K}", top="import model")
    project.checked("b", f"{WAITS}return {{'x': shift}}")
    project.checked("c", top="import model")
    with held_up(project, "build", "--jobs", "1"):
        project.write("src/model.py", "K = 5")
    assert "a: failing" in project.claimbook("build", expect=1).text


def test_a_passed_variable_and_a_package_upgrade_count(project):
    project.write("ledger/settings.yaml", "pass_env: [N]\n")
    project.checked("a", "return {'x': shift, 'n': int(os.environ['N'])}", top="import os")
    old = project.write("../packages/thing-1.0.dist-info/METADATA", "").parent
    env = {"N": "1", "PYTHONPATH": str(old.parent)}
    assert values(project, env=env) == {"a": 1}
    env["N"] = "2"
    assert values(project, env=env) == {"a": 2}
    assert (values(project, env=env | {"OTHER": "1"}), project.ran) == ({"a": 2}, 0)
    old.rename(old.with_name("thing-1.1.dist-info"))
    assert (values(project, env=env), project.ran) == ({"a": 2}, 2)
