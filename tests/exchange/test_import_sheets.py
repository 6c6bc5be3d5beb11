import csv
import datetime
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from table_strategies import hostile_text
from workbooks import Percent, ods, packed, xlsx

CLEAN = 'd6,Loot\n1-3,Pièces d\'été\n4-5,"Gems, cut; rare"\n6,No\n'
ROWS = {"1-3": "Pièces d'été", "4-5": "Gems, cut; rare", "6": "No"}
CELLS = [["d6", "Loot"], ["1-3", "Pièces d'été"], ["4-5", "Gems, cut; rare"], [6, "No"]]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("d6,Loot", "D6,LOOT").encode(),
        CLEAN.replace("d6,Loot", "Roll,Result").encode(),
        CLEAN.replace("d6,Loot", "Range,Loot").replace("6,", "6.0,").encode(),
        CLEAN.replace("d6,Loot\n", "").encode(),
        CLEAN.replace("\n", ",,\n,,,\n\n").encode(),
        CLEAN.replace("1-3", '"=""1-3"""').encode(),
        f"Treasure\n\n{CLEAN}\nFrom the old book\n".encode(),
        'd6;Loot\n1-3;Pièces d\'été\n4-5;"Gems, cut; rare"\n6;No'.encode(),
        'sep=;\nd6;Loot\n1-3;Pièces d\'été\n4-5;"Gems, cut; rare"\n6;No'.encode(),
        "d6\tLoot\n1-3\tPièces d'été\n4-5\tGems, cut; rare\n6\tNo".encode(),
        'd6, Loot\n1-3, Pièces d\'été\n4-5, "Gems, cut; rare"\n6, No'.encode(),
        'Loot,d6\nPièces d\'été,1-3\n"Gems, cut; rare",4-5\nNo,6'.encode(),
        'From,To,Loot\n1,3,Pièces d\'été\n4,5,"Gems, cut; rare"\n6,,No'.encode(),
        '1,3,Pièces d\'été\n4,5,"Gems, cut; rare"\n6,6,No'.encode(),
        xlsx({"Sheet1": CELLS}),
        ods({"Sheet1": CELLS}),
        xlsx({"Empty": [], "Loot": [["Treasure"], [], *(["", *row] for row in CELLS)]}),
    ],
    ids=lambda data: repr(data[:24]) if data[:2] != b"PK" else "workbook",
)
def test_files_as_people_save_them_give_the_same_table(imported, data):
    outcome = imported({"loot.csv": data}, "--strict")
    assert outcome.code == 0, outcome.said
    assert (outcome.tables["loot"]["roll"], outcome.table["rows"]) == ("d6", ROWS)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(hostile_text, min_size=4, max_size=4), st.sampled_from(",;\t"))
def test_any_text_in_a_cell_is_kept(imported, texts, separator):
    texts = ["a{}z".format(text.replace("\r", "").replace("\0", "")) for text in texts]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("d4", "Result"), *enumerate(texts, 1)])
    assert list(imported({"t.csv": file.getvalue().encode()}).table["rows"].values()) == texts


@pytest.mark.parametrize("row", ["'Gems, cut'", "Gems\\, cut"])
def test_other_ways_to_quote_are_read_and_named(imported, row):
    outcome = imported({"t.csv": f"d2,Loot,Worth\n1,{row},5\n2,Coins,1\n"})
    assert outcome.table["rows"]["1"] == ["Gems, cut", "5"]
    assert "t.csv:2: warning[guessed]" in outcome.said


def test_the_first_quoted_cell_may_be_far_down(imported):
    rows = "".join(f"{n},A rather plain find,1\n" for n in range(1, 1000))
    table = imported({"t.csv": f'd1000,Loot,Worth\n{rows}1000,"Gems, cut",5\n'}).table
    assert table["rows"]["1000"] == ["Gems, cut", "5"]


def test_a_header_may_be_any_dice(imported):
    assert imported({"t.csv": "3d6x10,Gold\n30-90,Few\n100-180,Many"}).table["roll"] == "3d6x10"


def test_the_title_and_the_notes_are_kept(imported):
    table = imported({"t.csv": f"Treasure (d6)\nRoll once a room.\n{CLEAN}By Anon\n"}).table
    assert (table["title"], table["note"]) == ("Treasure", "Roll once a room. By Anon")


def test_it_says_which_encoding_it_chose_and_takes_another(imported):
    data = "d4,Τι\n1-2,Λύκος\n3-4,Αρκούδα".encode("cp1253")
    assert "--encoding" in imported({"t.csv": data}).said
    told = imported({"t.csv": data}, "--encoding", "windows-1253")
    assert "as cp1253" in told.said
    assert told.table["rows"] == {"1-2": "Λύκος", "3-4": "Αρκούδα"}
    assert imported({"t.csv": data}, "--encoding", "klingon").code == 2


@pytest.mark.parametrize(
    ("text", "code", "rows"),
    [
        ("d6,X\n1-2,A\n4-6,B", "gap", 2),
        ("d6,X\n1-3,A\n3-6,B", "overlap", 2),
        ("d4,X\n1,A\n2,B\n2,C\n3-4,D", "overlap", 4),
        ("d20,X\n1,A\n2,B\n3,C\n4,D\n5,E\n6,F", "gap", 6),
        ("d4,X\n1,A\n2,B\n3,C\n4,D\n5,E", "unreachable", 5),
        ("d6,X\n1-2,A\n5-3,B\n6,C", "bad-range", 3),
        ("d6,X\n1-2,A\n3x4,B\n5-6,C", "bad-range", 3),
        ("d6,X\n1-5,A", "gap", 1),
    ],
)
def test_a_faulty_table_is_imported_whole_and_reported(imported, text, code, rows):
    outcome = imported({"t.csv": text})
    assert outcome.code == 1
    assert f"error[{code}]" in outcome.said
    written = (outcome.folder.root / "tables/t.yaml").read_text()
    assert written.partition("rows:\n")[2].count("\n") == rows


@pytest.mark.parametrize(
    "date",
    ["3-Jan", "Jan-03", "1/3/2024", "03.01.2024", "2024-03-01", "01. Mrz", "3-janv.", "45294"],
)
def test_a_range_that_became_a_date_is_named_as_such(imported, date):
    outcome = imported({"t.csv": f"d6;Loot\n{date};Coins\n4;Gems\n5;Art\n6;Map"})
    assert (outcome.code, outcome.tables) == (1, {})
    assert (
        "t.csv:2: error[bad-range]: the spreadsheet has turned a range into a date" in outcome.said
    )
    assert "probably 1-3" in outcome.said


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_date_cell_in_a_workbook_is_too(imported, workbook):
    rows = [["Loot"], [datetime.date(2024, 1, 3), "Coins"], [datetime.date(2024, 4, 6), "Gems"]]
    said = imported({"t.xlsx": workbook({"A": rows})}).said
    assert ":2: error[bad-range]" in said
    assert "into a date: '2024-01-03', and 1 more" in said


def test_a_00_that_became_a_0_is_still_100(imported):
    outcome = imported({"t.xlsx": xlsx({"A": [["d100", "X"], ["1-99", "A"], [0, "B"]]})})
    assert (outcome.code, outcome.table["rows"]) == (0, {"1-99": "A", "00": "B"})


def test_an_error_cell_is_reported(imported):
    rows = '<row><c><v>1</v></c><c><v>7</v></c></row><row><c><v>2</v></c><c t="e"><v>#NAME?</v></c>'
    said = imported({"t.xlsx": xlsx({"A": f"{rows}</row>"})}).said
    assert "t.xlsx:2: warning[not-imported]" in said


def test_a_date_among_the_results_is_only_text(imported):
    table = imported({"t.csv": "d2,Feast\n1,3 May\n2,1/3/2024"}).table
    assert table["rows"] == {"1": "3 May", "2": "1/3/2024"}


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_every_sheet_becomes_a_table(imported, workbook):
    sheets = {"Loot": CELLS, "Погода": [["Rain"], ["Sun"], [1.5], [8]], "loot!": CELLS}
    tables = imported({"book.xlsx": workbook(sheets)}).tables
    assert set(tables) == {"loot", "loot-2", "погода"}
    assert tables["погода"]["rows"] == ["Rain", "Sun", "1.5", "8"]


@pytest.mark.parametrize(
    "text",
    [
        "d4,Sky,,d2,Wind\n1-2,Sun,,1,Calm\n3,Fog,,2,Gale\n4,Rain,,,",
        "Sky\nd4,Result\n1-2,Sun\n3,Fog\n4,Rain\n\nWind\nd2,Result\n1,Calm\n2,Gale",
    ],
)
def test_one_sheet_may_hold_several(imported, text):
    tables = imported({"t.csv": text}, "--strict").tables
    assert {name: table["roll"] for name, table in tables.items()} == {"sky": "d4", "wind": "d2"}


@pytest.mark.parametrize(
    ("text", "flags", "guessed"),
    [
        ("Axe\nBow\nClub, heavy\nDart", (), False),
        ("Arms\nAxe\nBow\nClub, heavy\nDart", (), False),
        ("d4 Weapons\nAxe\nBow\nClub, heavy\nDart", (), False),
        ("Weapons\nAxe\nBow\nClub, heavy\nDart", (), True),
        ("Weapons\nAxe\nBow\nClub, heavy\nDart", ("--header",), False),
    ],
)
def test_a_plain_list(imported, text, flags, guessed):
    outcome = imported({"arms.csv": text}, *flags)
    rows = outcome.folder.json("odds", "arms")["rows"]
    assert [row["text"] for row in rows] == ["Axe", "Bow", "Club, heavy", "Dart"]
    assert ("is a plain list" in outcome.said) == guessed


def test_prices_are_not_taken_for_ranges(imported):
    table = imported({"t.csv": "Item,Cost\nRope,1\nLamp,5\nTent,20\nMap,"}).table
    assert table["rows"] == [["Rope", "1"], ["Lamp", "5"], ["Tent", "20"], ["Map", ""]]


@pytest.mark.parametrize(
    "text",
    [
        "Result,Weight\nCoins,3\nGems,1",
        "Result,Weight\nCoins,3\nGems,1\nTotal,4",
        "Loot,Odds as\nResult,Weight\nCoins,3E+01\nGems,1.0e1",
        "WEIGHT,Result\n3,Coins\n1,Gems",
        "Loot;Chance\nCoins;75%\nGems;25 %",
        "Loot;Probability\nCoins;0,75\nGems;0,25",
        "Loot,Weight,Where\nCoins,1.5,Chest\nGems,0.5,Idol",
    ],
)
def test_a_column_of_weights_gives_the_odds(imported, text):
    rows = imported({"t.csv": text}).folder.json("odds", "t")["rows"]
    assert [(row["text"][:4], row["chance"]) for row in rows] == [("Coin", "3/4"), ("Gems", "1/4")]


def test_a_last_row_without_its_weight_is_still_a_row(imported):
    outcome = imported({"t.csv": "Result,Weight\nCoins,3\nGems,1\nArt,"})
    assert "Art" in outcome.table["rows"]
    assert "is not a weight" in outcome.said


def test_beside_a_roll_column_weights_and_ends_are_results(imported):
    table = imported({"t.csv": "d2,Item,Weight,Min,Max\n1,Axe,3,1,4\n2,Bow,1,5,9"}).table
    assert table["rows"]["2"] == ["Bow", "1", "5", "9"]


@pytest.mark.parametrize(
    ("row", "kept"),
    [("x,Wolves", "x Wolves"), (",and Wolves", "A and Wolves"), ("Wolves only", "Wolves only")],
)
def test_a_row_without_a_range_is_kept_and_reported(imported, row, kept):
    outcome = imported({"t.csv": f"d4,X\n1-2,A\n{row}\n3,B\n4,C"})
    assert "t.csv:3: warning[guessed]" in outcome.said
    assert kept in str(outcome.table)


def test_a_comma_without_quotes_stays_in_its_cell(imported):
    outcome = imported({"t.csv": "d4,Sky\n1-2,Rain, then fog\n3,Sun\n4,Hail"})
    assert outcome.table["rows"]["1-2"] == "Rain, then fog"
    assert "t.csv:2: warning[guessed]" in outcome.said


def test_a_quote_that_never_closes_swallows_no_row(imported):
    table = imported({"t.csv": 'd4,Sky\n1-2,Rain\n3,"Sun\n4,Hail'}).table
    assert table["rows"] == {"1-2": "Rain", "3": '"Sun', "4": "Hail"}


def repeated(rows, columns, inner="<text:p>x</text:p>"):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="string">{inner}'
        "</table:table-cell></table:table-row>"
    )


OVERSIZED = {
    "bytes": lambda: b"a\n" * 5_000_001,
    "lines": lambda: b"1 a\n" * 200_005,
    "cells": lambda: b"," * 2_000_005,
    "rows": lambda: b"a\n" * 100_005,
    "columns": lambda: (b"a," * 300 + b"\n") * 2,
    "zip bomb": lambda: packed({"content.xml": b" " * 50_000_001}),
    "far cell": lambda: xlsx(
        {"A": '<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>'}
    ),
    "shared text": lambda: xlsx(
        {"A": '<row><c t="s"><v>0</v></c></row>' * 9000},
        f"<sst><si><t>{'x' * 10**6}</t></si></sst>",
    ),
    "repeats": lambda: ods({"A": repeated(10**6, 10**4)}),
    "repeated text": lambda: ods({"A": repeated(1000, 1000, f"<text:p>{'x' * 10**5}</text:p>")}),
    "spaces": lambda: ods({"A": repeated(1, 1, '<text:p><text:s text:c="2000000000"/></text:p>')}),
}


@pytest.mark.parametrize("kind", OVERSIZED)
def test_oversized_input_is_refused(imported, kind):
    outcome = imported({"t.csv": OVERSIZED[kind]()})
    assert (outcome.code, outcome.tables) == (1, {})
    assert "error[too-large]" in outcome.said


def test_the_empty_rest_of_a_formatted_sheet_does_not_count(imported):
    rest = (
        '<table:table-row table:number-rows-repeated="1048570">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
    )
    assert imported({"t.ods": ods({"A": repeated(4, 1) + rest})}).table["rows"] == ["x"] * 4


@pytest.mark.parametrize(("name", "workbook"), [("t.xlsx", xlsx), ("t.ods", ods)])
def test_percentages_are_read_as_they_are_shown(imported, name, workbook):
    cells = [["d4", "Lost"], [1, Percent(100)], [2, Percent(7)], [3, 0.07], [4, Percent(12.5)]]
    rows = imported({name: workbook({"Lost": cells})}).table["rows"]
    assert rows == {"1": "100%", "2": "7%", "3": "0.07", "4": "12.5%"}


@pytest.mark.parametrize(
    ("under", "note"),
    [(",,gp", "Worth: gp"), (",,-", None), ("-,-,-", None), (",Common", "Common")],
)
@pytest.mark.parametrize("roll", ["d4", "No."])
def test_a_row_under_the_header_does_not_take_its_place(imported, roll, under, note):
    table = imported({"t.csv": f"{roll},Name,Worth\n{under}\n1-3,Jet,5\n4,Opal,9"}).table
    assert (table["columns"], table.get("note")) == (["Name", "Worth"], note)
    assert table["rows"] == {"1-3": ["Jet", "5"], "4": ["Opal", "9"]}


def test_later_subheadings_join_no_row(imported):
    table = imported({"t.csv": "d4,Name,Worth\n,Common\n1-3,Jet,5\n,Rare\n4,Opal,9"}).table
    assert (table["rows"]["1-3"], table["note"]) == (["Jet", "5"], "Common Rare")


def test_a_header_under_a_heading_for_several_columns(imported):
    table = imported({"t.csv": "d4,Gem,\n,Name,Worth\n1-3,Jet,5\n4,Opal,9"}).table
    assert table["columns"] == ["Name", "Worth"]
