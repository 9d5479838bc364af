"""Files that checks write change no status, and never keep a wrong variant's numbers."""

import numpy as np
import pytest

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
