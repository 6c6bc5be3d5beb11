"""What each form of a ((roll)) gives."""

import json
import re
from collections import Counter

import pytest
from roll_language import TABLES

GEAR = {"embalmer": "1 saw", "sexton": "spade", "heir": "ring", "usurer": "ledger"}
GEM = "(opal|jet|amber)"


@pytest.fixture
def rolled(project):
    """The texts of many rolls on a table that has these rows, and no problems."""

    def roll(*rows, extra=None, times=60, **keys):
        table = json.dumps({"rows": rows, **keys})
        folder = project({**TABLES, **(extra or {}), "tables/t.yaml": table})
        assert folder.problems() == []
        return [r["text"] for r in folder.json("roll", "t", "--seed", 1, "-n", times)["rolls"]]

    return roll


@pytest.mark.parametrize(
    ("cell", "results"),
    [
        ("((names as who))/((Who))", {f"{n}/{n}" for n in ("Agnes", "Bram", "Cecily", "Drogo")}),
        ("((trades.Job as t)): ((t.Gear))", {f"{job}: {gear}" for job, gear in GEAR.items()}),
        ("((rain | sleet | hail))", {"rain", "sleet", "hail"}),
        ("((reaction + 3))", {"Warm"}),
        ("((d1+2 as str)) ((reaction - str))", {"3 Cold"}),
        ("((d2 as n)) ((n*2)) ((1 + n * 3 - d1)) ((n*n))", {"1 2 3 1", "2 4 6 4"}),
        ("((d1+6 as hit-points)) ((hit-points / 2)) ((-hit-points-1))", {"7 3 -8"}),
        ("((d2+11 as str)) ((bonus at str as b)) ((b + 1))", {"12 0 1", "13 +1 2"}),
        ("((heir | sexton as job)) ((kit at job))", {"heir deed", "sexton bell"}),
        ("((heir | sexton as job)) ((trades.Gear at job))", {"heir ring", "sexton spade"}),
        ("((reaction as r)) ((strict at r))", {"Cold Low", "Warm High"}),
        ("a(n) ((trades.Job))", {"an embalmer", "a sexton", "an heir", "a usurer"}),
        ("A(n) **((8 | 10 | 18))**", {"An 8", "A 10", "An 18"}),
        ("((capital gems as g)), ((g))", {"Opal, opal", "Jet, jet", "Amber, amber"}),
        ("((d2)) ((plural wolf/wolves))", {"1 wolf", "2 wolves"}),
        ("((d2)) ((beasts))", {"1 wolf", "2 wolves", "1 ox", "2 oxen"}),
        ("((d1+1)) and a(n) ((beasts))", {"2 and a wolf", "2 and an ox"}),
        ("((d1-1 x gems))", {"nothing"}),
        ("((Hills | Woods as terrain)) ((land))", {"Hills heather", "Woods oaks"}),
        ("((d1 as gems)) ((gems))", {"1 1"}),
    ],
)
def test_a_form_gives_just_these(rolled, cell, results):
    assert set(rolled(cell)) == results


def test_a_list_may_repeat_unless_it_is_different(rolled):
    def sizes(cell):
        lists = [re.fullmatch(f"{GEM}, {GEM} and {GEM}", text) for text in rolled(cell)]
        return {len(set(each.groups())) for each in lists}

    assert (sizes("((3 x gems))"), sizes("((3 different gems))")) == ({1, 2, 3}, {3})


def test_a_count_may_be_rolled(rolled):
    assert {len(re.findall(GEM, text)) for text in rolled("((1d4 × gems))")} == {1, 2, 3, 4}


def test_again_passes_over_the_rows_that_say_it(rolled):
    found = set(rolled("a", "b", "((2 x again))", "big ((again))", times=200))
    assert found == {"a", "b", "a and a", "a and b", "b and a", "b and b", "big a", "big b"}


def test_a_table_named_like_a_form_is_that_table(rolled):
    extra = {f"tables/{name}.yaml": "rows: [it]" for name in ("again", "3 x gems", "lost at sea")}
    assert rolled("((again)) ((3 x gems)) ((lost at sea))", extra=extra, times=1) == ["it it it"]


def test_a_name_lasts_across_a_row_even_when_one_column_is_read(rolled):
    pair = {"tables/pair.yaml": "columns: [A, B]\nrows: [[((d2 as n)), ((n * 10))]]"}
    assert set(rolled("((pair))/((pair.B))", extra=pair)) == {
        f"{n} — {n}0/{other}0" for n in (1, 2) for other in (1, 2)
    }


def test_words_have_equal_chances(rolled):
    counts = Counter(rolled("((a | b | c))", times=3000))
    assert all(900 < count < 1100 for count in counts.values()) and len(counts) == 3


def test_the_words_of_a_list_can_be_translated(rolled):
    extra = {"wardenpress.yaml": "strings: {list.and: '{a} et {b}'}"}
    assert all(" et " in text for text in rolled("((2 x gems))", extra=extra))


def test_the_forms_work_in_a_table_on_a_page(project):
    page = "| d2 | Who | Then |\n|-|-|-|\n| 1 | ((a | a as x)) | ((x)) |\n| 2 | ((again)) | b |\n"
    folder = project({"content/p.md": page})
    (table,) = folder.json("check")["tables"]
    rolls = folder.json("roll", table["id"], "-n", 20, "--seed", 1)["rolls"]
    assert folder.problems() == []
    assert {roll["text"] for roll in rolls} == {"a — a", "a — a — b"}


@pytest.mark.parametrize(
    ("cell", "reads"),
    [
        ("((gems))", "Roll on Gems"),
        ("Loot: ((trades.Gear))", "Loot: roll on Trades for Gear"),
        ("a pouch of ((1d4 x gems))", "a pouch of [1d4 rolls on Gems]"),
        ("((3 different gems))", "3 rolls on Gems, rerolling repeats"),
        ("((2 x again))", "Roll twice, ignoring this result"),
        ("Or ((again))", "Or roll again, ignoring this result"),
        ("((rain | sleet | <b>))", "Rain, sleet or &lt;b&gt; (d3)"),
        ("a(n) ((e | f | g | h | i))", "an [e, f, g, h or i (d6, rerolling 6)]"),
        ("((trades as t)): ((t.Gear))", "[roll on Trades]: Gear beside the same Trades result"),
        (
            "((names as a)) hits ((names as b)). ((b)) hits ((a))",
            "[roll on Names] hits [roll on Names]. "
            "[the second Names result] hits [the first Names result]",
        ),
        (
            "((3d6 as s)). ((bonus at s)). ((reaction - s))",
            "3d6. Bonus, in the row for the same 3d6 result. "
            "Roll on Reaction − the same 3d6 result",
        ),
        ("((2d6)) ((plural ox/oxen)), a(n) ((gems))", "2d6 oxen, a [roll on Gems]"),
        ('Take ((2 x gems printed as "two gems"))', "Take two gems"),
        ("((a | b printed as “a letter | sign”))", "a letter | sign"),
    ],
)
def test_a_form_reads_as_a_rulebook_would_put_it(project, cell, reads):
    folder = project({**TABLES, "tables/t.yaml": json.dumps({"rows": [cell, "other"]})})
    html = (folder.build("--no-pdf") / "all-tables" / "t.html").read_text(encoding="utf-8")
    assert re.sub("<.*?>", "", re.search("<td>(.*?)</td>", html)[1]) == reads


@pytest.mark.parametrize("roll", ["1d6", "trades as t", "a | b", 'kit at "Heir"', "2 x gems"])
def test_own_words_change_no_result(project, roll):
    def made(cell):
        folder = project({**TABLES, "tables/t.yaml": json.dumps({"rows": [f"(({cell}))", "b"]})})
        assert folder.problems() == []
        script = folder.build("--no-pdf") / "wardenpress/tables/all-tables/t.html.js"
        rows = script.read_text("utf-8").partition(',"printed"')[0].partition("}]);")[0]
        return folder.json("roll", "t", "-n", 9, "--seed", 1), rows

    assert made(f'{roll} printed as "some things"') == made(roll)
