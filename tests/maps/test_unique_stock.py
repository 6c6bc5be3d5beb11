"""A unique table repeats no row on a map until its rows run out."""

import pytest

LEGEND = "legend: {P: plains, F: forest}\nstock: finds\n"


def stocked(project, tables, more="", first="P"):
    grid = f"grid: |\n  {first} P P P P F\n" + "  P P P F F F\n" * 3
    folder = project({"content/m.map.yaml": grid + LEGEND + more, "tables/finds.yaml": tables})
    return folder, key_of(folder)


def key_of(folder):
    return {each["hex"]: each["text"] for each in folder.json("map", "m")["hexes"]}


def rows(count):
    return f"unique: true\nrows: {[f'row {n}' for n in range(count)]}"


def changes(before, after):
    return sum(before[at] != after[at] for at in before)


@pytest.mark.parametrize("count", [10, 23, 24, 40])
@pytest.mark.parametrize("above", ["", "rows: [((marks))]\n---\nid: marks\n"])
def test_no_row_repeats_while_another_is_unused(project, above, count):
    _, key = stocked(project, above + rows(count))
    assert len(set(key.values())) == min(count, 24)
    assert all(text.startswith("row") for text in key.values())


@pytest.mark.parametrize("count", [10, 23, 40])
def test_a_new_place_changes_one_other_hex_at_most(project, count):
    _, before = stocked(project, rows(count))
    for at in list(before)[:8]:
        _, after = stocked(project, rows(count), f"places: {{'{at}': {{name: Inn, text: Ale}}}}")
        assert changes(before, after) <= 2
        assert len(set(after.values()) - {"Ale"}) == min(count, 23)


def test_a_kept_hex_keeps_its_row_to_itself(project):
    folder, before = stocked(project, rows(23))
    assert folder.run("map", "m", "--keep", "0101").exit_code == 0
    assert key_of(folder) == before


def test_a_new_terrain_changes_few_hexes(project):
    cells = [[f"plain {n}", f"wood {n}"] for n in range(8)]
    table = f"unique: true\nchoice: terrain\ncolumns: [Plains, Forest]\nrows: {cells}"
    (_, before), (_, after) = stocked(project, table), stocked(project, table, first="F")
    assert len(set(before.values())) == len(set(after.values())) == 16
    assert changes(before, after) <= 8


def test_empty_rows_and_other_tables_fall_as_they_would_without_it(project):
    table = "roll: d6\nrows: {1-3: '', 4: a ((d99)), 5: b ((d99)), 6: c ((d99))}"
    (_, plain), (_, unique) = stocked(project, table), stocked(project, f"unique: true\n{table}")
    assert [text[1:] for text in unique.values()] == [text[1:] for text in plain.values()]
    assert {text[0] for text in list(filter(None, unique.values()))[:3]} == set("abc")
