"""Serves the output and its PDFs on loopback, and tells open pages of each new build."""

import json
import re
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import time_ns
from typing import Any
from urllib.parse import unquote

from wardenpress.bundled import bundled
from wardenpress.model.media_types import media_type
from wardenpress.model.problem import CannotRun, Problem
from wardenpress.model.project.secrecy import EDITIONS, Edition
from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.preview.on_request import OnRequest
from wardenpress.pipeline.preview.page_images import page_image, page_sizes
from wardenpress.pipeline.preview.table_notes import TableNotes

_SCRIPT, _EVENTS = "/__preview.js", "/__preview"
_SCRIPTS = {_SCRIPT: "reload.js", "/__preview/pages.js": "pages.js"}
_PAGES, _ABOUT = "/__preview/", "/__preview/about/"
"""Each is followed by a PDF's path."""
_SWITCH = "/__preview/edition/"
_PAGE_IMAGE = re.compile(r"/__preview/page/(\w+)/([0-9]{1,6})\.png")
_BLANK = b'<!doctype html><meta charset="utf-8"><title>Wardenpress</title><body></body>'


class Preview(ThreadingHTTPServer):
    # On Windows, this would let a second preview take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, root: Path, port: int, describe: Callable[[Sequence[Problem]], list[str]]
    ) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self._root, self._describe = root, describe
        self.wanted: Edition = "warden"
        """The edition that the switch asks for. It is shown once it has been built."""
        self._showing: tuple[Edition, Path] = "players", (root / "output").resolve()
        self.on_request = OnRequest(root, *self._showing)
        self._about_site: dict[str, Any] = {"edition": "", "moved": {}}
        self._shown: dict[str, tuple[str, bytes]] = {}
        """For each PDF whose pages have been asked for, its latest version and contents."""
        self.notes = TableNotes()
        self.updated = threading.Condition()
        self.state: dict[str, Any] = {"build": "", "problems": [], "failed": False, "news": "0"}

    @property
    def folder(self) -> Path:
        return self._showing[1]

    def show(
        self, edition: Edition, folder: Path, has_secrets: bool, moved: dict[str, str]
    ) -> None:
        """Open pages learn of this with the next announcement, and follow one that `moved`."""
        if self._showing != (edition, folder):
            self._showing = edition, folder
            self.on_request = OnRequest(self._root, edition, folder)
        self._about_site = {"edition": edition if has_secrets else "", "moved": moved}

    def announce(self, failed: bool, problems: list[str], is_news: bool = True) -> None:
        """Pages reload unless the build failed. News unfolds a list of problems that was folded."""
        now = str(time_ns())
        build = self.state["build"] if failed else now
        news = now if is_news else self.state["news"]
        with self.updated:
            self.state = {
                "build": build,
                "problems": problems,
                "failed": failed,
                "news": news,
            } | self._about_site
            self.updated.notify_all()

    def typeset(self, url: str) -> tuple[bytes | None, list[str]] | None:
        """A PDF and its problems, or None if the project has no such PDF."""
        try:
            made = self.on_request.pdf(url)
        except (CannotRun, OSError) as error:
            return None, [str(error)]
        return (made.pdf, self._describe(made.problems)) if made else None

    def about(self, url: str) -> dict[str, Any]:
        """What templates/preview/pages.js shows."""
        pdf, problems = self.typeset(url) or (None, ["The project has no such PDF."])
        about: dict[str, Any] = {"urls": self.on_request.pdf_urls(), "problems": problems}
        if not pdf:
            return about
        self._shown[url] = (version := digest(pdf)), pdf
        return about | {"version": version, "sizes": page_sizes(pdf)}

    def page_image(self, version: str, index: int) -> bytes | None:
        pdf = dict(list(self._shown.values())).get(version)
        return pdf and page_image(pdf, index)


class _Handler(SimpleHTTPRequestHandler):
    server: Preview

    def __init__(self, request: Any, address: Any, server: Preview) -> None:
        with suppress(ConnectionError):
            super().__init__(request, address, server, directory=str(server.folder))

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        if not self._is_local():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path == _EVENTS:
            self._send_events()
        elif path in _SCRIPTS:
            self._send(HTTPStatus.OK, "text/javascript", _own_file(_SCRIPTS[path]))
        elif path.startswith(_PAGES):
            self._send_for_preview(path)
        elif path.endswith(".pdf") and (made := self.server.typeset(path[1:])):
            if made[0]:
                self._send(HTTPStatus.OK, "application/pdf", made[0])
            else:
                self._send_page(HTTPStatus.UNPROCESSABLE_ENTITY, _own_file("pages.html"))
        elif self.headers.get("Service-Worker"):
            # The site's service worker would answer with saved pages, and hide each edit.
            self._send(HTTPStatus.OK, "text/javascript", b"self.registration.unregister()")
        else:
            self._send_file()

    def do_POST(self) -> None:
        """Only a page of this preview may work the switch."""
        edition = next((each for each in EDITIONS if self.path == _SWITCH + each), None)
        if (
            edition
            and self._is_local()
            and self.headers.get("Origin") == f"http://{self.headers['Host']}"
        ):
            self.server.wanted = edition
            self._send(HTTPStatus.OK, "text/plain", b"")
        else:
            self.send_error(HTTPStatus.FORBIDDEN)

    def _is_local(self) -> bool:
        """Guards against DNS rebinding, where a hostile site points its name at 127.0.0.1."""
        return self.headers.get("Host", "").partition(":")[0] in ("localhost", "127.0.0.1")

    def do_HEAD(self) -> None:
        self.send_error(HTTPStatus.METHOD_NOT_ALLOWED)

    def _send_for_preview(self, path: str) -> None:
        if path.startswith(_ABOUT):
            about = self.server.about(path.removeprefix(_ABOUT))
            self._send(HTTPStatus.OK, "application/json", json.dumps(about).encode())
        elif not (asked := _PAGE_IMAGE.fullmatch(path)):
            self._send_page(HTTPStatus.OK, _own_file("pages.html"))
        elif image := self.server.page_image(asked[1], int(asked[2])):
            self._send(HTTPStatus.OK, "image/png", image)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send_page(self, status: HTTPStatus, html: bytes, build: str | None = None) -> None:
        """`build` is the one that the page is from, if that may not be the latest."""
        build = self.server.state["build"] if build is None else build
        script = f'<script src="{_SCRIPT}" data-build="{build}"></script>'
        self._send(status, "text/html", html + script.encode())

    def _send_file(self) -> None:
        folder, status = self.server.folder, HTTPStatus.OK
        file = Path(self.translate_path(self.path.replace("%00", "")))
        if file.is_dir() and not self.path.partition("?")[0].endswith("/"):
            super().do_GET()
            return
        file = (file / "index.html" if file.is_dir() else file).resolve()
        if not (file.is_file() and file.is_relative_to(folder)):
            file, status = folder / "404.html", HTTPStatus.NOT_FOUND
        build = self.server.state["build"]
        body = file.read_bytes() if file.is_file() and not file.is_symlink() else _BLANK
        if file.suffix != ".html":
            self._send(status, media_type(file.name), body)
            return
        # An editor may be replacing a file just now. The page is reloaded when it has done so.
        with suppress(CannotRun, OSError):
            body = self.server.on_request.page(file.relative_to(folder).as_posix()) or body
        self._send_page(status, self.server.notes.added_to(body), build)

    def _send(self, status: HTTPStatus, kind: str, body: bytes | None) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-cache")
        if body is not None:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body or b"")

    def _send_events(self) -> None:
        self._send(HTTPStatus.OK, "text/event-stream", None)
        while True:
            state = self.server.state
            self.wfile.write(f"retry: 300\ndata: {json.dumps(state)}\n\n".encode())
            with self.server.updated:
                if self.server.state is state:
                    self.server.updated.wait(30)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _own_file(name: str) -> bytes:
    return (bundled("templates") / "preview" / name).read_bytes()
