"""Entries are written once, and then rolled, linked, shown, picked from and checked."""

import json

import pytest
from entries_sample import BESTIARY
from support import snapshot

GHOUL = {"HP": "6", "Armour": "1", "Attack": "claws (d6)", "Terrain": "Swamp, Woods"}
SPELLS = {
    "tables/spells.yaml": "pages: spells",
    "content/spells/index.md": "# Spells\n\n![[spells]]",
    "content/spells/shadow.md": "---\nLevel: 2\nnav_order: 1\n---\n# Shadow\n\nIt runs errands.",
    "content/spells/glow.md": "---\nLevel: 1\nSee: [[Shadow]]\n---\n# Glow\n\n![[Glow]]",
}


@pytest.fixture
def game(project):
    return project({"tables/bestiary.yaml": BESTIARY})


def rolled(game, name, times=60):
    return game.json("roll", name, "-n", times, "--seed", "1")["rolls"]


def texts(game, name):
    return {each["text"] for each in rolled(game, name)}


@pytest.mark.parametrize(
    ("cell", "results"),
    [
        ("((bestiary))", {"Marsh ghoul", "Leech", "Bear"}),
        ("((bestiary.HP))", {"6", "1d4", "12"}),
        ("((bestiary at marsh ghoul))", {"Marsh ghoul"}),
        ("((bestiary.Attack at Bear))", {"paws (d8)"}),
        ("((1d2)) [[Marsh ghoul|ghouls]]", {"1 ghouls", "2 ghouls"}),
        ("[[Bear]]", {"Bear"}),
        ("Take [[1d6]] coins", {"Take [[1d6]] coins"}),
    ],
)
def test_a_cell_rolls_and_names_entries(game, cell, results):
    game.write({"tables/t.yaml": f"rows:\n- {cell}"})
    assert game.problems() == []
    assert texts(game, "t") == results


def test_json_has_each_entry_that_a_result_rolls_or_links_to(game):
    game.write({"tables/t.yaml": "text: Two [[Marsh ghoul|ghouls]] ride ((bestiary at Bear))"})
    entries = rolled(game, "t", 1)[0]["entries"]
    assert [each["name"] for each in entries] == ["Marsh ghoul", "Bear"]
    assert entries[0]["fields"] == GHOUL


def test_the_short_form_leaves_out_what_an_entry_lacks(game):
    assert (
        "Leech: 1d4 HP, bite (d4)\n" in game.run("roll", "bestiary", "-n", 30, "--seed", 1).output
    )


@pytest.mark.parametrize(
    ("where", "names"),
    [
        ("{Terrain: swamp}", {"Marsh ghoul", "Leech"}),
        ("{Terrain: Swamp, HP: 6 or less}", {"Marsh ghoul"}),
        ("{terrain: [Hills, Swamp], Armour: 1}", {"Marsh ghoul", "Bear"}),
        ("{Attack: paws}", {"Bear"}),
        ("{Name: [Bear, Leech]}", {"Bear", "Leech"}),
    ],
)
def test_where_picks_entries(game, where, names):
    game.write({"tables/t.yaml": f"from: bestiary\nwhere: {where}\ncolumns: [Attack]"})
    assert game.problems() == []
    assert texts(game, "t") == names
    assert list(rolled(game, "t", 1)[0]["entries"][0]["fields"]) == ["Attack"]


def test_rows_taken_from_an_ordinary_table_keep_their_odds_and_their_rolls(project):
    game = project(
        {
            "tables/fen/all.yaml": """
                roll: d12
                columns: [What, When]
                rows: {1-4: [Rats, Night], 5-10: [Geese, Day], 11-12: [((name)), Night]}
                ---
                id: name
                rows: [Agnes]
                """,
            "tables/night.yaml": "from: fen/all\nwhere: {When: Night}\ncolumns: [What]",
        }
    )
    assert game.problems() == []
    results = {(each["total"], each["text"]) for each in rolled(game, "night")}
    assert results == {(1, "Rats"), (2, "Rats"), (3, "Agnes")}


def test_pages_are_entries(project):
    game = project(SPELLS)
    assert game.problems() == []
    found = {e["name"]: e["fields"] for each in rolled(game, "spells") for e in each["entries"]}
    assert found == {"Glow": {"Level": "1", "See": "Shadow"}, "Shadow": {"Level": "2"}}
    assert "It runs errands." in (game.build("--no-pdf") / "spells/index.html").read_text()


def test_a_page_links_to_entries_and_shows_their_stat_blocks(game):
    game.write(
        {"content/fen.md": "[[bear]]\n\n![[Marsh ghoul]]", "content/all.md": "![[bestiary]]"}
    )
    output = game.build("--no-pdf", "--strict")
    fen = (output / "fen.html").read_text()
    assert 'href="all.html#entry-bestiary--Bear"' in fen
    assert "causeway" in fen
    assert 'id="entry-bestiary--Bear"' in (output / "all.html").read_text()


@pytest.mark.parametrize(
    ("text", "line", "message", "hint"),
    [
        ("rows:\n- A [[Marsh goul]]", 2, "no entry or page named", "[[Marsh ghoul]]"),
        ("rows:\n- ((bestiary at Baer))", 2, "has no row", "Bear"),
        ("entries:\n  A: {Armour: 1}\n  B:\n    Armor: 2", 4, "one letter", "Armour"),
        ("entries:\n  A:\n    picture: art/a.png", 3, "no image", "content/"),
        ("entries:\n  A:\n    secrets: true", 3, "hide nothing", "secret"),
        ("entries:\n  A: {Pace: , Attack: claws, bite}", 2, "'bite' has no colon", "quotes"),
        ("entries:\n  A: x\n  a: y", 3, "two entries", "Rename"),
        ("line: '{Pace}'\nentries:\n  A: {Paces: 1}", 1, "no entry has", "Paces"),
        ("roll: d6\nentries:\n  A: x", 1, "does not fit", "roll"),
        ("from: bestiary\nwhere:\n  Terrain: Swomp", 3, "matches nothing", "Swamp"),
        ("from: bestiary\nwhere:\n  Terain: Swamp", 3, "no column or field", "Terrain"),
        ("from: bestiary\nwhere:\n  Terrain: Hills\n  HP: 6", 4, "matches all", "Widen"),
        ("from: bestiary\ncolumns: [HP, Atack]", 2, "no column or field", "Attack"),
        ("title: T\nfrom: bestiray", 2, "no table is named", "bestiary"),
        ("from: t", 1, "circle", "has the rows"),
        ("pages: nowhere", 1, "no pages", "content/"),
    ],
)
def test_check_gives_the_line_and_a_fix(game, text, line, message, hint):
    (problem,) = game.write({"tables/t.yaml": text}).problems()
    assert (problem["file"], problem["line"]) == ("tables/t.yaml", line)
    assert message in problem["message"]
    assert hint in problem["message"].partition(message)[2]


def test_an_ambiguous_name_is_reported_unless_one_entry_is_nearer(game):
    pets = "entries: {Bear: Tame.}"
    game.write({"tables/pets.yaml": pets, "content/a.md": "[[Bear]]\n\n[[pets/Bear]]"})
    (problem,) = game.problems()
    assert problem["message"].endswith("Write [[bestiary/Bear]] or [[pets/Bear]].")
    (game.root / "tables/pets.yaml").unlink()
    game.write(
        {"tables/pets/all.yaml": pets, "content/a.md": "[[Bear]]", "content/pets/b.md": "[[Bear]]"}
    )
    assert game.problems() == []


def test_a_rebuild_equals_a_cold_build(game, tmp_path):
    tables = "from: bestiary\nwhere: {Armour: 1}\n---\nid: low\nfrom: spells\nwhere: {Level: 1}"
    game.write(
        {**SPELLS, "tables/t.yaml": tables, "content/a.md": "![[t]]\n\n![[low]]\n\n[[Bear]]"}
    )
    game.write({"content/b.md": "![[t]]\n\n![[Shadow]]"}).build("--no-pdf")
    edits = [
        {"tables/bestiary.yaml": BESTIARY.replace("paws", "teeth")},
        {"content/spells/shadow.md": "---\nLevel: 1\n---\n# Shadow\n\nIt sulks."},
        {"content/spells/ash.md": "---\nLevel: 1\n---\n# Ash"},
    ]
    for turn, edit in enumerate(edits):
        game.write(edit).build("--no-pdf")
        game.build("--no-pdf", "-o", tmp_path / f"cold{turn}")
        assert snapshot(game.output) == snapshot(tmp_path / f"cold{turn}")


def test_exports_have_the_entries(game, project):
    game.write({"tables/t.yaml": "rows:\n- 2 [[Bear|bears]]\n- ((bestiary))"})
    for tool in ("json", "obsidian", "foundry", "roll20"):
        assert game.run("export", "--to", tool).exit_code == 0
        assert b"Marsh ghoul" in b"".join(snapshot(game.root / "export" / tool).values())
    exported = game.root / "export/json/tables.json"
    before = rolled(game, "t")
    assert json.loads(exported.read_text())["tables"][0]["entries"]["Bear"]["HP"] == "12"
    for each in (game.root / "tables").iterdir():
        each.unlink()
    assert game.run("import", exported).exit_code == 0
    assert rolled(game, "t") == before
