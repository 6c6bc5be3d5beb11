import re

import pytest
from roll_language import TABLES

VILLAGER = """
    fields:
      Name: ((names))
      Trade: ((trades))
      Hit Points: ((1d6))
      Most: ((Hit Points * 2))
"""
TEXT = "    text: ((Name)), a(n) ((Trade.Job)) with ((Trade.Gear)). Never cross ((Name)).\n"


def rolls(project, generator, *arguments, name="g", extra=None):
    folder = project({**TABLES, "tables/g.yaml": generator, **(extra or {})})
    assert folder.problems() == []
    return folder.json("roll", name, "--seed", 1, "-n", 30, *arguments)["rolls"]


def test_a_text_recalls_the_fields(project):
    for roll in rolls(project, VILLAGER + TEXT):
        name, trade, points, most = roll["fields"].values()
        job, gear = trade.split(" — ")
        assert re.fullmatch(rf"{name}, an? {job} with {gear}\. Never cross {name}\.", roll["text"])
        assert int(most) == 2 * int(points)
        assert {"names", "trades"} <= {each["table"] for each in roll["nested"]}


def test_without_a_text_the_result_is_the_labelled_fields(project):
    for roll in rolls(project, VILLAGER):
        assert list(roll["fields"]) == ["Name", "Trade", "Hit Points", "Most"]
        assert roll["text"] == "; ".join(f"{k}: {v}" for k, v in roll["fields"].items())


def test_it_is_rolled_and_recalled_like_a_table(project):
    extra = {"tables/t.yaml": "text: ((g as v)) / ((v.Name)) / ((g.Most))"}
    for roll in rolls(project, VILLAGER + TEXT, name="t", extra=extra):
        whole, name, most = roll["text"].split(" / ")
        assert whole.startswith(name) and int(most) in range(2, 13, 2)


def test_a_field_makes_the_choice_of_its_name_for_the_rolls_after_it(project):
    generator = "fields:\n  Before: ((land))\n  Terrain: ((Hills | Woods))\n  After: ((land))"
    found = {
        tuple(r["fields"].values()) for r in rolls(project, generator, "--set", "terrain=Woods")
    }
    assert found == {("oaks", "Hills", "heather"), ("oaks", "Woods", "oaks")}


@pytest.mark.parametrize(
    ("generator", "code", "line"),
    [
        ("fields:\n  A: x\nrows: [a]", "bad-value", 3),
        ("fields:\n  A: x\n  a: y", "bad-value", 3),
        ("fields:\n  2d6: x", "bad-value", 2),
        ("title: T\nfields:", "missing-key", 2),
        ("fields:\n  A: ((B))\n  B: ((d6))", "unknown-name", 2),
        ("fields:\n  A: ((trades))\ntext: ((A.Tool))", "unknown-name", 3),
        ("fields:\n  A: x\n  B: ((again))", "bad-roll", 3),
        ("fields:\n  A: ((2 x g))", "endless-loop", 2),
        ("fields:\n  A: x\n  Terrain: ((Hills | Moor))", "unknown-result", 3),
    ],
)
def test_a_mistake_is_reported_once_at_its_line(project, generator, code, line):
    (problem,) = project({**TABLES, "tables/g.yaml": generator}).problems()
    assert (problem["code"], problem["line"]) == (code, line)
