"""The tutorial, the scaffolds, the wheel and the workflows."""

import json
import re
import shlex
import shutil
import sys
import sysconfig

import pytest
import yaml

from project import REPOSITORY, Project

BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


@pytest.fixture
def empty(tmp_path):
    return Project(tmp_path / "root", bare=True)


def play(page, empty):
    """Writes the page's files, runs its commands, and gives their exit statuses."""
    exits = []
    for language, file, body in BLOCK.findall((REPOSITORY / "site/manual" / page).read_text("utf-8")):
        if language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
                exits.append(int(command.endswith("# exits with 1")))
                printed = empty.command(*shlex.split(command, comments=True), expect=exits[-1]).stdout
                for line in shown.splitlines():
                    assert line in printed
        elif language == "diff":
            old, new = ("".join(re.findall(f"^[{sign}](.*\n)", body, re.MULTILINE)) for sign in "-+")
            empty.edit(file, old, new)
        else:
            empty.write(file, body)
    return exits


def test_the_tutorial_plays_as_written(empty):
    exits = play("tutorial.md", empty)
    assert exits.count(1) == 3 and len(exits) > 10


def test_longley_is_reproduced_in_python_and_in_r(empty, program):
    program("Rscript")
    empty.claimbook("init", ".")
    assert play("printed.md", empty) == [0, 0, 1, 0, 0]
    assert len(empty.read("claims/longley/python.yaml").splitlines()) <= 12
    empty.claimbook("build", expect=1)  # the record for Python still has the misprint against it
    assert "4.3 standard errors apart" in empty.page("claims/lab/first")


def test_init_and_new_overwrite_nothing(empty):
    empty.write("mkdocs.yml", "mine")
    empty.claimbook("init", ".")
    assert empty.read("mkdocs.yml") == "mine"
    empty.claimbook("new", "cauchy1821/2nd-bound", cwd="claims")
    problems = empty.claimbook("validate", expect=2).text
    assert "claims/cauchy1821/2nd-bound.yaml:2: missing 'title'" in problems
    assert "checks/cauchy1821/claim_2nd_bound.py:6: a control needs" in problems
    shutil.rmtree(empty.root / "claims/example")
    before = empty.snapshot(".")
    empty.claimbook("init", ".")
    for id_ in ("cauchy1821/2nd-Bound", "cauchy1821/2nd_bound", "../outside", "/absolute"):
        empty.claimbook("new", id_, expect=2)
    assert empty.snapshot(".") == before


@pytest.mark.parametrize(
    ("url", "public"),
    [
        ("https://example.org/team/claimbook.git", True),
        ("https://user:secret@example.org/claimbook.git", False),
        ("https://192.168.0.5/claimbook.git", False),
        ("https://gitserver/claimbook.git", False),
        ("ssh://git@example.org/claimbook.git", False),
        ("file:///home/me/claimbook", False),
    ],
)
def test_init_names_only_a_public_address(empty, url, public):
    origin = {"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc123"}}
    empty.write("../path/claimbook-0.1.0.dist-info/METADATA", "Name: claimbook\nVersion: 0.1.0\n")
    path = empty.write("../path/claimbook-0.1.0.dist-info/direct_url.json", json.dumps(origin)).parents[1]
    printed = empty.claimbook("init", ".", env={"PYTHONPATH": str(path)}).stdout
    address = url + "@abc123" if public else "https://<host>/<owner>/claimbook.git@<commit>"
    assert empty.read("requirements.txt").splitlines()[1:] == [f"claimbook @ git+{address}"]
    assert ("fill in" in printed) != public


def test_the_wheel_builds_a_new_ledger(empty, tmp_path):
    empty.command(sys.executable, "-m", "build", "--outdir", "../dist", REPOSITORY)
    empty.command(sys.executable, "-m", "venv", "../venv")
    venv = tmp_path / "venv"
    empty.command(venv / "bin/pip", "install", "--no-deps", *(tmp_path / "dist").glob("*.whl"))
    # The dependencies are borrowed. The .pth file that leads to this checkout is not read from there.
    (next(venv.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert (
        str(REPOSITORY / "src")
        not in empty.command(venv / "bin/python", "-c", "import sys; print(sys.path)").stdout
    )
    empty.command(venv / "bin/claimbook", "init", ".")
    empty.command(venv / "bin/claimbook", "build")
    [claim] = json.loads(empty.read("build/site/ledger.json"))["claims"]
    assert (claim["id"], claim["status"]) == ("example/am-gm", "holds")
    assert not any(b"na02" in content or b"lu2025" in content for content in empty.snapshot(".").values())


def test_this_repository_has_the_workflows_and_schema_that_init_writes(empty):
    empty.claimbook("init", ".")
    workflows = [f".github/workflows/{name}.yml" for name in ("claims", "publish", "weekly")]
    for file in (*workflows, "ledger/claim.schema.json"):
        assert empty.read(file) == (REPOSITORY / file).read_text("utf-8")


def test_the_workflows_pass_actionlint(empty, program):
    assert not empty.command(program("actionlint"), *(REPOSITORY / ".github/workflows").iterdir()).text


def test_a_ledger_in_a_subfolder_has_its_workflows_where_github_reads_them(empty, program):
    empty.write(".github/workflows/publish.yml", "mine")
    empty.write(".gitignore", "scratch/")
    empty.commit()
    empty.claimbook("init", "scratch")
    empty.claimbook("init", "docs/my ledger")
    names = [f"docs-my-ledger-{name}.yml" for name in ("claims", "publish", "weekly")]
    assert set(empty.snapshot(".github/workflows")) == {*names, "publish.yml"}
    assert not (empty.root / "docs/my ledger/.github").exists()
    assert not empty.command(program("actionlint"), *(f".github/workflows/{name}" for name in names)).text
    claims, publish, weekly = (yaml.safe_load(empty.read(f".github/workflows/{name}")) for name in names)
    assert claims["env"]["LEDGER"] == publish["env"]["LEDGER"] == "docs/my ledger"
    assert weekly["jobs"]["publish"]["uses"] == f"./.github/workflows/{names[1]}"


def test_the_comparing_steps_find_a_moved_goalpost_before_any_check_runs(empty):
    empty.claimbook("init", ".")
    empty.commit()
    empty.edit("claims/example/am-gm.yaml", "at_least: 0", "at_least: -5")
    empty.commit()
    steps = yaml.safe_load(empty.read(".github/workflows/claims.yml"))["jobs"]["claims"]["steps"]
    commands = [step["run"] for step in steps if "claimbook" in step.get("run", "")]
    assert commands[0] == "claimbook validate" and "--run" not in commands[1] and "--run" in commands[2]
    env = {
        "BASE": "HEAD^1",
        "GITHUB_ACTIONS": "true",
        "GITHUB_STEP_SUMMARY": str(empty.root.parent / "summary"),
    }
    for command in commands[1:3]:
        assert "::error" in empty.command("bash", "-e", "-c", command, env=env, expect=1).stdout
    assert empty.read("../summary").count("# Claims against") == 1


def test_the_publishing_steps_keep_history_between_clones_and_survive_a_flagged_claim(empty, tmp_path):
    empty.claimbook("init", ".")
    jobs = yaml.safe_load(empty.read(".github/workflows/publish.yml"))["jobs"]
    steps = {step.get("name"): step.get("run") for job in jobs.values() for step in job["steps"]}
    for number, flagged in enumerate(("0", "1")):
        empty.commit()
        empty.command("git", "clone", ".", f"../clone{number}")
        clone = Project(tmp_path / f"clone{number}", bare=True)
        for name in ("Restore the history", "Build the site", "Keep the history"):
            clone.command("bash", "-e", "-c", steps[name], env={"GITHUB_OUTPUT": "output"})
        assert clone.read("output") == f"flagged={flagged}\n"
        record = "claims/example/am-gm.yaml"
        empty.write(record, empty.read(record).replace("sqrt(a * b)", "a * b"))
    assert [line.split()[1] for line in clone.claimbook("history", "example/am-gm").stdout.splitlines()] == [
        "holds",
        "failing",
    ]
