from itertools import combinations, product
from math import dist, sqrt

import pytest
import yaml

from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.text_mapper import map_yaml
from wardenpress.model.maps.grid import parse_hex


def read(text):
    warnings = FileWarnings("t")
    keys = yaml.load(map_yaml(text, "T", warnings), yaml.CBaseLoader)
    return keys, " ".join(each.message for each in warnings.problems)


@pytest.mark.parametrize(
    "line",
    [
        '0101 swamp village "Eel #2"',
        '0101 "Eel #2" swamp village',
        '0101 swamp "Eel #2" 20 rotate(30) village',
        "01.01 swamp village “Eel #2”",
        '0101 swamp name="Eel #2" village # forest "Old name"',
    ],
)
def test_words_and_labels_come_in_any_order(line):
    keys, said = read(line)
    assert keys["legend"] == {"S": "swamp"}
    assert (keys["places"], said) == ({"0101": {"name": "Eel #2", "icon": "village"}}, "")


def test_a_line_that_is_not_understood_is_quoted():
    _, said = read("0101 forest\n102 water")
    assert said == "lines that start with no hex number, such as 0102, are left out: 102 water"


def test_wide_numbers_are_moved_if_they_can_be():
    keys, said = read('100.01 water "Bay"\n101.01 forest\n100.01-101.01 road')
    assert (keys["places"], keys["roads"]) == ({"0201": {"name": "Bay"}}, ["0201-0301"])
    assert "is now" in said
    with pytest.raises(CannotImport, match=r"hex 100\.01 is beyond"):
        read("0101 forest\n100.01 water")


@pytest.mark.parametrize(("horizontal", "swapped"), [*product([False, True], repeat=2)])
def test_hexes_keep_their_neighbours(horizontal, swapped):
    def centre(x, y):
        line, along = (y, x) if horizontal else (x, y)
        return line * sqrt(3) / 2, along + line % 2 * (0.5 if swapped else -0.5)

    hexes = [*product(range(4), range(1, 4))]
    lines = [f'{x:02}{y:02} forest "{x}{y}"' for x, y in hexes]
    lines += ["option horizontal"] * horizontal + ["option swap-even-odd"] * swapped
    places = read("\n".join(lines))[0]["places"]
    cubes = {tuple(map(int, each["name"])): parse_hex(at).cube for at, each in places.items()}
    for a, b in combinations(hexes, 2):
        assert (dist(cubes[a], cubes[b]) < 1.5) == (dist(centre(*a), centre(*b)) < 1.1)
