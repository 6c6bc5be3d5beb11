"""What outlasts a journey: the party, the time, the notes and the chronicle."""

import json
from pathlib import Path

import pdfplumber
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support import REPOSITORY, expose_exports

MORNING, AFTERNOON, NIGHT = "Morning: Travel", "Afternoon: Travel", "Night: Make Camp"
VERSION_1 = Path(__file__).parent / "fixtures" / "version-1.journey.json"


@pytest.fixture
def arrived(warden, journey_url):
    """On day 1, in Terrible weather, with 1 Fatigue each."""
    warden.set_out(journey_url("bdp", "season=fall")).play("Start day 1", 6, MORNING, 6, AFTERNOON)
    return warden


def count(tab, name):
    return tab.get_by_role("group", name=name, exact=True).locator("b")


def write_note(warden, on, text):
    warden.press(f"Note on {on}")
    warden.tab.get_by_role("textbox", name=f"Note on {on}").fill(text)
    warden.press("Save note")


def test_the_next_journey_has_the_party_the_date_and_the_streak(arrived, tab):
    rations = count(tab, "Rations").inner_text()
    arrived.press("Next journey", "Set out", "Begin the journey")
    tab.reload()
    expect(count(tab, "Fatigue, Bo")).to_have_text("1")
    expect(count(tab, "Rations")).to_have_text(rations)
    arrived.play(NIGHT, 6, "Start day 2", 6)
    expect(arrived.now).to_contain_text("Catastrophic")
    arrived.play("Undo", "Undo", "Undo")
    expect(arrived.now).to_contain_text("Arrived")
    arrived.play("Redo", "Redo", "Redo")
    expect(arrived.now).to_contain_text("Catastrophic")


def test_a_fresh_start_is_another_campaign(arrived, tab):
    arrived.press("Next journey", "Set out")
    tab.get_by_role("radio", name="Fresh start").check()
    tab.get_by_label("Name of the campaign").fill("Thursdays")
    arrived.press("Begin the journey")
    expect(count(tab, "Fatigue, Bo")).to_have_text("0")
    arrived.menu()
    expect(tab.locator("#track-bar li")).to_have_text(["Thursdays Day 1", "To the coast Day 1"])


def test_the_way_home_is_one_tap(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", "path=road,trail&guide=yes"))
    warden.play("Start day 1", 1, MORNING, 6, AFTERNOON, 6)
    tab.get_by_role("radio", name="Travel").check()
    warden.play("Night: Travel", "The way home")
    expect(warden.now).to_contain_text("Day 2")
    expect(warden.now).to_contain_text("Short, Trail")


def test_a_settlement_gives_rest_supplies_and_members(arrived, tab):
    rations = int(count(tab, "Rations").inner_text())
    tab.get_by_text("In a settlement").click()
    tab.get_by_label("Days of rest").fill("2")
    arrived.play("Rest", 1)
    tab.get_by_label("Rations to buy").fill("7")
    arrived.press("Buy")
    expect(tab.locator(".journey-arrival")).to_contain_text(f"Day 3, Dawn · Rations {rations + 7}")
    arrived.press("Change the party…")
    expect(tab.locator("#track-form h2")).to_have_text(["Party"])
    arrived.press("Remove Character 1", "Add a character", "Save")
    expect(arrived.latest).to_contain_text("A change in the party")
    expect(count(tab, "Fatigue, Bo")).to_have_text("0")
    expect(count(tab, "Rations")).to_have_text(f"{rations + 7}")
    expect(tab.locator(".members h3")).to_have_text(["Bo", "Character 2"])
    arrived.play("Start day 3", 6)
    expect(arrived.now).to_contain_text("Terrible")


def test_a_party_that_is_named_outlasts_a_look_at_the_plan(warden, tab, journey_url):
    tab.goto(journey_url("bdp"))
    warden.press("Set out", "Add a character")
    tab.get_by_label("Name of character 4").fill("Dag")
    warden.press("Plan")
    tab.get_by_role("radio", name="Long").check()
    warden.press("Set out", "Begin the journey")
    expect(tab.locator(".members h3").last).to_have_text("Dag")
    expect(warden.now).to_contain_text("0 of 3")


def test_a_form_that_was_left_does_not_bring_back_the_old_party(arrived, tab):
    arrived.press("Next journey", "Set out", "Cancel")
    tab.get_by_text("In a settlement").click()
    arrived.press("Change the party…", "Remove Character 1", "Add a character")
    tab.get_by_label("Name of character 2").fill("Cy")
    arrived.press("Save", "Next journey", "Set out", "Begin the journey")
    expect(tab.locator(".members h3")).to_have_text(["Bo", "Cy"])


def test_a_half_written_note_outlasts_a_step_and_the_players_view(arrived, tab):
    arrived.press("Note on Day 1, Dawn")
    editor = tab.get_by_role("textbox", name="Note on Day 1, Dawn")
    editor.fill("The ferryman")
    arrived.press("Add 1: Rations")
    tab.get_by_label("Players’ view").check()
    expect(editor).to_have_count(0)
    tab.get_by_label("Players’ view").uncheck()
    expect(editor).to_have_value("The ferryman")
    arrived.press("Save note")
    expect(arrived.log.locator(".warden-note")).to_have_text("The ferryman")
    expect(editor).to_have_count(0)


def test_a_pencil_sheet_gives_the_number_of_a_trait(warden, tab, journey_url):
    warden.set_out(journey_url("hex")).menu("Carry on with a pencil")
    expect(tab.locator(".characters small").first).to_contain_text("Savvy 10, Might 10")


def test_a_journey_that_may_never_end_is_packed_for(warden, tab, journey_url):
    plan = "distance=long&path=wilderness&terrain=perilous&season=winter&pay=time"
    warden.set_out(journey_url("bdp", plan))
    expect(count(tab, "Rations")).to_have_text("200")


def test_the_chronicle_holds_it_all_by_day_and_is_exported_whole(arrived, tab, tmp_path):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    write_note(arrived, "Day 1, Dawn", "Sleet <b>and</b> *crows*")
    arrived.play("The way home", NIGHT, 6, "Start day 2", 1, "Chronicle")
    tab.locator("#chronicle summary", has_text="To the coast").click()
    write_note(arrived, "Day 1, Morning: Travel", "Bo lost a boot")
    assert not Axe().run(tab).violations_count

    def copied():
        arrived.press("Chronicle", "Copy as Markdown")
        return tab.evaluate("navigator.clipboard.readText()")

    markdown = copied()
    order = ["## To the coast", "### Day 1", r"> Sleet \<b\>", "> Bo lost", "way home", "Day 2"]
    assert sorted(order, key=markdown.index) == order
    tab.locator("#chronicle summary", has_text="To the coast").click()
    tab.pdf(path=tmp_path / "chronicle.pdf")
    with pdfplumber.open(tmp_path / "chronicle.pdf") as pdf:
        text = "".join(page.extract_text() for page in pdf.pages)
    assert text.index("Bo lost a boot") < text.index("The way home") < text.rindex("Day 2")

    arrived.press("Track")
    with tab.expect_download() as download:
        arrived.menu("Export")
    tab.once("dialog", lambda dialog: dialog.accept())
    arrived.menu("Delete")
    assert "packed" not in arrived.stored()
    arrived.load("mine.json", download.value.path().read_bytes())
    assert copied() == markdown


def test_a_released_journey_is_adopted_once_and_carries_on(warden, tab, host, shipped_site):
    journey = json.loads(VERSION_1.read_text())["journey"]
    stored = json.dumps({"version": 1, "value": [journey]})
    tab.goto(f"{host(shipped_site)}bdp/journey.html")
    put = """(text) => localStorage.setItem(
      `wardenpress:${new URL("..", location).pathname}:journeys:bdp/journey`, text)"""
    for _ in range(2):
        tab.evaluate(put, stored)
        tab.reload()
    warden.press("Track")
    expect(tab.locator("#track-bar li")).to_have_count(1)
    warden.press("Plan", "Set out", "Begin the journey", "Chronicle")
    expect(tab.locator("#chronicle h3")).to_have_text([journey["name"], "Journey 2"])


def test_a_route_that_the_first_release_told_is_kept_from_the_players(rules_page):
    journey = json.loads(VERSION_1.read_text())["journey"]
    line = {"kind": "change", "text": "Distance is now: Long"}
    journey["log"][1].update(kind="correction", lines=[line])
    journey["log"][1]["before"]["route"][0]["distance"] = "short"
    log = rules_page("bdp").evaluate("(old) => asCampaign('', old).open.log", journey)
    assert log[1]["lines"] == [line | {"secret": True}]


def test_another_procedure_shares_the_party_and_the_time(arrived, tab):
    delve = """() => {
      const torch = { name: "torch", start: 40, least: 0, most: null, levels: [] };
      const burn = { verb: "add", subject: "torch", detail: { amount: -1 } };
      const rules = indexRules({
        id: "bdp/delve", campaigns: JOURNEY_RULES.campaigns, counters: [torch],
        turn: { title: "Turn", seconds: 1800, watches: [] }, eachDay: [], dayEnd: [],
        actions: [{ name: "search", title: "Search", needs: [], steps: [], tasks: [] }],
        eachWatch: [burn], forecast: {}, watches: [], choices: [], readings: [], tables: [],
      });
      const tracker = new Tracker(rules, () => {});
      tracker.carryOn({ ...carriedState(rules, tracker.campaign.open.state, {}), name: "Down" });
      for (let turn = 0; turn < 17; turn++) tracker.go();
      return [tracker.current.log.at(-1).title, tracker.current.state.values.torch];
    }"""
    assert expose_exports(tab).evaluate(delve) == ["Turn 17: Search", 23]
    tab.reload()
    expect(tab.get_by_text("in the middle of “Down”")).to_be_visible()
    arrived.press("Plan", "Set out", "Begin the journey")
    expect(arrived.now).to_contain_text("Day 2")
    expect(count(tab, "Fatigue, Bo")).to_have_text("1")


def test_a_campaign_is_small_and_a_step_rewrites_only_the_open_journey(tab, journey_url):
    tab.goto(journey_url("bdp"))
    expose_exports(tab).add_script_tag(path=REPOSITORY / "bench/year.js")
    tab.evaluate("playYear(5)")
    sizes = tab.evaluate("""() => Object.fromEntries(Object.entries(localStorage)
      .map(([key, text]) => [key.split(":").at(-2), text.length]))""")
    # A browser has room for five million characters, and these are a twenty-fifth of a year.
    assert sizes["episodes"] * 25 < 1e6
    assert sizes["campaigns"] < 60_000


def test_a_backup_brings_back_closed_journeys_beside_later_play(arrived, tab, shipped_site):
    journey, backup = tab.url, (shipped_site / "backup.html").as_uri()
    arrived.press("The way home")
    tab.goto(backup)
    with tab.expect_download() as download:
        arrived.press("Save a backup")
    tab.goto(journey)
    arrived.press("Track", "Undo")
    tab.goto(backup)
    tab.set_input_files("#backup-file", download.value.path())
    expect(tab.locator("#backup-status")).to_have_text("Added 1 campaign.")
    tab.goto(journey)
    arrived.press("Track")
    arrived.menu("To the coast (restored) Day 1", "Chronicle")
    expect(tab.locator("#chronicle h3")).to_have_text(["To the coast", "The way home"])


def test_a_journey_that_closed_while_storage_was_full_is_kept_once_there_is_room(arrived, tab):
    tab.evaluate("""() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => { throw new Error("full") };
    }""")
    arrived.press("The way home", "Dismiss")
    tab.evaluate("() => { Storage.prototype.setItem = setItem }")
    arrived.press("Add 1: Rations", "Chronicle")
    tab.reload()
    expect(tab.locator("#chronicle h3")).to_have_text(["To the coast", "The way home"])
