"""An author can see how each table was read, and is told where that is in doubt."""

import re
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pages.reading import html_of

from wardenpress.model.row_odds import without_overlaps
from wardenpress.read.page.file import read_page

D6 = "| d6 | Size |\n|-|-|\n| 1-3 | Farm |\n| 4-6 | City |\n"
LOWER = f"# Towns\n\nRoll 2d6 and take the lower die.\n\n{D6}"


def names(text):
    return {table.id: table.title for table in read_page("content/p.md", text).tables}


def test_check_lists_dice_columns_and_why(project):
    sky = "| d2 | Day | Night |\n|-|-|-|\n| 1 | Sun | Stars |\n| 2 | Rain | Fog |"
    folder = project({"content/a.md": LOWER, "content/sky.md": sky})
    towns, sky = folder.json("check")["tables"]
    assert (towns["roll"], towns["columns"]) == ("2d6kl1", ["Size"])
    assert "text above" in towns["why"]
    assert (sky["read"], sky["columns"]) == ("pick", ["Day", "Night"])
    listing = folder.run("check", "--tables").output
    assert f"content/sky.md:1: sky/sky: d2, pick: Day | Night\n  {sky['why']}" in listing
    assert [row["chance"] for row in folder.json("odds", "a/towns")["rows"]] == ["3/4", "1/4"]


@pytest.mark.parametrize(
    "page",
    [
        f"Qzz 2d6 wrrb.\n\n<!-- id: kept -->\nHERE{D6}",
        "Roll twice.\n\nHERE| d2 | Brr | Frr |\n|-|-|-|\n| 1 | Oak | ford |\n| 2 | Ash | ham |",
        "Roll a d3.\n\nHERE- Ash\n- Bay\n- Box",
    ],
)
def test_each_line_that_a_warning_offers_settles_it(page):
    [warning] = read_page("content/p.md", page.replace("HERE", "")).summary.problems
    lines = re.findall("<!--.*?-->", warning.hint)
    assert lines
    for line in lines:
        settled = read_page("content/p.md", page.replace("HERE", f"{line}\n"))
        assert not settled.summary.problems
        assert ("id: kept" in page) == any(table.id == "kept" for table in settled.tables)


@pytest.mark.parametrize(
    ("ranges", "chances", "code"),
    [
        (("1-4", "4-6"), {"a": "1/2", "b": "1/2"}, "overlap"),
        (("1-6", "3"), {"a": "5/6", "b": "1/6"}, "overlap"),
        (("1-2", "4-6"), {"a": "1/3", "b": "1/2", "No result": "1/6"}, "gap"),
    ],
)
def test_odds_of_a_faulty_table_are_those_of_its_rolls(project, ranges, chances, code):
    page = "| d6 | X |\n|-|-|\n| {} | a |\n| {} | b |".format(*ranges)
    folder = project({"content/p.md": page})
    odds = folder.json("odds", "p/p")
    listed = {row["text"]: row["chance"] for row in odds["rows"]}
    assert listed | ({"No result": odds["no_result"]} if "no_result" in odds else {}) == chances
    rolls = folder.json("roll", "p/p", "-n", 200, "--seed", 1)["rolls"]
    faces = Counter({roll["total"]: roll["text"] for roll in rolls}.values())
    assert {text: str(Fraction(count, 6)) for text, count in faces.items()} == chances
    assert f"warning[{code}]" in folder.run("odds", "p/p").stderr


@given(st.lists(st.tuples(st.integers(1, 12), st.integers(0, 6)), max_size=6))
def test_each_total_goes_to_the_one_range_that_starts_last(starts):
    claims = [(low, low + more, row) for row, (low, more) in enumerate(starts)]
    rows = without_overlaps([((low, high),) for low, high, _ in claims])
    for total in range(20):
        holders = [i for i, spans in enumerate(rows) for a, b in spans if a <= total <= b]
        claimants = sorted(each for each in claims if each[0] <= total <= each[1])
        assert holders == [row for *_, row in claimants[-1:]]


def test_tables_under_one_heading_are_told_apart_and_keep_their_ids():
    assert names(f"## Towns\n\nIn the hills:\n\n{D6}\nBy the sea:\n\n{D6}") == {
        "p/towns-size": "Towns: Size (In the hills)",
        "p/towns-size-2": "Towns: Size (By the sea)",
    }
    assert len(set(names("## Towns\n\n" + f"{D6}\n" * 4).values())) == 4


def test_tables_of_every_form_take_their_ids_in_the_order_of_the_page():
    tabs = "d6\tSize\n1-3\tHut\n4-6\tHall\n"
    source = read_page("content/p.md", f"## Towns\n\n{tabs}\n{D6}")
    assert [table.id for table in source.tables] == ["p/towns-size", "p/towns-size-2"]


def test_an_html_table_keeps_its_caption_spans_and_anchor():
    html = html_of(
        '<table id="loot"><caption>Loot</caption><tr><th>d4<th>Find<th>Where'
        '<tr><td>1-3<td>Dust<td rowspan="2">Here<tr><td>4<td onclick="x()">Gold</table> After'
    )
    assert re.sub("<[^>]*>|\n", " ", html).split()[-6:] == [
        "1-3",
        "Dust",
        "Here",
        "4",
        "Gold",
        "After",
    ]
    assert all(each in html for each in ('id="loot"', "Loot", 'rowspan="2"', 'data-row="1"'))
    assert "onclick" not in html


def test_dice_roller_calls_are_rolled(project):
    folder = project(
        {
            "content/wild/beasts.md": "| Bird |\n|-|\n| rooks |\n| owls |\n\n^birds\n\n"
            "Look: `dice: 2[[#^birds]]|nodice`",
            "content/road.md": "| `dice: 1d2` | Who |\n|-|-|\n"
            "| 1 | `dice: 1d4` of `dice: [[beasts#^birds]]` |\n| 2 | `dice: [[Beasts^birds]]` |",
        }
    )
    assert folder.problems() == []
    texts = {
        roll["text"] for roll in folder.json("roll", "road/road", "-n", 200, "--seed", 1)["rolls"]
    }
    counts = ("", "1 of ", "2 of ", "3 of ", "4 of ")
    assert texts == {count + bird for count in counts for bird in ("rooks", "owls")}


@pytest.mark.parametrize(
    ("said", "rows", "roll", "is_doubted"),
    [
        ("Roll a d4 and a d6 and add them together.", ("2-5", "6-10"), "d4+d6", False),
        ("Roll 1d8 and 1d12. Use the total.", ("2-9", "10-20"), "1d8+1d12", False),
        ("Roll 2d6 with disadvantage (3d6, drop the highest).", ("2-6", "7-12"), "3d6kl2", False),
        ("Roll 2d6 with advantage: 3d6, drop the lowest.", ("2-6", "7-12"), "3d6kh2", False),
        ("Roll 2d6 with advantage.", ("2-6", "7-12"), "2d6", True),
        ("Roll 1d6, rerolling 1s.", ("1-2", "3-6"), "1d6", True),
        ("Roll an exploding d6.", ("1-2", "3-6"), "d6", True),
        ("Roll 1d6, and reroll duplicates.", ("1-2", "3-6"), "1d6", False),
        ("Roll 1d6; elves may reroll ones.", ("1-2", "3-6"), "1d6", False),
    ],
)
def test_a_rule_above_a_table_is_followed_or_reported(said, rows, roll, is_doubted):
    page = "{}\n\n| Total | Find |\n|-|-|\n| {} | Rope |\n| {} | Gold |".format(said, *rows)
    source = read_page("content/p.md", page)
    assert source.tables[0].roll == roll
    assert [each.code for each in source.summary.problems] == ["guessed"] * is_doubted
