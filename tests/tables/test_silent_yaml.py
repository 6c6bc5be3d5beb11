"""YAML that is valid, but does not do what it seems to say."""

import pytest

NAMES = {"tables/names.yaml": "rows: [Agnes, Bram]"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("title: Sky (2d4)\nrows: [a, b, c, d, e, f, g]", "says 2d4"),
        ("note: Roll twice and take the lower.\nrows: [a, b, c, d]", "says 2d4kl1"),
        ("rows:\n  - Rain ^3\n  - Sun", "their own odds"),
        ("rows: [Rain (70%), Sun (30%)]", "their own odds"),
        ("rows:\n  - Rain <!-- acid\n  - Sun", "never closed"),
        ("rows: [Rain, Sun]\nlegend: {Rain: Wet., Rain: Cold.}", "given twice"),
        ("text: ((names | nobody))", "only a word"),
        ("text: ((rain^3 | sun))", "no likelier"),
        ("fields:\n  Names: ((names))\n  Rival: ((names))", "((/names))"),
    ],
)
def test_it_gets_a_warning(project, text, said):
    [problem] = project({**NAMES, "tables/t.yaml": text}).problems()
    assert problem["severity"] == "warning"
    assert said in problem["message"]


@pytest.mark.parametrize(
    "text",
    [
        "title: Sky (d4)\nnote: On a 4, roll d6 for the wind.\nrows: [a, b, c, d]",
        "title: Sky (2d2)\nnote: Roll twice and take the lower.\nroll: 2d2kl1\nrows: [a, b]",
        "title: Names (2d2)\ncolumns: [A, B]\nread: each\nrows: [[a, b], [c, d]]",
        "rows: [Prices +50%, Prices -50%]",
        "# <!-- a note -->\nrows: [Rain, Sun]",
        "text: ((Names | Faces))",
        "fields:\n  Names: ((names))\n  Rival: ((/names))\n  Cry: I am ((names))",
    ],
)
def test_look_alikes_get_none(project, text):
    assert not project({**NAMES, "tables/t.yaml": text}).problems()


def test_a_letter_twice_in_a_maps_legend(project):
    text = "grid: |\n  P P\nlegend: {P: plains, P: pines}"
    [problem] = project({"content/a.map.yaml": text}).problems()
    assert "given twice" in problem["message"]
