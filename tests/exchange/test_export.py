import html
import json
import re
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from support import snapshot
from table_strategies import dice_tables, hostile_text, quoted

from wardenpress.exchange.importing.literal import literal

from .other_tools import export, foundry, obsidian, roll20

READERS = {"foundry": foundry, "roll20": roll20, "obsidian": obsidian}
TOOLS = list(READERS)
with_fixtures = settings(
    max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


def exported(folder, tool):
    return READERS[tool](export(folder, tool)[0])


def odds(folder, *arguments):
    rows = folder.json("odds", *arguments)["rows"]
    return {row["text"]: Fraction(row["chance"]) for row in rows if row["chance"] != "0/1"}


@with_fixtures
@given(text=dice_tables(lambda number: st.just(f"Row {number}")))
def test_odds_survive_exactly(project, text):
    folder = project({"tables/t.yaml": text})
    expected = {"t": odds(folder, "t")}
    assert {tool: exported(folder, tool) for tool in TOOLS} == dict.fromkeys(TOOLS, expected)


@settings(with_fixtures, max_examples=16)
@given(texts=st.lists(hostile_text, min_size=10, max_size=10))
def test_text_stays_text(project, texts):
    # An export costs the same for one row as for ten, so each example fills a table.
    printable = ("".join(filter(str.isprintable, text)) for text in texts)
    rows = [" ".join(f"a{n}a{text}z".split()) for n, text in enumerate(printable)]
    folder = project({"tables/t.yaml": f"rows: {quoted([literal(row) for row in rows])}"})
    (foundry,), (roll20,), (obsidian,) = (
        exported(folder, tool).values() for tool in ("foundry", "roll20", "obsidian")
    )
    for words, markup, chat, cell in zip(rows, foundry, roll20, obsidian, strict=True):
        runs = [html.unescape(run) for run in re.split("</?span>", markup)]
        assert "".join(runs) == words
        assert "<" not in re.sub("</?span>", "", markup)
        assert not any(re.search(r"\[\[|@\w+\[", run) for run in runs)

        assert chat.replace("\u2060", "") == words
        assert not re.search(r"\[\[|[@%?&]\{", chat)

        (token,) = MarkdownIt().parseInline(cell)[0].children
        assert token.content.replace("\u2060", "") == words


@pytest.mark.parametrize("tool", ["roll20", "obsidian"])
def test_a_dollar_sign_survives_being_nested(project, tool, tab):
    folder = project({"tables/t.yaml": "rows:\n  - Pay $$, $& or $' or $((1d4)), then $"})
    ((text,),) = exported(folder, tool).values()
    assert tab.evaluate("(text) => 'a X z'.replace('X', text)", text) == f"a {text} z"


@pytest.mark.parametrize("roll", ["d66", "2d6+1d4", "2d20kh1", "d6!", "3d6-1d4"])
def test_obsidian_gets_one_die_where_a_plug_in_would_even_the_odds(project, roll):
    folder = project({"tables/t.yaml": f"roll: {roll}\nrows: {{12 or less: A, 13+: B}}"})
    assert exported(folder, "obsidian")["t"] == odds(folder, "t")


def test_roll20_weights_are_counts_of_outcomes(project):
    folder = project({"tables/t.yaml": "roll: d66\nrows: {11-13: A, 14-23: B, 24-66: C}"})
    assert (export(folder, "roll20")[0] / "tables.txt").read_text().splitlines() == [
        "!import-table --t --show",
        "!import-table-item --t --A --3 --",
        "!import-table-item --t --B --6 --",
        "!import-table-item --t --C --27 --",
    ]


@pytest.mark.parametrize("tool", TOOLS)
def test_columns_and_variants_become_tables_of_their_own(project, tool):
    folder = project(
        {
            "tables/wind.yaml": "columns: [Day, Night]\nread: pick\nrows: [[A, B], [C, D]]",
            "tables/npc.yaml": "columns: [Name, Job]\nrows: [[Ada, Smith], [Bo, Cook]]",
            "tables/events.yaml": """
                roll: 2d6
                rows: {2-6: Low, 7: Seven, 8-12: High}
                variants:
                  camp: {ignore: 7+}
                  again: {reroll: High}
            """,
        }
    )
    half, tables = Fraction(1, 2), exported(folder, tool)
    assert tables["wind-night"] == {"B": half, "D": half}
    assert tables["npc"] == {"Ada — Job: Smith": half, "Bo — Job: Cook": half}
    assert tables["events-camp"] == {"Low": Fraction(15, 36), "No result": Fraction(21, 36)}
    assert tables["events-again"] == odds(folder, "events", "--variant", "again")


NESTED = {
    "tables/a/loot.yaml": "rows:\n  - ((gem))\n  - ((2d6x10)) gp and **a** ((gem))",
    "tables/a/gem.yaml": "title: Gems\nunique: true\nrows: [Jet, Opal]",
}


@pytest.mark.parametrize(
    ("tool", "expected"),
    [
        ("roll20", "[[2d6*10]] gp and a [[1t[a-gem]]]"),
        ("obsidian", "`dice: 2d6*10` gp and **a** `dice: [[a-loot^a-gem]]`"),
    ],
)
def test_references_become_the_tools_own(project, tool, expected):
    assert expected in exported(project(NESTED), tool)["a-loot"]


@pytest.mark.parametrize("version", [12, 13])
def test_foundry_links_lead_to_the_exported_table(project, version):
    output, _ = export(project(NESTED), "foundry", "--foundry-version", version, "a/loot")
    gem, loot = (json.loads(path.read_text()) for path in sorted(output.glob("*.json")))
    whole, mixed = loot["results"]
    assert re.fullmatch("[A-Za-z0-9]{16}", gem["_id"])
    assert gem["replacement"] is False
    assert whole["type"] == "document"
    if version == 12:
        assert (whole["documentCollection"], whole["documentId"]) == ("RollTable", gem["_id"])
    else:
        assert whole["documentUuid"] == f"RollTable.{gem['_id']}"
    link = f"@UUID[RollTable.{gem['_id']}]{{Gems}}"
    wording = mixed["text" if version == 12 else "description"]
    assert wording == f"[[/r 2d6*10]] gp and <strong>a</strong> {link}"


def test_a_loop_is_a_link_since_foundry_fails_on_a_deep_draw(project):
    output, _ = export(project({"tables/t.yaml": "rows: [End, ((t))]"}), "foundry")
    assert json.loads((output / "t.json").read_text())["results"][1]["type"] == "text"


def test_the_macro_creates_the_tables_that_are_missing(project, tab):
    output, _ = export(project(NESTED), "foundry")
    present = json.loads((output / "a-gem.json").read_text())["_id"]
    world = (
        f"const game = {{tables: new Set(['{present}'])}}, ui = {{notifications: {{info() {{}}}}}};"
        "const RollTable = {createDocuments: (t, o) =>"
        "window.created = t.map((x) => x.name) + o.keepId};"
    )
    script = world + (output / "all-tables-macro.js").read_text()
    assert tab.evaluate(f"async () => {{ {script}\nreturn window.created }}") == "Loottrue"


def test_a_choice_is_passed_to_the_tables_that_share_it(project):
    seasonal = "choice: season\ncolumns: [Summer, Winter]\nrows: [[{}, {}]]"
    folder = project(
        {
            "tables/day.yaml": seasonal.format("((sky))", "((sky))"),
            "tables/sky.yaml": seasonal.format("Sun", "Snow"),
            "tables/trip.yaml": "rows: [((sky))]",
        }
    )
    output, said = export(folder, "roll20")
    assert list(roll20(output)["day-winter"]) == ["[[1t[sky-winter]]]"]
    assert "trip: it always rolls sky for Summer" in said


@pytest.mark.parametrize(
    ("tool", "table", "word"),
    [
        ("foundry", "rows: [Gale, Calm]\nstreak: {result: Gale, becomes: Storm}", "streak"),
        ("foundry", "roll: d4\nmodifier: [0, 2]\nrows: {1-4: A, 5+: B}", "modifier"),
        ("foundry", "rows: {Road: Fast, Trail: Slow}", "lookup"),
        ("roll20", "roll: d4\nmodifier: [0, 2]\nrows: {1-4: A, 5+: B}", "cannot reach"),
        ("roll20", "unique: true\nrows: [A, B]", "unique"),
        ("roll20", "note: Mind\nrows: [A, B]", "notes"),
        ("roll20", "roll: 40d6\nrows: {40: A, 41+: B}", "rounded"),
        ("obsidian", "unique: true\nrows: [A, B]", "unique"),
        ("obsidian", "roll: d6-3\nrows: {-2..0: A, 1-3: B}", "raised by 3"),
    ],
)
def test_what_a_format_cannot_hold_is_reported(project, tool, table, word):
    folder = project({"tables/t.yaml": table, "tables/plain.yaml": "rows: [A, B]"})
    warning, _ = export(folder, tool)[1].splitlines()
    assert warning.startswith("tables/t.yaml:1: warning[not-exported]")
    assert word in warning
    assert folder.run("export", "--to", tool, "--strict").exit_code == 1


def test_markdown_tables_are_exported_too(project):
    page = "# Loot\n\n| d4 | Loot |\n|-|-|\n| 1-3 | Coins |\n| 4 | Gems |"
    (table,) = exported(project({"content/loot.md": page}), "foundry").values()
    assert table == {"Coins": Fraction(3, 4), "Gems": Fraction(1, 4)}


def test_a_faulty_table_stops_the_export(project):
    folder = project({"tables/t.yaml": "roll: d6\nrows: {1-3: A, 5-6: B}"})
    result = folder.run("export", "--to", "foundry")
    assert result.exit_code == 1
    assert "error[gap]" in result.output
    assert not (folder.root / "export").exists()


@pytest.mark.parametrize("tool", [*TOOLS, "json"])
def test_an_earlier_export_is_replaced(project, tool):
    folder = project({"tables/t.yaml": "rows: [A, B]"})
    assert folder.run("export", "--to", tool).exit_code == 0
    assert (
        folder.write({"tables/t.yaml": "rows: [A, Zebra]"}).run("export", "--to", tool).exit_code
        == 0
    )
    files = (folder.root / "export" / tool).iterdir()
    assert {"Zebra" in file.read_text() for file in files} == {True}


def test_a_note_in_the_vault_is_replaced_only_by_force(project):
    folder = project(
        {"tables/a.yaml": "rows: [A]", "tables/t.yaml": "rows: [A]", "vault/t.md": "Mine"}
    )
    before, command = (
        snapshot(folder.root),
        ("export", "--to", "obsidian", "-o", folder.root / "vault"),
    )
    assert folder.run(*command).exit_code == 2
    assert snapshot(folder.root) == before
    assert folder.run(*command, "--force").exit_code == 0
    assert "dice:" in (folder.root / "vault/t.md").read_text()


@pytest.mark.parametrize("tool", ["obsidian", "foundry"])
def test_files_of_tables_that_are_gone_are_removed(project, tool):
    page = "| d2 | Plot |\n|-|-|\n| 1 | Coup |\n| 2 | Plague |"
    folder = project({"tables/t.yaml": "rows: [A, B]", "content/plot.md": page})
    assert "Removed" not in folder.run("export", "--to", tool).output
    assert "Removed" not in folder.run("export", "--to", tool, "t").output
    folder.write({"content/plot.md": f"---\ndraft: true\n---\n{page}", f"export/{tool}/a.md": "A"})
    [stale] = (folder.root / "export" / tool).glob("plot*")
    said = folder.run("export", "--to", tool).output
    assert f"your tables: {stale.name}." in said and "other files too: a.md." in said
    assert not stale.exists() and (stale.parent / "a.md").exists()
    assert not any(b"plot" in data for data in snapshot(folder.root / "export").values())
