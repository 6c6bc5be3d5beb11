"""The numbers of Block, Dodge, Parry."""

import re

import pytest
from rules.shipped_rules import TABLES, by_face, looked_up, result


def spread(*runs):
    return [name for name, faces in runs for _ in range(faces)]


@pytest.mark.parametrize(
    ("season", "faces"),
    [("Spring", (3, 2, 1)), ("Summer", (3, 2, 1)), ("Fall", (2, 3, 1)), ("Winter", (1, 3, 2))],
)
def test_weather_by_season(season, faces):
    names = ("Nice", "Unpleasant", "Terrible")
    assert by_face("bdp/weather", season) == spread(*zip(names, faces, strict=True))


def test_a_second_terrible_day_is_catastrophic():
    assert TABLES["bdp/weather"].streak == ("Terrible", 2, "Catastrophic")


def test_gathering_yields():
    assert TABLES["bdp/gathering"].columns == ("Hunting", "Foraging", "Fishing")
    assert TABLES["bdp/gathering"].ladder == ("1", "1d4", "1d6", "1d8")
    assert looked_up("bdp/gathering") == {
        "Plains": ("1d4", "1d4", "1"),
        "Hills": ("1", "1", "–"),
        "Forest": ("1d6", "1d6", "1"),
        "Swamp": ("1", "1d6", "1d4"),
        "Mountain": ("1", "1", "–"),
        "Desert": ("1", "–", "–"),
    }


@pytest.mark.parametrize(
    ("parts", "length"),
    [
        (("Short", "Roads", "Easy terrain"), 1),
        (("Medium", "Trails", "Tough terrain"), 4),
        (("Long", "Wilderness", "Perilous terrain"), 7),
        (("Short", "Roads", "Easy terrain", "Ascending"), 2),
    ],
)
def test_journey_lengths(parts, length):
    assert sum(int(looked_up("bdp/journey-length")[part][0]) for part in parts) == length


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("grassland", ("Meadow", "Shrubbery", "Tall Grass")),
        ("woods", ("Scattered trees", "Dense woodland", "Thick undergrowth")),
        ("hills", ("Broken terrain", "Gentle slope", "Steep slope")),
        ("mountains", ("Gentle slope", "Steep slope", "Cliff")),
        ("swamp", ("Shrubbery", "Knee-deep water", "Waist-high water")),
        ("desert", ("Flat", "Gentle slope", "Shifting sands")),
        ("visibility", ("Far", "Near", "Close")),
    ],
)
def test_terrain_ranges(table, names):
    assert by_face(f"bdp/{table}") == spread(*zip(names, (3, 2, 1), strict=True))


@pytest.mark.parametrize(
    ("table", "column", "name", "faces"),
    [
        ("lost", "Trails", "Lost", [1, 2]),
        ("lost", "Wilderness", "Lost", [1, 2, 3]),
        ("slope", 0, "Creatures have the high ground", [1, 2]),
        ("slope", 0, "Party has the high ground", [5, 6]),
        ("wildcrafting", 0, "Ingredients found", [1]),
        ("taking-stock", 0, "One more", [6]),
        ("check-maps", 0, "Shortcut", [1]),
        ("forecast", 0, "True forecast", [5, 6]),
        ("time-gear-skill", 0, "Success at a cost", [2, 3]),
        ("waterskin", "Usual", "Steps down", [1, 2]),
        ("waterskin", "Heat wave", "Steps down", [1, 2, 3]),
    ],
)
def test_rolls_that_the_source_gives_in_prose(table, column, name, faces):
    results = enumerate(by_face(f"bdp/{table}", column), 1)
    assert [face for face, each in results if each == name] == faces


def test_a_complex_task_gains_a_step_from_7_to_9():
    totals = [n for n in range(2, 16) if result("bdp/complex-task", n) == "One Step"]
    assert totals == [7, 8, 9]


@pytest.mark.parametrize(
    ("variant", "faces"),
    [
        ("", (1, 4, 1)),
        ("low-visibility", (2, 2, 2)),
        ("foe-in-element", (2, 3, 1)),
        ("cannot-surprise", (3, 3, 0)),
    ],
)
def test_surprise(variant, faces):
    names = ("Party surprised", "Neither surprised", "Foes surprised")
    assert by_face("bdp/surprise", variant=variant) == spread(*zip(names, faces, strict=True))


@pytest.mark.parametrize("game", ["bdp", "cairn"])
def test_reaction(game):
    runs = ("Hostile", 1), ("Wary", 3), ("Curious", 3), ("Kind", 3), ("Helpful", 1)
    assert by_face(f"{game}/reaction") == spread(*runs)


@pytest.mark.parametrize("game", ["bdp", "cairn"])
def test_events(game):
    names = ["Encounter", "Sign", "Environment", "Loss", "Exhaustion", "Discovery"]
    assert by_face(f"{game}/events") == names


def test_a_camp_has_no_event_above_3(shipped):
    rolls = shipped.json("roll", "bdp/events", "--variant", "camp", "-n", 60, "--seed", 1)["rolls"]
    assert {roll["total"] for roll in rolls if roll["text"] == "No result"} == {4, 5, 6}


@pytest.mark.parametrize("terrain", TABLES["bdp/encounter"].options)
def test_an_encounter_rolls_all_the_way_through(shipped, terrain):
    arguments = ("bdp/events", "--set", f"terrain={terrain}", "-n", 200, "--seed", 1)
    texts = [roll["text"] for roll in shipped.json("roll", *arguments)["rolls"]]
    encounters = [text for text in texts if text.startswith("Encounter")]
    assert len(encounters) > 10
    ground = "|".join(by_face(f"bdp/{terrain.lower()}"))
    reaction = "|".join(by_face("bdp/reaction"))
    for text in encounters:
        assert re.search(rf"\d+ \w.*({ground}).* surprised.*({reaction})", text)
        has_slope = re.search("Gentle slope|Steep slope", text)
        assert bool(has_slope) == bool(re.search("high ground|across the slope", text))
