"""Every form of dice table that is recognised, and look-alikes that must not be: forms.txt."""

import re

from pages.reading import cases

from wardenpress.check.coverage import check_coverage
from wardenpress.dice import format_spans
from wardenpress.read.page.file import read_page


def with_rules(page):
    return re.sub(r"(?m)^(.*)\n\+$", lambda m: f"{m[1]}\n|{'---|' * (m[1].count('|') - 1)}", page)


def describe(table):
    words = [table.roll]
    words += ["{:+}..{:+}".format(*table.modifier)] if any(table.modifier) else []
    words += [table.read] if table.read != "across" else []
    for variant in table.variants:
        ranges = ", ".join(format_spans(each.spans) or "-" for each in variant.ranges)
        words.append(f"[{variant.name} {variant.dice.text}{ranges and ': '}{ranges}]")
    rows = (f"{format_spans(row.spans) or '-'} {'|'.join(row.cells)}" for row in table.rows)
    return f"{' '.join(words)}: {'; '.join(rows)}".replace("\n", "⏎")


@cases("forms.txt")
def test_form(page, expected):
    source = read_page("content/page.md", with_rules(page))
    faults = [fault for table in source.tables for fault in check_coverage(table)]
    problems = sorted((each.line, each.code) for each in (*source.summary.problems, *faults))
    found = [*map(describe, source.tables), *(f"{code} {line}" for line, code in problems)]
    assert ("\n".join(found) or "-") == expected
