"""This ledger notices when its own mathematics or checks are broken."""

import re
import shutil

import pytest

from project import REPOSITORY, Project

BOUND = "na02/free-energy-bounds-surprisal"


@pytest.fixture
def copy(tmp_path):
    for folder in ("claims", "checks", "ledger", "src/claimbook_models"):
        shutil.copytree(REPOSITORY / folder, tmp_path / "root" / folder)
    return Project(tmp_path / "root", bare=True)


def test_a_wrong_sign_in_the_free_energy_is_failing(copy):
    assert copy.statuses(BOUND, expect=0) == {BOUND: "holds"}
    copy.edit("src/claimbook_models/free_energy.py", "- expected_log(q, joint)", "+ expected_log(q, joint)")
    assert copy.statuses(BOUND, expect=1) == {BOUND: "failing"}


def test_a_gutted_check_is_vacuous(copy):
    file = "checks/na02/free_energy.py"
    copy.write(file, re.sub(r"(def bound_gap.*\n)", r'\1    return {"gap": 0.0}\n', copy.read(file)))
    assert copy.statuses(BOUND, expect=1) == {BOUND: "vacuous"}
