"""Every kind of roll gives, in the other tool, the results that it gives here."""

import json
import re
from collections import Counter
from fractions import Fraction

import pytest

from .other_tools import distribution, export, obsidian, roll20

TABLES = {
    "gems": "helper: true\nrows: [opal, jet, amber]",
    "trades": "columns: [Job, Gear]\nrows: [[embalmer, a saw], [sexton, a spade]]",
    "mood": "roll: d4\nmodifier: [0, 2]\nrows: {1-2: sour, 3-4: calm, 5+: glad}",
    "bonus": 'label: Score\nrows: {1-2: "-1", 3-4: "+1"}',
    "beasts": "rows: [((plural ox/oxen)), ((plural eel/eels))]",
    "sky": "choice: season\ncolumns: [Summer, Winter]\nrows: [[sun, snow]]",
    "seasons": "rows: [Summer, Winter]",
}
NESTED = {
    "roll20": (roll20, r"\[\[(?:1t\[([^]]+)\]|([^]]+))\]\]"),
    "obsidian": (obsidian, r"`dice: (?:\[\[([^]]+?)(?:\^table)?\]\]|([^`]+))`"),
}


def folder_with(project, table):
    files = {f"tables/{name}.yaml": text for name, text in {**TABLES, "t": table}.items()}
    return project(files)


def results(tables, pattern, text):
    """The chance of each final text, when the tool has made every nested roll."""
    if not (roll := re.search(pattern, text)):
        return {text.replace("\u2060", ""): Fraction(1)}
    found = Counter()
    for piece, chance in (tables[roll[1]] if roll[1] else distribution(roll[2])).items():
        filled = f"{text[: roll.start()]}{piece}{text[roll.end() :]}"
        for result, further in results(tables, pattern, filled).items():
            found[result] += chance * further
    return found


def played(folder, tool):
    read, pattern = NESTED[tool]
    output, said = export(folder, tool, "t")
    tables = read(output)
    start = "[[1t[t]]]" if tool == "roll20" else "`dice: [[t^table]]`"
    return results(tables, pattern, start), said


@pytest.mark.parametrize(
    "table",
    [
        "text: ((2 x gems))",
        "text: ((1d2 x gems)) in a box",
        "text: ((2 different gems))",
        "text: ((rain | sleet | rain))",
        "text: ((mood + 2))",
        "text: ((mood + 1d2))",
        "text: ((1d2 * 1d3))",
        "text: A(n) ((gems)), ((capital gems))",
        "text: a(n) ((egg | hen))",
        "text: ((1d2)) ((plural wolf/wolves))",
        "text: ((1d2)) ((beasts))",
        "text: ((2d2)) ((beasts))",
        "text: ((gems as g)) and more ((g))",
        "text: ((1d4 as n)) is ((bonus at n)), then ((1d2 + n))",
        "text: ((trades.Gear))",
        "fields: {Season: ((seasons)), Sky: ((sky))}",
        "fields: {Gem: ((gems)), STR: ((1d2)), Twice: ((STR * 2))}",
        "fields: {Gem: ((gems)), Who: ((trades))}\ntext: a(n) ((Who.Job)), ((Who.Gear)), ((Gem))",
        "fields: {Who: ((trades)), N: ((1d2))}\ntext: ((Who.Job)) and ((N)) ((beasts))",
        "rows: [jet, opal, ((2 x again))]",
        "rows: [jet, opal, ((2 different again)), then ((again))]",
    ],
)
def test_the_results_are_the_same(project, table):
    folder = folder_with(project, table)
    rolled = Counter(
        each["text"] for each in folder.json("roll", "t", "-n", 1500, "--seed", 1)["rolls"]
    )
    chances, said = played(folder, "roll20")
    assert "warning" not in said
    assert set(chances) == set(rolled)
    assert all(abs(rolled[text] / 1500 - chance) < 0.04 for text, chance in chances.items())
    assert played(folder, "obsidian")[0] == chances


@pytest.mark.parametrize(
    ("table", "text", "loss"),
    [
        ("text: ((d1000 as n)) and ((n))", "[[1d1000]] and n", "'n' has too many results"),
        ("fields: {N: ((d1000))}\ntext: ((N)) and ((N))", "N: [[1d1000]]; N and N", "'N' has"),
        ("text: ((d100 * d100))", "([[1d100]] * [[1d100]])", "left to the reader"),
        ("text: ((d1000)) ((plural ox/oxen))", "[[1d1000]] oxen", "stays plural"),
    ],
)
def test_what_is_too_varied_to_spell_out_is_reported(project, table, text, loss):
    output, said = export(folder_with(project, table), "roll20", "t")
    assert list(roll20(output)["t"]) == [text]
    assert loss in said


def test_a_long_list_of_different_rows_may_repeat(project):
    files = {
        "tables/n.yaml": f"rows: {list(range(30))}",
        "tables/t.yaml": "text: ((2 different n))",
    }
    output, said = export(project(files), "roll20")
    assert list(roll20(output)["t"]) == ["[[1t[n]]] and [[1t[n]]]"]
    assert "may have one twice" in said


def test_helpers_and_parts_are_hidden_from_players_in_roll20(project):
    output, _ = export(folder_with(project, "text: ((gems)), ((a | b))"), "roll20", "t")
    heads = re.findall(r"!import-table --(\S+) --(\w+)", (output / "tables.txt").read_text())
    assert heads == [("t", "show"), ("gems", "hide"), ("t-a-b", "hide")]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("text: ((2 x gems))", ["Gems", "Gems"]),
        ("fields: {Gem: ((gems)), STR: ((3d6))}", ["Gem: ", "Gems", "STR: [[/r 3d6]]"]),
    ],
)
def test_foundry_draws_lists_and_fields_as_results_of_one_range(project, table, expected):
    output, _ = export(folder_with(project, table), "foundry", "t")
    found = json.loads((output / "t.json").read_text())["results"]
    assert [each["name"] or each["description"] for each in found] == expected
    assert all(each["range"] == [1, 1] for each in found)
    assert all((each["type"] == "document") == (each["name"] == "Gems") for each in found)


def test_generators_and_helpers_come_back_from_json(project, imported):
    table = (
        "when: At dusk\nfields: {Gem: ((gems)), Sky: '((a | b)): **c**'}\ntext: ((Gem)), ((Sky))"
    )
    first = export(folder_with(project, table), "json")[0] / "tables.json"
    outcome = imported({"tables.json": first.read_bytes()}, "--strict")
    assert outcome.code == 0, outcome.said
    assert (outcome.tables["t"]["text"], outcome.tables["gems"]["helper"]) == (
        "((Gem)), ((Sky))",
        "true",
    )
    assert (export(outcome.folder, "json")[0] / "tables.json").read_text() == first.read_text()
