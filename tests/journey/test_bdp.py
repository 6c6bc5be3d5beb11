"""Each rule of the bdp journey, with scripted dice."""

import pytest

LOSS, EXHAUSTION, ENVIRONMENT = 4, 5, 3
QUIET_CAMP = 6
NICE, UNPLEASANT, TERRIBLE = 1, 4, 6
FATIGUE, TIME = "1 Fatigue each", "+1 Watch"
ROAD = "distance=long&terrain=perilous"


@pytest.fixture
def start(trip, rules_page):
    return lambda plan=ROAD: trip(rules_page("bdp"), plan).give(rations=20)


def camp_all_day(party):
    for _ in range(3 - party["watch"]):
        party.do("camp", QUIET_CAMP)
    return party


def test_terrible_twice_is_catastrophic_for_as_long_as_it_is_rolled(start):
    party, seen = start(), []
    for roll in (TERRIBLE, TERRIBLE, TERRIBLE, NICE, TERRIBLE):
        seen.append((party.dawn(roll)["weather"], "travel" in party.possible))
        camp_all_day(party)
    stuck = ("Catastrophic", False)
    assert seen == [("Terrible", True), stuck, stuck, ("Nice", True), ("Terrible", True)]
    assert party["length"] == 5


def test_the_season_picks_the_weather(start):
    assert start("season=winter").dawn(2)["weather"] == "Unpleasant"
    assert start("season=summer").dawn(2)["weather"] == "Nice"


@pytest.mark.parametrize(("answer", "fatigue", "length"), [(FATIGUE, 1, 5), (TIME, 0, 6)])
def test_unpleasant_weather_is_paid_once_at_the_first_travel(start, answer, fatigue, length):
    party = start().dawn(UNPLEASANT).do("explore", LOSS)
    assert (party["fatigue"], party["length"]) == ([0, 0], 5)
    party.do("travel", answer, LOSS).do("travel", LOSS)
    assert (party["fatigue"], party["length"]) == ([fatigue] * 2, length)


def test_terrible_weather_costs_both(start):
    party = start().dawn(TERRIBLE).do("travel", LOSS).do("travel", LOSS)
    assert (party["fatigue"], party["length"]) == ([1, 1], 6)


def test_only_the_seasons_cloak_cancels_unpleasant_weather(start):
    cloaks = {"rain_cloak": [1, 0], "winter_cloak": [0, 1]}
    for season, fatigue in (("spring", [0, 1]), ("fall", [1, 0])):
        party = start(f"{ROAD}&season={season}").give(**cloaks).dawn(UNPLEASANT)
        assert party.do("travel", FATIGUE, LOSS)["fatigue"] == fatigue
    cloaked = {"rain_cloak": [1, 1]}
    assert start().give(**cloaked).dawn(UNPLEASANT).do("travel", LOSS)["fatigue"] == [0, 0]
    assert start().give(**cloaked).dawn(TERRIBLE).do("travel", LOSS)["fatigue"] == [1, 1]


@pytest.mark.parametrize(
    ("dawn", "shift", "weather"),
    [
        (NICE, 1, "Terrible"),
        (NICE, 3, "Unpleasant"),
        (NICE, 4, "Nice"),
        (TERRIBLE, 2, "Terrible"),
        (TERRIBLE, 5, "Unpleasant"),
        (TERRIBLE, 6, "Nice"),
    ],
)
def test_weather_shifts_within_nice_to_terrible(start, dawn, shift, weather):
    party = start().dawn(dawn).do("explore", ENVIRONMENT, "The weather", shift)
    assert party["weather"] == weather


@pytest.mark.parametrize("first", [FATIGUE, TIME])
def test_a_shift_costs_only_the_increase_and_starts_no_streak(start, first):
    party = start().dawn(UNPLEASANT).do("travel", first, ENVIRONMENT, "The weather", 2)
    party.do("travel", ENVIRONMENT, "The weather", 6)
    assert (party["fatigue"], party["length"]) == ([1, 1], 6)
    party.do("camp", ENVIRONMENT, "The weather", 1)
    assert party.dawn(TERRIBLE)["weather"] == "Terrible"


def test_weather_each_watch_is_an_option(start):
    party = start(f"{ROAD}&changeable=yes").dawn(UNPLEASANT)
    party.do("travel", FATIGUE, LOSS, UNPLEASANT).do("travel", FATIGUE, LOSS, NICE)
    assert (party["fatigue"], party["weather"]) == ([2, 2], "Nice")


@pytest.mark.parametrize(
    ("path", "roll", "length"),
    [("trail", 2, 5), ("trail", 3, 4), ("wilderness", 3, 6), ("wilderness", 4, 5)],
)
def test_getting_lost_wastes_exactly_one_watch(start, path, roll, length):
    party = start(f"distance=long&path={path}").dawn(NICE).do("travel", roll, LOSS)
    assert (party["progress"], party["length"]) == (1, length)


def test_a_guided_party_does_not_roll_to_get_lost(start):
    assert start("path=wilderness&guide=yes").dawn(NICE).do("travel", LOSS)["length"] == 3


def test_arrival_comes_before_the_event_but_a_waypoint_does_not(start):
    party = start("distance=short,short").dawn(NICE).do("travel", EXHAUSTION, TIME)
    assert "end of leg 1" in party.told
    assert party.do("travel", LOSS).do("travel").arrived
    assert "travel" not in party.possible


def test_exhaustion_asks_and_fatigue_stops_at_ten(start):
    party = start().give(fatigue=[10, 9]).dawn(NICE).do("travel", EXHAUSTION, FATIGUE)
    assert party["fatigue"] == [10, 10]
    assert "Bo: Every slot is full" in party.told


def test_an_encounter_is_rolled_through_in_the_present_terrain(start):
    party = start().dawn(NICE).do("travel", ENVIRONMENT, "The terrain", "Hills")
    labels = set()
    for seed in range(12):
        script = """([state, seed]) => {
          const move = usualMove(JOURNEY_RULES, state);
          return attemptStep(JOURNEY_RULES, state, { move, seed, typed: true, answers: [1] }).lines;
        }"""
        lines = party.page.evaluate(script, [party.state, str(seed)])
        labels |= {line["label"].split(" (")[0] for line in lines if line.get("depth")}
        assert "((" not in str(lines)
    doings = {"Folk Doings", "Beast Doings", "Eerie Doings"}
    assert labels - doings == {"Hills Creatures", "Hills", "Slope", "Surprise", "Reaction"}
    assert labels & doings


def test_a_sign_only_foreshadows(start):
    party = start().dawn(NICE).do("travel", 2)
    assert [line["result"] for line in party.lines if "Events" in line.get("label", "")][
        1
    ] != "Sign"
    assert (party["fatigue"], party["length"], party["encounters"]) == ([0, 0], 5, 0)


def test_a_specific_search_is_a_complex_task(start):
    party = start().give(searching=[0, 2]).dawn(NICE)
    assert party.do("explore", 4, LOSS, aim="something")["steps"] == 0
    assert party.do("explore", 8, LOSS)["steps"] == 1
    assert party.do("explore", LOSS)["steps"] == 2


def test_hunting_and_fishing_need_tools(start):
    party = start().give(bow=[1, 0]).dawn(NICE)
    party.do("gather", 6, LOSS, deeds=["gather:hunt", "gather:hunt"])
    assert (party["meat"], party["greens"]) == (1, 1)
    party = start("land=swamp").give(spear=[1, 0], rod=[0, 1]).dawn(NICE)
    assert party.do("gather", 4, 3, LOSS, deeds=["gather:fish"] * 2)["meat"] == 7


@pytest.mark.parametrize(
    ("land", "dice"), [("hills", "1d4"), ("grassland", "1d6"), ("jungle", "1d8")]
)
def test_skill_climbs_the_ladder(start, land, dice):
    party = start(f"land={land}").give(bow=[1, 1], hunter=[1, 1]).dawn(NICE)
    party.do("gather", 2, 3, LOSS, deeds=["gather:hunt"] * 2)
    assert (party.lines[0]["dice"], party["meat"]) == (dice, 5)


def test_a_dash_never_upgrades_and_foragers_find_ingredients_on_a_one(start):
    party = start("land=desert").give(forager=[1, 1]).dawn(NICE).do("gather", 1, 2, LOSS)
    assert (party["greens"], party["ingredients"]) == (0, 1)


@pytest.mark.parametrize("roll", [4, 5, 6])
def test_camp_ignores_events_above_three(start, roll):
    party = start().dawn(NICE).do("camp", roll)
    assert party.lines[-1]["result"] not in ("Loss", "Exhaustion", "Discovery")
    assert party["length"] == 5


def test_taking_stock_finds_one_more_on_a_six(start):
    party = start().dawn(NICE).do("camp", 6, 5, QUIET_CAMP, deeds=["camp:stock"] * 2)
    assert party["rations"] == 20 - 2 + 1


def test_maps_are_checked_once_and_leave_a_watch(start):
    maps = {"deeds": ["camp:maps"] * 2}
    assert start().dawn(NICE).do("camp", 1, QUIET_CAMP, **maps)["length"] == 4
    assert start().dawn(NICE).do("camp", 2, QUIET_CAMP, **maps)["length"] == 5
    assert start().give(progress=4).dawn(NICE).do("camp", 1, QUIET_CAMP, **maps)["length"] == 5


def test_treating_and_boosting_morale(start):
    party = start().give(performer=[0, 1]).dawn(NICE)
    assert "Ash tends" in party.do("camp", QUIET_CAMP, deeds=["camp:treat"]).told
    party.do("camp", QUIET_CAMP, deeds=["camp:morale"] * 2)
    assert ["1 WIL" in party.lines[0]["text"], "2 WIL" in party.lines[1]["text"]] == [True, True]


def test_a_true_forecast_is_tomorrows_weather_streak_and_all(start):
    party = start().dawn(TERRIBLE).give(watch=2)
    party.do("camp", 5, TERRIBLE, QUIET_CAMP, deeds=["camp:forecast"])
    assert party["weather"] == "Terrible"
    assert "Catastrophic" in party.told
    assert camp_all_day(party.dawn())["weather"] == "Catastrophic"
    assert party.dawn(NICE)["weather"] == "Nice"


def test_a_false_forecast_changes_nothing_and_only_its_die_is_secret(start):
    party = start().dawn(NICE).give(watch=2)
    party.do("camp", 4, TERRIBLE, QUIET_CAMP, deeds=["camp:forecast"])
    assert [line["result"] for line in party.lines if line.get("secret")] == ["False forecast"]
    assert party.dawn(TERRIBLE)["weather"] == "Terrible"


@pytest.mark.parametrize(
    ("meal", "fatigue", "stores"),
    [
        ("rations", 3, (18, 2, 2)),
        ("cooked", 3, (20, 0, 2)),
        ("fancy", 0, (20, 0, 0)),
        ("fresh", 4, (20, 2, 0)),
        ("desperate", 4, (20, 0, 2)),
    ],
)
def test_a_meal_a_day(start, meal, fatigue, stores):
    party = start().give(fatigue=[4, 4], meat=2, greens=2).dawn(NICE)
    party.do("camp", QUIET_CAMP, meal=meal, sleep="perilous")
    assert ("WIL Save" in party.told) == (meal == "desperate")
    camp_all_day(party)
    assert (party["fatigue"], party["deprived"]) == ([fatigue] * 2, [0, 0])
    assert (party["rations"], party["meat"], party["greens"]) == stores


@pytest.mark.parametrize(
    ("season", "gear", "sleep", "fatigue"),
    [
        ("spring", {"tent": 0}, "normal", [0, 0]),
        ("spring", {"bedroll": [1, 0]}, "normal", [0, 3]),
        ("fall", {"tent": 0}, "normal", [3, 3]),
        ("fall", {"tent": 0}, "comfortable", [0, 0]),
        ("spring", {}, "none", [4, 4]),
    ],
)
def test_sleep(start, season, gear, sleep, fatigue):
    party = start(f"season={season}").give(fatigue=[4, 4], **gear).dawn(NICE)
    assert party.do("camp", QUIET_CAMP, sleep=sleep)["fatigue"] == fatigue
    assert ("ability point" in party.told) == (sleep == "comfortable")


@pytest.mark.parametrize(("night", "fatigue"), [("Rain or cold", 3), ("Dry and warm", 0)])
def test_rain_or_cold_needs_a_tent_in_any_season(start, night, fatigue):
    party = start("season=spring").give(fatigue=[4, 4], tent=0).dawn(UNPLEASANT)
    assert party.do("camp", night, QUIET_CAMP)["fatigue"] == [fatigue] * 2


def test_the_nights_sleep_clears_fatigue_after_a_camp_by_day(start):
    party = start().give(rations=4).dawn(NICE).do("camp", QUIET_CAMP)
    party.do("travel", EXHAUSTION, "1 Fatigue each").do("camp", QUIET_CAMP)
    assert (party["fatigue"], party["rations"]) == ([0, 0], 2)
    assert "(In camp)" in party.told


def test_the_deprived_do_not_recover_and_tire_after_the_first_day(start):
    party = camp_all_day(start().give(fatigue=[2, 2], rations=1).dawn(NICE))
    assert (party["deprived"], party["fatigue"]) == ([0, 1], [0, 2])
    camp_all_day(party.dawn(NICE))
    assert (party["deprived"], party["fatigue"]) == ([1, 1], [0, 3])
    camp_all_day(party.give(rations=2).dawn(NICE))
    assert (party["deprived"], party["fatigue"]) == ([0, 0], [0, 0])


def test_travelling_through_the_night_deprives(start):
    party = start().dawn(NICE).do("travel", LOSS).do("travel", LOSS).do("travel", LOSS)
    assert (party["day"], party["deprived"]) == (2, [1, 1])


def test_a_meal_by_day_does_its_good_once_the_party_has_slept(start):
    party = start().give(fatigue=[4, 4]).dawn(NICE).do("camp", QUIET_CAMP, sleep="none")
    assert party["fatigue"] == [4, 4]
    assert party.do("camp", QUIET_CAMP, sleep="perilous")["fatigue"] == [3, 3]
