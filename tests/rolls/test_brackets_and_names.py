"""Brackets within a sum, and rows that are read by their names."""

import json

import pytest
from roll_language import TABLES

GUESTS = "rows: {The Passenger: a ticket, Half-Orc: an axe, Dressed as King: a crown, Who: a box}"


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("(((1d1+2)*3)) gp", "9 gp"),
        ("((3*(1d1+2))) and (((1d1+1)*2*(2+1)))", "9 and 12"),
        ("((((1d1 + 2) * 3 + 1) / 2))", "5"),
        ("((10-(1d1+2))), ((-(1d1+2))), (((1d1+2)x3)), ((3 x (1d1 + 2)))", "7, -3, 9, 9"),
        ("((2d1 as n)) (((n + 1) * (n + 2) as m)) ((m))", "2 12 12"),
        ("(((1d1 + 1) x one))", "ash and ash"),
        ("((bonus at (6d1 + 1) * 2))", "+1"),
        ("(((1d1))) (((one)) or ((one))) ((((1d1+2)*3)))", "(1) (ash or ash) (9)"),
        ("((rain (light) | rain (light)))", "rain (light)"),
        ("*wet*(ish) (((1d1+2)*3))", "wet(ish) 9"),
        ("((guests at The Passenger)), ((guests at half-orc))", "a ticket, an axe"),
        ('((guests at "Dressed as King" as it)) ((it))', "a crown a crown"),
        ('((one as who)) ((guests at "Who"))', "ash a box"),
    ],
)
def test_a_cell_gives(project, cell, text):
    own = {"one": "rows: [ash]", "guests": GUESTS, "t": json.dumps({"rows": [cell]})}
    folder = project(TABLES | {f"tables/{name}.yaml": each for name, each in own.items()})
    assert folder.problems() == []
    assert folder.json("roll", "t")["rolls"][0]["text"] == text


def test_a_page_keeps_the_brackets_that_a_sum_needs(project):
    page = "Take (((1d6+2)*3)), ((9 - (2 + (1 * 4)))) and ((guests at Half-Orc))."
    folder = project({"content/index.md": page, "tables/guests.yaml": GUESTS})
    html = (folder.build("--no-pdf", "--strict") / "index.html").read_text("utf-8")
    for words in (" + 2) × 3", "9 − (2 + 1 × 4)", ", in the row for Half-Orc"):
        assert words in html
