import itertools
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import settings
from support import REPOSITORY, Folder

from wardenpress.press.engine import require_pango

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A test that uses one of these, even through another fixture, is left out of `make quick`.
SLOW_FIXTURES = {"browser", "visitor", "pdfs", "clone"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
        # A group runs in one process, so what its tests share is built once.
        group = "shipped_output" if "shipped_output" in item.fixturenames else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))
    # The longest work starts first, so that the processes end together.
    items.sort(key=lambda item: "shipped_output" not in item.fixturenames)
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


@pytest.fixture
def project(tmp_path):
    """Call it with a dict of path to text, to get a new `Folder`."""
    numbers = itertools.count()
    return lambda files: Folder(tmp_path / f"project-{next(numbers)}").write(files)


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """A copy of the shipped rules. It is shared, so leave its sources as they are."""
    folder = Folder(tmp_path_factory.mktemp("shipped"))
    for name in ("content", "tables"):
        shutil.copytree(REPOSITORY / name, folder.root / name)
    shutil.copy(REPOSITORY / "wardenpress.yaml", folder.root)
    return folder


@pytest.fixture(scope="session")
def shipped_site(shipped, tmp_path_factory):
    """The shipped rules' output folder, without PDFs."""
    output = tmp_path_factory.mktemp("site")
    shipped.build("--no-pdf", "-o", output)
    return output


@pytest.fixture(scope="session")
def pdfs():
    """Ask for it in a test that makes a PDF. Without Pango, such a test fails here."""
    require_pango()


@pytest.fixture(scope="session")
def shipped_output(shipped, pdfs):
    """The shipped rules' output folder, with every PDF. Slow."""
    return shipped.build()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    # The headless shell draws pages alike, but spends no time on a window for each test.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        # With none on PATH, Playwright tries its own, and fails the test if that is missing too.
        yield playwright.chromium.launch(executable_path=found, args=quiet)


@pytest.fixture
def tab(browser):
    """A page in a fresh browser profile. An uncaught script error fails the test."""
    context = browser.new_context()
    # Without this promise, the reminder to make a backup would come in the middle of a slow test.
    context.add_init_script("(self.StorageManager?.prototype ?? {}).persist = async () => true")
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert errors == []


class _UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith("/my-game/")
        return super().translate_path(path.removeprefix("/my-game") if inside else "/no/such/file")

    def log_message(self, *_):
        pass


@pytest.fixture
def host():
    """Call it with an output folder, to get its address under /my-game/ on loopback."""
    servers = []

    def serve(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_UnderSubPath, directory=folder))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}/my-game/"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(params=["disk", "http"])
def address_of(request, host):
    """Call it with an output folder. The test runs twice: from disk, and under a sub-path."""
    return host if request.param == "http" else lambda folder: f"{folder.as_uri()}/"
