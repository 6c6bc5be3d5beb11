"""Corrections and undoing, through the page."""

import json
from pathlib import Path

from playwright.sync_api import expect

SEVEN = "distance=long&path=wilderness&terrain=perilous&guide=yes"
MORNING, AFTERNOON, NIGHT = "Morning: Travel", "Afternoon: Travel", "Night: Make Camp"
VERSION_1 = Path(__file__).parent / "fixtures" / "version-1.journey.json"


def test_the_form_shows_the_length_that_follows(warden, tab, journey_url):
    plan = "distance=long,short&path=wilderness,road&terrain=perilous,easy"
    warden.set_out(journey_url("bdp", plan)).press("Correct…", "Remove Leg 1")
    expect(tab.get_by_label("Length", exact=True)).to_have_value("1")
    warden.press("Save")
    expect(warden.now).to_contain_text("0 of 1")


def test_a_choice_that_is_taken_back_leaves_no_trace(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", SEVEN)).press("Correct…")
    tab.get_by_label("Travelled so far").fill("5")
    for taps, shown in (
        (["Short", "Long"], "5 of 7"),
        (["Short"], "Arrived"),
        (["Long"], "5 of 7"),
    ):
        for name in taps:
            tab.get_by_role("radio", name=name).check()
        warden.press("Save")
        expect(warden.now).to_contain_text(shown)
        warden.press("Correct…")


def test_a_new_day_forgets_the_march_and_the_form_says_so(warden, tab, journey_url):
    warden.set_out(journey_url("hex", "legs=9"))
    tab.get_by_role("button", name="Warm and safe").click()
    warden.play("Watch 1: Travel", 12, "Watch 2: Travel", 12, "Watch 3: Travel", 12, "Correct…")
    tab.get_by_label("Day", exact=True).fill("2")
    expect(tab.get_by_role("checkbox", name="Warm and safe")).not_to_be_checked()
    tab.get_by_role("combobox", name="Watch").select_option(label="Watch 1")
    warden.play("Save", "Watch 1: Travel", 12)
    expect(warden.log).not_to_contain_text("Forced March")


def test_correcting_the_weather_offers_to_undo_what_was_paid_for_it(warden, tab, journey_url):
    weather, warning = tab.get_by_role("combobox", name="Weather"), tab.locator("form .warning")
    warden.set_out(journey_url("bdp", SEVEN)).play("Start day 1", 6, MORNING, 4, AFTERNOON, 4)
    expect(warden.now).to_contain_text("2 of 8")
    warden.press("Correct…")
    for result, warnings in (("Nice", 1), ("Terrible", 0), ("Nice", 1)):
        weather.select_option(result)
        expect(warning).to_have_count(warnings)
    expect(warning).to_contain_text("From “Day 1, Morning: Travel”, nothing")
    warden.press("Undo from there")
    expect(weather).to_have_value("Nice")
    expect(warning).to_have_count(0)
    warden.play("Save", MORNING, 4, AFTERNOON, 4)
    corrected = tab.locator("#track-now, #track-party").all_inner_texts()
    warden.play("Undo from here: Day 1, Dawn", "Start day 1", 1, MORNING, 4, AFTERNOON, 4)
    assert tab.locator("#track-now, #track-party").all_inner_texts() == corrected

    # The same weather on a new day has cost nothing yet.
    warden.play(NIGHT, 4, "Start day 2", 1, "Correct…")
    weather.select_option("Terrible")
    expect(warning).to_have_count(0)

    # A shift after the roll does not hide the Watch that was played before it.
    warden.play("Cancel", MORNING, 3, "The weather", 2, "Correct…")
    weather.select_option("Terrible")
    expect(warning).to_contain_text("Day 2, Morning")


def test_what_was_undone_outlives_a_reload_and_playing_on(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", SEVEN))
    warden.play("Start day 1", 1, MORNING, 4, AFTERNOON, 4, NIGHT, 4, "Undo from here: Day 1, Dawn")
    tab.reload()
    warden.play("Redo")
    expect(warden.now).to_contain_text("2 of 7")
    warden.play("Undo from here: Day 1, Dawn", "Start day 1", 6)
    warden.menu("To the coast (before undoing) Day 2")
    expect(warden.now).to_contain_text("2 of 7")


def test_a_first_release_journey_gains_what_corrections_need(rules_page):
    journey = json.loads(VERSION_1.read_text())["journey"]
    journey["state"]["party"].pop(0)
    journey["habits"] = {"2:camp": [{"action": "camp", "task": "maps"}]}
    journey["log"][0]["before"]["streaks"] = {"bdp/weather": 3}
    line = {"kind": "change", "text": "Distance is now: Long"}
    journey["log"][1].update(kind="correction", lines=[line])
    script = "(old) => reviveJourney(upgradeJourney(JOURNEY_RULES, reviveJourney(old)))"
    upgraded = rules_page("bdp").evaluate(script, journey)
    ash, bo = (member["id"] for member in upgraded["log"][0]["before"]["party"])
    assert (
        upgraded["state"]["party"][0]["id"] == upgraded["habits"]["2:camp"][0]["who"] == bo != ash
    )
    assert upgraded["state"]["earlierStreaks"] == {"bdp/weather": 3}
    assert upgraded["log"][1]["lines"] == [line | {"secret": True}]
