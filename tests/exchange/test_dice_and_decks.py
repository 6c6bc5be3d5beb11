"""Fate, exploding, rerolled and counted dice, and decks, to and from other tools."""

import json
from fractions import Fraction

import pytest

from wardenpress.dice import parse_dice
from wardenpress.exchange.formula import FOUNDRY, formula
from wardenpress.exchange.importing.foundry.formulas import roll_of

from .other_tools import export, foundry, obsidian, roll20

DECK = "roll: cards+jokers\nrows: {A-10: calm, J-K: foe, Joker: doom}"
TABLES = {
    "fate": "roll: 4dF\nrows: {0 or less: a, 1+: b}",
    "burst": "roll: d6!\nrows: {1-5: a, 7+: b}",
    "again": "roll: 2d6r1\nrows: {2-7: a, 8+: b}",
    "pool": "roll: 5d6>=5\nrows: {0: a, 1+: b}",
    "both": "roll: 2d4r1kh1\nrows: {1: a, 2+: b}",
    "deck": DECK,
}


@pytest.mark.parametrize(
    ("tool", "file", "spelt"),
    [
        ("foundry", "t.json", "[[/r 4dF]] [[/r 1d6x]] [[/r 2d6r1]] [[/r 5d6cs>=5]]"),
        ("roll20", "tables.txt", "4dF 1d6! 2d6ro1 5d6>5"),
        ("obsidian", "t.md", "`dice: 4dF` `dice: 1d6!i` `dice: 2d6r=1` `dice: 5d6>=5`"),
    ],
)
def test_each_tool_gets_its_own_spelling(project, tool, file, spelt):
    folder = project({"tables/t.yaml": "rows: [((4dF)) ((d6!)) ((2d6r1)) ((5d6>=5))]"})
    text = (export(folder, tool)[0] / file).read_text("utf-8")
    assert spelt in text.replace("<%%91%%>", "").replace("<%%93%%>", "")


def test_faces_are_renumbered_for_dice_that_count_from_zero():
    assert formula(parse_dice("3d10>=7", True), FOUNDRY) == "3d10cs>=8"
    assert formula(parse_dice("2d10r0", True), FOUNDRY) == "2d10r1-2"


@pytest.mark.parametrize("read", [foundry, roll20, obsidian])
def test_decks_and_dice_with_two_rules_keep_their_odds(project, read):
    files = {"deck": DECK, "both": TABLES["both"], "t": "rows: [((2d2r1kh1))]"}
    folder = project({f"tables/{name}.yaml": text for name, text in files.items()})
    output, said = export(folder, read.__name__)
    tables = read(output)
    assert tables["deck"] == {
        "calm": Fraction(40, 54),
        "foe": Fraction(12, 54),
        "doom": Fraction(2, 54),
    }
    assert tables["both"]["a"] == Fraction(1, 256)
    assert {"1": Fraction(1, 16), "2": Fraction(15, 16)} in tables.values()
    assert "deck: its cards" in said


def test_foundry_draws_each_card_once(project):
    output, _ = export(project({"tables/deck.yaml": DECK}), "foundry")
    table = json.loads((output / "deck.json").read_text("utf-8"))
    assert (table["formula"], table["replacement"]) == ("1d54", False)
    assert [each["range"] for each in table["results"]] == [[n, n] for n in range(1, 55)]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        *[(each, "1d6!") for each in ("1d6x", "1d6x6", "1d6x>=6", "1d6!", "1d6!!", "1d6!>6")],
        *[(each, "2d6r1") for each in ("2d6r1", "2d6r=1", "2d6r<2", "2d6ro1", "2d6ro<1")],
        *[(each, "5d6>=5") for each in ("5d6cs>=5", "5d6cs>4", "5d6>5")],
        ("4df + 1", "4dF+1"),
        ("2d6r10", "2d6r10"),
        ("4d6!!kh3", "4d6!kh3"),
    ],
)
def test_other_spellings_are_read(theirs, ours):
    assert roll_of(theirs) == ours


@pytest.mark.parametrize("theirs", ["1d6x5", "1d6xo", "4d6xkh3", "4d6!kh3", "2d6rr1", "2d6r<3"])
def test_dice_that_we_lack_are_not_misread(theirs):
    with pytest.raises(ValueError, match="not dice"):
        parse_dice(roll_of(theirs))


def test_our_json_holds_them_all(project, imported):
    folder = project({f"tables/{name}.yaml": text for name, text in TABLES.items()})
    text = (export(folder, "json")[0] / "tables.json").read_text("utf-8")
    back = imported({"tables.json": text}, "--strict")
    assert back.code == 0, back.said
    assert back.tables["deck"]["roll"] == "cards+jokers"
    assert (export(back.folder, "json")[0] / "tables.json").read_text("utf-8") == text


@pytest.mark.parametrize(
    ("sheet", "roll", "rows"),
    [
        ("Card,Omen\nA,a\n2-10,b\nJ-K,c", "cards", ["A", "2-10", "J-K"]),
        ("Suit,Omen\n♣,a\n♦,b\n♥,c\n♠,d\nJoker,e", "cards+jokers", [*"♣♦♥♠", "Joker"]),
        (
            ",Red,Black\nA-9,a,b\n10-K,c,d",
            "cards",
            ["Red A-9", "Black A-9", "Red 10-K", "Black 10-K"],
        ),
        ("2d6cs>=5,Omen\n0,a\n1,b\n2,c", "2d6>=5", [*"012"]),
    ],
)
def test_spreadsheets(imported, sheet, roll, rows):
    outcome = imported({"omens.csv": sheet}, "--strict")
    assert outcome.code == 0, outcome.said
    assert (outcome.table["roll"], list(outcome.table["rows"])) == (roll, rows)
