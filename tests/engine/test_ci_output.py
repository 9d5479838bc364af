"""JUnit, GitHub Actions and pytest."""

import re
import sys
from xml.etree import ElementTree

import pytest

from project import record


@pytest.fixture
def ledger(project):
    project.checked("a-holds")
    project.checked("b-failing", "return {'x': 5}")
    project.checked("c-vacuous", "return {'x': 0}")
    project.checked(
        "d-error", "raise ValueError('100% <bad>\\0\\uffff\\ufffe\\n::warning::forged ##[error]too')"
    )
    project.claim("e-unchecked")
    return project


def under_actions(project, *words, expect):
    summary = project.write("../summary.md", "")
    env = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(project.root.parent),
        "GITHUB_STEP_SUMMARY": str(summary),
    }
    lines = project.claimbook(*words, env=env, expect=expect).text.splitlines()
    assert not any("##[" in line for line in lines if not line.startswith("::error "))
    return [line for line in lines if line.lstrip().startswith("::")], summary.read_text()


def test_junit(ledger):
    ledger.claimbook("run", "--junit", "out.xml", expect=1)
    suite = ElementTree.parse(ledger.root / "out.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["5", "2", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [
        [],
        ["failure"],
        ["failure"],
        ["error"],
        ["skipped"],
    ]
    assert "100% <bad>" in suite[3][0].get("message")


def test_each_flagged_claim_is_annotated_and_none_can_forge_a_command(ledger):
    commands, summary = under_actions(ledger, "run", expect=1)
    assert [command.split(",title")[0] for command in commands] == [
        "::error file=root/claims/b-failing.yaml,line=10",
        "::error file=root/claims/c-vacuous.yaml,line=8",
        "::error file=root/claims/d-error.yaml,line=8",
    ]
    assert "100%25 <bad>\\x00\\uffff\\ufffe%0A" in commands[2]
    assert "3 flagged" in summary and "`b-failing`: failing" in summary


def test_problems_are_annotated_and_the_summary_keeps_to_its_limit(project):
    project.claim("a,b:c", class_="MODELLED")
    for n in range(4):
        project.write(f"claims/many{n}.yaml", record() + "".join(f"{'w' * 70}{i}: a\n" for i in range(2500)))
    commands, summary = under_actions(project, "validate", expect=2)
    assert commands[0].startswith(
        "::error file=root/claims/a%2Cb%3Ac.yaml,line=3,title=Invalid ledger::unknown class"
    )
    assert len(summary.encode()) <= 1024 * 1024 and summary.endswith("step's log.\n")


def test_pytest_collects_each_claim(ledger):
    text = ledger.command("pytest", "claims", "-v", expect=1).stdout
    outcomes = re.findall(r"^claims/\S+::(\S+) (\w+)", text, re.MULTILINE)
    assert [outcome for _, outcome in outcomes] == ["PASSED", "FAILED", "FAILED", "ERROR", "SKIPPED"]
    assert "predicted = 0, measured 5" in text
    assert "1 passed, 4 deselected" in ledger.command("pytest", "claims", "-k", "holds").stdout
    assert "1 passed" in ledger.command("pytest", "claims/a-holds.yaml::a-holds").stdout


def test_pytest_x_stops_running_checks(ledger):
    ledger.checked("z", top="open('../ran', 'w')")
    assert "1 failed, 1 passed" in ledger.command("pytest", "claims", "-x", expect=1).stdout
    assert not (ledger.root.parent / "ran").exists()


def test_pytest_reports_an_invalid_ledger(ledger):
    ledger.claim("z", class_="MODELLED")
    assert "claims/z.yaml:3: unknown class" in ledger.command("pytest", "claims", expect=2).stdout


def test_the_pytest_plugin_is_idle_without_a_ledger(project):
    project.write("../other/claims/insurance.yaml", "amount: 5")
    project.write("../other/ledger/accounts.csv", "")
    project.write(
        "../other/test_light.py",
        """
        import sys
        def test_light():
            assert "claimbook.integrations.pytest_items" in sys.modules
            assert not {"claimbook.records", "pydantic", "sqlite3", "numpy"} & set(sys.modules)
        """,
    )
    assert "1 passed in" in project.command("pytest", "-p", "no:hypothesispytest", cwd="../other").stdout


def test_the_pytest_plugin_is_idle_under_pytest_6(project):
    project.command(sys.executable, "-m", "pip", "install", "--target", "../old", "pytest==6.2.5")
    project.write("../other/test_plain.py", "def test_plain(): pass")
    env = {"PYTHONPATH": str(project.root.parent / "old"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    words = sys.executable, "-m", "pytest", "-p", "claimbook.integrations.pytest_plugin", "--assert=plain"
    text = project.command(*words, cwd="../other", env=env).stdout
    assert "pytest-6.2.5" in text and "1 passed" in text
