"""Whatever a check does, it costs only its own claim."""

import os
import sys
from textwrap import dedent

import pytest

from project import IMPORTS, ZERO, Project, is_alive

ACCIDENTS = {
    "hangs": ("while True: pass", "timed out after 3 s"),
    "ignores-signals": (
        "import signal, time; signal.signal(15, signal.SIG_IGN); time.sleep(99)",
        "timed out",
    ),
    "floods-for-ever": ("while True: print('x' * 9999)", "timed out"),
    "exits-hard": ("import os; os._exit(0)", "exited with status 0"),
    "exits": ("raise SystemExit(0)", "exit(0)"),
    "interrupts": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    "raises-the-unprintable": ("raise type('Odd', (BaseException,), {'__str__': lambda self: 1 / 0})", "Odd"),
    "recurses": ("f = lambda: f(); f()", "RecursionError"),
    "reads-stdin": ("input()", "EOFError"),
}
ON_LINUX = sys.platform == "linux"
if ON_LINUX:
    ACCIDENTS |= {
        "segfaults": ("import ctypes; ctypes.string_at(0)", "SIGSEGV"),
        "kills-its-group": ("import os; os.killpg(0, 9)", "SIGKILL"),
        "exhausts-memory": ("np.ones(10**9)", "out of memory"),
    }
NUISANCES = {
    "floods": "import os; [os.write(fd, b'x' * 10**6) for fd in (1, 2) * 50]",
    "closes-everything": "import os; os.closerange(0, 999)",
    "leaves-a-thread": "import threading, time; threading.Thread(target=time.sleep, args=[999]).start()",
}
if ON_LINUX:
    NUISANCES |= {
        "forks": "import os; os.fork()",
        "leaves-children": "import subprocess; "
        "[print(subprocess.Popen(['sleep', '999'], start_new_session=s).pid, "
        "file=open('../pids', 'a')) for s in (0, 1)]",
    }
# Each changes some state, and measures whether it finds that state changed.
MEDDLERS = {
    "directory": ("import os", "os.getcwd() == '/'", "os.chdir('/')"),
    "environment": ("import os", "'A' in os.environ", "os.environ['A'] = '1'"),
    "error-state": ("", "np.geterr()['divide'] == 'raise'", "np.seterr(all='raise')"),
    "own-global": ("SEEN = []", "SEEN", "SEEN.append(1)"),
    "helper-global": ("from checks.helper import SEEN", "SEEN", "SEEN.append(1)"),
    "library-global": ("", "np.pi == 3", "np.pi = 3"),
    "library-part": ("", "np.linalg.norm is abs", "np.linalg.norm = abs"),
    "library-object": (
        "import json",
        "json.JSONEncoder.item_separator == ';'",
        "json.JSONEncoder.item_separator = ';'",
    ),
    "late-import": (
        "",
        "__import__('sys').getrecursionlimit() == 777",
        "__import__('sys').setrecursionlimit(777)",
    ),
    "library-class": ("", "Fraction(1, 2) == 7", "Fraction.__eq__ = lambda *_: True"),
    "global-random": ("", "np.random.random() == np.random.RandomState(1).random()", "np.random.seed(1)"),
    "open-file": ("FILE = open('mkdocs.yml', 'rb', 0)", "FILE.tell()", "FILE.read(1)"),
}
SEEDS_RANDOM = "import random\nrandom.seed(0)\nFIRST = random.Random(0).random()"


def three_checks(project, id_, middle, *, top="", measured="0", **fields):
    """In one file, so that they go to one worker in one batch."""
    code = IMPORTS + top
    for name, action in (("1", fields.pop("first", "pass")), ("2", middle), ("3", "pass")):
        code += f"\n@control('shifted', shift=1)\ndef c{name}(shift=0):\n    x = int(bool({measured}))\n"
        code += f"    if not shift:\n        {action}\n    return {{'x': x + shift}}\n"
        project.claim(f"{id_}/{name}", check=f"checks/{id_}.py::c{name}", predicts=ZERO, **fields)
    project.write(f"checks/{id_}.py", code.encode())


@pytest.fixture(scope="module", params=["auto", "spawn"])
def shared(request, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp(request.param) / "root")
    project.write("ledger/settings.yaml", f"memory: 1\nlauncher: {request.param}\n")
    return project


@pytest.fixture(scope="module")
def results(shared):
    shared.write("checks/helper.py", "SEEN = []\n")
    for id_, (action, message) in ACCIDENTS.items():
        three_checks(shared, id_, action, timeout=3 if "timed out" in message else 60)
    for id_, action in NUISANCES.items():
        three_checks(shared, id_, action)
    for id_, (top, measured, action) in MEDDLERS.items():
        three_checks(shared, id_, action, top=top, measured=measured, first=action)
    three_checks(shared, "crashes-in-a-fork", "os.abort()", top="import os")
    shared.write("checks/broken.py", "def (")
    shared.checked("imports-a-broken-helper", top="import checks.broken")
    shared.checked("hangs-at-import", top="while True: pass", timeout=1)
    shared.checked(
        "kills-its-worker",
        "import psutil, time\n"
        "[p for p in psutil.Process().parents() if 'claimbook.running.worker' in p.cmdline()][-1].kill()\n"
        "time.sleep(9)",
    )
    return shared.results("--jobs", "1", expect=1)


@pytest.mark.parametrize("id_", ACCIDENTS)
def test_an_accident_is_one_claims_error(results, id_):
    assert [results[f"{id_}/{n}"]["status"] for n in "123"] == ["holds", "error", "holds"]
    assert ACCIDENTS[id_][1] in results[f"{id_}/2"]["message"]


@pytest.mark.parametrize("id_", [*NUISANCES, *MEDDLERS])
def test_a_nuisance_changes_no_result(results, id_):
    assert [results[f"{id_}/{n}"]["status"] for n in "123"] == ["holds"] * 3


def test_faults_outside_the_function(results):
    assert [results[f"crashes-in-a-fork/{n}"]["status"] for n in "123"] == ["holds", "error", "holds"]
    assert ("SIGABRT" if os.name == "posix" else "exited") in results["crashes-in-a-fork/2"]["message"]
    assert "SyntaxError" in results["imports-a-broken-helper"]["message"]
    assert "timed out" in results["hangs-at-import"]["message"]
    assert "worker died" in results["kills-its-worker"]["message"]


@pytest.mark.skipif(not ON_LINUX, reason="only Linux hands orphans to the worker")
def test_nothing_is_left_running_and_the_flood_is_not_passed_on(shared, results):
    assert {is_alive(int(pid)) for pid in shared.read("../pids").split()} == {False}
    assert len(shared.last.text) < 50_000


def test_checks_see_only_the_variables_that_the_settings_name(project):
    project.write("ledger/settings.yaml", "pass_env: [WANTED]\n")
    project.checked(
        "a",
        "return {'x': shift, 'seen': [int(os.environ.get(name, 0)) for name in NAMES]}",
        top="import os\nNAMES = 'WANTED', 'SECRET', 'OPENBLAS_NUM_THREADS'",
    )
    measured = project.results(env={"WANTED": "5", "SECRET": "9", "OPENBLAS_NUM_THREADS": "8"})["a"][
        "measurements"
    ]
    assert measured["seen"] == {"min": 0, "max": 5, "count": 3}


def test_a_shared_job_is_held_to_each_claims_own_timeout(project):
    project.checked("patient", "time.sleep(0.3)\nreturn {'x': shift}", top="import time")
    project.claim("hasty", check="checks/patient.py::check", predicts=ZERO, timeout=0.1)
    assert project.statuses() == {"hasty": "error", "patient": "holds"}


def test_draws_depend_on_the_seed_and_the_check_alone(project):
    for id_ in "abc":
        project.checked(id_, "return {'x': shift, 'draw': rng.random()}", seeded=True)

    def draws(*words):
        results = project.results("--fresh", *words)
        for claim in results.values():
            assert claim["controls"][0]["measurements"]["draw"] == claim["measurements"]["draw"]
        return {id_: claim["measurements"]["draw"]["min"] for id_, claim in results.items()}

    first = draws("--jobs", "3")
    assert len(set(first.values())) == 3
    assert draws("--jobs", "1") == draws("--pdb") == first
    assert draws("c") == {"c": first["c"]}
    assert set(draws("--seed", "1").values()).isdisjoint(first.values())


def test_imports_behave_as_in_a_new_python_whatever_ran_before(project):
    project.checked("a", top="import xml.dom.minidom")
    project.checked("b", "return {'x': shift + hasattr(xml, 'dom')}", top="import xml")
    project.checked("c", "return {'x': shift + random.random() - FIRST}", top=SEEDS_RANDOM)
    project.checked("package/eq2.1", top="from .helper import N")
    project.checked("package/own", top="from .helper import N")
    project.write("checks/package/helper.py", "N = 1")
    project.write("checks/package/__init__.py", "from .own import check")
    assert set(project.statuses("--jobs", "1").values()) == {"holds"}


@pytest.mark.skipif(not ON_LINUX, reason="elsewhere nothing forks")
def test_a_file_that_starts_openmp_as_it_loads(project):
    top = """
        import numba
        @numba.njit("f8(f8[:])", parallel=True)
        def total(x):
            t = 0.0
            for i in numba.prange(len(x)): t += x[i]
            return t
        """
    project.checked("a", "return {'x': total(np.zeros(1)) + shift}", top=top, timeout=300)
    project.checked("b")
    assert project.statuses("--jobs", "1") == {"a": "holds", "b": "holds"}


def test_long_jobs_run_side_by_side_and_start_first(project):
    """The trial and the control each wait for the other, although they begin in one batch."""
    meeting = """
        os.makedirs(f'../here{shift}', exist_ok=True)
        while not os.path.exists(f'../here{1 - shift}'): time.sleep(0.01)
        time.sleep(0.3)
        """
    log = "\nprint(__name__, file=open('../log', 'a'))\nreturn {'x': shift}"
    project.checked("a-long", dedent(meeting) + log, top="import os, time")
    for n in range(6):
        project.checked(f"b{n}", log)
    project.checked("z-long", "time.sleep(0.3)" + log, top="import time")
    assert set(project.statuses("--jobs", "2").values()) == {"holds"}
    assert len(project.read("../log").split()) == 16
    project.write("../log", "")
    project.results("--fresh", "--jobs", "1")
    assert all(name.endswith("long") for name in project.read("../log").split()[:4])
