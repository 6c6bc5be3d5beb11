"""Sheets of random parts, on random paper, in every theme."""

import json
import random

import pdfplumber
import pytest
from paper import Pdf
from sheets.sheet_support import MM, fields_of

WORDS = ["Will", "Strength", "of", "the", "Marrow", "Illicit", "debts", "WWW", "Käyttäjä"]
PAPERS = ("a4", "a5", "letter", "4x6", "half-letter", "297x420mm")
THEMES = ("classic", "grimoire", "starport", "storybook")


def random_part(dice, labels, depth=0):
    def words(most=3):
        return " ".join(dice.choices(WORDS, k=dice.randint(1, most)))

    def boxes():
        return dice.choice([dice.randint(1, 24), [words(1) for _ in range(dice.randint(1, 4))]])

    options = {
        "field": dict,
        "box": lambda: {"max": dice.random() < 0.5},
        "track": lambda: {"boxes": boxes()},
        "clock": lambda: {"segments": dice.randint(2, 12)},
        "usage": lambda: {"die": dice.choice(["d4", "d8", "d20"])},
        "slots": lambda: {"count": dice.randint(1, 20), "boxes": [words(1)]},
        "grid": lambda: {"columns": [words(2) for _ in range(dice.randint(1, 4))], "count": 3},
        "lines": dict,
        "frame": dict,
        "calendar": lambda: {"months": {words(1): 12}, "weekdays": WORDS[: dice.randint(3, 7)]},
        "group": lambda: {"rows": random_rows(dice, labels, 2, 1)},
    }
    kind = dice.choice([each for each in options if not (depth and each == "group")])
    part = {kind: words(4), **options[kind]()}
    if dice.random() < 0.3:
        part["hint"] = words(8)
    labels += [part[kind], part.get("hint", "")]
    return part


def random_rows(dice, labels, count, depth=0):
    return [
        [random_part(dice, labels, depth) for _ in range(dice.randint(1, 4))] for _ in range(count)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_clipped_and_no_field_lies_on_another(project, seed):
    dice, labels = random.Random(seed), []
    sheet = {"title": " ".join(dice.choices(WORDS, k=4)), "rows": random_rows(dice, labels, 4)}
    fields = dict.fromkeys(labels[::6], "((1d6)), " + " ".join(dice.choices(WORDS, k=9)))
    folder = project(
        {
            "wardenpress.yaml": f"theme: {THEMES[seed % 4]}",
            "tables/g.yaml": json.dumps({"fields": {k.lower(): v for k, v in fields.items()}}),
            "content/a.sheet.yaml": json.dumps(sheet | {"fill": "g"}),
        }
    )
    path, paper = folder.root / "a.pdf", dice.choice(PAPERS)
    result = folder.run("sheet", "a", "--paper", paper, "-o", path, *["--seed=1"] * (seed % 3 > 0))
    assert result.exit_code == 0, result.output
    pdf = Pdf(path)
    printed = "".join(pdf.text.casefold().split())
    assert [each for each in labels if "".join(each.casefold().split()) not in printed] == []
    assert pdf.misprints() == []
    for page in pdfplumber.open(path).pages:
        edges = [[float(each) for each in field["Rect"]] for field in fields_of(page)]
        areas = [(x0, min(y0, y1), x1, max(y0, y1)) for x0, y0, x1, y1 in edges]
        for index, (left, bottom, right, top) in enumerate(areas):
            assert 6 * MM < left < right < page.width - 6 * MM
            assert 6 * MM < bottom < top < page.height - 6 * MM
            for other in areas[:index]:
                across = min(right, other[2]) - max(left, other[0])
                assert min(across, min(top, other[3]) - max(bottom, other[1])) < 1.5 * MM
