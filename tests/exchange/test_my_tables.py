"""A table that is pasted into My tables rolls as it does when it is imported."""

import json
import subprocess

import pytest
from support import REPOSITORY

from wardenpress.dice import odds_of
from wardenpress.exchange.importing.importer import STANDARD_INPUT, Importer
from wardenpress.exchange.importing.options import ImportOptions
from wardenpress.read.table.file import read_tables
from wardenpress.read.yaml.fields import FieldReader

PASTED = [
    "1-3 Rain\n4-5 Fog\n6 Sun",
    "≤3 Rain\n4-5 Fog\n6 Sun",
    "<=3 Rain\n4-5 Fog\n>=6 Sun",
    "<4 Rain\n4-5 Fog\n>5 Sun",
    "3 or less Rain\n4-5 Fog\n6 or more Sun",
    "3 and under Rain\n4-5 Fog\n6 and up Sun",
    "6- Bad\n7-9 Mixed\n10+ Good",
    "2d6 Move\n6- Bad\n7-9 Mixed\n10+ Good",
    "10+ Good\n7-9 Mixed\n6- Bad",
    "1- Rain\n2- Fog\n3- Sun\n4- Hail",
    "1,Rain\n2,Fog\n3,Sun\n4,Hail",
    "1, Rain\n2, Fog\n3, Sun\n4, Hail",
    "d6;Weather\n1-3;Rain\n4-5;Fog\n6;Sun",
    'd4,Weather\n1-2,"Rain, cold"\n3-4,"A ""dry"" fog"',
    "1\tRain\n2\tFog\n3\tSun\n4\tHail",
    "d4 Weather\nRain\nFog\nSun\nHail",
    "Weather (d4)\nRain\nFog\nSun\nHail",
    "d4\nRain\nFog\nSun\nHail",
    "d4 Weather\n1 Rain\n2 Fog\n3-4 Sun",
    "d4 Weather\n- Rain\n- Fog\n- Sun\n- Hail",
    "Weather, 2d6\n2-6 Rain\n7-11 Fog\n12 Sun",
    "W6 Wetter\n1-3 Regen\n4-6 Nebel",
    "2d6 wolves\nA bear\nA boar\nA stag",
    "1-2 Rain\n3-4 Fog\n5+ Sun",
    "1-2 Rain\n3-6 Fog\n7+ Sun",
    "1-5 Rain\n6-14 Fog\n15+ Sun",
    "1 Rain\n2 Fog\n3+ Sun",
    "2-6 Rain\n7-9 Fog\n10+ Sun",
    "2-6 Rain\n7-9 Fog\n10-12 Sun",
    "3-8 Rain\n9-12 Fog\n13-18 Sun",
    "1. Rain\n2. Fog\n3. Sun\n4. Hail",
    "1) Rain\n2) Fog\n3) Sun\n4) Hail",
    "(1) Rain\n(2) Fog\n(3) Sun\n(4) Hail",
    "1: Rain\n2: Fog\n3: Sun",
    "1 - Rain\n2 - Fog\n3 - Sun\n4 - Hail",
    "1 – 3 Rain\n4 to 5 Fog\n6 Sun",
    "1, 2, 3 Rain\n4, 5 Fog\n6 Sun",
    "01-50 Rain\n51-99 Fog\n00 Sun",
    "1-5 Rain\n6-9 Fog\n0 Sun",
    "11-26 Rain\n31-46 Fog\n51-66 Sun",
    "1-3 Rain that\nfalls all day\n4-6 Fog",
    "1 2 wolves\n2 3 bears\n3 A boar\n4 A stag",
    "| d4 | Weather |\n|---|---|\n| 1-2 | Rain |\n| 3-4 | Fog |",
    "| d4 | Weather |\n|---|---|\n| **1-2** | Rain |\n| **3-4** | Fog |",
    "Rain\nFog\nSun\nHail",
    "• Rain\n• Fog\n• Sun",
]
# My tables is read as it is typed, so it leaves these to its user.
DOUBTFUL = [
    "1-2 Rain\n3-5 Fog",
    "1-2 Rain\n3-7 Fog",
    "1-2 Rain / 3-4 Fog / 5+ Sun",
    "1 Rain 2 Fog 3 Sun 4 Hail",
    "1, 3, 5 Rain\n2, 4, 6 Fog",
    "1-3 Rain that falls for\n2 days\n4-6 Fog",
    "2 wolves\n3 bears\nA boar\nA stag",
]
IN_MY_TABLES = """
import { readFileSync } from "node:fs";
import { oddsOf } from "./templates/scripts/core/odds.js";
import { readHouseTable } from "./templates/scripts/house-tables/rows.js";

const read = (text) => {
  const { rows, dice, problems } = readHouseTable({ text, dice: "" });
  const result = (total) => rows.find(({ low, high }) => low <= total && total <= high)?.text;
  return [oddsOf(dice).totals.map((total) => [total, result(total) ?? null]), problems];
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
"""


@pytest.fixture(scope="module")
def in_my_tables():
    node = ["node", "--import", "./tests/js/setup.js", "--input-type=module", "-e", IN_MY_TABLES]
    texts = PASTED + DOUBTFUL
    printed = subprocess.check_output(node, input=json.dumps(texts).encode(), cwd=REPOSITORY)
    return dict(zip(texts, json.loads(printed), strict=True))


def by_import(text):
    importer = Importer(ImportOptions())
    importer.read(STANDARD_INPUT, text.encode())
    (imported,) = importer.finish()
    (table,), _ = read_tables(FieldReader("tables/t.yaml", imported.text), imported.text)

    def result(total):
        rows = (row for row in table.rows if any(a <= total <= b for a, b in row.spans))
        return next((row.cells[0] for row in rows), None)

    return [[total, result(total)] for total in odds_of(table.dice).totals]


@pytest.mark.parametrize("text", PASTED)
def test_every_total_gives_the_same_result(in_my_tables, text):
    results, _ = in_my_tables[text]
    assert results == by_import(text)
    assert all(result for _, result in results)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_my_tables_warns_where_it_reads_otherwise(in_my_tables, text):
    _, problems = in_my_tables[text]
    assert problems


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("1-2 A / 3-4 B / 5+ C", dict(enumerate("AABBCC", 1))),
        ("6- A\n7-9 B\n10+ C", dict(enumerate("AAAAABBBCCC", 2))),
        ("1- A\n2- B\n3- C\n4- D", dict(enumerate("ABCD", 1))),
    ],
)
def test_open_rows_get_usual_dice(text, results):
    assert dict(by_import(text)) == results
