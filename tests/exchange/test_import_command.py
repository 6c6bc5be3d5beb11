import json

import pytest
from support import snapshot
from workbooks import packed, xlsx

CSV = "d2,Loot\n1,Coins\n2,Gems\n"


@pytest.mark.parametrize("present", ["loot.yaml", "Loot.yml"])
def test_a_table_is_replaced_only_by_force(project, present):
    folder = project({"a.csv": CSV, "loot.csv": CSV, f"tables/{present}": "rows: [Mine]"})
    before = snapshot(folder.root)
    result = folder.run("import", "a.csv", "loot.csv")
    assert result.exit_code == 2
    assert "--force" in result.output
    assert snapshot(folder.root) == before
    assert folder.run("import", "loot.csv", "--force").exit_code == 0
    assert [path.name for path in (folder.root / "tables").iterdir()] == [present]
    assert "Coins" in (folder.root / "tables" / present).read_text()


def test_an_id_from_another_file_is_not_taken(imported):
    outcome = imported({"loot.csv": CSV, "tables/all.yaml": "id: loot\nrows: [Mine]"}, "--force")
    assert (outcome.code, list(outcome.tables)) == (2, ["all"])


def test_other_files_faults_are_not_this_imports(imported):
    assert imported({"loot.csv": CSV, "tables/old.yaml": "roll: d6\nrows: {1: A}"}).code == 0


def test_the_place_and_the_dice_can_be_given(imported):
    outcome = imported({"a.csv": "1-3,A\n4-6,B"}, "--into", "fen", "--name", "Loot", "--roll", "d8")
    assert outcome.tables["fen/loot"]["roll"] == "d8"
    assert "error[gap]" in outcome.said


def test_nothing_is_written_outside_tables(imported, tmp_path):
    for place in ("../content", tmp_path / "elsewhere"):
        assert imported({"a.csv": CSV}, "--into", place).code == 2
    own = {"id": "../../x", "kind": "listed", "rows": [{"cells": ["A"]}]}
    export = json.dumps({"format": "wardenpress", "version": 1, "tables": [own]})
    assert list(imported({"a.json": export}).tables) == ["table/table/x"]


def test_a_file_named_like_dice_gets_an_id_that_can_be_rolled(imported):
    assert list(imported({"d2.csv": CSV}).tables) == ["d2-table"]


def test_a_missing_file_is_a_wrong_call(project):
    result = project({}).run("import", "nowhere.csv")
    assert result.exit_code == 2
    assert "nowhere.csv" in result.output


UNREADABLE = {
    "empty.csv": b"",
    "header.csv": b"d6,Loot\n",
    "blank.txt": b" \n\n",
    "book.pdf": b"%PDF-1.7",
    "old.xls": b"\xd0\xcf\x11\xe0",
    "cut.xlsx": xlsx({"A": [["x"]]})[:200],
    "letter.docx": packed({"word/document.xml": "<a/>"}),
    "picture.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(255)),
    "cut.json": b'{"name": "Lo',
    "deep.json": b"[" * 100_000,
    "actor.json": b'{"name": "Troll"}',
    "later.json": b'{"format": "wardenpress", "version": 2}',
    "odd.json": b'{"format": "wardenpress", "version": 1, "tables": [3]}',
    "prose.md": b"# Only words",
    "table.yaml": b"rows: [A]",
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_one_unreadable_file_stops_the_whole_import(imported, name):
    outcome = imported({"good.csv": CSV, name: UNREADABLE[name]})
    assert (outcome.code, outcome.tables) == (1, {})
    assert f"{name}:1: error[" in outcome.said
