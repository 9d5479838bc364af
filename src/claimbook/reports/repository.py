"""Addresses in a ledger's public repository, in the form that GitHub uses."""

import os
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, urlencode

from claimbook.git.versions import GITHUB_VARIABLES
from claimbook.model.history import Version
from claimbook.records.fields import web_address
from claimbook.records.models import Settings


class Repository(NamedTuple):
    address: str
    # The ledger's folder in it, such as "book/".
    folder: str

    def file(self, commit: str, path: str, line: int | None = None) -> str:
        anchor = f"#L{line}" if line else ""
        return f"{self.address}/blob/{commit}/{quote(self.folder + path)}{anchor}"

    def commit(self, commit: str) -> str:
        return f"{self.address}/commit/{commit}"

    def new_issue(self, title: str = "", body: str = "") -> str:
        query = urlencode({"title": title, "body": body}, quote_via=quote)
        return f"{self.address}/issues/new?{query}" if title else f"{self.address}/issues/new"


def repository(settings: Settings, version: Version) -> Repository | None:
    """From the setting, or else from GitHub's variables. A remote is never read: it may hold a password."""
    if settings.repository:
        return Repository(settings.repository, version.folder)
    with suppress(KeyError, ValueError):
        return Repository(
            web_address("/".join(os.environ[name] for name in GITHUB_VARIABLES)), version.folder
        )
    return None
