"""Joins the generated pages with the hand-written ones, whichever generator is to build them."""

import posixpath
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from claimbook.errors import InvalidLedger, Problem
from claimbook.records.formats.text import decode
from claimbook.site.pages import handwritten
from claimbook.site.pages.rendering import Renderer


def folder_of(name: str) -> str:
    """The folder from which the page in this Markdown file is served."""
    return re.sub(r"(?:^|/)(?:index|README)$", "", posixpath.splitext(name)[0])


def assemble(renderer: Renderer, written: Mapping[str, Path], part: Callable[[str], str]) -> dict[str, str]:
    """The filled-in Markdown of each hand-written or default page. Raises InvalidLedger at a dead link.

    `written` maps the name of each hand-written file to its path, and `part` gives a generated part's HTML.
    """
    root = renderer.ledger.root
    places = {name: folder_of(name) if name.endswith(".md") else name for name in written}
    markdown = {}
    problems = []
    for name, path in written.items():
        file, place = str(path.relative_to(root) if path.is_relative_to(root) else path), places[name]
        try:
            if place in renderer.pages or place in renderer.files:
                raise InvalidLedger(Problem(file, 1, f"the site's own {place} goes here; rename this"))
            if name.endswith(".md"):
                text = decode(file, path.read_bytes())
                markdown[name] = handwritten.fill_in(renderer, text, part, file=file, folder=place)
        except InvalidLedger as error:
            problems += error.problems
    for folder, (name, text) in handwritten.DEFAULTS.items():
        if folder not in places.values():
            markdown[name] = handwritten.fill_in(renderer, text, part, file=name, folder=folder)
    problems += renderer.dead_links({*places.values(), *handwritten.DEFAULTS, *renderer.files})
    if problems:
        raise InvalidLedger(*problems)
    return markdown
