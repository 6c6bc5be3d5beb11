"""Serves the output on loopback, and tells open pages when it has been built again."""

import json
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import time_ns
from typing import Any

from wardenpress.bundled import bundled
from wardenpress.pipeline.table_notes import TableNotes

_SCRIPT, _EVENTS = "/__preview.js", "/__preview"
_BLANK = b'<!doctype html><meta charset="utf-8"><title>Wardenpress</title><body></body>'


class Preview(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder.resolve()
        self.notes = TableNotes()
        self.updated = threading.Condition()
        self.state: dict[str, Any] = {"build": "", "problems": [], "failed": False, "news": "0"}

    def announce(self, failed: bool, problems: list[str], is_news: bool = True) -> None:
        """Pages reload unless the build failed. News unfolds a list of problems that was folded."""
        now = str(time_ns())
        build = self.state["build"] if failed else now
        news = now if is_news else self.state["news"]
        with self.updated:
            self.state = {"build": build, "problems": problems, "failed": failed, "news": news}
            self.updated.notify_all()


class _Handler(SimpleHTTPRequestHandler):
    server: Preview

    def __init__(self, request: Any, address: Any, server: Preview) -> None:
        with suppress(ConnectionError):
            super().__init__(request, address, server, directory=str(server.folder))

    def do_GET(self) -> None:
        # Guards against DNS rebinding, where a hostile site points its name at 127.0.0.1.
        if self.headers.get("Host", "").partition(":")[0] not in ("localhost", "127.0.0.1"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path == _EVENTS:
            self._send_events()
        elif self.path == _SCRIPT:
            script = (bundled("templates") / "preview" / "reload.js").read_bytes()
            self._send(HTTPStatus.OK, "text/javascript", script)
        elif self.headers.get("Service-Worker"):
            # The site's service worker would answer with saved pages, and hide each edit.
            self._send(HTTPStatus.OK, "text/javascript", b"self.registration.unregister()")
        else:
            self._send_file()

    def do_HEAD(self) -> None:
        self.send_error(HTTPStatus.METHOD_NOT_ALLOWED)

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
        if file.suffix == ".html":
            body = self.server.notes.added_to(body)
            body += f'<script src="{_SCRIPT}" data-build="{build}"></script>'.encode()
        self._send(status, self.guess_type(file), body)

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
