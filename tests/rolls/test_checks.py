"""A faulty ((roll)) is found before play."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from roll_language import TABLES, projects


@pytest.mark.parametrize(
    ("cell", "code", "says"),
    [
        ("((who)) ((names as who))", "unknown-name", "used before it is remembered"),
        ("((3d6 as str)) ((1d6 + stir))", "unknown-name", "Did you mean str?"),
        ("((trades as t)) ((t.Geer))", "unknown-name", "Did you mean Gear?"),
        ("((1d6 + gems))", "unknown-name", "roll it first"),
        ("((4d6 as s)) ((bonus at s))", "gap", "no row for 19-24"),
        ("((names as n)) ((kit at n))", "gap", "no row for 'Agnes'"),
        ("((strict + 2))", "gap", "no row for 7-8"),
        ("((d2 as n)) ((strict - n))", "gap", "no row for -1..0"),
        ("((1d4 different gems))", "bad-roll", "4 different rows, but 'gems' has 3"),
        ("((2 different again))", "bad-roll", "2 different rows, but 't' has 1"),
        ("((2 different land))", "bad-roll", "has no dice"),
        ("((names as n)) ((n + 1))", "bad-roll", "can be 'Agnes', which is not a number"),
        ("((d6 as n)) ((6 / n))", "bad-roll", "divide by zero"),
        ("((plural wolves))", "bad-roll", "wolf/wolves"),
        ("((3 x gemz))", "unknown-table", "Did you mean gems?"),
        ("((bonuz at 3))", "unknown-table", "Did you mean bonus?"),
        ("((reakshun + 1))", "unknown-table", "no table is named 'reakshun'"),
        ("((reaction-1))", "unknown-table", "Did you mean reaction?"),
        ("((d1000 x gems))", "too-large", "200 at most"),
        ("((d6 as n)) ((n * 999999999))", "too-large", "9 digits"),
        ("((kit at Sextn))", "unknown-name", "Did you mean Sexton?"),
        ("((kit at The Passenger))", "unknown-name", "Its first rows are Embalmer, Sexton"),
        ("((kit at trades))", "unknown-name", "roll it first"),
        ("((kit at who)) ((trades as who))", "unknown-name", "used before it is remembered"),
        ("((d6 as str)) ((bonus at stir + 1))", "unknown-name", "Did you mean str?"),
        ("(((1d6 + 2) * 3) gp", "guessed", "never closed"),
        ("(((1d6 + 1) 2))", "unknown-name", "A sum holds dice"),
        ("((tall | thin as rakes))", "guessed", "nothing uses it"),
    ],
)
def test_each_fault_has_its_line_and_a_fix(project, cell, code, says):
    table = f"rows:\n  - plain\n  - {json.dumps(cell)}"
    (problem,) = project({**TABLES, "tables/t.yaml": table}).problems()
    assert (problem["code"], problem["line"]) == (code, 3)
    assert says in problem["message"]


@pytest.mark.parametrize(
    ("rows", "ends"),
    [
        ("[((again)), ((2 x again))]", False),
        ("[((1d4 x t))]", False),
        ("[((capital t as a))]", False),
        ("[((1d2-1 x t))]", True),
        ("[((d6 as t)) ((t))]", True),
    ],
)
def test_a_loop_is_reported_only_if_it_cannot_end(project, rows, ends):
    codes = {each["code"] for each in project({"tables/t.yaml": f"rows: {rows}"}).problems()}
    assert codes == (set() if ends else {"endless-loop"})


@pytest.mark.parametrize(
    ("top", "middle", "severity"),
    [
        ("rows: [plain, ((200 x a))]", "[((200 x gems))]", "error"),
        ("fields: {N: ((100 + 100)), All: ((N x a))}", "[((60 x gems)), ((99 x gems))]", "error"),
        (f"rows: [{'((a))' * 101}]", f"[{'((gems))' * 100}]", "error"),
        ("rows: [((1d200 x a))]", "[plain, ((200 x gems))]", "warning"),
        ("rows: [((99 x a))]", "[((99 x gems))]", None),
    ],
)
def test_rolls_that_multiply_past_the_limit_are_reported(project, top, middle, severity):
    folder = project({**TABLES, "tables/t.yaml": top, "tables/a.yaml": f"rows: {middle}"})
    found = [(each["file"], each["code"], each["severity"]) for each in folder.problems()]
    assert found == ([("tables/t.yaml", "too-large", severity)] if severity else [])
    if not severity:
        assert folder.run("roll", "t").exit_code == 0


def test_a_name_in_prose_is_not_that_of_a_row(project):
    page = "| d2 | Who |\n|-|-|\n| 1 | ((d6 as n)) ((n)) |\n| 2 | b |\n\nThen ((n)).\n"
    (problem,) = project({"content/p.md": page}).problems()
    assert (problem["line"], problem["severity"]) == (6, "warning")


@given(projects())
@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_rolls_are_refused_by_the_check_or_can_be_made(project, files):
    folder = project(files)
    if not any(each["severity"] == "error" for each in folder.problems()):
        for name in ("t", "g"):
            result = folder.run("roll", name, "-n", 10, "--seed", 1)
            assert result.exit_code == 0 or "too-large" in result.output
            assert "((" not in result.output
