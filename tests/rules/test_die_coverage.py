"""A table added to tables/ is tested here without new code."""

from dataclasses import replace

import pytest
from rules.shipped_rules import TABLES, holds, throws

from wardenpress.dice.notation import die_of


@pytest.mark.parametrize("table", [t for t in TABLES.values() if t.dice], ids=lambda t: t.id)
def test_every_total_has_one_row_and_every_row_a_total(table):
    if table.flower:
        table = replace(table, dice=die_of(19))
    own = throws(table.dice.text)
    for variant in (None, *table.variants):
        dice = variant.dice if variant and variant.dice else table.dice
        modifiers = range(table.modifier[0], table.modifier[1] + 1)
        totals = {total + modifier for total in throws(dice.text) for modifier in modifiers}
        if table.clamp:
            totals = {min(max(total, min(own)), max(own)) for total in totals}
        labels = [each.label for each in table.ranges(variant) if each.label]
        for total in totals:
            assert sum(holds(label, total) for label in labels) == 1, (variant, total)
        # A variant with other dice may well fall short of some rows.
        for label in labels if dice is table.dice else ():
            assert any(holds(label, total) for total in totals), (variant, label)


@pytest.mark.parametrize("table", [t for t in TABLES.values() if not t.roll], ids=lambda t: t.id)
def test_a_lookup_table_has_every_cell(table):
    assert table.rows
    for row in table.rows:
        assert len(list(filter(None, row.cells))) == len(table.columns)


def test_every_table_is_found_and_the_rules_have_no_problem(shipped):
    report = shipped.json("check")
    assert report["problems"] == []
    assert {each["id"] for each in report["tables"] if each["file"].startswith("tables/")} == set(
        TABLES
    )
