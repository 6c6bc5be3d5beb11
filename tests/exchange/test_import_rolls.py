"""Other tools' ways to ask for a further roll."""

import pytest


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("Roll twice", "((2 x again))"),
        ("*Roll again.*", "((again))"),
        ("Re-roll", "((again))"),
        ("Roll twice more on this table, ignoring this result", "((2 x again))"),
        ("Roll three times (reroll duplicates)", "((3 different again))"),
        ("Roll twice and combine", "((2 x again))"),
        ("Roll twice and take the worse", None),
        ("Roll again on the Gems table", None),
        ("Roll again at dawn", None),
        ("Roll", None),
    ],
)
def test_a_row_rolls_again_where_that_is_all_it_says(imported, text, cell):
    outcome = imported({"t.tsv": f"d4\tFind\n1\tJet\n2\tOpal\n3\tTin\n4\t{text}"}, "--strict")
    assert outcome.code == 0, outcome.said
    assert outcome.table["rows"]["4"] == (cell or text)
    assert ("roll again now do so" in outcome.said) == bool(cell)


def test_beside_other_text_it_stays_text(imported):
    rows = "d4,Find,Worth\n1,Jet,1\n2,Opal,2\n3,Roll again,doubled\n4,Roll twice,-"
    table = imported({"t.csv": rows}).table
    assert table["rows"]["3"] == ["Roll again", "doubled"]
    assert table["rows"]["4"] == ["((2 x again))", ""]


VAULT = {
    "Beasts.md": """
        | Bird |
        | --- |
        | rooks |
        | owls |

        ^birds

        | Name | Trade |
        | --- | --- |
        | Ada | smith |
        | Bo | cook |

        ^folk
    """,
    "road.md": """
        | dice: 1d4 | Meeting |
        | --- | --- |
        | 1 | `dice: 1d4` of `dice: [[beasts#^birds]]` |
        | 2 | `dice: 2d[[Bestiary/Beasts^folk]]\\|Trade` |
        | 3 | Then `dice: [[#^meet]]` |
        | 4 | `dice: [[lost#^loot]]` |

        ^meet
    """,
}


def test_dice_roller_calls_roll_the_imported_tables(imported):
    outcome = imported(VAULT)
    assert outcome.code == 0, outcome.said
    (birds,) = set(outcome.tables) - {"folk", "road"}
    assert outcome.tables[birds]["rows"] == {"1": "rooks", "2": "owls"}
    assert outcome.tables["road"]["rows"] == {
        "1": f"((1d4)) of (({birds}))",
        "2": "((2 x folk.Trade))",
        "3": "Then ((road))",
        "4": "lost#^loot",
    }
    assert "kept as text, and not rolled: lost#^loot" in outcome.said
    assert "1 warning" in outcome.said
