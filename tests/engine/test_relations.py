"""Reported values, and claims that contradict or replicate each other."""

import csv
import json

import pytest

REPORTED = {"class_": "OBSERVED-SINGLE", "reason": None}


@pytest.fixture(scope="module")
def built(shared):
    shared.write(
        "ledger/other.bib", "@article{other, author = {{Other Group}}, title = {Another}, year = {2021}}"
    )
    shared.claim("early", value="67.4 ± 0.5 km/s/Mpc", **REPORTED)
    shared.claim("late", value="73.04 ± 1.04 km/s/Mpc", contradicts="early", source="other", **REPORTED)
    shared.claim("again", value="2.2 ± 0.1 aHz", replicates="early", source="other", **REPORTED)
    shared.claim("range", value=["60", "70"], **REPORTED)
    shared.claim("point", value="65", replicates="range", depends_on="range", **REPORTED)
    shared.claimbook("build")
    return shared


def test_both_pages_show_the_relation_and_the_distance(built):
    for id_, relation in (("early", "Contradicted by"), ("late", "Contradicts")):
        page = built.page(f"claims/{id_}")
        assert f"<strong>{relation}</strong>" in page
        # 5.64 / sqrt(1.04² + 0.5²)
        assert "4.9 standard errors apart" in page and "are independent" in page
        assert page.count('r="3.5"') == 2


def test_values_that_cannot_be_weighed_get_no_distance(built):
    assert "in other units" in built.page("claims/again") and "cb-values" not in built.page("claims/again")
    page = built.page("claims/range")
    assert "cb-values" in page and "standard errors apart" not in page and "[60, 70]" in page


def test_the_graphs_and_the_exports_have_both_directions(built):
    for source, replications in (("paper", 2), ("other", 1)):
        graph = built.page(f"graph/{source}")
        assert (graph.count("cb-contradicts"), graph.count("cb-replicates")) == (1, replications)
    claims = {claim["id"]: claim for claim in json.loads(built.read("build/site/ledger.json"))["claims"]}
    assert claims["late"]["contradicts"] == ["early"] and claims["late"]["value"] == "73.04 ± 1.04 km/s/Mpc"
    assert (claims["early"]["contradicted_by"], claims["early"]["replicated_by"]) == (["late"], ["again"])
    rows = csv.DictReader(built.read("build/site/ledger.csv").splitlines())
    assert [row["contradicted_by"] for row in rows if row["contradicted_by"]] == ["late"]


def test_a_relation_names_another_claim_that_exists(project):
    project.claim("itself", replicates="itself")
    project.claim("both", replicates="itself", contradicts="itself")
    project.claim("misspelt", contradicts="itsel")
    project.claim("vague", value="about 3", reason=None)
    both, itself, misspelt, vague, _ = project.claimbook("validate", expect=2).text.splitlines()
    assert "choose one" in both and "name the other claim" in itself
    assert "did you mean 'itself'" in misspelt and "cannot be read as a value" in vague


def test_a_promotion_needs_a_replication_from_elsewhere(project):
    project.write("ledger/other.bib", "@misc{other, title = {Another}}")
    ids = ["alone", "by-itself", "cites-itself", "by-a-fenced-claim", "by-another", "cites"]
    for id_ in ids:
        project.claim(id_, class_="OBSERVED-SINGLE")
    project.commit()
    promoted = {
        "class_": "OBSERVED-REPLICATED",
        "amendments": [{"date": "2027-01-01", "reason": "Repeated."}],
    }
    for id_ in ids:
        project.claim(id_, cites={"cites": "other", "cites-itself": "paper"}.get(id_), **promoted)
    project.claim("new/same", replicates="by-itself")
    project.claim("new/other", replicates="by-another", source="other")
    project.claim("new/fenced", replicates="by-a-fenced-claim", source="other", class_="NOT-ASSERTED")
    sections = project.claimbook("diff", "main", expect=1).stdout.split("### `")[1:]
    refused = {section.partition("`")[0] for section in sections if "`replicates` this one" in section}
    assert refused == set(ids[:4])
