"""Reading, checking, stocking and importing hex maps."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import REPOSITORY

from wardenpress.model.maps.grid import Hex, through

MAP = """\
title: The Fens
grid: |
  P P F F
  P H F S
legend: {P: plains, F: forest, H: hills, S: swamp}
roads: [0101-0201-0302]
rivers: [0401-0402]
places:
  "0302": {name: Eelmarket, icon: village, text: Stilt **houses** and ((1d1+2)) ferries.}
  "0402": {name: The drowned bell, icon: ruin, hidden: true}
stock: contents
seed: fen
"""
FILE = "content/fens.map.yaml"
CONTENTS = """
    choice: terrain
    rows: {Plains: "\\\\*herd ((d1000))", Forest: owl ((d1000)), Hills: cairn ((d1000)),
      Swamp: eel}
"""


@pytest.fixture
def fens(project):
    return lambda text=MAP: project({FILE: text, "tables/contents.yaml": CONTENTS})


def key(folder, name="fens"):
    return {each["hex"]: each for each in folder.json("map", name)["hexes"]}


def test_the_table_that_stocks_one_map_is_no_encounter_on_another(project):
    files = {FILE: MAP, "content/moor.map.yaml": "grid: |\n  P\nlegend: {P: plains}\n"}
    tables = {f"tables/{name}.yaml": CONTENTS for name in ("contents", "beasts")}
    page = (project(files | tables).build("--no-pdf") / "moor-map.html").read_text("utf-8")
    assert re.findall(r'"table": ?"(\w+)"', page) == ["beasts"]


def test_each_hex_has_its_terrain_and_its_place_or_a_roll_for_that_terrain(fens):
    hexes = key(fens())
    assert list(hexes) == ["0101", "0102", "0201", "0202", "0301", "0302", "0401", "0402"]
    assert hexes["0302"] == {
        "hex": "0302",
        "terrain": "forest",
        "name": "Eelmarket",
        "hidden": False,
        "text": "Stilt houses and 3 ferries.",
    }
    rolled = {
        each["terrain"]: each["text"].split()[0] for each in hexes.values() if not each["name"]
    }
    assert rolled == {"plains": "*herd", "forest": "owl", "hills": "cairn"}


def test_editing_one_hex_changes_no_other_and_the_seed_changes_all(fens):
    before, edited = key(fens()), key(fens(MAP.replace("P H F S", "P F F S")))
    reseeded = key(fens(MAP.replace("seed: fen", "seed: bog")))
    assert [number for number in before if before[number] != edited[number]] == ["0202"]
    assert [number for number in before if before[number] == reseeded[number]] == ["0302", "0402"]


@pytest.mark.parametrize(
    "grid", ["  PPFF\n  PHFS", "  p p f f\n\n  p h f s", "  P,P,F,F\n    P\tH\tF\tS"]
)
def test_a_grid_may_be_typed_loosely(fens, grid):
    assert key(fens(MAP.replace("  P P F F\n  P H F S", grid))) == key(fens())


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line", "says"),
    [
        ("P H F S", "P H F S P", "cell-count", 4, "5 hexes, where others have 4"),
        ("P H F S", "P X F S", "unknown-name", 4, "'X', in hex 0202"),
        ("grid: |", "grid:", "bad-value", 3, "grid: |"),
        ('"0402": {', '"0204": {', "bad-value", 10, "runs from 0101 to 0402"),
        ("0401-0402", "0401-0409", "bad-value", 7, "0409 is off the map"),
        ("0401-0402", "0401-42", "bad-value", 7, "such as 0302"),
        ("icon: ruin", "icon: ruinn", "unknown-name", 10, "Did you mean ruin?"),
        ("H: hills", "H: desert", "unknown-result", 5, "does not know the terrain 'desert'"),
        ("stock: contents", "stock: content", "unknown-table", 11, "Did you mean contents?"),
        ("((1d1+2))", "((boats))", "unknown-table", 9, "boats"),
        ("seed: fen", "journey: trek", "unknown-name", 12, "no journey is named 'trek'"),
        ("P P F F", "P" * 100, "too-large", 2, "99 columns"),
    ],
)
def test_a_mistake_is_reported_once_with_its_line_and_a_fix(fens, right, wrong, code, line, says):
    (problem,) = fens(MAP.replace(right, wrong)).problems()
    assert (problem["code"], problem["line"]) == (code, line) and says in problem["message"]


@pytest.mark.parametrize(
    "text", [MAP, MAP.split("places:")[0].replace("F S", "F F") + "stock: contents"]
)
def test_a_kept_hex_outlasts_a_new_seed(fens, text):
    folder = fens(text)
    before = key(folder)
    assert folder.run("map", "fens", "--keep", "0101", "--keep", "0202").exit_code == 0
    assert key(folder) == before
    kept = (folder.root / FILE).read_text("utf-8")
    assert set(text.splitlines()) <= set(kept.splitlines())
    after = key(folder.write({FILE: kept.replace("seed: fen\n", "") + "seed: other\n"}))
    assert after["0101"] == before["0101"] and after["0102"] != before["0102"]
    assert folder.run("map", "fens", "--keep", "0101").exit_code == 2


hexes = st.builds(Hex, st.integers(0, 30), st.integers(0, 30))


@given(hexes, hexes)
def test_a_line_steps_from_hex_to_touching_hex(start, end):
    line = through([start, end])
    assert (line[0], line[-1]) == (start, end)
    for here, there in pairwise(line):
        half_rows = 2 * (there.row - here.row) + here.column % 2 - there.column % 2
        assert (abs(there.column - here.column), abs(half_rows)) in {(0, 2), (1, 1)}


TEXT_MAPPER = """\
# A comment
0101 light-green grass
0201 green forest village "Eel: market"
0102 blue
0202 dust hill obelisk
0101-0202-0500 road
0102-0201 canyon
include gnomeyland.txt
"""


def test_a_text_mapper_map_is_imported_and_what_is_left_out_is_named(project):
    folder = project({"region.txt": TEXT_MAPPER})
    output = folder.run("import", "--from", "text-mapper", "region.txt").output
    found = [(each["terrain"], each["name"]) for each in key(folder, "region").values()]
    assert found == [("plains", ""), ("water", ""), ("forest", "Eel: market"), ("hills", "")]
    assert all(word in output for word in ("obelisk", "canyon", "include"))
    assert folder.problems() == []
    folder.write({"content/region.map.yaml": MAP})
    assert folder.run("import", "--from", "text-mapper", "region.txt").exit_code == 2


MANUAL = (REPOSITORY / "docs" / "maps.md").read_text("utf-8")
EXAMPLES = re.findall(r"(?s)```yaml\n(.*?)```", MANUAL)


@pytest.mark.parametrize("example", [text for text in EXAMPLES if "grid:" in text])
def test_the_maps_in_the_manual_are_sound(project, example):
    assert project({FILE: example}).problems() == []


def test_the_stock_and_the_journey_in_the_manual_suit_its_first_map(project):
    files = dict(re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", MANUAL))
    files["content/fens.map.yaml"] += "stock: finds\njourney: journey\n"
    assert project(files).problems() == []
