"""Each rule of the hex journey, with scripted dice."""

import pytest

EXHAUSTION, EXPIRATION, CLUE, CALM = 2, 4, 8, 12
SPOILED, AXLE, ASTRAY = 1, 3, 4
FATIGUE, REST = "Take 1 Fatigue", "Rest next Watch"


@pytest.fixture
def start(trip, rules_page):
    def start(plan="", terrain="open," * 19 + "open"):
        return trip(rules_page("hex"), f"terrain={terrain}&{plan}").give(rations=20)

    return start


def play(party, *actions):
    for action in actions:
        party.do(action, CALM)
    return party


def hazard(party):
    return next(line["result"] for line in party.lines if "Hazard" in line.get("label", ""))


def test_a_usual_day_is_six_watches_with_three_of_travel(start):
    party = play(start(), *[""] * 6)
    assert (party["day"], party["leg"], party["fatigue"], party["rations"]) == (2, 3, [0, 0], 18)


@pytest.mark.parametrize(
    ("terrain", "road", "action", "hexes"),
    [
        ("open", "no", "travel", 1),
        ("difficult", "no", "travel", 0.5),
        ("open", "yes", "travel", 2),
        ("difficult", "yes", "travel", 1),
        ("difficult", "no", "ride", 1),
        ("open", "yes", "ride", 4),
    ],
)
def test_speeds_multiply(start, terrain, road, action, hexes):
    party = play(start(f"road={road}&pace=mounted", ",".join([terrain] * 6)), action)
    assert party["leg"] + party["progress"] == hexes


def test_half_a_hex_carries_over(start):
    party = play(start("road=yes,no"), "travel")
    assert (party["leg"], party["progress"]) == (1, 0.5)
    assert (play(party, "travel")["leg"], party["progress"]) == (2, 0.5)


def test_exploring_takes_two_watches_in_difficult_terrain_road_or_not(start):
    party = play(start("road=yes,no", "difficult,open,open"), "travel", "explore")
    assert "Half the hex" in party.told
    assert "The hex is searched" in play(party, "explore").told
    assert "The hex is searched" in play(start(), "travel", "explore").told


def test_each_watch_of_marching_after_the_third_costs_fatigue(start):
    party = play(start(), "travel", "explore", "travel")
    assert party["fatigue"] == [0, 0]
    assert play(party, "explore", "travel")["fatigue"] == [2, 2]


def test_forage_feeds_the_party_either_way_and_tests_the_best_savvy(start):
    party = start().give(savvy=[5, 14])
    assert party.do("forage", 5, CALM)["rations"] == 20
    assert play(party, *["sleep"] * 5)["rations"] == 20
    found = party.do("forage", 6, CALM)["rations"] - 20
    assert 3 <= found <= 6
    assert f"{found} iron rations" in party.told


def test_a_fortified_camp_is_left_behind(start):
    party = start()
    assert not party.do("fortify", 9, CALM)["fortified"]
    assert party.do("fortify", 10, CALM)["fortified"]
    assert not play(party, "travel")["fortified"]


@pytest.mark.parametrize(("danger", "result"), [(0, "Expiration"), (3, "Threat")])
def test_the_hazard_penalty(start, danger, result):
    party = start(f"danger={danger}").do("travel", 4, *([AXLE] if not danger else []))
    assert hazard(party) == result


def test_a_clue_is_a_threat_only_on_an_unguarded_night(start):
    assert hazard(start().do("sleep", CLUE)) == "Clue"
    assert hazard(start().give(watch=4).do("sleep", CLUE)) == "Threat"
    assert hazard(start().give(watch=4).do("sleep", CLUE, deeds=["sleep", "guard"])) == "Clue"


def test_exhaustion_is_fatigue_or_a_watch_of_rest(start):
    assert start().do("travel", EXHAUSTION, FATIGUE)["fatigue"] == [1, 1]
    party = start().do("travel", EXHAUSTION, REST)
    assert party.possible == ["sleep", "guard"]
    assert "travel" in play(party, "sleep").possible


def test_the_lost_go_nowhere_until_they_reorient(start):
    party = start("pace=mounted").do("travel", EXPIRATION, ASTRAY)
    assert not {"travel", "ride"} & set(party.possible)
    assert (play(party, "")["lost"], party["leg"]) == (0, 1)


@pytest.mark.parametrize(("answer", "lost"), [("Yes", 0), ("No", 1)])
def test_the_warden_decides_a_specialists_reprieve(start, answer, lost):
    assert start("specialist=yes").do("travel", EXPIRATION, ASTRAY, answer)["lost"] == lost


@pytest.mark.parametrize(("answer", "left"), [("Yes", {20}), ("No", {15, 16, 17, 18})])
def test_spoiled_rations_are_taken_away_unless_averted(start, answer, left):
    party = start("specialist=yes").do("travel", EXPIRATION, SPOILED, answer)
    assert party["rations"] in left
    assert answer == "Yes" or f"{20 - party['rations']} rations spoil" in party.told


def test_any_expiration_may_be_averted(start):
    assert "averted" in start("specialist=yes").do("travel", EXPIRATION, AXLE, "Yes").told


@pytest.mark.parametrize(
    ("script", "lost"), [(["No Test"], 1), (["Test Savvy", 11], 1), (["Test Savvy", 12], 0)]
)
def test_a_skilled_character_may_test_instead(start, script, lost):
    party = start().give(skilled=[0, 1], savvy=[18, 8])
    assert party.do("travel", EXPIRATION, ASTRAY, *script)["lost"] == lost


def test_mounts_take_exhaustion_and_forced_marches_and_recover_at_dawn(start):
    party = play(start("pace=mounted").do("travel", EXHAUSTION, FATIGUE), *["travel"] * 3)
    assert (party["mount"], party["fatigue"]) == ([2, 2], [0, 0])
    assert play(party, "sleep", "sleep")["mount"] == [1, 1]


def test_riding_hard_tires_both_and_stacks_with_a_forced_march(start):
    party = play(start("pace=mounted"), "travel", "travel", "travel", "ride")
    assert (party["mount"], party["fatigue"]) == ([2, 2], [1, 1])
    assert "ride" not in start().possible


def test_a_mount_dies_of_its_fourth_fatigue_after_moving(start):
    party = play(start("pace=hard").give(mount=[3, 0]), "")
    assert (party["leg"], party["pace"]) == (2, "foot")
    assert "Ash: mount dead" in party.told


def test_any_two_watches_of_sleep_remove_fatigue_and_fewer_add_it(start):
    party = play(start().give(fatigue=[2, 2]), "sleep", "travel", "travel", "travel", "guard")
    assert party.do("sleep", CALM, deeds=["sleep", "guard"])["fatigue"] == [1, 3]


def test_warm_safe_and_fed_sleep_removes_a_d6_each(start):
    party = play(start().give(fatigue=[6, 6], comfort=1, watch=4), "sleep")
    assert party.do("sleep", CALM, 2, 5)["fatigue"] == [4, 1]


def test_each_exposed_watch_in_extreme_weather_tests_might(start):
    party = start().give(extreme=1, might=[15, 5])
    assert party.do("travel", 5, 14, CALM)["fatigue"] == [0, 1]
    assert party.do("sleep", 20, 20, CALM)["slept"] == [0, 0]


def test_a_fortified_camp_shelters_those_inside(start):
    party = start().give(extreme=1, fortified=1)
    assert play(party, "sleep")["slept"] == [1, 1]
    assert party.do("sleep", 1, 1, CALM, deeds=["sleep", "forage"])["fatigue"] == [0, 1]


def test_the_partys_best_savvy_is_tested_whoever_forages(start):
    party = start().give(savvy=[5, 14]).do("forage", 6, CALM, deeds=["forage", "guard"])
    assert party["rations"] > 20
