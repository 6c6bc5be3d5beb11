"""Going back, going forward and correcting facts, through the page."""

import pytest
from playwright.sync_api import expect

SEVEN = "distance=long&path=wilderness&terrain=perilous&guide=yes"
MORNING, AFTERNOON, NIGHT = "Morning: Travel", "Afternoon: Travel", "Night: Make Camp"
DAY = (MORNING, 6, AFTERNOON, 6, NIGHT, 6)
CHANGE_DAWN = "Change this roll: Weather, Day 1, Dawn"


def standing(tab):
    return tab.locator("#track-now, #track-party").all_inner_texts()


def test_the_form_shows_the_length_that_follows(warden, tab, journey_url):
    plan = "distance=long,short&path=wilderness,road&terrain=perilous,easy"
    warden.set_out(journey_url("bdp", plan)).press("Correct…", "Remove Leg 1")
    expect(tab.get_by_label("Length", exact=True)).to_have_value("1")
    warden.press("Save")
    expect(warden.now).to_contain_text("0 of 1")


def test_going_back_to_a_day_finds_it_as_it_was(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", SEVEN)).play("Start day 1", 1)
    before = standing(tab)
    warden.play(*DAY, "Start day 2", 6, "Undo from here: Day 1, Morning: Travel")
    assert standing(tab) == before
    warden.play(*DAY, "Start day 2", 6)
    expect(warden.now).to_contain_text("Terrible")


def test_waiting_ends_days_and_breaks_a_streak_and_is_one_step_to_undo(warden, tab, journey_url):
    warden.set_out(journey_url("cairn", SEVEN)).play("Start day 1", 6)
    before = standing(tab)
    tab.get_by_text("Wait", exact=True).first.click()
    tab.get_by_label("Days to wait").fill("2")
    warden.play("Wait", 6, 6, 6, 1, 6, 6, 6, "Start day 3", 6)
    expect(warden.now).to_contain_text("Extreme")
    warden.play("Undo", "Undo")
    assert standing(tab) == before


def test_a_mistyped_die_is_retyped_and_the_steps_after_it_are_offered(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", SEVEN)).play("Start day 1", 1, "Add 1: Rations", *DAY)
    warden.play("Start day 2", 6, "Add 1: Fatigue, Bo")
    right = standing(tab)
    warden.play("Undo from here: Day 1, Dawn", "Start day 1", 6, "Add 1: Rations", *DAY)
    warden.play("Start day 2", 6, "Add 1: Fatigue, Bo")
    expect(warden.now).to_contain_text("Catastrophic")
    warden.play(CHANGE_DAWN, 1)
    tab.reload()
    warden.play("Play it again", "Play all 5 again")
    assert standing(tab) == right
    expect(tab.get_by_role("button", name="Play on afresh")).to_have_count(0)


def test_a_phone_goes_to_the_roll_and_enter_plays_the_steps_again(warden, tab, journey_url):
    tab.set_viewport_size({"width": 375, "height": 600})
    warden.set_out(journey_url("bdp", SEVEN)).play("Start day 1", 1, *DAY)
    before = standing(tab)
    warden.press(CHANGE_DAWN)
    expect(tab.locator(".typed-roll input")).to_be_in_viewport(ratio=1)
    warden.play(2)
    for _ in range(3):
        tab.keyboard.press("Enter")
    assert standing(tab) == before


def test_a_phone_shows_what_happened_in_a_wait(warden, tab, journey_url):
    tab.set_viewport_size({"width": 375, "height": 600})
    warden.set_out(journey_url("bdp", SEVEN)).play("Start day 1", 1)
    tab.get_by_label("I roll my own dice").uncheck()
    tab.get_by_text("Wait", exact=True).first.click()
    warden.press("Wait one Watch")
    expect(warden.latest.get_by_text("Wilderness Events").first).to_be_in_viewport(ratio=1)


def test_a_step_that_no_longer_applies_is_left_to_the_warden(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", SEVEN)).play("Start day 1", 1, *DAY, "Start day 2", 6, *DAY)
    warden.play(CHANGE_DAWN, 6, "Play all 7 again")
    expect(tab.get_by_text("“Day 2, Morning: Travel” does not apply now")).to_be_visible()
    warden.play("Morning: Make Camp", 6, "Afternoon: Make Camp", 6, "Play it again")
    expect(warden.now).to_contain_text("Day 3")


def test_a_corrected_weather_is_a_plain_fact(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", SEVEN)).play("Start day 1", 6, *DAY, "Start day 2", 1)
    warden.play(MORNING, 3, "The weather", 2, "Correct…")
    tab.get_by_role("combobox", name="Weather").select_option("Terrible")
    warden.press("Save")
    expect(warden.now).to_contain_text("Terrible")
    warden.play("Change this roll: Weather Shift, Day 2, Morning: Travel", 1)
    expect(warden.now).to_contain_text("Terrible")


def test_each_change_is_one_step_to_undo(warden, tab, journey_url):
    def rename():
        warden.press("Correct…")
        tab.get_by_label("Name of the journey").fill("Inland")
        warden.press("Add a character", "Save")

    def reroute(option):
        warden.press("Correct…")
        tab.get_by_role("radio", name=option).check()
        warden.press("Save")

    def seen():
        return [*standing(tab), tab.locator("#track-bar summary").inner_text()]

    warden.set_out(journey_url("bdp", SEVEN))
    earlier = []
    for change in (
        lambda: warden.press("Add 1: Fatigue, Bo"),
        lambda: warden.press("Add 1: Rations"),
        lambda: reroute("Short"),
        lambda: reroute("Road"),
        rename,
    ):
        earlier.append(seen())
        change()
    warden.press("Correct…", "Save")
    for before in reversed(earlier):
        assert seen() != before
        warden.press("Undo")
        assert seen() == before


def test_what_was_undone_outlives_a_reload_and_playing_on(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", SEVEN))
    warden.play("Start day 1", 1, *DAY, "Undo from here: Day 1, Dawn")
    tab.reload()
    warden.play("Redo")
    expect(warden.now).to_contain_text("2 of 7")
    warden.play("Undo from here: Day 1, Dawn", "Start day 1", 6)
    warden.menu("To the coast (before undoing) Day 2")
    expect(warden.now).to_contain_text("2 of 7")


@pytest.mark.parametrize("folder", ["bdp", "cairn"])
def test_a_loss_is_paid_without_showing_the_length(warden, tab, journey_url, folder):
    warden.set_out(journey_url(folder, SEVEN))
    tab.get_by_label("Players’ view").check()
    warden.play("Start day 1", 1, MORNING, 4)
    tab.reload()
    warden.press("+1 Watch")
    expect(tab.get_by_role("group", name="What does the Loss cost?")).to_have_count(0)
    assert "making 8" not in tab.locator("main").text_content()
    tab.get_by_label("Players’ view").uncheck()
    expect(warden.now).to_contain_text("1 of 8")


def test_a_mount_dies_of_fatigue_that_is_added_by_hand(warden, tab, journey_url):
    warden.set_out(journey_url("hex", "legs=9&pace=mounted"))
    warden.press(*["Add 1: Mount's Fatigue, Bo"] * 4)
    expect(warden.latest).to_contain_text("Bo: mount dead")
    expect(tab.get_by_role("radio", name="Ride Hard")).to_have_count(0)
