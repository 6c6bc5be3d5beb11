"""What a page's Markdown turns into, and that nothing in it is lost or let loose."""

import pytest
from pages.reading import Elements, cases, html_of

from wardenpress.read.page.file import read_page


def read(text, name="page.md"):
    return read_page(f"content/{name}", text)


def faults(text):
    return [(each.code, each.line) for each in read(text).summary.problems]


@cases("markup.txt")
def test_markup(page, expected):
    assert html_of(page) == expected


@pytest.mark.parametrize(
    "text",
    [
        '<button data-ours class="roll">x</button>',
        '<div class="table" data-table="a" onclick="a()" style="position:fixed">x</div>',
        '<p style="background:url(//example.com/a)">x</p>',
        '<a href="java&#10;script:a()">x</a> <a href=" javascript:a()">x</a>',
        '<div title="\n\nd6 [x](page)\n\n">x</div>',
        '<div><slot name="0"></slot>x</div></div></div>',
        "<style>p { color: red }</style>x<svg onload=a()><script>a()</script></svg>",
        '<table background="//example.com/a"><td data-row="1">x',
    ],
)
def test_raw_html_brings_no_script_style_or_roller(text):
    page = Elements(html_of(text))
    assert "x" in page.text
    assert page.left_open == []
    ours = [("button", {"data-ours": None}), ("a", {"href": "page.html"})] if "d6" in text else []
    assert [each for each in page.all if any(each[1].values()) or each[0] == "button"] == ours


def test_what_is_left_out_is_reported():
    text = (
        "<script>a()</script>\n\n{% include a.html %}\n\n{% for p in site.pages %}\nx\n{% endfor %}"
    )
    assert faults(f"{text}\n\nEnd") == [("left-out", 3), ("left-out", 5), ("left-out", 1)]
    assert html_of(f"{text}\n\nEnd").strip() == "<p>End</p>"


def test_no_cell_is_lost():
    text = (
        "| a | b |\n|---|--:|\n| [[page|x]] | `p|q` |\n| 1 \\| 2 | c | surplus |\n| short |\nAfter"
    )
    assert faults(text) == [("cell-count", 4)]
    assert Elements(html_of(text)).text == "abxp|q1 | 2c | surplusshortAfter"


def test_deep_nesting_loses_nothing():
    text = "> " * 200 + "deep\n\nAfter"
    assert faults(text) == [("too-large", 1)]
    assert Elements(html_of(text)).text.endswith("deepAfter")


def test_footnotes_are_numbered_as_used_and_unused_ones_kept():
    text = "## A\nx[^b]\n\n## B\ny[^a]\n\n[^a]: Ay\n[^b]: Bee\n[^c]: Sea"
    assert Elements(html_of(text)).text == "Ax1By2Bee ↑Ay ↑Sea"
    assert Elements(html_of(text, "b")).text == "y2Ay"


def test_anchors_are_distinct_in_any_script():
    text = "## Погода\n## Météo\n## मौसम\n## Rest & Food\n## Rest & Food\n## ?\n## Own {#mine}"
    anchors = [heading.anchor for heading in read(text).page.headings]
    assert anchors == ["погода", "météo", "मौसम", "rest--food", "rest--food-1", "section", "mine"]


def test_the_title_heading_is_left_to_the_template():
    source = read("---\ntitle: Short\n---\n# The long way\nText")
    assert (source.page.title, source.summary.page.title) == ("The long way", "Short")
    assert html_of("# Way\nText") == '<span id="way"></span><p>Text</p>'
    assert read("Text", "the_long-way.md").page.title == "The long way"


def test_several_top_headings_are_chapters():
    page = read("---\ntitle: Book\n---\n# One\n## Part\n# Two").page
    assert (page.title, [each.level for each in page.headings]) == ("Book", [2, 3, 2])


def test_a_section_runs_to_the_next_heading_of_its_rank():
    text = "## A\na\n\n### B\nb\n\n## C\nc"
    assert html_of(text, "a") == '<p>a</p><h3 id="b">B</h3><p>b</p>'


def test_sections_for_search_leave_out_rolled_rows():
    text = "# T\nIntro\n## Loot\n| d2 | Find |\n|-|-|\n| 1 | Dust |\n| 2 | Gold |\n\n*Heavy*"
    sections = [("", "T", "Intro"), ("loot", "Loot", "d2 — Find\nHeavy")]
    assert list(read(text).page.sections()) == sections


def test_citations_know_their_line():
    text = "---\ntitle: T\n---\n`a\nb` ((x))\n[y](y.md)\n\n| a |\n|-|\n| ![z](z.png) |\n\n![[t]]"
    cited = [(each.kind, each.line) for each in read(text).summary.citations]
    assert cited == [("roll", 5), ("link", 6), ("image", 10), ("embed", 12)]


@pytest.mark.parametrize("title", ["Travel: the rules", "*Travel", "[Travel"])
def test_front_matter_that_is_not_yaml_still_counts(title):
    source = read(f"---\ntitle: {title}\nparent: Rules\n---\nText")
    assert (source.page.title, source.summary.page.parent) == (title, "Rules")
    assert {each.severity for each in source.summary.problems} == {"warning"}


def test_rules_at_the_top_are_no_front_matter():
    assert "Once upon a time" in html_of("---\n\nOnce upon a time\n\n---\nText")
