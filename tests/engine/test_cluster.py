"""A real scheduler and two workers on loopback. The workers run in another folder, with no ledger."""

import os
import signal
from contextlib import ExitStack

import pytest
from distributed import Client, LocalCluster

from project import Project, wait_until


class Cluster:
    def __init__(self, folder, port, stack):
        self.home, self.stack = Project(folder, bare=True), stack
        self.address = f"tcp://127.0.0.1:{port}"
        self.workers = []
        self.scheduler = self._start("scheduler", "--port", str(port))

    def _start(self, *words, prefix=()):
        options = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        process = self.stack.enter_context(self.home.start(*prefix, "dask", *words, *options))
        self.stack.callback(process.kill)
        return process

    def add_workers(self, count, prefix=()):
        for _ in range(count):
            self.workers.append(
                self._start("worker", self.address, "--no-nanny", "--nthreads", "1", prefix=prefix)
            )
        with Client(self.address, timeout=60) as client:
            client.wait_for_workers(len(self.workers), timeout=60)


@pytest.fixture
def cluster(tmp_path, port):
    with ExitStack() as stack:
        yield Cluster(tmp_path / "elsewhere", port, stack)


def add_claims(project, count, body=""):
    project.write("src/model.py", "def scale(x): return 3 * x")
    project.write("tables/n.txt", "7")
    for n in range(count):
        measure = "return {'x': shift, 'n': scale(rng.random(5)) + np.loadtxt('tables/n.txt')}"
        project.checked(
            f"c{n}",
            body + measure,
            top="import os, time\nfrom model import scale",
            seeded=True,
            data=["tables"],
        )


def test_results_equal_a_local_runs(project, cluster):
    cluster.add_workers(2)
    add_claims(project, 6)
    project.checked("hangs", "while not shift: pass\nreturn {'x': 1}", timeout=2)
    project.checked("crashes", "import os; os.abort()")
    remote = project.results("--scheduler", cluster.address, expect=1)
    assert remote == project.results("--fresh")
    assert [remote[id_]["status"] for id_ in ("c0", "hangs", "crashes")] == ["holds", "error", "error"]
    assert (
        "3 cases. Nothing flagged"
        in project.claimbook("hunt", "c1", "--seeds", "3", "--scheduler", cluster.address).stdout
    )

    project.write("undeclared.txt", "")
    project.checked(
        "peeks", "return {'x': shift, 'n': int(os.path.exists('undeclared.txt'))}", top="import os"
    )
    assert (
        "undeclared.txt, which was not sent"
        in project.results("peeks", "--scheduler", cluster.address)["peeks"]["message"]
    )


@pytest.mark.parametrize("victim", ["worker", "scheduler"])
def test_a_loss_midway(project, cluster, tmp_path, victim):
    cluster.add_workers(2)
    started, gate = tmp_path / "started", project.write("../gate", "")
    started.mkdir()
    add_claims(
        project,
        6,
        f"open(f'{started}/{{os.getpid()}}', 'a')\nwhile os.path.exists('{gate}'): time.sleep(0.02)\n",
    )
    with project.start("claimbook", "run", "--scheduler", cluster.address, "--json", "remote.json") as run:
        wait_until(lambda: len(list(started.iterdir())) >= 2)
        os.kill((cluster.workers[0] if victim == "worker" else cluster.scheduler).pid, signal.SIGKILL)
        gate.unlink()
        output = run.communicate(timeout=120)[0]
    if victim == "worker":
        assert run.returncode == 0, output
        project.claimbook("run", "--fresh", "--json", "local.json")
        assert project.read("remote.json") == project.read("local.json")
    else:
        assert run.returncode == 2 and "lost the scheduler" in output and "Traceback" not in output, output


def test_another_version_is_refused(project, cluster):
    project.checked("a")
    old = project.write("../old/claimbook/__init__.py", "__version__ = '0.0.1'").parents[1]
    cluster.add_workers(1, prefix=["env", f"PYTHONPATH={old}"])
    assert (
        "has claimbook version 0.0.1"
        in project.claimbook("run", "--scheduler", cluster.address, expect=2).text
    )


def test_an_unreachable_scheduler(project, port):
    project.checked("a")
    assert (
        "cannot reach a scheduler"
        in project.claimbook("run", "--scheduler", f"127.0.0.1:{port}", expect=2).text
    )


def test_an_adaptive_cluster_starts_a_worker_for_the_jobs(project):
    project.checked("a")
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        cluster.adapt(minimum=0, maximum=1)
        assert project.statuses("--scheduler", cluster.scheduler_address) == {"a": "holds"}
