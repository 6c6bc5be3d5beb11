"""Rolls and generators as they are typed by someone who has not the manual at hand."""

import pytest

GEMS = {"tables/gems.yaml": "title: Pretty stones\nrows: [jet, opal, amber, onyx]"}


def problems_of(project, cell):
    folder = project(GEMS | {"tables/t.yaml": f"rows:\n  - Dust\n  - '{cell}'"})
    return folder.json("check")["problems"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("roll twice", "((2 x again))"),
        ("reroll", "((again))"),
        ("again x2", "((2 x again))"),
        ("gems twice", "((2 x gems))"),
        ("1d4 gems", "((1d4 x gems))"),
        ("gems x 3", "((3 x gems))"),
        ("2 unique gems", "((2 different gems))"),
        ("3 x gems different", "((3 different gems))"),
        ("a gems", "a(n) ((gems))"),
        ("gems.yaml", "((gems))"),
        ("capitalize gems", "((capital gems))"),
        ("4d6 drop lowest", "((4d6dl1))"),
        ("4d6k3", "((4d6kh3))"),
        ("d20 with disadvantage", "((2d20kl1))"),
        ("d6 exploding", "((d6!))"),
        ("1-6", "((d6))"),
        ("rain, sleet or hail", "((rain | sleet | hail))"),
        ("rain/sleet/hail", "((rain | sleet | hail))"),
        ("Pretty stones", "its id, gems"),
        ("3d6>4", "5d6>=5"),
    ],
)
def test_a_misworded_roll_is_shown_its_wording(project, typed, meant):
    [problem] = problems_of(project, f"(({typed}))")
    assert meant in problem["message"]


def test_no_wording_is_offered_that_would_fail_too(project):
    [problem] = problems_of(project, "((1d4 dragons))")
    assert "((" not in problem["message"]


@pytest.mark.parametrize(
    ("cell", "count"),
    [("((gems) here", 1), ("((gems", 1), ("((gems) or ((d4))", 1), (r"\((a", 0), ("(((d4)) a)", 0)],
)
def test_brackets_that_are_left_open_are_reported(project, cell, count):
    assert [each["line"] for each in problems_of(project, cell)] == [3] * count


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("fields:\n  - Gem: ((gems))", "without a dash"),
        ("fields:\n  Exits: ((d4)) doors\n  Traps: ((Exits + 1))", "((1d4 as count))"),
        ("roll: deck\nrows: [A, B]", "cards+jokers"),
    ],
)
def test_a_first_mistake_gets_one_message_with_its_fix(project, text, said):
    [problem] = project(GEMS | {"tables/t.yaml": text}).json("check")["problems"]
    assert said in problem["message"]


def test_a_generator_has_no_odds_of_its_own(project):
    assert "is a generator" in project({"tables/t.yaml": "text: ((d4))"}).run("odds", "t").output
