"""Where each page lies, and how a link to it is written."""

import posixpath
import re
from functools import lru_cache
from html import escape
from typing import NamedTuple
from urllib.parse import quote, unquote, urlunsplit

from markupsafe import Markup

from claimbook.records.formats import prose
from claimbook.records.formats.maths import Macros

# Stands for the way up to the site's root until a page is finished, so that a piece of HTML serves any page.
ROOT = "\0"
MARKED_LINK = re.compile(f"{prose.LINK_MARK}(.*?){prose.LINK_MARK}")


def slug(key: str) -> str:
    """A BibTeX key as one folder's name. Keys may hold slashes, colons and dots."""
    return re.sub(r"[^\w-]", lambda found: f"~{ord(found[0]):x}~", key)


def path_of(name: str) -> str:
    """The folder of the page that `claim:ID`, `source:KEY`, `graph:KEY` or `home:` names."""
    kind, _, key = name.partition(":")
    if kind == "home":
        return ""
    return f"claims/{key}" if kind == "claim" else f"{'sources' if kind == 'source' else 'graph'}/{slug(key)}"


@lru_cache(maxsize=65536)
def url(name: str) -> str:
    return f"{ROOT}{quote(path_of(name))}/"


def resolve(target: str, owner: str) -> tuple[str, str]:
    """The path from the root, and the anchor, that a link in the prose of `owner` leads to."""
    target, _, anchor = target.partition("#")
    if target.startswith(("claim:", "source:")):
        return path_of(target), anchor
    path = posixpath.normpath(posixpath.join(path_of(owner), target.partition("?")[0])).lstrip("/")
    return re.sub(r"(?:^|/)index\.(?:md|html)$|\.md$|^\.$", "", path), anchor


class Owner(NamedTuple):
    """What a piece of prose belongs to: its page, named as in a link, and the macros of its formulas."""

    name: str
    macros: Macros


def linked_prose(text: str, owner: Owner, *, inline: bool = False) -> Markup:
    rendered = prose.render(text, inline=inline, macros=owner.macros)
    if not rendered.links:
        return Markup(rendered.html)

    def address(found: re.Match[str]) -> str:
        target = unquote(Markup(found[1]).unescape())
        path, anchor = resolve(target, owner.name)
        is_file = not target.startswith(("claim:", "source:")) and "." in posixpath.basename(path)
        query = quote(target.partition("#")[0].partition("?")[2], safe="=&")
        place = quote(path if is_file or not path else f"{path}/")
        return ROOT + escape(urlunsplit(("", "", place, query, quote(anchor))))

    return Markup(MARKED_LINK.sub(address, rendered.html))


def rooted(html: str, folder: str) -> str:
    """The HTML as it must stand in a page that is served from `folder`."""
    return html.replace(ROOT, "../" * (folder.count("/") + 1) if folder else "./")


def doi_url(doi: str) -> str:
    return f"https://doi.org/{quote(doi)}"
