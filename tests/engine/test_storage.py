"""Interruptions, rivals, full disks and damage lose nothing."""

import os
import resource
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from project import is_alive, wait_until

DATABASE = ".claimbook/results.sqlite"
STALLS = """
while os.path.exists('../stall'):
    open('../stalled', 'w').close()
    time.sleep(0.05)
return {'x': shift}
"""


def query(project, sql):
    with closing(sqlite3.connect(project.root / DATABASE, timeout=60, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_build_keeps_receipts_history_and_site_and_leaves_no_worker(project, blow):
    project.checked("a")
    project.claimbook("build")
    site = project.snapshot()
    project.checked("b")
    project.checked("z", STALLS, top="import os, time")
    stall = project.write("../stall", "")
    with project.start("claimbook", "build", "--jobs", "1") as build:
        wait_until(
            lambda: (
                (stall.parent / "stalled").exists()
                and query(project, "select count(*) from receipt") == [(4,)]
            )
        )
        workers = [child.pid for child in psutil.Process(build.pid).children(recursive=True)]
        os.killpg(build.pid, blow)
        assert "Traceback" not in build.communicate()[0]
    assert workers and build.returncode not in (0, 1)
    wait_until(lambda: not any(map(is_alive, workers)))
    assert project.snapshot() == site
    assert "holds" in project.claimbook("history", "a").stdout
    stall.unlink()
    assert "2 jobs run, 4 cached" in project.claimbook("build").text


def test_a_build_killed_while_it_writes_leaves_the_old_site(project):
    project.checked("a")
    project.write(
        "hook.py",
        "import os\ndef on_post_build(config):\n    if os.path.exists('die'): os.kill(os.getpid(), 9)",
    )
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "hooks: [hook.py]\n")
    project.claimbook("build")
    project.write("build/site/.git/HEAD", "kept")
    site = project.snapshot()
    project.claim("b")
    die = project.write("die", "")
    for command in ("claimbook", "mkdocs"):
        project.command(command, "build", expect=-9)
        assert project.snapshot() == site
    die.unlink()
    project.claimbook("build")
    assert [path.name for path in project.site.parent.iterdir()] == ["site"]
    assert project.read("build/site/.git/HEAD") == "kept"


def test_runs_and_builds_at_the_same_time_all_succeed(project):
    for n in range(8):
        project.checked(f"c{n}")
    started = [project.start("claimbook", command, "--fresh") for command in ("run", "build") * 2]
    outputs = [process.communicate()[0] for process in started]
    assert [process.returncode for process in started] == [0] * 4, outputs
    assert "4 runs" in project.claimbook("history", "c0").stdout
    assert "holds" in project.page("claims/c7")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"junk" * 999,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["empty", "junk", "cut", "overwritten"],
)
def test_a_damaged_database_is_named_and_left_alone(project, damage):
    project.checked("a")
    project.claimbook("run")
    path = project.write(DATABASE, data := damage((project.root / DATABASE).read_bytes()))
    for words in (["run"], ["run", "--fresh"], ["history", "a"]):
        assert f"{path} is damaged" in project.claimbook(*words, expect=2).text
    assert path.read_bytes() == data


def test_a_newer_format_is_refused_untouched(project):
    project.checked("a")
    project.claimbook("run")
    assert query(project, "pragma user_version") == [(1,)]
    query(project, "pragma user_version = 2")
    before = project.snapshot(".claimbook")
    assert "from a newer claimbook" in project.claimbook("run", "--fresh", expect=2).text
    assert project.snapshot(".claimbook") == before


def test_a_full_disk_gives_a_message_and_loses_nothing(project):
    project.checked("a")
    project.claimbook("build")
    site, size = project.snapshot(), (project.root / DATABASE).stat().st_size

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    project.claim("b")
    assert "File too large" in project.claimbook("build", expect=2, preexec_fn=fill).text
    assert project.snapshot() == site
    project.checked("big", "return {'x': shift} | {str(n): rng.random() for n in range(5000)}", seeded=True)
    assert "Is the disk full" in project.claimbook("run", expect=2, preexec_fn=fill).text
    assert "holds" in project.claimbook("history", "a").stdout


def test_receipts_do_not_pile_up_and_history_stays(project):
    project.checked("a", seeded=True)
    project.checked("b")
    for seed in range(3):
        project.write("ledger/settings.yaml", f"seed: {2**64 + seed}")
        project.claimbook("run")
    for file in ("claims/b.yaml", "checks/b.py"):
        (project.root / file).unlink()
    project.claimbook("run")
    assert query(project, "select count(*) from receipt") == [(2,)]
    assert "holds" in project.claimbook("history", "b").stdout
