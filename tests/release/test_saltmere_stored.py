"""What the first release stored in a browser opens whole, and play goes on from there."""

import pytest
from playwright.sync_api import expect
from release.recordings import FIRST
from release.visitor import Visitor

JOURNEYS = ["bdp", "hex", "cairn", "coast"]


@pytest.fixture
def visitor(tab):
    return Visitor(tab)


@pytest.fixture
def root_of(host, site_of, shipped_site):
    return lambda journey: host(site_of(FIRST) if journey == "coast" else shipped_site)


def assert_opens_and_goes_on(visitor, played):
    visitor.expect_journey(played["shown"])
    assert visitor.copied("Copy as Markdown") == played["log"]
    expect(visitor.tab.get_by_role("alert").filter(visible=True)).to_have_count(0)
    visitor.play(*played["then"])
    visitor.expect_journey(played["shown_then"])
    visitor.tab.reload()
    visitor.expect_journey(played["shown_then"])
    log = visitor.copied("Copy as Markdown")
    assert log[: len(played["log"])] == played["log"]
    # Only the fixed project has this: the shipped tables may change.
    if "log_then" in played:
        assert log == played["log_then"]


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_stored_journey_opens_and_goes_on(visitor, root_of, journey):
    played = FIRST.recorded(f"{journey}-played.json")
    visitor.open(root_of(journey), played["page"], played["storage"])
    assert_opens_and_goes_on(visitor, played)
    visitor.open_journeys()
    visitor.play(*played["others"])


@pytest.mark.parametrize("journey", JOURNEYS)
def test_an_exported_journey_opens_and_goes_on(visitor, root_of, journey):
    played = FIRST.recorded(f"{journey}-played.json")
    visitor.open(root_of(journey), played["page"], {})
    visitor.import_journey(FIRST.recordings / f"{journey}.journey.json")
    assert_opens_and_goes_on(visitor, played)


def test_a_stored_journey_can_be_undone_to_its_start(visitor, root_of):
    played = FIRST.recorded("hex-played.json")
    visitor.open(root_of("hex"), played["page"], played["storage"])
    visitor.play("Undo from here: Day 1, Watch 1: Travel")
    expect(visitor.main).to_contain_text("0 of 3 hexes crossed")
    visitor.play("Redo")
    visitor.expect_journey(played["shown"])


def test_the_log_seed_choices_streak_and_draws_go_on(visitor, host, site_of):
    played = FIRST.recorded("rolls-played.json")
    visitor.open(host(site_of(FIRST)), "coast/flats.html", played["storage"])
    for phrase in played["phrases"]:
        expect(visitor.main).to_contain_text(phrase)
    for choice, option in (("Season", "Winter"), ("Ground", "Dunes")):
        expect(visitor.main.get_by_role("combobox", name=choice).first).to_have_value(option)
    visitor.play("Log")
    assert visitor.copied("Copy") == played["log"]
    visitor.play(*played["then"])
    expect(visitor.main).to_contain_text("4 of 4 drawn")
    assert visitor.copied("Copy") == played["log_then"]


def test_a_log_of_the_shipped_tables_opens(visitor, host, shipped_site):
    played = FIRST.recorded("shipped-rolls-played.json")
    visitor.open(host(shipped_site), "bdp/weather.html", played["storage"])
    expect(visitor.main.get_by_role("combobox", name="Season").first).to_have_value("Winter")
    visitor.play("Log")
    assert visitor.copied("Copy") == played["log"]
