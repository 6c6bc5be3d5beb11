"""Foundry's packs, overlapping ranges, commands and secrets."""

import json

import pytest
import yaml

from wardenpress.exchange.importing.foundry.html import markdown_of

AXE, BOW, LOOT, COPY = (letter * 16 for letter in "ablc")


def result(result_id, face, text, table=LOOT):
    key = f"!tables.results!{table}.{result_id}"
    return {"_id": result_id, "_key": key, "type": "text", "range": [face, face], "text": text}


def table(*results, **more):
    return {"_id": LOOT, "name": "Loot", "formula": "1d2", "results": [*results], **more}


def ranged(formula, *rows):
    results = ({"range": [low, high], "text": text} for low, high, text in rows)
    return {"t.json": json.dumps(table(*results, formula=formula))}


@pytest.mark.parametrize(("ending", "dump"), [("json", json.dumps), ("yml", yaml.safe_dump)])
def test_a_table_is_joined_with_the_files_of_its_results(imported, ending, dump):
    pack = {
        f"Loot_{LOOT}": table(AXE, BOW, replacement=False, description=None),
        "axe": result(AXE, 1, "No"),
        "bow": result(BOW, 2, "Bow: long"),
        "other": result(BOW, 2, "Another table's", COPY),
        "folder": {"_key": "!folders!x", "name": "Treasure"},
    }
    outcome = imported({f"{name}.{ending}": dump(each) for name, each in pack.items()}, "--strict")
    assert outcome.code == 0, outcome.said
    rows = {"1": "No", "2": "Bow: long"}
    assert outcome.tables == {
        "loot": {"title": "Loot", "roll": "1d2", "unique": "true", "rows": rows}
    }


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.json", json.dumps([table(AXE, BOW), result(AXE, 1, "Axe")]), f"of a result ({BOW})"),
        ("t.json", json.dumps(result(AXE, 1, "Axe")), "the table's own file"),
        ("t.yaml", "rows: [A, B]", "needs no import"),
        ("t.yaml", "name: [", "bad-yaml"),
        ("5.ldb", b"\0" + bytes.fromhex("57fb808b247547db"), "Export Data"),
    ],
    ids=range(5),
)
def test_what_is_no_whole_pack_is_refused_with_the_cause(imported, name, text, cause):
    outcome = imported({name: text})
    assert (outcome.code, outcome.tables) == (1, {})
    assert cause in outcome.said


def test_a_total_gives_every_result_whose_range_holds_it(imported):
    outcome = imported(ranged("1d6", (1, 6, "Gold"), (1, 3, "Axe"), (4, 6, "Bow")), "--strict")
    assert (outcome.code, outcome.table["rows"]) == (0, {"1-3": "Gold; Axe", "4-6": "Gold; Bow"})


def test_ranges_that_cross_may_be_a_slip(imported):
    outcome = imported(ranged("1d6", (1, 3, "Axe"), (3, 6, "Bow")))
    assert outcome.table["rows"] == {"1-2": "Axe", "3": "Axe; Bow", "4-6": "Bow"}
    assert "cross at 3" in outcome.said


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("[[/save ability=dex dc=12]]", "DC 12 dex save"),
        ("[[/save dex dc=12 format=long]] saving throw", "DC 12 dex saving throw"),
        ("[[/save dex 12]]{a quick leap}", "a quick leap"),
        ("[[/damage 2d6 type=fire]]", "((2d6)) fire damage"),
        ("[[/damage 2d6 + 1 fire average=true]] damage", "((2d6+1)) fire damage"),
        ("[[/r 2d6[fire]]]", "((2d6)) fire"),
        ("&amp;Reference[Prone] or &Reference[condition=stunned apply=false]", "Prone or stunned"),
        ("@Check[type:reflex|dc:20]", "DC 20 reflex check"),
        ("@Damage[2d6[fire]]", "((2d6)) fire damage"),
        ("[[/r 1d20 + @mod]]", "1d20+@mod"),
    ],
)
def test_a_command_becomes_words_and_is_named(imported, html, words):
    outcome = imported(ranged("1d1", (1, 1, html)))
    assert outcome.table["rows"] == {"1": words}
    assert "warning[guessed]" in outcome.said


@pytest.mark.parametrize("markup", ["[[/r 1d6]]", "[[1t[gems]]]", "@UUID[Actor.x]", "{{name}}"])
def test_another_tools_markup_is_named_in_any_kind_of_file(imported, markup):
    assert "another tool's markup" in imported({"t.csv": f"d2,X\n1,A {markup}\n2,B"}).said


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        (
            '<p>Box</p><section class="secret" id="s"><p>A <b>trap</b></p></section>',
            "Box\n<A **trap**>",
        ),
        ('<section class="secret"><section>A</section> B</section> C', "<A B> C"),
        ('A <span data-visibility="gm">B <span>C</span></span> D', "A <B C> D"),
        ('<b>A:</b>b <section class="secret revealed">C', "A:b <C>"),
    ],
)
def test_a_secret_stays_marked(html, markdown):
    expected = markdown.translate({ord("<"): '<span class="secret">', ord(">"): "</span>"})
    assert markdown_of(html, lambda _, label: label, {}) == expected
