"""Where the cairn journey differs from bdp, with scripted dice."""

import pytest

ENVIRONMENT, LOSS, EXHAUSTION = 3, 4, 5
NICE, INCLEMENT, EXTREME = 1, 5, 6
FATIGUE, TIME = "1 Fatigue each", "+1 Watch"


@pytest.fixture
def start(trip, rules_page):
    return lambda plan="": trip(rules_page("cairn"), f"distance=long&{plan}").give(rations=9)


@pytest.mark.parametrize(("terrain", "added"), [("easy", 1), ("tough", 1), ("perilous", 0)])
def test_inclement_weather_raises_the_difficulty_once_for_the_day(start, terrain, added):
    party = start(f"terrain={terrain}")
    length = party["length"]
    party.dawn(INCLEMENT).do("travel", FATIGUE, LOSS).do("travel", LOSS)
    assert (party["length"], party["fatigue"]) == (length + added, [1, 1])
    assert party.do("camp", LOSS)["today"] == {}


def test_extreme_weather_costs_all_three_and_twice_is_catastrophic(start):
    party = start().dawn(EXTREME).do("travel", LOSS)
    assert (party["length"], party["fatigue"]) == (5, [1, 1])
    party.do("camp", LOSS).do("camp", LOSS).dawn(EXTREME)
    assert (party["weather"], "travel" in party.possible) == ("Catastrophic", False)


def test_the_lost_spend_an_action_before_they_go_on_or_arrive(start):
    party = start("path=trail").give(progress=2).dawn(NICE).do("travel", 2, LOSS)
    assert (party["progress"], "travel" in party.possible) == (3, False)
    party.do("recover", LOSS).do("camp", LOSS).dawn(NICE)
    assert not party.do("travel", 1, LOSS).arrived
    assert party.do("recover").arrived


def test_events_in_camp_count(start):
    assert start().dawn(NICE).do("camp", EXHAUSTION, TIME)["length"] == 4


def test_a_change_of_terrain_changes_the_length(start):
    assert start().dawn(NICE).do("travel", ENVIRONMENT, "The terrain", "Perilous")["length"] == 5


def test_night_travel_rolls_twice_and_the_next_day_is_harder(start):
    party = start("vast=immense").dawn(NICE).give(watch=2).do("travel", LOSS, LOSS)
    assert (party["fatigue"], party["deprived"]) == ([1, 1], [1, 1])
    party.dawn(INCLEMENT).do("travel", FATIGUE, LOSS).do("travel", LOSS)
    assert (party["length"], party["today"]) == (7, {"terrain": "perilous"})


@pytest.mark.parametrize(
    ("hands", "provider", "dice"), [(1, 0, "1d4"), (2, 1, "1d8"), (6, 0, "1d12")]
)
def test_supply_grows_with_each_participant(trip, rules_page, hands, provider, dice):
    party = trip(rules_page("cairn"), names=list("ABCDEF")[:hands])
    party.give(provider=[provider] * hands).dawn(NICE).do("supply", 3, LOSS)
    assert (party.lines[0]["dice"], party["rations"]) == (dice, 3)


@pytest.mark.parametrize(("rest", "fatigue"), [("sound", 0), ("broken", 4)])
def test_camp_feeds_mounts_too_and_sound_rest_clears_fatigue(start, rest, fatigue):
    party = start("mounts=yes").give(fatigue=[4, 4]).dawn(NICE).do("camp", LOSS, rest=rest)
    assert (party.do("camp", LOSS)["rations"], party["fatigue"]) == (5, [fatigue] * 2)


def test_a_lost_last_watch_counts(start):
    party = start("path=trail").give(progress=3).dawn(NICE).do("travel", 1, LOSS)
    assert (party["progress"], party["length"], party.arrived) == (4, 4, False)
    assert "4 Watches travelled" in party.told


@pytest.mark.parametrize(("terrain", "added"), [("Easy", 0), ("Tough", 0), ("Perilous", 1)])
def test_the_days_step_counts_toward_harder_terrain(start, terrain, added):
    party = start().dawn(INCLEMENT).do("travel", FATIGUE, ENVIRONMENT, "The terrain", terrain)
    assert (party["length"], party["route"][0]["terrain"]) == (4 + added, terrain.lower())


def test_a_party_that_the_first_release_left_lost_on_its_last_watch_still_arrives(start):
    party = start("path=trail").dawn(NICE).give(progress=3, lost=1, nearly_there=1)
    assert party.do("recover").arrived


def test_the_days_step_of_difficulty_outlasts_a_leg(trip, rules_page):
    party = trip(rules_page("cairn"), "distance=short,long&terrain=easy,tough")
    party.give(length=2, progress=1).dawn(INCLEMENT).do("travel", FATIGUE, LOSS).do("travel", LOSS)
    assert (party["leg"], party["today"]) == (1, {"terrain": "perilous"})
    assert party.do("camp", LOSS)["today"] == {}
