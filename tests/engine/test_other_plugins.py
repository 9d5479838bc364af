"""The site with Material's own plugins."""

import json
import re
from urllib.parse import unquote

from showcase import fill

POST = """\
---
date: 2027-01-01
---
# News

See [the bound](claim:paper/sound) on $a_1 * b_2$.

<!-- more -->

<!-- claimbook:gravest -->
"""


def links(project):
    """The target of each link within the site."""
    for path in project.site.rglob("*.html"):
        html = path.read_text(encoding="utf-8")
        assert "claimbook0" not in html and "\0" not in html
        if path.name != "404.html":
            for link in re.findall(r'(?:href|src)="(?!https?:|#)([^"?#]*)', html):
                yield path.parent / unquote(link)


def test_blog_posts_and_their_excerpts_link_to_claims(project):
    fill(project)
    project.edit("mkdocs.yml", "  - claimbook\n", "  - claimbook\n  - blog\n")
    project.write("site/blog/index.md", "# Blog\n")
    project.write("site/blog/posts/news.md", POST)
    project.claimbook("build", expect=1)
    assert "The gravest findings" in project.page("blog/2027/01/01/news")
    for page in ("blog", "blog/2027/01/01/news"):
        assert 'claims/paper/sound/">the bound' in project.page(page) and "<math" in project.page(page)
    assert [link for link in links(project) if not (link.is_file() or (link / "index.html").is_file())] == []


def test_an_offline_site_links_to_files_and_can_search_the_claims(project):
    fill(project)
    project.edit("mkdocs.yml", "  - claimbook\n", "  - claimbook\n  - offline\n")
    project.claimbook("build", expect=1)
    assert [link for link in links(project) if not link.is_file()] == []
    index = json.loads(project.read("build/site/search/search_index.js").removeprefix("var __index = "))
    assert "claims/paper/sound/index.html" in {entry["location"] for entry in index["docs"]}
