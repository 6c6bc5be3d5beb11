"""A column of odds is read rightly, or the import says that it was not."""

import pytest


def chances(outcome):
    return [row["chance"] for row in outcome.folder.json("odds", "t")["rows"]]


@pytest.mark.parametrize(
    ("head", "first", "second"),
    [
        ("Chance", "1/6", "5/6"),
        ("Chance", "1 in 6", "5-in-6"),
        ("Chance", "⅙", "10 out of 12"),
        ("Probability", "0.166666666666667", "0.833333333333333"),
        ("Weight", "1 000", "5'000"),
        ("Weight", "200,5", "1.002,5"),
        ("Weight", "200.5", "1,002.5"),
        ("Weight", "x1", "5×"),
        ("Gewichtung", "2", "10"),
        ("Drop chance", "1/6", "5/6"),
    ],
)
def test_odds_as_people_write_them(imported, head, first, second):
    outcome = imported({"t.csv": f"Result;{head}\nRain;{first}\nSun;{second}"}, "--strict")
    assert outcome.code == 0, outcome.said
    assert chances(outcome) == ["1/6", "5/6"]


@pytest.mark.parametrize(
    ("text", "expected", "said"),
    [
        ('Result,Weight\nRain,"1,000"\nSun,500', ["2/3", "1/3"], "'1,000' is read as 1000"),
        ("Result;Weight\nRain;1.000\nSun;3", ["1/4", "3/4"], "If it means 1000"),
        ("Result,Weight\nA,1\nB,\nC,0\nD,5", ["1/7", "1/7", "5/7"], "'C' has no chance"),
        ("Result,Chance\nA,50%\nB,0.2\nC,the rest", ["1/2", "1/5", "3/10"], "counts as 30"),
        ("Result,Chance\nA,10%\nB,30%", ["1/4", "3/4"], "add up to 40%"),
        ("Sky,Osuus\nA,25%\nB,75%", ["1/4", "3/4"], "--no-weights"),
        ("A,25%\nB,75%", ["1/4", "3/4"], "--no-weights"),
        ("Item,Weight\nRope,1\nPlate,3", ["1/4", "3/4"], "--no-weights"),
        ("Item,Cost,Weight\nRope,1,10\nPlate,400,65", ["1/2", "1/2"], '--weights "Weight"'),
        ("Result,Chance\nA,often\nB,seldom", ["1/2", "1/2"], "in place of 'often'"),
        ("Result,Odds\nA,1:5\nB,5:1", ["1/2", "1/2"], "in place of '1:5'"),
        ("Result,Spawn weight\nA,1\nB,3", ["1/2", "1/2"], '--weights "Spawn weight"'),
        ("#,Result,Weight\n1,A,5\n2,B,3", ["1/2", "1/2"], '--weights "Weight"'),
    ],
)
def test_a_doubtful_reading_is_a_warning(imported, text, expected, said):
    outcome = imported({"t.csv": text})
    assert outcome.code == 0, outcome.said
    assert "warning[guessed]" in outcome.said
    assert said in outcome.said
    assert chances(outcome) == expected


@pytest.mark.parametrize("under", ["-,-", ",(in 4)"])
def test_a_row_of_units_is_no_result(imported, under):
    assert chances(imported({"t.csv": f"Result,Weight\n{under}\nA,3\nB,1"})) == ["3/4", "1/4"]


def test_a_flag_settles_it_either_way(imported):
    files = {"t.csv": "Item,Cost,Weight\nRope,1,10\nPlate,400,30"}
    as_odds = imported(files, "--weights", "weight", "--strict")
    assert (as_odds.code, chances(as_odds)) == (0, ["1/4", "3/4"])
    as_text = imported(files, "--no-weights", "--header", "--strict")
    assert (as_text.code, as_text.table["rows"][0]) == (0, ["Rope", "1", "10"])
    assert "no column of numbers is headed 'Mass'" in imported(files, "--weights", "Mass").said


@pytest.mark.parametrize(
    "text",
    [
        "d4,Result,Chance\n1,A,25%\n2-4,B,75%",
        "d2,Item,Cost,Weight\n1,Rope,1,10\n2,Plate,400,65",
        "d2,Find,Weight\n1,Rope,10 lb\n2,Plate,65 lb",
        "Chance,Result\n1-3,A\n4-6,B",
    ],
)
def test_no_alarm_where_the_dice_give_the_odds(imported, text):
    outcome = imported({"t.csv": text}, "--strict")
    assert outcome.code == 0, outcome.said


def test_pasted_columns_may_hold_odds(imported):
    outcome = imported("Result   Weight\nRain     3\nSun      1", "--name", "t")
    assert chances(outcome) == ["3/4", "1/4"]
