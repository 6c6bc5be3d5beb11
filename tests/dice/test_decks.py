import pytest

from wardenpress.dice import RangeError
from wardenpress.dice.decks import deck_named

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")


def cards(deck, label):
    named = deck_named(deck)
    return [card for low, high in named.parse(label) for card in named.cards[low - 1 : high]]


@pytest.mark.parametrize(
    ("deck", "labels", "expected"),
    [
        ("cards", ["Queen of Spades", "Q♠", "q ♠️", "QS", "♠Q"], ["Queen of Spades"]),
        ("cards", ["A", "Aces", "ace", "1"], [f"Ace of {suit}" for suit in SUITS]),
        ("cards", ["Red 7", "red sevens", "7♦, 7♥"], ["7 of Diamonds", "7 of Hearts"]),
        ("cards", ["K-A of Clubs", "K–A♣", "K♣ or A♣"], ["Ace of Clubs", "King of Clubs"]),
        ("cards+jokers", ["Joker", "Jokers"], ["Red Joker", "Black Joker"]),
        ("tarot", ["The Tower", "tower", "XVI"], ["The Tower"]),
        ("tarot", ["Knight of Coins"], ["Knight of Pentacles"]),
        ("major-arcana", ["0-1", "The Fool to The Magician"], ["The Fool", "The Magician"]),
    ],
)
def test_each_spelling_names_its_cards(deck, labels, expected):
    assert [cards(deck, label) for label in labels] == [expected] * len(labels)


@pytest.mark.parametrize("label", ["", "11", "K-2", "Joker", "Queen of Cups", "Red Spades", "of"])
def test_what_is_no_card_is_refused(label):
    with pytest.raises(RangeError):
        cards("cards", label)


@pytest.mark.parametrize(
    ("deck", "rows", "chances"),
    [
        ("cards", "{A: a, 2-10: b, J-K: c}", ["1/13", "9/13", "3/13"]),
        (
            "cards + jokers",
            "{Red: a, ♣: b, Spades: c, Joker: d}",
            ["13/27", "13/54", "13/54", "1/27"],
        ),
        ("Tarot", "{Major arcana: a, A-10: b, Court cards: c}", ["11/39", "20/39", "8/39"]),
    ],
)
def test_odds_are_those_of_a_full_deck(project, deck, rows, chances):
    folder = project({"tables/t.yaml": f"roll: {deck}\nrows: {rows}"})
    assert [row["chance"] for row in folder.json("odds", "t")["rows"]] == chances


@pytest.mark.parametrize(
    ("table", "code", "says"),
    [
        ("roll: cards\nrows: {2-10: a, J-K: b}", "gap", "no row for Ace."),
        ("roll: cards\nrows: {Red: a, ♣: b, 2-K♠: c}", "gap", "no row for Ace of Spades"),
        ("roll: cards\nrows: {A-J: a, J-K: b}", "overlap", "Jack of Clubs is claimed"),
        ("roll: cards\nrows: {Red: a, Clubs: b, Spaids: c}", "bad-range", "Did you mean Spades?"),
        ("roll: cards\nmodifier: [0, 0]\nrows: {A-K: a}", "bad-value", "draws cards"),
        ("roll: card\nrows: [a]", "bad-dice", "Did you mean cards?"),
        ("roll: d6!\nrows: {1-5: a, 7-11: b}", "gap", "open the last row"),
        ("roll: d6!\nrows: {1-5: a, 6: b, 7+: c}", "unreachable", "6 can never come up"),
        ("roll: 4dF\nrows: {-3..0: a, 1-4: b}", "gap", "no row for -4"),
    ],
)
def test_coverage_is_checked(project, table, code, says):
    (problem,) = project({"tables/t.yaml": table}).problems()
    assert problem["code"] == code and says in problem["message"]


def test_every_card_is_drawn_once(project):
    folder = project({"tables/t.yaml": "roll: cards\nrows: {Red: r, Black: b}"})
    *drawn, last = folder.json("roll", "t", "-n", 53, "--seed", 1)["rolls"]
    assert sorted(roll["card"] for roll in drawn) == sorted(deck_named("cards").cards)
    assert {r["text"] for r in drawn if r["card"].endswith(("Hearts", "Diamonds"))} == {"r"}
    assert last["text"] == "(empty)"
