"""Whatever a page holds, it is read and rendered, safely and with sound tables."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pages.reading import Elements, render

from wardenpress.check.coverage import check_coverage
from wardenpress.dice import format_spans
from wardenpress.read.page.file import read_page

SCRAPS = [
    *("\n", "\n", "\n\n", "    ", " ", "> ", "- ", "1. ", "2. ", "# ", "## ", "---", "===", "```"),
    *("|", " | ", "|---|---|\n", "| d6 | A |\n", "| 1-3 | x |\n", "| 4-6 | y |\n", "\\", "word"),
    *("*", "**", "`", "[", "]", "(", ")", "![", "](a.md#b)", "[[", "]]", "![[", "((", "))", "d6"),
    *("[^1]", "[^1]: ", "[a]: ", "==", "%%", "^id", "{: .note}", "{:toc}", "{#x}", ":::", ":::a"),
    *("!!! note", '??? tip "T"', "[!note]", "{{", "}}", "{% raw %}", "{% endraw %}", "title: "),
    *("<div>", "</div>", "<b>", "</b>", "<a href=x>", "</a>", "<script>", "</script>", "<table>"),
    *("<td>", "<details>", "<summary>", "</summary>", "<!--", "-->", "<!-- roll: d6 -->", "<", ">"),
    *('"', "<i onclick=x data-table=y>", "<img src=x onerror=y>", "<p title='", "'>", "&#0;", "é"),
    *('<slot name="0"></slot>', "<button>", "</button>", "<svg>", "</svg>", "\t", "\u00a0"),
]
CELLS = [
    *("", "", "-", "1", "2", "3", "4", "5", "6", "0", "00", "1-3", "4-6", "7-12", "2-6", "11-36"),
    *("41-66", "01-50", "51-00", "5-3", "7+", "<=1", "-2", "3 tai alle", "1, 3", "999999999"),
    *("d6", "d4", "2d6", "d66", "d%", "d6+", "d4/d8", "d1", "d6+900", "d88", "Roll", "Level", "#"),
    *("Ash", "Elm", "**Oak**", "1. Yew", "2 Fig", "1 or more", "0-0", "999d6", "d00", "d6-d6"),
]
LEADS = ["", "Roll d6 + Wits.", "## Finds (2d6)", "<!-- roll: d6 -->", "<!-- read: each -->"]

pages = st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join)
grids = st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=6), min_size=2, max_size=9)


def pipe_table(rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def assert_sound(text):
    source = read_page("content/page.md", text)
    lines = range(1, text.count("\n") + 2)
    problems = [*source.summary.problems, *(p for t in source.tables for p in check_coverage(t))]
    assert all(each.line in lines for each in (*problems, *source.summary.citations))
    assert all(each.severity == "warning" for each in source.summary.problems)
    assert len({table.id.casefold() for table in source.tables}) == len(source.tables)
    for table in source.tables:
        assert {len(row.cells) for row in table.rows} == {len(table.columns) or 1}
        assert all(len(each.ranges) in (0, len(table.rows)) for each in table.variants)
    page = Elements(render(source))
    assert page.left_open == []
    rows = {(t.id, str(row)) for t in source.tables for row in range(len(t.rows))}
    for tag, attributes in page.all:
        assert tag not in ("script", "svg", "slot")
        assert tag != "button" or "data-ours" in attributes
        assert not any(name.startswith("on") for name in attributes)
        assert "data-table" not in attributes or (
            (attributes["data-table"], attributes["data-row"]) in rows
        )
    assert list(source.page.sections())
    for heading in source.page.headings:
        assert Elements(render(source, heading.anchor)).left_open == []


@settings(max_examples=300)
@given(pages)
def test_any_markup(text):
    assert_sound(text)


@settings(max_examples=300)
@given(st.sampled_from(LEADS), st.lists(grids, min_size=1, max_size=2))
def test_any_grid(lead, tables):
    assert_sound("\n\n".join([lead, *map(pipe_table, tables)]))


@settings(max_examples=150)
@given(
    sides=st.sampled_from([6, 8, 10, 12, 20, 100]),
    cuts=st.sets(st.integers(1, 99), min_size=3, max_size=11),
    folds=st.integers(1, 3),
    layout=st.sampled_from(["upright", "under a blank header", "on its side"]),
)
def test_layout_does_not_change_the_table(sides, cuts, folds, layout):
    ends = sorted({1, 2, sides, *(cut % sides + 1 for cut in cuts)})
    spans = [((low + 1, high),) for low, high in zip([0, *ends], ends, strict=False)]
    pairs = [[format_spans(each), f"Find {chr(65 + n)}"] for n, each in enumerate(spans)]
    height = max(2, -(-len(pairs) // folds))
    strips = [pairs[start : start + height] for start in range(0, len(pairs), height)]
    strips = [[[f"d{sides}", "Find"], *s, *[["", ""]] * (height - len(s))] for s in strips]
    rows = [[cell for pair in line for cell in pair] for line in zip(*strips, strict=True)]
    rows = list(zip(*rows, strict=True)) if layout == "on its side" else rows
    rows = [[""] * len(rows[0]), *rows] if layout == "under a blank header" else rows
    (table,) = read_page("content/page.md", pipe_table(rows)).tables
    assert table.roll == f"d{sides}"
    assert [(row.spans, row.cells) for row in table.rows] == [
        (each, (pair[1],)) for each, pair in zip(spans, pairs, strict=True)
    ]


FOUND_BY_FUZZING = [
    "|| 1-3 | 4-6 |\n|\n1, 3| Bay \n| 2-6 ",  # a missing cell had no line
]


@pytest.mark.parametrize("text", FOUND_BY_FUZZING)
def test_pages_that_once_went_wrong(text):
    assert_sound(text)
