"""The setting `together`, and statuses that depend on nothing but the ledger."""

import random

import pytest

from project import IMPORTS, ZERO

CHECK = "@control('shifted', shift=1)\ndef {name}(rng, shift=0):\n    {action}\n    return {{{measured}}}\n"


def write_file(project, file, actions, top=""):
    """Each check also reports how many jobs its process has run."""
    code = f"{IMPORTS}import os, time\nSEEN = []\n{top}\n"
    for name, action in actions.items():
        measured = (
            "'x': shift + (Fraction(1, 2) == 7), 'seen': SEEN.append(1) or len(SEEN), 'draw': rng.random()"
        )
        code += CHECK.format(name=name, action=action, measured=measured)
        project.claim(f"{file}/{name}", check=f"checks/{file}.py::{name}", predicts=ZERO)
    project.write(f"checks/{file}.py", code.encode())


def seen(project, *words):
    results = project.results(*words)
    return {id_: claim["measurements"].get("seen", {}).get("min") for id_, claim in results.items()}


@pytest.mark.parametrize("launcher", ["auto", "spawn"])
def test_a_file_is_run_cached_and_selected_as_a_whole(project, launcher):
    project.write("ledger/settings.yaml", f"together: [checks/shared]\nlauncher: {launcher}")
    project.write("n", "1")
    write_file(project, "shared/f", {"z": "pass", "a": "open('n').close()"})
    write_file(project, "apart", {"z": "pass", "a": "pass"})
    assert (seen(project, "shared/f/a"), project.ran) == ({"shared/f/a": 3}, 4)
    assert seen(project) == {"apart/a": 1, "apart/z": 1, "shared/f/a": 3, "shared/f/z": 1}
    assert project.ran == 4
    project.write("n", "2")
    assert (seen(project, "shared/f/z"), project.ran) == ({"shared/f/z": 1}, 4)
    project.write("ledger/settings.yaml", f"launcher: {launcher}")
    assert set(seen(project).values()) == {1}


def test_after_a_crash_the_rest_share_a_new_process(project):
    project.write("ledger/settings.yaml", "together: checks/f.py")
    write_file(project, "f", {"a": "pass", "b": "shift or os.abort()", "c": "pass"})
    assert seen(project) == {"f/a": 1, "f/b": None, "f/c": 2}


ACTIONS = [
    "pass",
    "Fraction.__eq__ = lambda *_: True",
    "np.seterr(all='raise')",
    "np.log(np.zeros(1))",
    "np.savetxt('scratch', [shift]); time.sleep(0.02); shift = np.loadtxt('scratch')",
    "os.system('true')",
    "raise ValueError(len(SEEN))",
    "os._exit(0)",
]


@pytest.mark.parametrize("seed", range(2))
def test_results_are_the_same_across_selection_order_workers_launcher_and_cache(project, seed):
    rng = random.Random(seed)
    for file in "abc":
        write_file(project, file, {name: rng.choice(ACTIONS) for name in rng.sample("wxyz", 3)})
    settings = f"together: checks/{rng.choice('abc')}.py\n"
    project.write("ledger/settings.yaml", settings)
    expected = project.results("--jobs", "1")
    assert len({claim["status"] for claim in expected.values()}) > 1
    for launcher, fresh in [("auto", False), ("auto", True), ("spawn", True), ("auto", False)]:
        project.write("ledger/settings.yaml", f"{settings}launcher: {launcher}")
        # The stored durations and the selection decide the order in which jobs start.
        selection = rng.sample(sorted(expected), rng.randint(2, 6))
        results = project.results(*selection, "--jobs", str(rng.randint(1, 4)), *["--fresh"] * fresh)
        assert results == {id_: expected[id_] for id_ in selection}
