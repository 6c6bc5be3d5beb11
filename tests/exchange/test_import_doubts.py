"""An import follows what its source says, or says that it does not."""

import pytest

SKY = "d6,Result\n1-3,Rain\n4-6,Sun\n"


def test_a_draft_is_imported_with_a_warning(imported):
    page = "---\ndraft: true\n---\n| d2 | Sky |\n|-|-|\n| 1 | Rain %%acid%% |\n| 2 | Sun |"
    outcome = imported({"sky.md": page})
    assert outcome.table["rows"] == {"1": "Rain", "2": "Sun"}
    assert "this is a draft" in outcome.said


def test_an_instruction_above_a_sheet_is_followed_and_kept_whole(imported):
    outcome = imported({"sky.csv": f"Roll 2d6 and take the lower\n{SKY}"}, "--strict")
    assert outcome.code == 0, outcome.said
    assert outcome.table["roll"] == "2d6kl1"
    assert outcome.table["title"] == "Roll 2d6 and take the lower"


def test_the_marks_of_a_code_block_are_no_title(imported):
    assert imported({"sky.csv": f"```csv\n{SKY}```\n"}).table["title"] == "Sky"


def test_a_title_between_pasted_tables_is_not_joined_to_a_row(imported):
    tables = imported("Loot\n1) rope\n2) sack\n3) pole\nBeasts\n1) rat\n2) bat\n3) cat\n").tables
    assert (tables["loot"]["rows"]["3"], tables["beasts"]["rows"]["1"]) == ("pole", "rat")


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.csv", "d4,Result\n1,Rain\n2,\n3,Sun\n4,Fog", "gives no text"),
        ("a.csv", "d2,Result\n1,Rain\n2,#REF!", "spreadsheet's error"),
        ("a.csv", "d2,Result\n1,Rain\n2,ditto", "ditto mark"),
        ("a.csv", "Result,Cumulative %\nRain,60\nSun,90\nFog,100", "its own share"),
        ("a.txt", "Roll two six-sided dice\n1-4 Rope\n5-8 Sack\n9-12 Pole", "says 2d6"),
        ("a.txt", "Sky\nRain (50%)\nSun (30%)\nFog (20%)", "their own odds"),
        ("a.txt", "NAMES\nAl\nBo\nCy\n\nJOBS\nsmith\ncook\nthief", "'JOBS' follows an empty line"),
    ],
)
def test_a_doubt_is_said(imported, name, text, said):
    outcome = imported({name: text})
    assert outcome.code == 0
    assert said in outcome.said


def test_the_tables_of_a_page_with_secrets_stay_secret(imported):
    page = '| d2 | Find |\n|-|-|\n| 1 | Ring <span class="secret">of woe</span> |\n| 2 | Rope |'
    outcome = imported({"finds.md": page})
    assert outcome.table["secret"] == "true"
    assert "imported as secret" in outcome.said
