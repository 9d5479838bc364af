"""Files that checks write change no status, and never keep a wrong variant's numbers."""

import os
import shutil
import sys

import numpy as np
import pytest

from claimbook.running.undoing import Undo
from project import ZERO

# The trial writes first, and reads back after the control would have written.
RACE = """
time.sleep(0.3 * shift)
{write}
time.sleep(0.6)
return {{'x': {read}}}
"""
WAYS = {
    "numpy": ("np.savetxt(FILE, [shift])", "result.txt"),
    "absolute": ("(Path(__file__).parents[1] / FILE).write_text(str(shift))", "result.txt"),
    "renamed": ("Path('draft').write_text(str(shift)); Path('draft').replace(FILE)", "result.txt"),
    "outside": ("Path(FILE).write_text(str(shift))", "../result.txt"),
    "program": ("os.system(f'echo {shift} > {FILE}')", "result.txt"),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_shared_scratch_file(project, way):
    write, file = WAYS[way]
    top = f"import os, time\nfrom pathlib import Path\nFILE = {file!r}"
    project.checked("a", RACE.format(write=write, read="np.loadtxt(FILE)"), top=top)
    # The second run knows beforehand that the jobs write.
    for _ in range(2):
        assert project.statuses("--jobs", "2", "--fresh") == {"a": "holds"}
        assert np.loadtxt(project.root / file) == 0


@pytest.mark.parametrize("words", [[], ["--pdb"]])
def test_whatever_a_control_does_to_files_is_undone(project, words):
    for name in ("kept/a", "kept/b", "log", "removed"):
        project.write(name, name)
    body = """
        if shift:
            shutil.rmtree('kept')
            os.remove('removed')
            open('new', 'w').close()
        with open('log', 'a') as log:
            log.write(f' {shift}')
        return {'x': shift}
        """
    project.checked("a", body, top="import os, shutil")
    before = project.snapshot(".")
    assert project.statuses(*words) == {"a": "holds"}
    after = {name: content for name, content in project.snapshot(".").items() if ".claimbook" not in name}
    assert after == before | {"log": b"log 0"}


def test_a_control_that_dies_leaves_the_trials_file(project):
    project.checked("a", "np.savetxt('out', [shift])\nif shift: os.abort()\nreturn {'x': 0}", top="import os")
    assert project.statuses() == {"a": "error"}
    assert np.loadtxt(project.root / "out") == 0


def test_a_variant_is_no_result_to_save(project):
    refuted = {"variant": "shifted", "expect": "refuted", "reason": "Wrong."}
    project.checked("a", "np.savetxt('out', [shift])\nreturn {'x': shift}", **refuted)
    assert project.statuses() == {"a": "refuted"}
    assert np.loadtxt(project.root / "out") == 0


def test_a_job_that_is_stopped_at_its_first_write_leaves_nothing_behind(project):
    top = "import os, shutil, tempfile"
    bodies = {
        "folder": "os.mkdir('scratch'); np.savetxt('scratch/n', [shift]); shutil.rmtree('scratch')",
        "draft": "file, name = tempfile.mkstemp(dir='.'); os.close(file); os.replace(name, 'saved')",
        "control-only": "shift and os.makedirs('wrong/variant')",
    }
    for id_, body in bodies.items():
        project.checked(id_, f"{body}\nreturn {{'x': shift}}", top=top)
    before = set(os.listdir(project.root))
    assert project.statuses() == dict.fromkeys(bodies, "holds")
    assert set(os.listdir(project.root)) - before == {".claimbook", "saved"}


def test_a_control_that_runs_without_its_trial_leaves_the_trials_file(project):
    check = """
        import numpy as np
        from claimbook import control
        @control("one", shift=1)
        @control("two", shift=2)
        def check(shift=0):
            if shift != 1:
                np.savetxt("../out", [shift])
            return {"x": shift}
        """
    project.write("checks/a.py", check)
    for control in ("one", "two"):
        project.claim("a", check="checks/a.py::check", predicts=ZERO, controls=[control])
        assert project.statuses() == {"a": "holds"}
        assert np.loadtxt(project.root / "../out") == 0


def test_a_control_that_dies_after_writing_unseen_leaves_the_trials_file(project):
    project.checked("a", "os.system(f'echo {shift} > out')\nreturn {'x': shift}", top="import os")
    project.results()
    project.edit("checks/a.py", "return", "if shift: os.abort()\n    return")
    assert project.statuses() == {"a": "error"}
    assert np.loadtxt(project.root / "out") == 0


def test_undoing_that_is_cut_short_can_be_done_again(tmp_path, monkeypatch):
    file, undo = tmp_path / "result", Undo(tmp_path / "backups")
    file.write_text("the trial's")
    undo.save(str(file))
    file.write_text("a control's")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(shutil, "rmtree", sys.exit)
        undo.restore()
    undo.restore()
    assert file.read_text() == "the trial's"


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_no_check_reads_what_a_control_wrote_unseen(project, jobs):
    project.write("out", "0")
    top = "import os, time"
    project.checked(
        "a", "time.sleep(0.2 * shift); os.system(f'echo {shift} > out')\nreturn {'x': shift}", top=top
    )
    project.checked("b", "time.sleep(0.6)\nreturn {'x': shift + np.loadtxt('out')}", top=top)
    assert project.statuses("--jobs", jobs) == {"a": "holds", "b": "holds"}


def test_a_file_that_a_control_moves_into_the_ledger_is_put_back(project):
    project.write("../download", "The only copy")
    project.checked("a", "shift and os.rename('../download', 'raw')\nreturn {'x': shift}", top="import os")
    assert project.statuses() == {"a": "holds"}
    assert project.read("../download") == "The only copy"


def test_a_check_that_reads_what_another_saves_is_current_in_the_same_run(project):
    project.write("first", "0")
    project.write("second", "0")
    project.checked("c-maker", "np.savetxt('first', [0])\nreturn {'x': shift}")
    project.checked("b-relay", "np.savetxt('second', [np.loadtxt('first')])\nreturn {'x': shift}")
    project.checked("a-user", "return {'x': shift + np.loadtxt('second')}")
    assert project.statuses()["a-user"] == "holds"
    project.edit("checks/c-maker.py", "[0]", "[5]")
    assert project.statuses()["a-user"] == "failing"
    project.results()
    assert project.ran == 0
