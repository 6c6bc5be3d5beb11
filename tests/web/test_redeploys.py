"""Deploys, failures and visits in random order, against a model of what the reader should get."""

import mimetypes
import random
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from support import snapshot

from wardenpress.web.assets.offline import LIST, VERSION
from wardenpress.web.data.tables import script_path

PAGE, OTHER_PAGE = "fen/index.html", "other.html"
DATA, NESTED_DATA = script_path(PAGE), script_path(OTHER_PAGE)
TABLE = "|d2|Loot|\n|-|-|\n"
SAVED, OUTDATED, SAVING = "^Saved for offline use$", "^An earlier version", "^Saving"


class Host(ThreadingHTTPServer):
    """Serves from memory. `fault` is a way of failing, and the one path that it affects."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.version, self.files, self.fault = folder, 0, {}, (None, None)
        self.is_down, self.added_to_pages = False, b""
        self.changed = threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def deploy(self, fault=(None, None)):
        self.version += 1
        v = f"v{self.version}"
        pages = {
            "content/fen/index.md": f"# Fen\n\n{TABLE}|1|Coins {v}|\n|2|((/gems))|",
            "content/other.md": f"<!-- id: gems -->\n{TABLE}|1|Opal {v}|\n|2|Opal {v}|",
        }
        files = snapshot(self.folder.write(pages).build("--no-pdf", "--strict"))
        self.is_down = True
        self.before, self.files = self.files, files
        self.set_fault(fault)
        self.is_down = False

    def set_fault(self, fault=(None, None)):
        self.fault, held, self.changed = fault, self.changed, threading.Event()
        held.set()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        path = re.sub(r"/$", "/index.html", self.path.partition("?")[0])[1:]
        fault = host.fault[0] if host.fault[1] == path else None
        if fault == "slow":
            host.changed.wait()
        if host.is_down or fault == "slow":
            return
        body = (host.before if fault == "old" else host.files).get(path)
        with suppress(ConnectionError):
            self.send_response(fault if fault in (404, 503) else 404 if body is None else 200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            self.wfile.write((body or b"") + host.added_to_pages * path.endswith(".html"))

    def log_message(self, *_):
        pass


@pytest.fixture
def site(project):
    host = Host(project({}))
    threading.Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
    host.deploy()
    yield host
    host.set_fault()
    host.shutdown()
    host.server_close()


def expect_footer(reader, pattern):
    expect(reader.tab.locator("footer .offline")).to_have_text(re.compile(pattern), timeout=30_000)


def shown_version(reader):
    cell = reader.tab.get_by_role("cell", name="Coins")
    return int(cell.inner_text().removeprefix("Coins v"))


def expect_one_build(reader):
    """The page, its table's data and the data that it loads later all agree."""
    version = shown_version(reader)
    assert (reader.roll("Fen", 1), reader.roll("Fen", 2)) == (
        f"Coins v{version}",
        f"Opal v{version}",
    )
    return version


@pytest.mark.parametrize("seed", [232])
def test_the_reader_always_gets_one_whole_build_and_a_true_footer(site, visit, seed):
    chance, reader = random.Random(seed), visit(site.address)
    expect_footer(reader.open("fen/"), SAVED)
    saved = newest_seen = site.version
    for _ in range(12):
        action = chance.choice(["deploy", "break", "break", "break", "mend", "unplug", "unplug"])
        if action in ("deploy", "break"):
            way = chance.choice([503, 404, "old", "slow"])
            paths = [PAGE, DATA, OTHER_PAGE, LIST] + [VERSION] * (way == 503)
            site.deploy((way, chance.choice(paths)) if action == "break" else (None, None))
        elif action == "mend":
            site.set_fault()
        site.is_down = action == "unplug"
        way, path = site.fault

        if not (site.is_down or path == VERSION):
            newest_seen = site.version
        if not (site.is_down or way):
            saved = site.version
        is_fresh = not site.is_down and path in (None, OTHER_PAGE)
        reader.open(chance.choice(["fen/", "fen/index.html"] + ["fen"] * (path != LIST)))
        footer = SAVED if saved == newest_seen else OUTDATED
        expect_footer(reader, f"{footer}|{SAVING}" if way == "slow" else footer)
        # On a busy machine, even a sound host may be too slow for the first try.
        if is_fresh and shown_version(reader) != site.version:
            expect_one_build(reader)
            reader.tab.wait_for_timeout(1_000)
            reader.tab.reload()
        assert expect_one_build(reader) == (site.version if is_fresh else saved)


def test_an_open_page_keeps_to_its_build_after_the_next_is_saved(site, visit, tab):
    reader = visit(site.address)
    expect_footer(reader.open("fen/"), SAVED)
    reader.open("fen/")
    site.deploy()
    other = type(reader)(tab.context.new_page(), site.address)
    expect_footer(other.open("fen/"), SAVED)
    assert (expect_one_build(reader), expect_one_build(other.open("fen/"))) == (1, 2)


def test_saving_is_tried_again_without_another_visit(site, visit):
    site.set_fault((503, NESTED_DATA))
    reader = visit(site.address).open("fen/")
    expect_footer(reader, "^Not saved")
    site.set_fault()
    expect_footer(reader, SAVED)
    site.is_down = True
    assert expect_one_build(reader.open("fen")) == 1
    assert reader.tab.url == f"{site.address}fen/"


def test_a_host_that_adds_to_pages_and_withholds_a_file_is_saved_as_far_as_it_can_be(site, visit):
    site.added_to_pages = b"<!-- Hosted here -->"
    site.set_fault((404, "wardenpress/site.webmanifest"))
    reader = visit(site.address).open("fen/")
    expect_footer(reader, "^Saved, but")
    site.deploy()
    expect_footer(reader.open("fen/"), SAVED)
    site.is_down = True
    assert expect_one_build(reader.open("fen/")) == 2
