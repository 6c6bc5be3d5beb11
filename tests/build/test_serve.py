import mimetypes
import re
import shutil
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from support import snapshot

from wardenpress.model.media_types import media_type

LOOT = "tables/loot.yaml"


def test_saves_reload_the_page_and_problems_show_over_it(project, serve, tab):
    folder = project({"content/index.md": "# Home\n\n![[loot]]", LOOT: "rows: [Coins, Gems]"})
    address = serve(folder)
    assert address.startswith("http://127.0.0.1:")
    tab.goto(address)
    folder.write({LOOT: "rows: [Coins, Pearls]"})
    expect(tab.get_by_role("cell", name="Pearls")).to_be_visible(timeout=30_000)

    folder.write({LOOT: "roll: d6\nrows: {1-3: <img src=x>, 3-6: Rubies}"})
    problem = tab.get_by_text("error[overlap]")
    expect(problem).to_contain_text("<img src=x>", timeout=30_000)
    expect(tab.get_by_role("cell", name="Pearls")).to_be_attached()

    folder.write({LOOT: "rows: [Coins, Pearls]"})
    expect(problem).to_have_count(0, timeout=30_000)
    assert not any(b"__preview" in data for data in snapshot(folder.output).values())


def test_a_new_warning_is_in_view_wherever_the_page_is_scrolled(project, serve, tab):
    page = "# Home\n\n" + "Words.\n\n" * 200 + "![[loot]]\n"
    old = "".join(f"[gone](gone-{n}.md)\n\n" for n in range(30))
    folder = project({"content/index.md": page, "content/a.md": old, LOOT: "rows: [Coins]"})
    tab.goto(serve(folder))
    tab.get_by_text("Warnings: 30").click()
    tab.reload()
    expect(tab.get_by_text("Warnings: 30")).to_be_visible()
    expect(tab.get_by_text("gone-0.md")).to_be_hidden()

    tab.get_by_role("cell", name="Coins").scroll_into_view_if_needed()
    folder.write({"content/index.md": page.replace("loot", "lot")})
    problem = tab.get_by_text("content/index.md:403")
    expect(problem).to_be_in_viewport(ratio=1, timeout=30_000)
    expect(problem).to_contain_text("Did you mean loot?")
    assert tab.evaluate("scrollY") > 1_000


def test_a_file_in_the_way_is_named_and_the_preview_goes_on(project, serve, tab):
    folder = project({"content/index.md": "# Home"})
    tab.goto(serve(folder))
    folder.write({"output/notes.html": "Mine", "content/notes.md": "# Notes"})
    expect(tab.get_by_role("alert")).to_contain_text("notes.html", timeout=30_000)
    (folder.root / "content/notes.md").unlink()
    expect(tab.get_by_role("alert")).to_have_count(0, timeout=30_000)
    assert (folder.output / "notes.html").read_text() == "Mine"


def test_a_project_that_has_never_built_shows_its_problems(project, serve, tab):
    folder = project({LOOT: "roll: d6\nrows: [Coins]"})
    tab.goto(serve(folder))
    expect(tab.get_by_text("error[gap]")).to_be_visible()
    folder.write({LOOT: "rows: [Coins]"})
    expect(tab.get_by_role("searchbox")).to_be_visible(timeout=30_000)


def test_only_the_output_is_served_and_only_to_this_computer(project, serve):
    folder = project({LOOT: "rows: [Coins]"})
    port = urlsplit(serve(folder)).port
    (folder.output / "link.txt").symlink_to(folder.root / LOOT)

    def status(path, host="localhost"):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET", path, headers={"Host": host})
        with connection.getresponse() as response:
            return response.status

    assert status("/") == 200
    assert status(f"/../{LOOT}") == status(f"/%2e%2e/{LOOT}") == status("/link.txt") == 404
    assert status("/", host="example.org") == 403


def test_a_files_type_does_not_depend_on_the_computer(monkeypatch):
    mimetypes.init()
    for ending in (".css", ".js"):
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    assert (media_type("a.css"), media_type("b/c.JS")) == ("text/css", "text/javascript")


def test_a_port_in_use_is_named(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = project({}).run("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 2 and "in use" in result.output


def test_only_the_preview_says_how_a_table_was_read(project, serve, tab):
    page = "# Towns\n\nRoll 2d6 and take the lower.\n\n"
    page += "| d6 | Size |\n|-|-|\n| 1-3 | a |\n| 4-6 | b |"
    folder = project({"content/index.md": page})
    folder.build("--no-pdf")
    tab.goto(serve(folder))
    expect(tab.get_by_role("note")).to_contain_text("index/towns: 2d6kl1. The text above")
    folder.write({"content/index.md": page.replace("lower", "higher")})
    expect(tab.get_by_role("note")).to_contain_text("2d6kh1", timeout=30_000)
    assert not any(b"The text above" in data for data in snapshot(folder.output).values())


@pytest.mark.parametrize("settings", ["", "edition: warden"])
def test_a_switch_shows_the_players_edition(project, serve, tab, settings):
    page = "# Home\n\nOpen.\n\n:::secret\nHush.\n:::"
    folder = project({"content/index.md": page, "wardenpress.yaml": settings})
    tab.goto(serve(folder))
    expect(tab.get_by_text("Hush.")).to_be_visible()
    tab.get_by_role("button", name="Players’ edition").click()
    expect(tab.get_by_role("button", name="Players’ edition", pressed=True)).to_be_visible(
        timeout=30_000
    )
    folder.write({"content/index.md": page.replace("Open", "Wide")})
    expect(tab.get_by_text("Wide.")).to_be_visible(timeout=30_000)
    expect(tab.get_by_text("Hush.")).to_have_count(0)
    tab.get_by_role("button", name="Warden’s edition").click()
    expect(tab.get_by_text("Hush.")).to_be_visible(timeout=30_000)
    assert any(b"Hush" in data for data in snapshot(folder.output).values()) == bool(settings)


def test_the_preview_follows_a_renamed_screen_and_a_deleted_output(project, serve, tab, pdfs):
    screen = "title: Fens\npanels: 1\nblocks: [loot]"
    folder = project({LOOT: "rows: [Coins]", "content/a.screen.yaml": screen})
    address = serve(folder)
    for page, old, new in (
        ("__preview/print/{}-screen-a4.pdf", "a", "b"),
        ("{}-screen.html", "b", "c"),
    ):
        tab.goto(address + page.format(old))
        expect(tab.get_by_text(re.compile("^1 page$|^Coins$"))).to_be_visible(timeout=60_000)
        (folder.root / f"content/{old}.screen.yaml").rename(
            folder.root / f"content/{new}.screen.yaml"
        )
        expect(tab).to_have_url(address + page.format(new), timeout=60_000)
    shutil.rmtree(folder.output)
    tab.reload()
    expect(tab.get_by_role("cell", name="Coins")).to_be_visible(timeout=30_000)
