"""The backup file, and journeys under another address."""

import json

import pytest

SCREEN = {"id": "s", "title": "", "blocks": ["house:t"], "panels": 1, "paper": "a4", "used": 1}
TABLE = {"id": "t", "title": "Fish", "dice": "", "text": "Eel\nPike"}


def stored(tab):
    pairs = tab.evaluate("() => Object.entries(localStorage)")
    values = {key.split("/:", 1)[1]: json.loads(text)["value"] for key, text in pairs}
    return {name: value for name, value in values.items() if name != "reminder"}


def put(tab, name, value):
    script = """([name, value]) => localStorage.setItem(
      `wardenpress:${new URL(".", location).pathname}:${name}`,
      JSON.stringify({version: 1, value}))"""
    tab.evaluate(script, [name, value])


def restore(tab, path):
    tab.evaluate("() => document.querySelector('#backup-status').replaceChildren()")
    tab.set_input_files("#backup-file", path)
    return tab.wait_for_selector("#backup-status:not(:empty)").inner_text()


def set_out(tab, root):
    tab.goto(f"{root}/bdp/journey.html#distance=long")
    tab.click("#set-out")
    tab.locator("#track-form [type=submit]").click()


@pytest.fixture
def backup(tab, shipped_site, tmp_path):
    set_out(tab, shipped_site.as_uri())
    tab.goto(f"{shipped_site.as_uri()}/backup.html")
    put(tab, "screens", [SCREEN])
    put(tab, "house-tables", [TABLE])
    put(tab, "log", [{"request": {"table": "bdp/weather"}, "parts": ["Nice"]}] * 2)
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Save a backup").press("Enter")
    download.value.save_as(path := tmp_path / "backup.json")
    return path


def test_restoring_adds_and_never_overwrites(tab, backup, printer):
    before = stored(tab)
    tab.evaluate("() => localStorage.clear()")
    assert restore(tab, backup) == "Added 1 screen, 1 table, 1 campaign, 2 rolls."
    assert stored(tab) == before

    edited = TABLE | {"text": "Carp"}
    put(tab, "house-tables", [edited])
    assert restore(tab, backup) == "Added 1 screen, 1 table."
    (copy, own), (screen_copy, screen) = (stored(tab)[name] for name in ("house-tables", "screens"))
    assert (own, screen) == (edited, SCREEN)
    assert (copy["title"], copy["text"]) == ("Fish (restored)", TABLE["text"])
    assert screen_copy["title"] == "Warden’s screen (restored)"
    assert screen_copy["blocks"] == [f"house:{copy['id']}"]
    assert restore(tab, backup).startswith("Nothing was added")
    printer.assert_usable_on_a_phone()


def test_a_bad_file_changes_nothing(tab, backup):
    good = json.loads(backup.read_text())
    broken = good["stored"] | {"journeys:bdp/journey": '{"version": 1, "value": [{}]}'}
    later = good["stored"] | {"screens": '{"version": 99, "value": {}}'}
    tab.evaluate("() => localStorage.clear()")
    for text, words in (
        ("null", "not a Wardenpress backup"),
        (json.dumps(good | {"version": 2}), "newer edition"),
        (json.dumps(good | {"stored": later}), "newer edition"),
        (json.dumps(good | {"stored": broken}), "damaged"),
    ):
        backup.write_text(text)
        assert words in restore(tab, backup)
        assert stored(tab) == {}


def test_what_only_a_later_release_knows_is_left_out_aloud(tab, backup):
    file = json.loads(backup.read_text())
    file["stored"]["sagas"] = '{"version": 1, "value": []}'
    backup.write_text(json.dumps(file))
    tab.evaluate("() => localStorage.clear()")
    told = restore(tab, backup)
    assert told.startswith("Added 1 screen")
    assert "keep the file" in told


def test_journeys_under_a_former_address_are_offered(tab, shipped_site, tmp_path, host):
    for upload in ("1", "2"):
        (tmp_path / upload).symlink_to(shipped_site)
    root = host(tmp_path)
    set_out(tab, f"{root}1")
    tab.goto(f"{root}2/bdp/journey.html")
    tab.get_by_role("link", name="Bring them over").click()
    tab.get_by_role("button", name="Bring them over").click()
    assert tab.wait_for_selector("#backup-status:not(:empty)").inner_text() == "Added 1 campaign."
    tab.goto(f"{root}2/bdp/journey.html")
    assert tab.is_visible("#tracker")
    assert tab.is_hidden("[data-moved]")
