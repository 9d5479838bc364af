"""`claimbook rename`, and `formerly`."""

import pytest

from project import record

OLD = "old/name"
MODELINE = "# yaml-language-server: $schema=../../ledger/claim.schema.json\n"


@pytest.fixture
def linked(project):
    project.write(f"claims/{OLD}.yaml", MODELINE + record(title="The renamed claim") + "# The end")
    project.claim("old/name-2")
    premises = f"depends_on:\n  - '{OLD}'  # é, kept\n  - old/name-2\n"
    project.write(
        "claims/block.yaml", (record(locator="§ 𝛼") + premises).replace("\n", "\r\n").encode("utf-16")
    )
    amendment = {"date": "2027-01-01", "reason": f"See [it](claim:{OLD}#scope)."}
    project.claim("prose", statement=f"Of <claim:{OLD}>, not {OLD}.", tags=[OLD], amendments=[amendment])
    project.write("site/index.md", f"# Home\n\n[one](claim:{OLD}) and [two](claim:old/name-2)\n")
    project.commit()
    return project


def test_references_follow_and_no_goalpost_moves(linked):
    linked.claimbook("rename", f"claims/{OLD}.yaml", "new")
    assert linked.read("claims/new.yaml").startswith(MODELINE.replace("../", "", 1) + f"formerly: [{OLD}]\n")
    block = (linked.root / "claims/block.yaml").read_bytes().decode("utf-16")
    assert block.endswith("depends_on:\r\n  - new  # é, kept\r\n  - old/name-2\r\n")
    prose = linked.read("claims/prose.yaml")
    assert f"Of <claim:new>, not {OLD}." in prose and "(claim:new#scope)" in prose and f"- {OLD}\n" in prose
    assert "[one](claim:new) and [two](claim:old/name-2)" in linked.read("site/index.md")
    text = linked.claimbook("diff", "HEAD").stdout
    assert "No goalpost moved" in text and f"`{OLD}` → `new`\n" in text and "## Changed" not in text
    assert linked.claimbook("show", OLD).stdout.startswith("new\n")

    linked.commit()
    linked.claimbook("rename", "new", "null")
    assert f"formerly: [{OLD}, new]\n" in linked.read("claims/null.yaml")
    linked.claimbook("rename", "null", OLD)
    assert 'formerly: [new, "null"]\n' in linked.read(f"claims/{OLD}.yaml")
    assert "No goalpost moved" in linked.claimbook("diff", "HEAD").stdout
    linked.commit()
    linked.edit(f"claims/{OLD}.yaml", "[new, ", "[")
    assert "Put the earlier entry back" in linked.claimbook("diff", "HEAD", expect=1).stdout


def test_a_rename_that_cannot_be_made_changes_nothing(linked):
    linked.claim("taken", formerly=["before"])
    linked.write("ledger/withdrawn.yaml", "gone: Wrong.")
    before = linked.snapshot(".")
    for new in ("Prose", "before", "gone", "../out", "a/index.md"):
        linked.claimbook("rename", OLD, new, expect=2)
        assert linked.snapshot(".") == before


def test_an_address_leads_to_one_claim(project):
    project.claim("a", formerly=["b", "gone", "shared", "../up"])
    project.claim("b", formerly=["shared"], depends_on=["shared"])
    project.write("ledger/withdrawn.yaml", "gone: Wrong.")
    text = project.claimbook("validate", expect=2).text
    for words in ("of a present claim", "also withdrawn", "also a former id of a", "not an id", "is now"):
        assert words in text
