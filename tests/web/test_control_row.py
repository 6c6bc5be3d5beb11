"""A table shows Roll and one choice. The rest wait behind More, unless they have been changed."""

import pytest
from playwright.sync_api import expect

SHOWN = """(place) => [...place.querySelectorAll("button, a, select, input")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.ariaLabel.replace(/ for .*/, ""))"""


@pytest.fixture
def shown(tab, game):
    """Call it with a table's id, to get the names of its controls that are in view."""
    tab.goto((game.output / "marsh/deep/travel.html").as_uri())
    tab.locator("[data-roller='marsh/encounters'] select").wait_for()
    return lambda table: tab.locator(f"[data-roller='marsh/{table}']").evaluate(SHOWN)


def press(tab, *names):
    for name in names:
        tab.get_by_role("button", name=name, exact=True).first.click()


def test_a_table_shows_roll_and_one_choice(shown):
    assert shown("omens") == ["Roll Omens", "More"]
    assert shown("names") == ["Roll Names", "More"]
    assert shown("weather") == ["Roll Weather", "Season", "More"]
    assert shown("encounters") == ["Roll Encounters", "Season", "More"]
    assert shown("hazard") == ["Roll Hazard", "How to roll", "More"]
    assert shown("forage") == ["Steps up", "More"]


def test_a_changed_control_stays_in_view_until_it_is_put_back(tab, shown):
    calm = shown("hazard")
    press(tab, "More for Hazard")
    assert shown("hazard")[3:6] == ["Your dice", "Modifier", "Odds"]
    tab.get_by_label("Modifier").select_option("−2")
    press(tab, "Odds for Hazard")
    expect(tab.locator(".chance")).to_have_count(3)
    press(tab, "More for Hazard")
    assert shown("hazard") == [*calm, "Modifier", "Odds"]
    tab.reload()
    tab.get_by_label("Modifier").select_option(value="0")
    assert shown("hazard") == [*calm, "Modifier"]
    press(tab, "More for Hazard", "More for Hazard")
    assert shown("hazard") == calm


def test_own_dice_and_a_streak_stay_in_view_while_they_last(tab, shown):
    press(tab, "More for Weather")
    tab.get_by_label("Your dice for Weather").fill("6")
    press(tab, "Roll Weather", "More for Weather")
    tab.reload()
    expect(tab.get_by_role("button", name="Reset Weather")).to_be_visible()
    assert "Your dice" in shown("omens")
    press(tab, "Reset Weather", "Roll Omens")
    tab.reload()
    assert shown("weather") == ["Roll Weather", "Season", "More"]
