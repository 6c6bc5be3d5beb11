import re
from collections import Counter
from itertools import pairwise

import pytest

SEASONS = """
    roll: d1
    columns: [Summer, Winter]
    choice: season
    rows:
      1: [Sun on ((ground)), Snow on ((ground))]
"""
PLACES = {
    "tables/weather.yaml": SEASONS,
    "tables/ground.yaml": "choice: season\nrows: {Summer: grass, Winter: ice}",
    "tables/scene.yaml": "rows: ['((weather)) in ((land))']",
    "tables/land.yaml": "choice: terrain\nrows: {Hills: heather, Woods: ((woods))}",
    "tables/woods.yaml": "rows: [oaks]",
}


def texts(folder, *arguments):
    return [roll["text"] for roll in folder.json("roll", *arguments, "--seed", "s")["rolls"]]


def test_a_seed_always_gives_these_rolls(project):
    assert texts(project({}), "d100", "-n", 6) == ["54", "78", "9", "60", "59", "45"]


def test_each_reference_is_a_roll_of_its_own(project):
    folder = project(
        {
            "tables/t.yaml": "rows:\n- ((beast)) chasing ((beast)) near ((place)), ((1d1+2)) times",
            "tables/beast.yaml": "rows: [Fox, Hare]",
            "tables/place.yaml": "rows: [the mill]",
        }
    )
    pairs = [(a, b) for a in ("Fox", "Hare") for b in ("Fox", "Hare")]
    expected = {f"{a} chasing {b} near the mill, 3 times" for a, b in pairs}
    assert set(texts(folder, "t", "-n", 60)) == expected


def test_siblings_are_not_depth(project):
    folder = project({"tables/t.yaml": f"rows:\n- {'((a))' * 30}", "tables/a.yaml": "rows: [x]"})
    assert texts(folder, "t") == ["x" * 30]


def test_a_chain_of_a_thousand_tables(project):
    chain = "".join(f"id: t{n}\nrows: [a((t{n + 1}))]\n---\n" for n in range(1000))
    folder = project({"tables/chain.yaml": chain + "id: t1000\nrows: [z]"})
    assert texts(folder, "t0") == ["a" * 1000 + "z"]


def test_own_folder_comes_before_the_root(project):
    files = {"tables/set/t.yaml": "rows: [((a)) ((b)) ((/a))]", "tables/set/a.yaml": "rows: [near]"}
    files |= {"tables/a.yaml": "rows: [far]", "tables/b.yaml": "rows: [root]"}
    assert texts(project(files), "set/t") == ["near root far"]


@pytest.mark.parametrize(
    ("reference", "suggestion"),
    [("beests", "beasts"), ("beasts.Nite", "Night"), ("beasts:cmap", "camp")],
)
def test_unknown_references_get_a_suggestion(project, reference, suggestion):
    beasts = "columns: [Day, Night]\nrows: [[a, b]]\nvariants: {camp: {}}"
    folder = project({"tables/t.yaml": f"rows:\n- (({reference}))", "tables/beasts.yaml": beasts})
    (problem,) = folder.problems()
    assert (problem["code"], problem["line"]) == ("unknown-table", 2)
    assert f"Did you mean {suggestion}?" in problem["message"]


def test_an_endless_loop_shows_its_path(project):
    files = {f"tables/{a}.yaml": f"rows: [x (({b})), y (({b}))]" for a, b in ("ab", "ba", "ca")}
    (problem,) = project(files).problems()
    assert problem["code"] == "endless-loop" and "a → b → a" in problem["message"]


def test_a_loop_under_one_option_is_found(project):
    folder = project({**PLACES, "tables/woods.yaml": "rows: [((land))]"})
    (problem,) = folder.problems()
    assert "land → woods → land" in problem["message"]


def test_a_table_that_sometimes_rolls_itself_ends(project):
    folder = project({"tables/t.yaml": "roll: d6\nrows: {1-5: x, 6: ((t)) ((t))}"})
    assert folder.problems() == []
    rolled = texts(folder, "t", "-n", 200)
    assert all(re.fullmatch("x( x)*", text) for text in rolled) and "x x" in rolled


def test_a_roll_that_keeps_growing_is_stopped(project):
    folder = project({"tables/t.yaml": f"roll: d100\nrows: {{1: x, 2+: {'((t))' * 9}}}"})
    result = folder.run("roll", "t", "--seed", 1)
    assert result.exit_code == 1 and "too-large" in result.output


@pytest.mark.parametrize("name", ["rumours", "tavern"])
def test_unique_rows_run_out(project, name):
    files = {"tables/rumours.yaml": "unique: true\nrows: [a, b, c]"}
    folder = project({**files, "tables/tavern.yaml": "rows: [((rumours))]"})
    *drawn, last = texts(folder, name, "-n", 4)
    assert sorted(drawn) == ["a", "b", "c"] and "empty" in last


def test_the_rarest_unique_row_is_still_drawn(project):
    folder = project({"tables/t.yaml": "unique: true\nroll: 30d6\nrows: {30: rare, 31+: usual}"})
    rolls = folder.json("roll", "t", "-n", 2)["rolls"]
    assert (rolls[1]["total"], rolls[1]["text"]) == (30, "rare")


def test_a_streak_lasts_while_its_result_does(project):
    text = "rows: [Calm, Gale]\nstreak: {result: Gale, times: 2, becomes: Hurricane}"
    rolls = project({"tables/t.yaml": text}).json("roll", "t", "-n", 80, "--seed", 1)["rolls"]
    totals = [1, *(roll["total"] for roll in rolls)]
    names = {(1, 1): "Calm", (2, 1): "Calm", (1, 2): "Gale", (2, 2): "Hurricane"}
    assert [roll["text"] for roll in rolls] == [names[pair] for pair in pairwise(totals)]


def test_choices_are_inherited_and_reported(project):
    folder = project(PLACES)
    (roll,) = folder.json("roll", "scene")["rolls"]
    assert roll["text"] == "Sun on grass in heather"
    assert roll["choices"] == {"season": "Summer", "terrain": "Hills"}
    chosen = ("--set", "season=winter", "--set", "Terrain=Woods")
    assert texts(folder, "scene", *chosen) == ["Snow on ice in oaks"]
    assert texts(folder, "weather", "--column", "Winter") == ["Snow on ice"]


def test_the_three_ways_to_read_columns(project):
    def results(read):
        text = f"columns: [A, B]\nread: {read}\nrows:\n- [a1, b1]\n- {{b: b2, A: a2}}"
        return set(texts(project({"tables/t.yaml": text}), "t", "-n", 60))

    assert results("across") == {"a1 — b1", "a2 — b2"}
    assert results("pick") == {"a1", "a2"}
    assert results("each") == {f"A: a{a}; B: b{b}" for a in "12" for b in "12"}


def test_variants_are_rolled_with_their_odds(project):
    variants = "variants:\n  camp: {ignore: 3}\n  again: {reroll: a}\n"
    folder = project({"tables/t.yaml": f"rows: [a, b, c]\n{variants}"})
    assert set(texts(folder, "t", "--variant", "camp", "-n", 60)) == {"a", "b", "No result"}
    counts = Counter(texts(folder, "t:again", "-n", 2000))
    assert counts.keys() == {"b", "c"} and 930 < counts["b"] < 1070


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["roll", "wether"], "Did you mean weather?"),
        (["roll", "weather", "--column", "Wintr"], "Did you mean Winter?"),
        (["roll", "weather", "--set", "season=Wintr"], "Did you mean Winter?"),
        (["roll", "weather", "--set", "season"], "K=V"),
        (["roll", "weather", "--variant", "x"], "no variant"),
        (["roll", "weather", "--modifier", "3"], "have no row"),
        (["roll", "2d"], "not dice"),
        (["odds", "land"], "lookup table"),
        (["odds", "999d999"], "at most"),
    ],
)
def test_wrong_calls_exit_with_2(project, arguments, said):
    result = project(PLACES).run(*arguments)
    assert result.exit_code == 2 and said in result.output


def test_only_faults_within_reach_stop_a_roll(project):
    folder = project({**PLACES, "tables/woods.yaml": "roll: d6\nrows: [oaks]"})
    assert folder.run("roll", "weather").exit_code == 0
    assert folder.run("roll", "scene").exit_code == 1


def test_text_cannot_steer_the_terminal(project):
    folder = project({"tables/t.yaml": 'rows: ["\\e]0;title\\a"]'})
    assert "\x1b" not in folder.run("roll", "t").output + folder.run("odds", "t").output


def test_strict_fails_on_warnings_and_github_gets_annotations(project):
    folder = project({"tables/a,b.yaml": "rows:\n- Room #3"})
    assert (folder.run("check").exit_code, folder.run("check", "--strict").exit_code) == (0, 1)
    line = folder.run("check", "--format", "github").output
    assert line.startswith("::warning file=tables/a%2Cb.yaml,line=2,title=cut-text::")
