import pytest

FILE = "tables/loot.yaml"


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ("[1,000 gold, 2,500 gold]", '["1,000 gold", "2,500 gold"]'),
        ("[1,000,000 gold,2,500gp]", '["1,000,000 gold","2,500gp"]'),
        ("[Rope, Sel 2,5 kg]", '[Rope, "Sel 2,5 kg"]'),
        ("[“Gems, uncut”, Rope]", '["Gems, uncut", Rope]'),
        ("[«gemmes, brutes», corde]", '["«gemmes, brutes»", corde]'),
        ("[gems (opal, jet, jade), rope]", '["gems (opal, jet, jade)", rope]'),
        ('[a cry of "run, fools", rope]', "['a cry of \"run, fools\"', rope]"),
        ("[A tall, dark stranger, A cat, Rope]", '["A tall, dark stranger", A cat, Rope]'),
        ("{Hoard: 1,000 gold, Purse: 5 gold}", '{Hoard: "1,000 gold", Purse: 5 gold}'),
    ],
)
def test_text_split_at_a_comma_is_a_warning_with_the_line_that_mends_it(project, typed, corrected):
    (problem,) = project({FILE: f"title: Loot\nrows: {typed}"}).problems()
    assert (problem["code"], problem["severity"], problem["line"]) == ("cut-text", "warning", 2)
    assert problem["message"].endswith(f"rows: {corrected}")
    assert project({FILE: f"rows: {corrected}"}).problems() == []


def test_a_list_over_several_lines_is_checked_too(project):
    problems = project({FILE: "rows: [\n  1,500,\n  Rope,\n  2,500 gold\n]"}).problems()
    assert [each["line"] for each in problems] == [2, 4]


@pytest.mark.parametrize(
    "rows",
    [
        "[100,200,300]",
        "[1, 000, 2]",
        "[Coins, gems, rope]",
        "[Orc, d6 goblins, Troll]",
        "[“Halt”, “Who goes”, Silence (long), Rope]",
        '[A 6" nail, A 9" nail]',
        "\n  - 1,000 gold (old, worn) [sic]\n  - Rope",
    ],
)
def test_lists_as_they_were_meant_are_left_alone(project, rows):
    assert project({FILE: f"rows: {rows}"}).problems() == []
