import pytest


def table(roll, *ranges, extra=""):
    rows = "".join(f'  "{each}": Row {index}\n' for index, each in enumerate(ranges))
    return {"tables/t.yaml": f"roll: {roll}\nrows:\n{rows}{extra}"}


def found(folder):
    return [(problem["code"], problem["line"]) for problem in folder.problems()]


def chances(folder, *options):
    return [row["chance"] for row in folder.json("odds", "t", *options)["rows"]]


def test_gap_names_the_total_with_file_and_line(project):
    (problem,) = project(table("d100", "01-60", "62-00")).problems()
    assert (problem["code"], problem["file"], problem["line"]) == ("gap", "tables/t.yaml", 4)
    assert "no row for 61" in problem["message"]


def test_overlap_shows_both_rows_and_the_fix(project):
    text = "title: Loot\nroll: d6\nrows:\n  1-3: Coins\n  3-6: Gems\n"
    result = project({"tables/loot.yaml": text}).run("check")
    assert result.exit_code == 1
    assert result.output.splitlines()[:4] == [
        "tables/loot.yaml:5: error[overlap]: 3 is claimed by two rows: 1-3 (line 4) and 3-6",
        "  4 |   1-3: Coins",
        "  5 |   3-6: Gems",
        "  Did you mean 4-6?",
    ]


def test_a_repeated_key_is_an_overlap(project):
    folder = project(table("d6", 1, 2, 2, "3-6"))
    assert found(folder) == [("overlap", 5)]
    assert all(row in folder.run("check").output for row in ("Row 1", "Row 2"))


def test_too_many_rows_suggest_a_larger_die(project):
    problems = project(table("d6", *range(1, 9))).problems()
    assert [(p["code"], p["message"][0]) for p in problems] == [("unreachable", n) for n in "78"]
    assert "d8" in problems[0]["message"]


@pytest.mark.parametrize(
    "rows", [table("d20", *range(1, 7)), {"tables/t.yaml": "roll: d20\nrows: [a, b, c, d, e, f]"}]
)
def test_too_few_rows_suggest_a_smaller_die(project, rows):
    (problem,) = project(rows).problems()
    assert problem["code"] == "gap"
    assert "7–20" in problem["message"] and "d6" in problem["message"]


def test_a_backwards_range_is_not_also_a_gap(project):
    assert found(project(table("d6", "1-2", "5-3", 6))) == [("bad-range", 4)]


@pytest.mark.parametrize(
    ("roll", "ranges", "expected"),
    [
        ("d6", ["01–03", "4 — 5", "6"], ["1/2", "1/3", "1/6"]),
        ("d100", ["01-90", "91-00"], ["9/10", "1/10"]),
        ("d10", ["1-8", "9-0"], ["4/5", "1/5"]),
        ("d66", ["11-13", "14-23", "24-66"], ["1/12", "1/6", "3/4"]),
        ("2d6", ["2", "3-5", "6-8", "9-11", "12"], ["1/36", "1/4", "4/9", "1/4", "1/36"]),
        ("d6-3", ["-2..-1", "0", "1-3"], ["1/3", "1/6", "1/2"]),
        ("d6", ["1, 3, 5", "2, 4, 6"], ["1/2", "1/2"]),
        ("3d6x10", ["100 or less", "110+"], ["1/2", "1/2"]),
    ],
)
def test_complete_tables(project, roll, ranges, expected):
    folder = project(table(roll, *ranges))
    assert found(folder) == []
    rows = folder.json("odds", "t")["rows"]
    assert [(row["range"], row["chance"]) for row in rows] == list(
        zip(ranges, expected, strict=True)
    )


def test_zero_based_never_rolls_a_hundred(project):
    folder = project(table("d100", "00-49", "50-99", extra="zero_based: true"))
    totals = {roll["total"] for roll in folder.json("roll", "t", "-n", 2000, "--seed", 1)["rolls"]}
    assert totals == set(range(100))


def test_rows_from_zero_suggest_zero_based(project):
    (problem,) = project(table("d100", "00-49", "50-99")).problems()
    assert "zero_based" in problem["message"]


def test_a_total_that_a_d66_skips_is_unreachable(project):
    assert found(project(table("d66", "11-16", 17, "21-66"))) == [("unreachable", 4)]


def test_a_row_that_runs_past_the_die_is_a_warning(project):
    (problem,) = project(table("d6", "1-3", "4-8")).problems()
    assert (problem["code"], problem["severity"]) == ("unreachable", "warning")


def test_modifiers_need_rows_unless_open_or_clamped(project):
    modifier = "modifier: [0, 3]\n"
    (problem,) = project(table("d6", "1-3", "4-6", extra=modifier)).problems()
    assert problem["code"] == "gap" and "7–9" in problem["message"]
    assert found(project(table("d6", "1-3", "4+", extra=modifier))) == []
    clamped = project(table("d6", "1-3", "4-6", extra=modifier + "clamp: true"))
    assert chances(clamped, "--modifier", 2) == ["1/6", "5/6"]


def test_clamp_does_not_hide_a_missing_last_row(project):
    assert found(project(table("d6", "1-3", "4-5", extra="clamp: true"))) == [("gap", 4)]


def test_each_variant_is_checked_with_its_own_dice_and_ranges(project):
    extra = "variants:\n  armed: {roll: d6-1}\n  fog: {ranges: [1-2, 4-6]}\n"
    messages = [p["message"] for p in project(table("d6", "1-3", "4-6", extra=extra)).problems()]
    assert [text.split(".")[0] for text in messages] == ["no row for 0", "no row for 3 under 'Fog'"]


def test_variants_change_the_odds(project):
    extra = """variants:
      camp: {ignore: 3+}
      again: {reroll: [Row 0]}
      worse: {counts_as: {Row 2: Row 0}}
      fog: {ranges: [1-5, none, 6]}
    """
    folder = project(table("d6", 1, "2-3", "4-6", extra=extra))
    assert chances(folder, "--variant", "camp") == ["1/6", "1/6", "0/1"]
    assert chances(folder, "--variant", "again") == ["0/1", "2/5", "3/5"]
    assert chances(folder, "--variant", "worse") == ["2/3", "1/3", "0/1"]
    assert chances(folder, "--variant", "fog") == ["5/6", "0/1", "1/6"]


def test_weights_and_lists_get_their_own_die(project):
    weighted = project({"tables/t.yaml": "roll: weighted\nrows: {Rain: 1.5, Sun: 3, Fog: 0.5}"})
    assert chances(weighted) == ["3/10", "3/5", "1/10"]
    listed = project({"tables/t.yaml": "rows:\n" + "- x\n" * 66})
    assert chances(listed) == ["1/66"] * 66
    digits = project({"tables/t.yaml": "roll: d66\nrows:\n" + "- x\n" * 36})
    assert [row["range"] for row in digits.json("odds", "t")["rows"]][5:7] == ["16", "21"]
