import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from msgspec import structs
from support import REPOSITORY
from table_strategies import dice_tables, hostile_text, quoted

from wardenpress.exchange.exporting.to_json import to_json
from wardenpress.exchange.importing.from_json import own_tables
from wardenpress.exchange.importing.to_yaml import to_yaml
from wardenpress.exchange.table_data import table_data_of
from wardenpress.model.settings import Settings
from wardenpress.read.table.file import read_tables
from wardenpress.read.yaml.fields import FieldReader

# Generated text may look like a comment or name other odds. It must survive all the same.
is_about_wording = re.compile("the title or note says|their own odds").search


def read(text):
    (table,), problems = read_tables(FieldReader("tables/t.yaml", text), text)
    assert [each for each in problems if not is_about_wording(each.message)] == []
    return table


def placeless(table):
    rows = tuple(structs.replace(row, line=0) for row in table.rows)
    variants = tuple(replace(variant, line=0) for variant in table.variants)
    return replace(table, id="", file="", line=0, rows=rows, variants=variants)


def assert_survives(table):
    written = to_yaml(table_data_of(table))
    assert placeless(read(written)) == placeless(table)
    (draft,) = own_tables(json.loads(to_json([table], Settings())["tables.json"]))
    assert placeless(read(to_yaml(draft))) == placeless(table)


def assert_entries_survive(table):
    def said(entry):
        fields = filter(None, (*entry.fields, entry.text))
        return entry.name, entry.short_form, [(each.label, each.values) for each in fields]

    (draft,) = own_tables(json.loads(to_json([table], Settings())["tables.json"]))
    assert list(map(said, read(to_yaml(draft)).entries)) == list(map(said, table.entries))


@settings(max_examples=200)
@given(dice_tables(lambda _: hostile_text, most_columns=3), hostile_text)
def test_any_table_reads_back_the_same(text, words):
    assert_survives(read(f"title: {quoted(words)}\nnote: {quoted(words)}\n{text}"))


@given(hostile_text)
def test_any_name_of_a_row_or_column_reads_back_the_same(name):
    long = "word " * 30
    assert_survives(
        read(f"columns: {quoted([name, 'other'])}\nrows:\n  {quoted(name)}: [{long}, b]")
    )


def test_every_shipped_table_reads_back_the_same():
    for path in (REPOSITORY / "tables").rglob("*.yaml"):
        text = path.read_text("utf-8")
        for table in read_tables(FieldReader(f"tables/{path.name}", text), text)[0]:
            if table.entries:
                assert_entries_survive(table)
            elif not table.selection:
                assert_survives(table)


@pytest.mark.parametrize("letter", ["a", "\U0001f409"])
def test_a_weighted_row_may_be_longer_than_a_yaml_key(letter):
    assert_survives(read(f"roll: weighted\nrows:\n  ? {letter * 1100}\n  : 2\n  b: 1"))


def test_it_is_written_as_a_person_would():
    text = (
        "title: Wind\nroll: d6\ncolumns: [Day, Night]\nread: pick\nrows:\n"
        '  1-4: [No, "Gale, with sleet"]\n'
        f"  5-6:\n    Day: {'Gusts and ' * 10}more\n    Night: Gale, with sleet\n"
        'note: "Roll: twice"\n'
    )
    assert to_yaml(table_data_of(read(text))) == text
