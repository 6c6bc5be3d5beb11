"""This project's example tables: paper play never stops for want of a result."""

import re
from collections import defaultdict

import pytest
from rules.shipped_rules import TABLES

GROUNDS = [
    (game, terrain) for game in ("bdp", "cairn") for terrain in TABLES[f"{game}/encounter"].options
]
EVENTS = {"Sign": "signs", "Loss": "losses", "Exhaustion": "barriers", "Discovery": "discoveries"}


def rolled(shipped, table, times, terrain):
    options = ("--set", f"terrain={terrain}", "-n", times, "--seed", 1)
    return [roll["text"] for roll in shipped.json("roll", table, *options)["rolls"]]


@pytest.mark.parametrize(("game", "terrain"), GROUNDS)
def test_an_event_ends_in_an_example_for_its_terrain(shipped, game, terrain):
    texts = rolled(shipped, f"{game}/events", 100, terrain)
    for event, name in EVENTS.items():
        table = TABLES[f"{game}/{name}"]
        cells = [row.cells[table.columns.index(terrain)] for row in table.rows]
        openings = [cell.partition("((")[0] or "Hidden there is" for cell in cells]
        results = [text for text in texts if text.startswith(event)]
        assert results
        assert [text for text in results if not any(each in text for each in openings)] == []


@pytest.mark.parametrize(("game", "terrain"), GROUNDS)
def test_a_creature_does_various_things(shipped, game, terrain):
    doings = defaultdict(list)
    for text in rolled(shipped, f"{game}/{terrain.lower()}-creatures", 300, terrain):
        creature, doing = text.split(" — ")
        doings[creature.partition(" ")[2]].append(doing)
    assert min(len(set(each)) for each in doings.values() if len(each) > 9) > 1


def test_plurals_agree_with_their_number(shipped):
    texts = rolled(shipped, "cairn/tough-creatures", 600, "Tough")
    wolves = {text.partition(" — ")[0] for text in texts if "ash wol" in text}
    assert wolves == {"1 ash wolf", *(f"{count} ash wolves" for count in range(2, 7))}


def test_no_count_that_can_be_one_has_a_fixed_plural():
    cells = (cell for table in TABLES.values() for row in table.rows for cell in row.cells)
    assert [cell for cell in cells if re.search(r"\(\(1d\d+\)\)( \w+)*? \w+s\b", cell)] == []
