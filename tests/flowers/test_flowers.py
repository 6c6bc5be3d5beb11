"""A hex flower is checked, rolled, counted, exported and printed."""

import json
import re
from fractions import Fraction

import pypdfium2
import pytest
from flower_sample import SKY, THROWS, after


@pytest.fixture
def game(project):
    return project({"tables/sky.yaml": SKY})


def shares(game, name="sky"):
    return [Fraction(row["chance"]) for row in game.json("odds", name)["rows"]]


def test_each_roll_moves_on_from_the_last(game):
    at, made = 5, set()
    for roll in game.json("roll", "sky", "-n", 4000, "--seed", "1")["rolls"]:
        made.add((at, sum(roll["faces"])))
        at = after(at, sum(roll["faces"]))
        assert (roll["total"], roll["text"]) == (at, f"Sky {at}")
    assert len(made) > 200


def test_the_odds_are_the_shares_that_a_further_roll_leaves_unchanged(game):
    before, then = shares(game), [0] * 19
    for at, share in enumerate(before, 1):
        for total in THROWS:
            then[after(at, total) - 1] += share / 36
    assert then == before
    assert sum(before) == 1


def test_a_table_replaces_moves_dice_and_edges(game):
    game.write({"tables/sky.yaml": SKY + "moves: {7: stay}\nedges: {1: {south: 19}}"})
    at = 5
    for roll in game.json("roll", "sky", "-n", 300, "--seed", "1")["rolls"]:
        total = sum(roll["faces"])
        at = at if total == 7 else 19 if (at, total) == (1, 6) else after(at, total)
        assert roll["total"] == at
    own = "move_dice: d2\nmoves: {N: 1, NE: 2}\nedges: {19: {N: 1, NE: 14}}"
    assert shares(game.write({"tables/sky.yaml": SKY + own})) == [Fraction(1, 19)] * 19


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (SKY.replace("  - Sky 19\n", ""), 22, "no row for 19"),
        (SKY + "  - More", 24, "20 can never come up on a flower"),
        (SKY.replace("start: 5", "start: 20"), 3, "between 1 and 19"),
        (SKY + "moves: {2-12: N}", 24, "no roll ever reaches hexes 1–4"),
        (SKY + "moves: {7: east}", 24, "'east' is not a move"),
        (SKY + "moves: {7: N, 6-7: S}", 24, "claimed by two moves"),
        (SKY + "moves: {1: N}", 24, "can never come up on 2d6"),
        (SKY + "move_dice: d6\nmoves: {1-4: N}", 25, "no move for 5-6"),
        (SKY + "edges: {19: {S: stay, SE: stay, SW: stay}}", 24, "from hex 19, the marker never"),
        (SKY + "unique: true", 24, "does not go with a flower"),
        ("start: 2\nrows: [a, b]", 1, "needs roll: flower"),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else "",
)
def test_check_names_the_fault_and_its_line(game, text, line, message):
    (problem,) = game.write({"tables/sky.yaml": text}).problems()
    assert (problem["line"], message in problem["message"]) == (line, True), problem


def test_a_hex_that_is_never_left_takes_the_whole_long_run(game):
    game.write({"tables/sky.yaml": SKY + "edges: {19: {S: stay, SE: stay, SW: stay}}"})
    assert shares(game) == [0] * 18 + [1]


def test_other_tools_get_the_long_run_and_our_json_gets_the_flower(game):
    game.write(
        {"tables/sky.yaml": SKY + "moves: {7: stay}", "tables/day.yaml": "text: ((sky as s)) ((s))"}
    )
    assert "no memory" in game.run("export", "--to", "foundry").output
    (file,) = (game.root / "export").rglob("*sky.json")
    table = json.loads(file.read_text())
    counts = [high - low + 1 for low, high in (each["range"] for each in table["results"])]
    assert table["formula"] == "1d1000"
    assert all(abs(n - 1000 * share) < 1 for n, share in zip(counts, shares(game), strict=True))
    game.run("export", "--to", "json", "sky")
    assert game.run("import", "export/json/tables.json", "--into", "back").exit_code == 0
    assert shares(game, "back/sky") == shares(game)


def test_paper_has_the_flower_and_its_rose(game, pdfs):
    long = SKY.replace("Sky 3", "A sky that takes far too many words to tell of in one hex")
    screen = "title: S\npanels: 1\npapers: [a4]\nblocks: [sky, long]"
    game.write({"tables/long.yaml": long, "content/s.screen.yaml": screen})
    (file,) = (game.build("--strict") / "print").glob("s-*a4.pdf")
    text = " ".join(pypdfium2.PdfDocument(file)[0].get_textpage().get_text_range().split())
    assert text.count("10–11") == 2
    assert "to tell of in one hex" in text
    # The first flower stands in for its rows.
    assert len(re.findall(r"Sky 17", text)) == 3
