import re

import pytest
from paper import Pdf, table
from support import Folder

from wardenpress.press.finishing.imposing import saddle_order

TALL = " ".join(f"tall{n}" for n in range(900))
ROWS = [
    TALL if n == 40 else f"Omen{n}x of a length that no folding of this table could suit"
    for n in range(100)
]
WIDE = [[f"Unbreakable{row}{column}" for column in range(9)] for row in range(3)]
FILES = {
    "wardenpress.yaml": """
        papers: [a4]
        rule_sets:
          fen:
            title: The Fen
            credit: By [the fen folk](https://example.org/fen)
    """,
    "content/fen/index.md": "# Welcome\n\nSee [resting](camp.md#rest), ((omens)) and ((names)).",
    "content/fen/camp.md": "# Camp\n\n![[omens]]\n\n## Rest\n\nSleep well.[^1]\n\n[^1]: Or badly.",
    "content/fen/inn.md": "# Inn\n\n## Rest\n\nPay first.[^1]\n\n![[wide]]\n\n[^1]: In eels.",
    "content/other.md": "# Elsewhere",
    "tables/fen/omens.yaml": table("Omens", ROWS, ()),
    "tables/fen/names.yaml": table("Names", [f"Name{n}x" for n in range(60)]),
    "tables/fen/wide.yaml": table("Wide", WIDE, "ABCDEFGHI"),
}


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("fen")).write(FILES).build() / "print"


@pytest.fixture(scope="module")
def booklet(output):
    return Pdf(output / "fen-booklet-a5.pdf")


def test_a_page_high_row_loses_nothing_and_the_header_repeats(booklet):
    assert booklet.lacks([*(row for row in ROWS if row != TALL), *TALL.split()]) == []
    pages = [page for page in booklet.texts if re.search(r"Omen\d|tall\d", page)]
    assert len(pages) > 3
    assert all("d100 Result" in page for page in pages)


def test_it_runs_from_cover_to_credits_in_whole_sheets(booklet):
    assert set(booklet.millimetres) == {(148, 210)}
    assert len(booklet.texts) % 4 == 0
    assert booklet.texts[0] == "The Fen"
    assert "the fen folk (example.org/fen)" in booklet.texts[-1]
    assert [each for each in booklet.bookmarks if each != "Rest"] == [
        *("The Fen", "Contents", "Welcome", "Camp", "Inn"),
        *("More tables", "Index of tables", "Credits"),
    ]


@pytest.mark.parametrize(("lines", "pages", "ruled"), [(5, 4, 0), (35, 4, 0), (65, 8, 1)])
def test_no_sheet_is_spent_on_credits_that_fit_without_it(project, lines, pages, ruled):
    text = "\n\n".join(f"Line{n}x" for n in range(lines))
    files = {"wardenpress.yaml": "papers: [a4]\nbooklet: true", "content/index.md": text}
    pdf = Pdf(next(project(files).build().glob("print/*booklet-a5.pdf")))
    assert len(pdf.texts) == pages
    assert sum("Notes" in page for page in pdf.texts) == ruled
    assert "Credits" in pdf.texts[-1]
    assert pdf.lacks(text.split()) == []


def test_links_rolls_contents_and_index_give_true_pages(booklet):
    rest, omens, names = map(booklet.page_of, ("Sleep well", "Omen0x", "Name0x"))
    assert f"resting (p. {rest}), Omens (p. {omens}) and Names (p. {names})" in booklet.text
    index = next(page for page in booklet.texts[2:] if "Index of tables" in page)
    assert re.search(rf"Names d60[ .]+{names} Omens d100[ .]+{omens} Wide", index)
    assert re.search(rf"Inn[ .]+{booklet.page_of('Pay first')} ", booklet.texts[1])


def test_a_link_to_an_embedded_table_gives_the_tables_page(project):
    lines = "\n\n".join(f"Line{n}x" for n in range(60))
    files = {
        "wardenpress.yaml": "papers: [a4]\nbooklet: true",
        "content/index.md": "See [spoils](far.md#table-loot).",
        "content/far.md": f"{lines}\n\n![[loot]]",
        "tables/loot.yaml": "rows: [Coins, Gems]",
    }
    pdf = Pdf(next(project(files).build().glob("print/*booklet-a5.pdf")))
    assert pdf.page_of("Gems") > pdf.page_of("Line0x")
    assert pdf.lacks([f"spoils (p. {pdf.page_of('Gems')})"]) == []


def test_running_heads_name_the_book_and_the_chapter(booklet):
    left, right = booklet.words[3:5]
    assert [word["text"] for word in left if word["top"] < 40] == ["The", "Fen"]
    assert [word["text"] for word in right if word["top"] < 40] == ["Camp"]


def test_narrow_tables_fold_and_wide_ones_stay_on_the_page(booklet):
    assert booklet.word("Name0x")["top"] == booklet.word("Name15x")["top"]
    assert booklet.lacks(cell for row in WIDE for cell in row) == booklet.misprints() == []


def test_the_imposed_copy_folds_into_the_booklet(output, booklet):
    imposed, pages = Pdf(output / "fen-booklet-imposed-a4.pdf"), booklet.texts
    assert imposed.millimetres == [(297, 210)] * (len(pages) // 2)
    assert imposed.texts == [f"{pages[a]} {pages[b]}" for a, b in saddle_order(len(pages))]
    title = max(imposed.words[0], key=lambda word: word["size"])
    assert title["x0"] > 421 > imposed.word("Credits")["x0"]
    assert imposed.bookmarks[0] == f"Sheet 1, front: pages {len(pages)} and 1"


def test_ruled_pages_under_a_tall_heading_and_overlong_credits_still_fold(project):
    settings = f"papers: [a4]\nbooklet: true\ntheme: storybook\ncredit: {'Thanks to all. ' * 270}"
    text = "\n\n<!-- page-break -->\n\n".join(["One", "Two", "Three"])
    output = project({"wardenpress.yaml": settings, "content/index.md": text}).build() / "print"
    pdf, folded = Pdf(output / "booklet-a5.pdf"), Pdf(output / "booklet-imposed-a4.pdf")
    assert pdf.page_of("Credits") == 8
    assert pdf.word("Thanks")["top"] < 150
    assert len(folded.texts) == 6
    assert folded.text.count("Thanks") == 270


def test_saddle_order():
    assert saddle_order(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]
