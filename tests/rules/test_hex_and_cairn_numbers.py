"""The numbers of Hex Travel and Cairn."""

import pytest
import yaml
from rules.shipped_rules import TABLES, by_face, looked_up, result
from support import REPOSITORY


def test_hazards():
    assert [result("hex/hazard", total) for total in range(-2, 13)] == [
        *["Threat"] * 4,
        *["Exhaustion"] * 2,
        *["Expiration"] * 2,
        *["Locality"] * 2,
        *["Clue"] * 2,
        *["Reprieve"] * 3,
    ]
    assert (TABLES["hex/hazard"].roll, TABLES["hex/hazard"].modifier) == ("d12", (-3, 0))


def test_a_clue_is_a_threat_without_a_guard(shipped):
    arguments = ("hex/hazard", "--variant", "unguarded", "-n", 100, "--seed", 1)
    rolls = shipped.json("roll", *arguments)["rolls"]
    assert {roll["total"] for roll in rolls if roll["text"].startswith("Threat")} == {1, 8, 9}


@pytest.mark.parametrize("table", ["hex/test", "hex/forage", "hex/fortify", "hex/exposure"])
def test_a_test_succeeds_on_20(table):
    assert (TABLES[table].roll, TABLES[table].modifier) == ("d20", (3, 18))
    assert (result(table, 19), result(table, 20)) == ("Failure", "Success")


def test_hexes_a_watch():
    assert looked_up("hex/speed") == {
        "Open": ("1", "2", "1"),
        "Difficult": ("½", "1", "½"),
        "Road": ("2", "4", "1"),
        "Difficult road": ("1", "2", "½"),
    }


def test_the_tracker_is_slowed_by_the_ground_that_the_screen_names():
    journey = yaml.safe_load((REPOSITORY / "content/hex/journey.yaml").read_bytes())
    difficult = journey["route"]["terrain"]["options"]["difficult"]["covers"]
    assert difficult == ["swamp", "jungle", "mountains"]
    assert "Only swamp, jungle and mountains are difficult" in TABLES["hex/speed"].note


def test_the_seven_hex_actions():
    names = ["Travel", "Explore", "Reorient", "Forage", "Fortify", "Sleep", "Guard"]
    assert list(looked_up("hex/actions")) == names


@pytest.mark.parametrize(
    ("season", "names"),
    [
        ("Spring", "Nice Fair Fair Unpleasant Inclement Extreme"),
        ("Summer", "Nice Nice Fair Unpleasant Inclement Extreme"),
        ("Fall", "Fair Fair Unpleasant Inclement Inclement Extreme"),
        ("Winter", "Fair Unpleasant Inclement Inclement Extreme Extreme"),
    ],
)
def test_cairn_weather_by_season(season, names):
    assert by_face("cairn/weather", season) == names.split()
    assert TABLES["cairn/weather"].streak == ("Extreme", 2, "Catastrophic")


@pytest.mark.parametrize(
    ("table", "watches"),
    [
        ("distances", {"Short": 1, "Medium": 2, "Long": 3}),
        ("paths", {"Roads": 0, "Trails": 1, "Wilderness": 2}),
        ("terrain", {"Easy": 0, "Tough": 1, "Perilous": 2}),
    ],
)
def test_cairn_lengths(table, watches):
    assert {name: int(cells[0]) for name, cells in looked_up(f"cairn/{table}").items()} == watches


def test_cairn_odds_of_getting_lost():
    assert [by_face("cairn/lost", path).count("Lost") for path in ("Trails", "Wilderness")] == [
        2,
        3,
    ]
