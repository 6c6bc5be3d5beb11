"""Storage, files and other tabs."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

LONG = "distance=long&terrain=perilous"
VERSION_1 = (Path(__file__).parent / "fixtures" / "version-1.journey.json").read_bytes()


def edited(change):
    saved = json.loads(VERSION_1)
    change(saved)
    return json.dumps(saved).encode()


def test_several_campaigns_are_kept_and_one_can_be_deleted(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", LONG), "North").play("Start day 1", 6)
    warden.menu("New journey", "Set out")
    expect(tab.get_by_label("Name of character 2")).to_have_value("Bo")
    tab.get_by_role("radio", name="Fresh start").check()
    warden.press("Begin the journey")
    tab.reload()
    expect(tab.locator("#track-bar summary")).to_contain_text("Journey 2")
    warden.menu("North Day 1")
    expect(warden.now).to_contain_text("Terrible")
    tab.once("dialog", lambda dialog: dialog.accept())
    warden.menu("Delete")
    assert ("North" in warden.stored(), "Journey 2" in warden.stored()) == (False, True)


def test_an_export_imports_beside_the_original(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", LONG)).play("Start day 1", 6, "Morning: Travel", 1)
    log = warden.log.locator("ol").inner_text()
    with tab.expect_download() as download:
        warden.menu("Export")
    warden.load("mine.json", download.value.path().read_bytes())
    expect(tab.locator("#track-bar li")).to_have_text(
        ["To the coast (imported) Day 1", "To the coast Day 1"]
    )
    assert warden.log.locator("ol").inner_text() == log


def test_a_version_1_file_opens_and_goes_on(warden, tab, journey_url):
    tab.goto(journey_url("bdp"))
    warden.press("Track")
    warden.load("old.json", b"\xef\xbb\xbf" + VERSION_1)
    warden.play("1 Fatigue each")
    expect(warden.now).to_contain_text("2 of 6 Watches")
    warden.play("Undo", "Undo")
    expect(warden.now).to_contain_text("0 of 5 Watches")


def test_a_damaged_file_is_refused_and_changes_nothing(warden, tab, journey_url):
    files = [
        (b"", "damaged"),
        (b"null", "damaged"),
        (VERSION_1[:500], "damaged"),
        (edited(lambda saved: saved["journey"]["state"].update(party=[])), "damaged"),
        (edited(lambda saved: saved["journey"]["state"].update(length="six")), "damaged"),
        (edited(lambda saved: saved["journey"]["log"][1].pop("before")), "damaged"),
        (edited(lambda saved: saved["journey"]["log"][0].update(lines=[7])), "damaged"),
        (edited(lambda saved: saved.update(version=2)), "later version"),
        (edited(lambda saved: saved.update(rules="hex/journey")), "other rules"),
        (b" " * 20_000_001, "larger than 20 MB"),
    ]
    before = warden.set_out(journey_url("bdp", LONG)).stored()
    for content, message in files:
        warden.load("broken.json", content)
        expect(tab.get_by_role("alert")).to_contain_text(message)
        warden.press("Dismiss")
    assert warden.stored() == before


def test_a_second_tab_follows_and_never_overwrites(warden, warden_of, tab, host, shipped_site):
    address = f"{host(shipped_site)}bdp/journey.html"
    warden.set_out(f"{address}#{LONG}")
    other = warden_of(tab.context.new_page())
    other.tab.goto(address)
    warden.play("Start day 1", 6)
    expect(other.now).to_contain_text("Terrible")
    other.press("Correct…")
    warden.play("Morning: Travel", 4)
    other.tab.wait_for_function("JSON.stringify(localStorage).includes('Loss')")
    other.tab.get_by_label("Length", exact=True).fill("9")
    other.press("Save")
    expect(other.tab.get_by_role("alert")).to_contain_text("another tab")
    for each in (warden, other):
        expect(each.now).to_contain_text("1 of 6")
    other.play("Afternoon: Travel", 4)
    expect(other.tab.locator(".notice")).to_have_count(0)


def test_play_goes_on_when_storage_is_full(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", LONG))
    tab.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    warden.play("Start day 1")
    expect(tab.locator(".notice")).to_be_visible()
    warden.play("Dismiss", 1, "Morning: Travel", 4)
    expect(warden.now).to_contain_text("1 of 5")


@pytest.fixture
def moor(project):
    def journey(watches, counter, choices):
        return f"""
            kind: pointcrawl
            watches: {watches}
            route:
              way: {{options: {choices}}}
            counters:
              {counter}: {{title: {counter}, for: character}}
            actions:
              walk: {{steps: [move: 1, add: {{{counter}: 1}}, roll: sights]}}
            """

    first = journey("[One, Two, Three]", "Blisters", "{far: {length: 6}}")
    second = journey("[One, Two]", "Thirst", "{near: {length: 2}}")
    folder = project({"content/journey.yaml": first, "tables/sights.yaml": "rows: [Heron, Heron]"})
    return folder, {"content/journey.yaml": second, "tables/sights.yaml": "rows: [Crow, Crow]"}


def test_history_outlives_edits_to_the_rules(warden, tab, moor):
    folder, edits = moor
    warden.set_out((folder.build("--no-pdf") / "journey.html").as_uri(), typed=False)
    warden.press("One: Walk", "Two: Walk")
    history = warden.log.locator("ol").inner_text()
    folder.write(edits).build("--no-pdf")
    tab.reload()
    assert warden.log.locator("ol").inner_text() == history
    warden.press("Undo", "Two: Walk")
    expect(warden.latest).to_contain_text("Crow")
    expect(warden.log).to_contain_text("Heron")
    expect(warden.now).to_contain_text("2 of 6")


def test_a_hosted_journey_goes_on_offline(warden, tab, host, shipped_site):
    address = f"{host(shipped_site)}bdp/journey.html"
    warden.set_out(f"{address}#{LONG}").play("Start day 1", 1)
    kept = "() => navigator.serviceWorker.ready.then(() => true)"
    assert tab.evaluate(kept)
    tab.reload()
    tab.context.set_offline(True)
    tab.reload()
    warden.play("Morning: Travel", 1)
    expect(warden.latest).to_contain_text("Mountains Creatures")
