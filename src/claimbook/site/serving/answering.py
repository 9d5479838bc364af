"""The web server."""

import errno
import mimetypes
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import jinja2

from claimbook.errors import ClaimbookError
from claimbook.site.finishing import NOT_FOUND, Site
from claimbook.site.serving.screen import Screen, Shown

HOST = "127.0.0.1"
VERSION = "/.claimbook/version"
LONGEST_WAIT = 30
# These give statuses, and have no room to say that they are out of date.
RESULTS = ("ledger.json", "ledger.csv", "badge.svg")
BLANK = b'<!doctype html><html lang="en"><meta charset="utf-8"><title>claimbook</title><body></body></html>'
TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)


def open_server(screen: Screen, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer((HOST, port), partial(Handler, screen))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise ClaimbookError(f"the port {port} is in use; choose another with --port") from None


class Handler(BaseHTTPRequestHandler):
    def __init__(self, screen: Screen, *arguments: Any) -> None:
        self.screen = screen
        with suppress(ConnectionError):  # the tab was closed
            super().__init__(*arguments)

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if path == VERSION:
            version = self.screen.version_after(query.removeprefix("after="), LONGEST_WAIT)
            self._send(HTTPStatus.OK, "text/plain", version.encode())
            return
        shown = self.screen.current()
        if shown.site:
            self._send_from(shown.site, shown, unquote(path), query)
        elif path.endswith(("/", ".html")):
            self._send_page(HTTPStatus.OK, BLANK, shown)
        else:
            self._send(HTTPStatus.SERVICE_UNAVAILABLE, "text/plain", (shown.problem or shown.notice).encode())

    do_HEAD = do_GET

    def log_message(self, format: str, *arguments: Any) -> None:
        """The terminal is for the ledger's results."""

    def _send_from(self, site: Site, shown: Shown, path: str, query: str) -> None:
        """Only what the site lists is sent, so no address can lead to another file."""
        prefix = unquote(urlsplit(site.frame.site_url).path)
        name = path.removeprefix(prefix) + "index.html" * path.endswith("/")
        if name in RESULTS and shown.problem:
            self._send(HTTPStatus.SERVICE_UNAVAILABLE, "text/plain", shown.problem.encode())
        elif name in site.files and name.endswith(".html"):
            self._send_page(HTTPStatus.OK, site.files[name](), shown)
        elif name in site.files:
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            self._send(HTTPStatus.OK, kind, site.files[name]())
        elif f"{name}/index.html" in site.files:
            self._redirect(f"{quote(path)}/?{query}".rstrip("?"))
        elif f"{path}/" == prefix or path == "/" != prefix:
            self._redirect(quote(prefix))
        else:
            page = site.files[NOT_FOUND]() if NOT_FOUND in site.files else BLANK
            self._send_page(HTTPStatus.NOT_FOUND, page, shown)

    def _send_page(self, status: HTTPStatus, html: bytes, shown: Shown) -> None:
        overlay = TEMPLATES.get_template("overlay.html").render(shown._asdict()).encode()
        before, end, after = html.rpartition(b"</body>")
        self._send(status, "text/html", before + overlay + end + after if end else html + overlay)

    def _redirect(self, address: str) -> None:
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", address)
        self.end_headers()

    def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)
