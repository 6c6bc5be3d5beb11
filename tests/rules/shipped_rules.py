"""The shipped tables, and their odds by brute force, with no help from the dice package."""

import re
from collections import Counter
from itertools import product

from support import REPOSITORY

from wardenpress.read.table.file import read_tables
from wardenpress.read.yaml.fields import FieldReader

TABLES = {
    table.id: table
    for path in sorted((REPOSITORY / "tables").rglob("*.y*ml"))
    for text in [path.read_text("utf-8")]
    for table in read_tables(FieldReader(path.relative_to(REPOSITORY).as_posix(), text), text)[0]
}


def throws(dice):
    """How many throws of dice such as `2d6-1d4` give each total."""
    faces = []
    for term in re.findall(r"[-+]?[^-+]+", dice):
        match = re.fullmatch(r"([-+]?)(\d*)(?:d(\d+))?", term)
        assert match and match[3] not in ("66", "666"), f"throws() does not know {dice}"
        sign, count = -1 if match[1] == "-" else 1, int(match[2] or 1)
        if match[3]:
            faces += [[sign * face for face in range(1, int(match[3]) + 1)]] * count
        else:
            faces.append([sign * count])
    return Counter(map(sum, product(*faces)))


def holds(label, total):
    """Whether a range as typed, such as `3-5`, `9+` or `1 or less`, takes in a total."""
    numbers = [int(number) for number in re.findall(r"\d+", label)]
    if label.endswith("+"):
        return total >= numbers[0]
    if label.endswith("or less"):
        return total <= numbers[0]
    return bool(numbers) and numbers[0] <= total <= numbers[-1]


def result(table_id, total, column=0, variant=""):
    table = TABLES[table_id]
    ranges = table.ranges(table.variant(variant))
    [row] = [row for row, at in zip(table.rows, ranges, strict=True) if holds(at.label, total)]
    return row.cells[table.columns.index(column) if column else 0]


def by_face(table_id, column=0, variant=""):
    """The result of each total, lowest first."""
    totals = sorted(throws(TABLES[table_id].dice.text))
    return [result(table_id, total, column, variant) for total in totals]


def looked_up(table_id):
    return {row.label: row.cells for row in TABLES[table_id].rows}
