import textwrap

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

MARSH = """\
Marsh Encounters
2d6 Encounter
2 A heron that speaks
3–5 2d4 eel ﬁshers, who carry
10 baskets and a lamp
6 - 8 Nothing but midges for
9 miles
9-11
Lights on the water
12 3 drowned monks

Roll again at night.
"""


def test_text_from_a_pdf(imported):
    outcome = imported(MARSH, "--strict")
    assert outcome.code == 0, outcome.said
    assert outcome.tables == {
        "marsh-encounters": {
            "title": "Marsh Encounters",
            "roll": "2d6",
            "columns": ["Encounter"],
            "rows": {
                "2": "A heron that speaks",
                "3–5": "2d4 eel fishers, who carry 10 baskets and a lamp",
                "6 - 8": "Nothing but midges for 9 miles",
                "9-11": "Lights on the water",
                "12": "3 drowned monks",
            },
            "note": "Roll again at night.",
        }
    }


@settings(max_examples=50, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.lists(
            st.sampled_from(["old men", "2 wolves", "3 rats", "10 gp", "by", "1d6 ants"]),
            max_size=9,
        ),
        min_size=6,
        max_size=6,
    ),
    st.integers(14, 40),
    st.sampled_from(["", ".", ")", ":"]),
)
def test_any_wrapping_gives_the_same_rows(imported, phrases, width, mark):
    texts = [" ".join(["Some", *each, "here"]) for each in phrases]
    rows = (f"{n}{mark} {text}" for n, text in enumerate(texts, 1))
    pasted = "\n".join(line for row in rows for line in textwrap.wrap(row, width))
    assert list(imported(f"d6 Result\n{pasted}").table["rows"].values()) == texts


@pytest.mark.parametrize(
    "text",
    [
        "1 Axe\n2 Bow\n3 Club\n4 Dart",
        "1 Axe\r\n\r\n2 Bow\r\n\r\n3 Club\r\n\r\n4 Dart\r\n",
        "Arms (d4)\n1. Axe\n2. Bow\n3. Club\n4. Dart",
        "d4\nArms\n1\nAxe\n2\nBow\n3\nClub\n4\nDart",
        "d4 Arms d4 Arms\n1 Axe 3 Club\n2 Bow 4 Dart",
        "1 Axe 2 Bow 3 Club 4 Dart",
        "Roll a d4 each night.\n1 Axe\n2 Bow\n3 Club\n4 Dart",
        "• Axe\n• Bow\n• Club\n• Dart",
        "d4\tArms\n1\tAxe\n2\tBow\n3\tClub\n4\tDart",
        "d4,Arms\n1,Axe\n2,Bow\n3,Club\n4,Dart",
        "| d4 | Arms |\n|-|-|\n| 1 | Axe |\n| 2 | Bow |\n| 3 | Club |\n| 4 | Dart |",
    ],
)
def test_standard_input_is_known_by_its_look(imported, text):
    outcome = imported(text, "--name", "arms", "--strict")
    assert outcome.code == 0, outcome.said
    assert outcome.tables["arms"]["roll"] == "d4"
    assert outcome.table["rows"] == {"1": "Axe", "2": "Bow", "3": "Club", "4": "Dart"}


def test_columns_that_line_up_are_kept_apart(imported):
    text = """\
d4   Beast      Habit
1-3  Giant      Sleeps in
     otter      boats
4    Pike       Sulks"""
    table = imported(text).table
    assert table["rows"] == {"1-3": ["Giant otter", "Sleeps in boats"], "4": ["Pike", "Sulks"]}


def test_a_percentile_table_and_a_d66(imported):
    assert (
        imported("01-60 A\n61-99 B\n00 C").folder.json("odds", "pasted")["rows"][2]["chance"]
        == "1/100"
    )
    assert imported("11-16 A\n21-46 B\n51-66 C").table["roll"] == "d66"


def test_two_tables_in_one_paste(imported):
    tables = imported("Sky\nd4 Result\n1-2 Sun\n3-4 Fog\n\nWind\nd2 Result\n1 Calm\n2 Gale").tables
    assert {name: list(table["rows"].values()) for name, table in tables.items()} == {
        "sky": ["Sun", "Fog"],
        "wind": ["Calm", "Gale"],
    }


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("d6\n1 Axe\n2 Bow\n4 Club\n5 Dart\n6 Net", "gap"),
        ("d4\n1 A\n2 B\n2 C\n3 D\n4 E", "overlap"),
    ],
)
def test_a_fault_is_not_taken_for_a_wrapped_line(imported, text, code):
    assert f"error[{code}]" in imported(text).said


def test_guesses_are_reported(imported):
    outcome = imported("d4\n1-2 Eel fish-\nermen with\n30 GP\n3 Bo\xad\nats\n4 Half-\nOrcs")
    assert list(outcome.table["rows"].values()) == [
        "Eel fishermen with 30 GP",
        "Boats",
        "Half-Orcs",
    ]
    assert "<stdin>:2: warning[guessed]: a word is joined here: fishermen" in outcome.said
    assert "<stdin>:4: warning[guessed]" in outcome.said


def test_markdown_gives_its_dice_tables_and_names_the_rest(imported):
    page = """
        # Fen

        ## Wetter

        | W4 | Himmel |
        | --- | --- |
        | **1.** | *Sonne* |
        | 2 oder mehr | a \\| b |

        ## Prices

        | Item | Cost |
        | --- | --- |
        | Rope | 5 |

        ## Finds

        | d4 | Find | d4 | Find |
        | --- | --- | --- | --- |
        | 1 | Axe | 3 | Club |
        | 2 | Bow | 4 | Dart |
    """
    outcome = imported({"fen.md": page})
    assert outcome.code == 0, outcome.said
    assert outcome.tables["wetter"]["rows"] == {"1": "*Sonne*", "2+": "a | b"}
    assert list(outcome.tables["finds"]["rows"].values()) == ["Axe", "Bow", "Club", "Dart"]
    assert "fen.md:12: warning[not-imported]" in outcome.said


def test_a_row_that_only_another_roll_column_reaches(imported):
    page = """
        | d6 Day | d6 Night | Meet |
        | --- | --- | --- |
        | 1-4 | 1 | Elk |
        | - | 2-5 | Bat |
        | 5-6 | 6 | Fox |
    """
    outcome = imported({"meet.md": page})
    assert outcome.code == 0, outcome.said
    assert [table["rows"] for table in outcome.tables.values()] == [
        {"1-4": "Elk", "5-6": "Fox"},
        {"1": "Elk", "2-5": "Bat", "6": "Fox"},
    ]


SIGNS, HOSTS = ["A pike", "1d4 eels", "A bell", "A boot"], ["Deaf", "Kind", "Drunk", "Dead"]


@pytest.mark.parametrize("heading", ["d4 {}", "{} (d4)", "\n1d4 {}:"])
@pytest.mark.parametrize("bullet", ["", "• "])
def test_plain_lists_under_their_dice_are_tables_of_their_own(imported, heading, bullet):
    lines = ["The Inn"]
    for title, rows in (("The sign shows…", SIGNS), ("The host is…", HOSTS)):
        lines += [heading.format(title), *(bullet + row for row in rows)]
    outcome = imported("\n".join(lines), "--strict")
    assert outcome.code == 0, outcome.said
    assert {
        name: (table["roll"][-2:], table["rows"]) for name, table in outcome.tables.items()
    } == {
        "the-sign-shows": ("d4", SIGNS),
        "the-host-is": ("d4", HOSTS),
    }


def test_a_list_that_is_a_row_short_is_reported(imported):
    outcome = imported("\n".join(["d4 Sign", *SIGNS[:3], "d4 Host", *HOSTS]))
    assert outcome.tables["host"]["rows"] == HOSTS
    assert "error[gap]" in outcome.said


def test_a_row_that_starts_with_dice_heads_nothing(imported):
    rows = ["Fog", "1d4 Wolves", *HOSTS]
    assert imported("\n".join(rows)).table["rows"] == rows
    assert imported("\n".join(["d6 Meet", "Fog", "d4 Wolves", *HOSTS])).table["roll"] == "d6"
