"""Interruptions, rivals, full disks and damage lose nothing."""

import os
import resource
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from project import REPOSITORY, is_alive, wait_until

DATABASE = ".claimbook/results.sqlite"
STALLS = """
while os.path.exists('../stall'):
    open('../stalled', 'a').close()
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
    assert query(project, "pragma user_version") == [(2,)]
    query(project, "pragma user_version = 3")
    before = (project.root / DATABASE).read_bytes()
    assert "from a newer claimbook" in project.claimbook("run", "--fresh", expect=2).text
    assert (project.root / DATABASE).read_bytes() == before


def test_a_full_disk_gives_a_message_and_loses_nothing(project):
    project.checked("a")
    project.claimbook("build")
    site, size = project.snapshot(), (project.root / DATABASE).stat().st_size

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    project.claim("b", notes="x" * size)
    assert "File too large" in project.claimbook("build", expect=2, preexec_fn=fill).text
    assert project.snapshot() == site
    for n in range(40):
        project.checked(
            f"big{n}", "return {'x': shift} | {str(n): rng.random() for n in range(40)}", seeded=True
        )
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


def test_a_database_of_format_1_keeps_its_whole_history(project):
    """The file was written by commit 9b07d2f, over four runs."""
    (project.root / ".claimbook").mkdir()
    shutil.copy(REPOSITORY / "tests/released/format-1.sqlite", project.root / DATABASE)
    assert query(project, "pragma user_version") == [(1,)]
    old = "select claim, status, summary, seed, first, last, runs from history order by id"
    rows = query(project, old)
    project.checked("a")
    lines = project.claimbook("history", "a").stdout.splitlines()
    assert [line.split()[1:3] for line in lines] == [["holds", "2"], ["failing", "1"], ["holds", "1"]]
    assert "error" in project.claimbook("history", "gone").stdout
    assert (query(project, "pragma user_version"), query(project, old)) == ([(2,)], rows)
    assert project.statuses() == {"a": "holds"}
    assert (project.statuses(), project.ran) == ({"a": "holds"}, 0)
    assert query(project, old)[:3] == rows[:3]


def test_a_mount_without_locks_is_named_as_such(project):
    project.checked("a")
    without_locks = """
        import errno, fcntl
        def flock(*_): raise OSError(errno.ENOLCK, "No locks available")
        fcntl.flock = flock
        from claimbook.cli import main
        main()
        """
    project.write("../main.py", without_locks)
    assert "does not support locks" in project.command(sys.executable, "../main.py", "run", expect=2).text


def test_ctrl_c_during_start_up_is_quiet(project):
    project.write(
        "../path/typer.py", "import os, signal, time\nos.kill(os.getpid(), signal.SIGINT)\ntime.sleep(9)"
    )
    assert not project.claimbook(
        "run", env={"PYTHONPATH": str(project.root.parent / "path")}, expect=130
    ).text
