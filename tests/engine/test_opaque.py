"""What a trace cannot see, or a seed cannot fix, is never reused as if it could."""

import re

import h5py
import pandas as pd
import pytest
import scipy.io

from project import ZERO

SPAWNS = """
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
def read(path):
    with ProcessPoolExecutor(1, mp_context=get_context('spawn')) as pool:
        return pool.submit(np.loadtxt, path).result()
"""
FROM_C = """
import ctypes
def read(path):
    libc, buffer = ctypes.CDLL(None), ctypes.create_string_buffer(1)
    libc.read(libc.open(path.encode(), 0), buffer, 1)
    return int(buffer.value)
"""


def write_hdf5(path, value):
    with h5py.File(path, "w") as file:
        file["n"] = [value]


def write_text(path, value):
    path.write_text(str(value))


# How a check reads each format, and how a test writes it.
FORMATS = {
    "h5": ("import h5py\nread = lambda path: h5py.File(path)['n'][0]", write_hdf5),
    "parquet": (
        "import pyarrow.parquet as pq\nread = lambda path: pq.read_table(path)['n'][0].as_py()",
        lambda path, value: pd.DataFrame({"n": [value]}).to_parquet(path),
    ),
    "mtx": ("from scipy.io import mmread as read", lambda path, value: scipy.io.mmwrite(path, [[value]])),
    "smt2": (
        "import z3\nread = lambda path: z3.parse_smt2_file(path)[0].arg(0).as_long()",
        lambda path, value: path.write_text(f"(assert (= {value} 0))"),
    ),
    "spawned": (SPAWNS, write_text),
    "libc": (FROM_C, write_text),
}
EMPIRICAL = {"class_": "OBSERVED-SINGLE"}


def numbers(project):
    return {id_: claim["measurements"]["n"]["min"] for id_, claim in project.results().items()}


@pytest.mark.parametrize("declared", [False, True])
def test_data_that_is_read_unseen(project, declared):
    folder = project.write("../outside/readme", "").parent
    for name, (top, _) in FORMATS.items():
        fields = {"data": [str(folder / f"n.{name}")]} if declared else {}
        project.checked(name, f"return {{'x': shift, 'n': read('../outside/n.{name}')}}", top=top, **fields)
    for value in (1, 2):
        for name, (_, write) in FORMATS.items():
            write(folder / f"n.{name}", value)
        assert numbers(project) == dict.fromkeys(FORMATS, value)
    assert ("under `data` would allow it" in project.last.text) != declared
    project.results()
    assert project.ran == (0 if declared else 2 * len(FORMATS))


def test_an_opaque_job_with_data_depends_on_every_file_that_a_program_could_read(project):
    project.write("declared/table", "")
    project.write("build/undeclared", "1")
    project.checked("a", "return {'x': shift, 'n': read('build/undeclared')}", top=FROM_C, data=["declared"])
    assert numbers(project) == {"a": 1}
    project.claim("b")
    project.write("site/more.md", "# More")
    project.claimbook("build")
    project.claimbook("run", "--junit", "results.xml")
    project.commit()
    project.results()
    assert project.ran == 0
    project.write("build/undeclared", "2")
    assert project.results()["a"]["measurements"]["n"]["min"] == 2


def test_what_cannot_be_traced_runs_every_time_and_its_last_result_is_shown(project):
    project.checked("process", "subprocess.run(['true'])\nreturn {'x': 5}", top="import subprocess")
    project.checked("socket", "socket.socket().close()\nreturn {'x': shift}", top="import socket")
    project.checked("device", "open('/dev/urandom', 'rb').read(1)\nreturn {'x': shift}")
    project.checked("error", "raise ValueError")
    project.checked("plain", top="import scipy.stats, scipy.optimize, matplotlib.pyplot, sympy")
    project.results()
    project.results()
    assert project.ran == 8
    [line] = [line for line in project.last.stdout.splitlines() if "cannot be cached" in line]
    assert re.findall(r"(\w+) \(the check", line) == ["device", "process", "socket"]
    assert "failing (one counterexample), when last run" in project.claimbook("list", "process").stdout
    assert "measured 5" in project.claimbook("show", "process").stdout
    project.edit("checks/process.py", "5", "6")
    assert "not run" in project.claimbook("list", "process").stdout


UNSEEDED = {
    "global": "np.random.rand()",
    "generator": "np.random.default_rng().random()",
    "legacy": "np.random.RandomState().rand()",
    "replaced": "np.random.set_bit_generator(np.random.PCG64()) or np.random.rand()",
    "python": "random.random()",
    "instance": "random.Random().random()",
    "system": "random.SystemRandom().random()",
    "seeded-late": "[np.random.rand(), np.random.seed(1)][0]",
    "put-back": "[s := random.getstate(), random.seed(1), random.setstate(s), random.random()][3]",
}
SEEDED = {
    "s-global": "np.random.seed(1) or np.random.rand()",
    "s-generator": "copy.deepcopy(np.random.default_rng(1)).random()",
    "s-legacy": "copy.deepcopy(np.random.RandomState(1)).rand()",
    "s-python": "random.seed(1) or random.random()",
    "s-instance": "copy.copy(random.Random(1)).random()",
    "s-names": "len(tempfile.NamedTemporaryFile().name) / 1000",
}


def test_unseeded_draws_are_never_final_and_hunt_varies_them(project):
    for id_, draw in (UNSEEDED | SEEDED).items():
        body = f"n = {draw}\nreturn {{'x': n + 9 * shift, 'n': n}}"
        project.checked(id_, body, top="import copy, random, tempfile", predicts={"x": {"below": 1}})
    first, second = numbers(project), numbers(project)
    assert {id_ for id_ in first if first[id_] != second[id_]} == set(UNSEEDED)
    assert project.ran == 2 * len(UNSEEDED)
    assert "holds (one value from unseeded draws)" in project.claimbook("list", "global").stdout

    for id_ in UNSEEDED:
        project.edit(f"claims/{id_}.yaml", "below: 1", "below: 0.1")
    text = project.claimbook("hunt", "--seeds", "12", expect=1).stdout
    assert not any(id_ in text for id_ in SEEDED)
    for id_ in UNSEEDED:
        message, command = re.search(
            rf"\n{id_}: failing.*\n(.*)\n  repeat with: claimbook (.*)", text
        ).groups()
        assert message in project.claimbook(*command.split(), expect=1).stdout


def test_a_check_has_to_open_its_data(project):
    project.write("tables/deep/n.txt", "0")
    (project.root / "link").symlink_to(project.write("../elsewhere/n.txt", "0"))
    reads = "return {{'x': shift + int(open('{}').read())}}".format
    project.checked("ignores", data=["tables"], **EMPIRICAL)
    project.checked("only-looks", top="import os; os.stat('tables/deep/n.txt')", data=["tables"], **EMPIRICAL)
    project.checked("folder", reads("tables/deep/n.txt"), data=["tables"], **EMPIRICAL)
    project.checked("link", reads("../elsewhere/n.txt"), data=["link"], **EMPIRICAL)
    project.checked("outside", reads("link"), data=["../elsewhere"], **EMPIRICAL)
    project.claim("other-data", check="checks/folder.py::check", predicts=ZERO, data=["link"], **EMPIRICAL)
    results = project.results()
    assert {id_ for id_, claim in results.items() if claim["status"] == "holds"} == {
        "folder",
        "link",
        "outside",
    }
    assert (results["ignores"]["status"], results["ignores"]["extent"]) == (
        "vacuous",
        "its data was not read",
    )
    assert results["folder"]["extent"] == "recomputed from the data"


def test_pandas_is_opaque_only_where_arrow_reads(project):
    project.write("n.csv", "n\n0")
    pd.DataFrame({"n": [0]}).to_parquet(project.root / "n.parquet")
    pd.DataFrame({"n": [0]}).to_feather(project.root / "n.feather")
    readers = {
        "csv": "pd.read_csv('n.csv').n[0]",
        "parquet": "pd.read_parquet('n.parquet').n[0]",
        "feather": "pd.read_feather('n.feather').n[0]",
        "mapped": "pyarrow.memory_map('n.csv').size() * 0",
    }
    for id_, read in readers.items():
        top = "import pandas as pd" + "\nimport pyarrow" * (id_ == "mapped")
        project.checked(id_, f"return {{'x': shift + {read}}}", top=top)
    project.checked("idle", top="import pandas", data=["n.csv"], **EMPIRICAL)
    assert project.statuses() == dict.fromkeys(readers, "holds") | {"idle": "vacuous"}
    assert "every time: feather, mapped, parquet (" in project.last.stdout
