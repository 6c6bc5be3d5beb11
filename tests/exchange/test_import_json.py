import json
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from table_strategies import dice_tables, hostile_text

from wardenpress.exchange.importing.foundry.formulas import roll_of
from wardenpress.exchange.importing.foundry.html import markdown_of
from wardenpress.exchange.importing.literal import literal
from wardenpress.markup.cells import pieces


def table(formula, *results, **more):
    rows = [{"range": [low, high], "weight": 1, "text": text} for low, high, text in results]
    return {"name": "Loot", "formula": formula, "results": rows, **more}


def chances(folder, name):
    found = {}
    for row in folder.json("odds", name)["rows"]:
        found[row["text"]] = found.get(row["text"], 0) + Fraction(row["chance"])
    return found


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    dice_tables(lambda n: hostile_text.map(lambda text: literal(f"{n} {words(text)}z"))),
    st.sampled_from([12, 13]),
)
def test_a_round_trip_through_foundry_keeps_odds_and_text(project, imported, text, version):
    folder = project({"tables/t.yaml": text})
    folder.run("export", "--to", "foundry", "--foundry-version", version)
    outcome = imported({"t.json": (folder.root / "export/foundry/t.json").read_bytes()})
    assert outcome.code == 0, outcome.said
    assert chances(outcome.folder, "t") == chances(folder, "t")


def words(text):
    """HTML makes one space of many."""
    return " ".join("".join(filter(str.isprintable, text)).split())


@given(st.lists(hostile_text | st.sampled_from("()*~_[]<>:&;\\1d"), max_size=8).map("".join))
def test_literal_text_shows_as_it_is(text):
    assert pieces(literal(f"a{words(text)}z")) == (f"a{words(text)}z",)


@pytest.mark.parametrize("tool", ["json", "foundry"])
def test_the_shipped_rules_come_back_without_a_problem(shipped, imported, tmp_path, tool):
    shipped.run("export", "--to", tool, "-o", tmp_path / "out")
    outcome = imported(
        {f.name: f.read_bytes() for f in (tmp_path / "out").glob("*.json")}, "--strict"
    )
    assert outcome.code == 0, outcome.said
    name = "bdp/reaction" if tool == "json" else "bdp-reaction"
    assert list(chances(outcome.folder, name).values()) == list(
        chances(shipped, "bdp/reaction").values()
    )


GEMS = {"_id": "g" * 16, **table("1d2", (1, 1, "Jet"), (2, 2, "Opal")), "name": "Gems"}
VERSIONS = {
    9: [
        {"type": 0, "text": "<b>[[/r 1d6]]</b> coins"},
        {"type": 1, "text": "Old name", "collection": "RollTable", "resultId": "g" * 16},
    ],
    12: [
        {"type": "text", "text": "<p><strong>[[1d6]] </strong>coins</p>"},
        {"type": "pack", "text": "Gems", "documentCollection": "x.tables", "documentId": "other"},
    ],
    13: [
        {"type": "text", "name": "", "description": "<p><b>[[/roll 1d6]]{1d6}</b> coins</p>"},
        {"type": "document", "name": "G", "documentUuid": f"Compendium.a.b.RollTable.{'g' * 16}"},
    ],
}


@pytest.mark.parametrize("version", VERSIONS)
def test_every_version_of_foundry(imported, version):
    spans = ([1, 5], [6, 6])
    results = [
        {**r, "range": s, "weight": 1} for r, s in zip(VERSIONS[version], spans, strict=True)
    ]
    loot = {"name": "Loot", "formula": "1d6", "replacement": False, "results": results[::-1]}
    outcome = imported({"fvtt-RollTable-a.json": json.dumps(loot), "gems.json": json.dumps(GEMS)})
    assert outcome.code == 0, outcome.said
    assert outcome.tables["loot"] == {
        "title": "Loot",
        "roll": "1d6",
        "unique": "true",
        "rows": {"1-5": "**((1d6))** coins", "6": "((gems))"},
    }


@pytest.mark.parametrize(
    "wrap",
    [json.dumps, lambda ts: json.dumps({"items": ts}), lambda ts: "\n".join(map(json.dumps, ts))],
)
def test_a_pack_of_tables(imported, wrap):
    tables = [GEMS, GEMS, {"name": "Hollow", "results": []}]
    outcome = imported({"pack.db": wrap(tables)})
    assert set(outcome.tables) == {"gems", "gems-2"}
    assert "'Hollow' has no results" in outcome.said


def test_equal_ranges_are_one_row(imported):
    loot = table("1d2", (1, 1, "Axe"), (1, 1, "Shield"), (2, 2, "Bow"))
    assert imported({"t.json": json.dumps(loot)}).table["rows"] == {"1": "Axe; Shield", "2": "Bow"}


def test_a_die_one_too_large_is_imported_whole(imported):
    outcome = imported(
        {"t.json": json.dumps(table("1d101", *((n, n, "X") for n in range(1, 101))))}
    )
    assert len(outcome.table["rows"]) == 100
    assert "error[gap]: no row for 101" in outcome.said


def test_without_a_formula_weights_decide(imported):
    loot = table("", (1, 1, "Axe"), (1, 1, "Bow"))
    loot["results"][0]["weight"] = 3
    assert imported({"t.json": json.dumps(loot)}).table["rows"] == {"Axe": "3", "Bow": "1"}


def test_1d66_is_told_by_its_rows(imported):
    digits = [(n * 10 + 1, n * 10 + 6, "X") for n in range(1, 7)]
    assert imported({"t.json": json.dumps(table("1d66", *digits))}).table["roll"] == "d66"
    assert imported({"t.json": json.dumps(table("1d66", (1, 66, "X")))}).table["roll"] == "1d066"


def test_a_link_to_something_else_keeps_its_name(imported):
    outcome = imported({"t.json": json.dumps(table("1d1", (1, 1, "A @UUID[Actor.x]{Troll}")))})
    assert outcome.table["rows"] == {"1": "A Troll"}
    assert "warning[not-imported]" in outcome.said


@pytest.mark.parametrize(
    ("formula", "roll"),
    [
        ("(1d6 * 10) + 1d6", "d66"),
        ("4d6dl1", "4d6kh3"),
        ("2d20k", "2d20kh"),
        ("1D8 + 1d12", "1d8+1d12"),
    ],
)
def test_formulas(formula, roll):
    assert roll_of(formula) == roll


@pytest.mark.parametrize("formula", ["1d6x5", "1d20 + @mod", "(1d4+1)*2"])
def test_a_formula_without_a_counterpart_is_reported(imported, formula):
    assert "error[bad-dice]" in imported({"t.json": json.dumps(table(formula, (1, 6, "X")))}).said


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<p>One</p>\n<p>Two<br>Three</p>", "One\nTwo\nThree"),
        ("<b>Wolf:</b>bites", "Wolf:bites"),
        ("&lt;the ferryman&gt; &amp; *star*", r"<the ferryman> & \*star\*"),
        ('<a href="https://example.com/a b">Map</a>', "[Map](https://example.com/a%20b)"),
        ("<a <a <![x <!-- hidden -->", "<a <a <![x"),
        ("<script>run()</script>Safe", "Safe"),
        ("[[/r 2d4]]{2d4 wolves}", "((2d4)) wolves"),
    ],
)
def test_html(html, markdown):
    assert markdown_of(html, lambda _, label: label, {}) == markdown


def test_a_raw_tab_in_a_text(imported):
    text = '{"formula": "1d1", "results": [{"range": [1, 1], "text": "Salt\tfish"}]}'
    assert imported({"t.json": text}).table["rows"] == {"1": "Salt fish"}


@pytest.mark.parametrize(("text", "hint"), [('{"a": "b', "cut short"), ('{"a": 1 "b"}', "commas")])
def test_broken_json_is_told_its_cause(imported, text, hint):
    assert hint in imported({"t.json": text}).said
