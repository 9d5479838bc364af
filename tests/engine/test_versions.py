"""Each page names its commit, shows the history that leads to it, and can be cited and disputed."""

import html
import json
import re
import shutil
from urllib.parse import parse_qs, urlsplit

import pytest

from project import REPOSITORY, Project

ADDRESS = "https://example.org/lab/ledger"
GITHUB = {"GITHUB_SERVER_URL": "https://example.org", "GITHUB_REPOSITORY": "lab/ledger"}


def head(project):
    return project.command("git", "rev-parse", "HEAD").stdout.strip()


def published(project, id_="a"):
    """The statuses and amendments on the claim's page, in order."""
    project.claimbook("build", expect=None)
    events = r"(?:First result:|Changed to) <span[^>]*>(\w+)|<dt>(Amended)"
    return ["".join(event) for event in re.findall(events, project.page(f"claims/{id_}"))]


def run_with(project, body, *, commit=False, **fields):
    project.checked("a", body, **fields)
    if commit:
        project.commit()
    project.results()


HOLDS, FAILS, SLIP = "return {'x': shift}", "return {'x': 1 + shift}", "return {'x': shfit}"


def test_only_the_commits_that_lead_here_and_the_current_result_are_published(project):
    run_with(project, SLIP)
    run_with(project, HOLDS, commit=True)
    first = head(project)
    run_with(project, SLIP)
    assert published(project) == ["holds", "error"]
    project.command("git", "switch", "-c", "theirs")
    run_with(project, SLIP, commit=True)
    project.command("git", "switch", "main")
    assert published(project) == ["holds"]
    # The same result comes first from the working tree, and must count once it is committed.
    run_with(project, FAILS)
    run_with(project, FAILS, commit=True)
    project.command("git", "switch", "--detach", first)
    project.results()
    project.command("git", "switch", "main")
    project.results()
    amendments = [{"date": date, "reason": "Why."} for date in ("2999-01-01", "1999-01-01")]
    run_with(project, HOLDS, commit=True, amendments=amendments)
    assert published(project) == ["Amended", "holds", "failing", "holds", "Amended"]
    history = project.claimbook("history", "a").stdout
    assert history.count(" error ") == 3 and f"commit {first[:7]}" in history and "edits on" in history


def test_released_rows_and_those_beyond_a_shallow_clone_stay_published(project, tmp_path):
    (project.root / ".claimbook").mkdir()
    shutil.copy(REPOSITORY / "tests/released/format-1.sqlite", project.root / ".claimbook/results.sqlite")
    run_with(project, SLIP, commit=True)
    run_with(project, HOLDS, commit=True)
    project.command("git", "clone", "--depth=1", project.root.as_uri(), "../clone")
    clone = Project(tmp_path / "clone", bare=True)
    clone.write(".claimbook/results.sqlite", (project.root / ".claimbook/results.sqlite").read_bytes())
    assert published(project) == published(clone) == ["holds", "failing", "holds", "error", "holds"]


def test_a_renamed_and_then_withdrawn_claim_keeps_its_addresses_words_and_history(project):
    project.claim("stays")
    run_with(project, FAILS, commit=True)
    run_with(project, HOLDS, commit=True, title="Zebras $x^2$", statement="Stripes are odd.")
    project.claimbook("rename", "a", "new/name")
    assert published(project, "new/name") == ["failing", "holds"]
    assert 'content="0; url=../../claims/new/name/"' in project.page("claims/a")
    assert "failing" in project.claimbook("history", "new/name").stdout
    project.commit()
    for file in ("claims/new/name.yaml", "checks/a.py"):
        (project.root / file).unlink()
    project.write("ledger/withdrawn.yaml", "new/name: A duplicate.\nunknown: Never committed.")
    assert published(project, "new/name") == ["failing", "holds"]
    assert "Stripes are odd." in project.page("claims/new/name")
    project.command("git", "add", "-A")
    project.command("git", "commit", "-m", "Withdraw", env={"GIT_COMMITTER_DATE": "2031-02-03T12:00:00"})
    project.commit()
    assert published(project, "new/name") == ["failing", "holds"]
    page = project.page("claims/new/name")
    assert all(
        words in page for words in ("on 2031-02-03", "Zebras <math", "Stripes are odd.", "A duplicate.")
    )
    assert "new/name/" in project.page("claims/a") and "Never committed." in project.page("claims/unknown")
    docs = json.loads(project.read("build/site/search/search_index.json"))["docs"]
    [entry] = [entry for entry in docs if entry["location"] == "claims/new/name/"]
    assert "Zebras" in entry["title"] and "Stripes" in entry["text"]


def test_outside_git_the_history_keeps_a_withdrawn_claims_words(project):
    project.claim("stays")
    for statement in ("A draft.", "Stripes are odd."):
        project.claim("a", title="Zebras", statement=statement)
        project.results()
    (project.root / "claims/a.yaml").unlink()
    project.write("ledger/withdrawn.yaml", "a: A duplicate.")
    assert published(project) == ["unchecked"]
    page = project.page("claims/a")
    assert "Withdrawn: Zebras" in page and "Stripes are odd." in page and re.search(r"ledger on \d{4}-", page)
    assert project.claimbook("history", "a").stdout.splitlines()[-1].split()[1] == "withdrawn"


def test_pages_exports_and_citations_name_the_commit_and_the_repository(project):
    predicts = {"x": {"equals": 0, "post_hoc": "true"}}
    project.checked("a", title=r"50% of {x_1 & $\{y_1\}$", predicts=predicts)
    project.write("site/about.md", "# About\n")
    project.claimbook("build")
    assert json.loads(project.read("build/site/ledger.json"))["commit"] is None
    assert "Post hoc" in project.page("claims/a")
    project.command("git", "init", cwd="..")
    project.command("git", "remote", "add", "origin", "https://me:hunter2@example.org/lab/ledger.git")
    project.command("git", "add", "-A")
    for env in ({}, {}, GITHUB):
        # Nothing but the commit changes, and at last nothing but the environment.
        if not env:
            project.command("git", "commit", "--allow-empty", "-m", "A step")
        project.claimbook("build", env=env)
        commit, site = head(project), project.snapshot()
        named = [name for name in site if name.endswith(("index.html", "ledger.json", "ledger.csv"))]
        assert all(commit.encode() in site[name] for name in named) and "about/index.html" in named
        assert not any(b"hunter2" in content for content in site.values())
    page = html.unescape(project.page("claims/a"))
    assert f'"{ADDRESS}/blob/{commit}/root/claims/a.yaml"' in page
    assert f'"{ADDRESS}/blob/{commit}/root/checks/a.py#L5"' in page
    issue = parse_qs(urlsplit(re.search(f'"({ADDRESS}/issues/new.*?)"', page)[1]).query)
    assert issue["title"] == ["Dispute: a"] and commit in issue["body"][0]
    assert f"{ADDRESS}/issues/new" in project.page("how-to-read")
    citation = project.claimbook("cite", "a", env=GITHUB).stdout.strip()
    assert citation in page and f"Status: holds, at commit {commit}}}" in citation
    assert r"{{50\% of \textbraceleft{}x\_1 \& $\lbrace y_1\rbrace $}}" in citation
    assert "uncommitted" not in page

    project.write("ledger/settings.yaml", "repository: https://example.org/other/place.git/")
    project.claimbook("build", env=GITHUB)
    page = html.unescape(project.page("claims/a"))
    assert "example.org/other/place/blob/" in page and ADDRESS not in page
    assert project.claimbook("cite", "a").stdout.strip() in page and page.count("uncommitted changes") == 2


@pytest.mark.parametrize(
    "address",
    ["https://me:hunter2@example.org/a/b", "https://example.org/a?token=hunter2", "javascript:hunter2"],
)
def test_an_address_that_may_hold_a_secret_is_refused_unrepeated(project, address):
    project.claim("a")
    project.write("ledger/settings.yaml", f"repository: {address}")
    text = project.claimbook("validate", expect=2).text
    assert "settings.yaml:1: repository: must be like" in text and "hunter2" not in text
