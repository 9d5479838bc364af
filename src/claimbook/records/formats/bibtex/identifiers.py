"""DOIs and arXiv ids, in the spellings that people and programs use. Each function gives "" for no match."""

import re
from urllib.parse import unquote

DOI = re.compile(r"(?<![\d.])10(?:\.[\d.]+/.+|/[a-z0-9]+$)", re.IGNORECASE)  # the second is a short DOI
RESOLVER = re.compile(r"(?:https?://)?(?:dx\.|www\.)?doi\.org/([^?#]+)", re.IGNORECASE)
ARXIV = re.compile(
    r"""(?: (?:https?://)?(?:www\.|export\.)?arxiv\.org/(?:abs|pdf|html)/
        | 10\.48550/arxiv\. | arxiv:?\s* | abs/ )?
    (?: (?P<new>\d{4}\.\d{4,5}) | (?P<archive>[a-z]+(?:-[a-z]+)?)(?:\.[a-z-]+)?/(?P<old>\d{7}) )
    (?P<version>v\d+)? (?:\.pdf)? /? (?:[?\#].* | \s*\[[\w.-]+\])?""",
    re.VERBOSE | re.IGNORECASE,
)


def doi_in(text: str) -> str:
    if doi := doi_of_address(text):
        return doi
    found = DOI.search(text)
    return found[0] if found else ""


def doi_of_address(text: str) -> str:
    if not (address := RESOLVER.search(text)):
        return ""
    path = unquote(address[1])
    if found := DOI.search(path):
        return found[0]
    return f"10/{path}" if path.isalnum() else ""


def arxiv_id(text: str, *, with_version: bool = False) -> str:
    if not (found := ARXIV.fullmatch(text)):
        return ""
    id_ = found["new"] or f"{found['archive'].lower()}/{found['old']}"
    return id_ + (found["version"] or "").lower() if with_version else id_
