"""Tables as they are typed by someone who has never met YAML."""

import pytest

from wardenpress.read.table.file import read_tables
from wardenpress.read.yaml.fields import FieldReader


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("roll: d2\nrows:\n  1. Rain\n  2. Sun", 3, "Did you mean 1: Rain?"),
        ("roll: d2\nrows:\n  1:Rain\n  2:Sun", 3, "Did you mean 1: Rain?"),
        ("roll: d2\nrows:\n  1: Rain\n  2 Sun\n", 4, "Did you mean 2: Sun?"),
        ("roll: d6\nrows:\n  - 1-3: Rain\n  - 4-6: Sun", 3, "Did you mean 1-3: Rain?"),
        ("rows:\n  - 1-5 Rain\n  - 6 Sun", 2, "without a dash"),
        ("rows:\n  -Rain\n  -Sun", 2, "Did you mean - Rain?"),
        ("rows:\n  • Rain\n  • Sun", 2, "Did you mean - Rain?"),
        ("rows:\n  - Rain\n  * Sun", 3, "Did you mean - Sun?"),
        ("rows:\n  - Rain\n    -Sun", 3, "Line up the dashes"),
        ("roll: d2\nrows:\n  1: Rain\n    2: Sun", 4, "same number of spaces"),
        ("roll: d2\nrows:\n1: Rain\n2: Sun", 3, "indented lines"),
        ("- Rain\n- Sun", 1, "Under rows:"),
        ("Weather\n\nrows:\n  - Rain\n  - Sun", 1, "Did you mean title: Weather?"),
        ("roll: weighted\nrows:\n  - Rain\n  - Sun", 3, "'Coins: 3'"),
        ("roll: d2\nrows:\n  “1-2”: Rain", 3, "Did you mean 1-2?"),
        ("roll: d2\nrows:\n  1 or 2: Rain", 3, "Did you mean 1,2?"),
        ("rows:\n  - Sun\n  - Rain\nnote: “Wet: very”", 4, 'note: "Wet: very"'),
        ("roll: 6\nrows:\n  1-6: Rain", 1, "Did you mean d6?"),
        ("roll: 2W6\nrows:\n  2+: Rain", 1, "Did you mean 2d6?"),
        ("roll: 2d6 + STR\nrows:\n  2+: Rain", 1, "modifier: [-3, 3]"),
        ("roll: d2\nmodifier: -1 to 1\nrows:\n  1-2: Rain", 2, "modifier: [-3, 0]"),
        ("columns: Day, Night\nrows:\n  - Rain, Sun", 1, "columns: [Day, Night]"),
        ("rows: [Rain, Sun]\nrows: [Elk, Fox]", 2, "---"),
        ("| d2 | Sky |\n|--|--|\n| 1 | Rain |", 1, "wardenpress import"),
    ],
)
def test_a_mistake_gets_one_message_with_its_fix(text, line, hint):
    (problem,) = read_tables(FieldReader("tables/t.yaml", text), text)[1]
    assert problem.line == line and hint in problem.hint


@pytest.mark.parametrize(
    "text",
    [
        "rows:\n  - 1 goblin\n  - 2 goblins",
        "rows:\n  - 1-4 goblins\n  - 2-8 rats",
        "columns: [1-3, 4-6]\nrows:\n  - 1-3: Rain\n    4-6: Sun",
        "rows:\n  - A long row, with\n    -1 to hit",
    ],
)
def test_what_only_looks_like_a_mistake_is_none(text):
    assert read_tables(FieldReader("tables/t.yaml", text), text)[1] == []
