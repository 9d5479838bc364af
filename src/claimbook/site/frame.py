"""The frame is what MkDocs makes: the theme and the hand-written pages, with marks where the ledger goes.

It holds no status and no record's text, so most edits leave it as it is, and MkDocs need not run.
"""

import posixpath
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from claimbook.site import shells
from claimbook.site.assembly import assemble
from claimbook.site.pages.addresses import ROOT
from claimbook.site.pages.rendering import FIGURES, MAIN_PAGES, Renderer

# ROOT in a form that Markdown and HTML leave alone.
ROOT_MARK = "claimbook0root0mark/"
PART_MARK = re.compile(r"claimbook0part0([\w-]+)0start.*?claimbook0part0end", re.DOTALL)


class Order(NamedTuple):
    """All that MkDocs is told of the ledger."""

    # Of the hand-written and default pages, by name.
    markdown: dict[str, str]
    # The title of each main page, by folder.
    titles: dict[str, str]
    # The folders of the pages that stand in for all the others.
    stand_ins: list[str]
    # The generated files that a hand-written page may link to.
    files: list[str]


class Frame(NamedTuple):
    order: Order
    # The hand-written files' paths, by name.
    written: dict[str, Path]
    site_dir: Path
    site_url: str
    # The address of each page, by folder, if pages are linked to as files. Otherwise empty.
    addresses: dict[str, str]
    # For each main page and stand-in, by folder.
    shells: dict[str, shells.Shell]
    # The text of each file to which the ledger adds something, by name.
    unfinished: dict[str, str]
    # The digest of each other file, by name. They lie in `folder` for as long as that is kept.
    static: dict[str, str]
    folder: Path


def order_for(renderer: Renderer, written: Mapping[str, Path]) -> Order:
    markdown = assemble(renderer, written, partial(marked_part, renderer))
    return Order(
        markdown={name: text.replace(ROOT, ROOT_MARK) for name, text in markdown.items()},
        titles={path: renderer.label(path).title for path in MAIN_PAGES},
        stand_ins=sorted({shells.stand_in_for(path) for path in renderer.pages.keys() - MAIN_PAGES.keys()}),
        files=[name for name in renderer.files if posixpath.dirname(name) != FIGURES],
    )


def marked_part(renderer: Renderer, name: str) -> str:
    """Stands in for a generated part. It has the part's anchors, so that MkDocs can check links to them."""
    anchors = "".join(f"<i{found}></i>" for found in re.findall(' id="[^"]*"', renderer.part(name)))
    return f"claimbook0part0{name}0start{anchors}claimbook0part0end"
