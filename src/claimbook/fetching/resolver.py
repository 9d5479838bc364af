"""Asks for a DOI's BibTeX by content negotiation."""

from urllib.parse import quote

import requests

import claimbook
from claimbook.errors import ClaimbookError

SECONDS_TO_WAIT = 30
MAX_REPLY_BYTES = 2_000_000


def ask(resolver: str, doi: str) -> str:
    headers = {"Accept": "application/x-bibtex", "User-Agent": f"claimbook/{claimbook.__version__}"}
    address = f"{resolver}/{quote(doi)}"
    try:
        with requests.get(address, headers=headers, timeout=SECONDS_TO_WAIT, stream=True) as reply:
            if reply.status_code != 200:
                raise failure(doi, _refusal(reply, resolver))
            data = b""
            for chunk in reply.iter_content(65536):
                data += chunk
                if len(data) > MAX_REPLY_BYTES:
                    raise failure(doi, "the reply is too long to be one BibTeX entry")
    except requests.Timeout:
        raise failure(
            doi, f"no answer from {resolver} in {SECONDS_TO_WAIT} seconds; try again later"
        ) from None
    except requests.RequestException as error:
        cause = f"no answer from {resolver} ({type(error).__name__})"
        raise failure(doi, f"{cause}; check the network, and the setting `resolver`") from None
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise failure(doi, "the reply is not BibTeX in UTF-8; add the entry by hand") from None


def _refusal(reply: requests.Response, resolver: str) -> str:
    if reply.status_code == 404:
        return f"{resolver} does not know it; check its spelling, or try later if the work is new"
    if reply.status_code in {204, 406}:
        return "its registry offers no BibTeX for it; add the entry by hand"
    if reply.status_code == 429:
        seconds = reply.headers.get("Retry-After", "")
        when = f"in {seconds} seconds" if seconds.isdecimal() else "later"
        return f"the service limits the rate of requests; try again {when}"
    return f"the service answered with HTTP status {reply.status_code}; try again later, or add it by hand"


def failure(doi: str, cause: str) -> ClaimbookError:
    return ClaimbookError(f"{doi}: {cause}. No file was changed.")
