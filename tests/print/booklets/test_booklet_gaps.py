"""What does not fit at the foot of a page, and what is then done about the gap."""

import pytest
from paper import Pdf
from support import Folder

TOWER = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 6"><path d="M0 0h4v6H0z"/></svg>'
BREAK = "\n\n<!-- page-break -->\n\n"
MONTHS = {
    "January": "Overcast",
    "February": "Overcast",
    "March": "Squalls",
    "April": "Overcast",
    "May": "Showers",
    "June": "Scorching",
    "July": "Sandstorm",
    "August": "Sandstorm",
    "September": "Fog",
    "October": "Downpour",
    "November": "Fog",
    "December": "Blizzard",
}
FOOT = 606
"""Where the text of a page ends, in points from the top."""


def lines(name, count):
    return "".join(f"{name}{n}x\n\n" for n in range(count))


def words(name, count):
    return " ".join(f"{name}{n}x" for n in range(count))


def region(name, places):
    hexes = [f"0{column}0{row}" for column in range(1, 7) for row in range(1, 6)][:places]
    keyed = ", ".join(f'"{h}": {{name: Hut, text: {name}{n}x}}' for n, h in enumerate(hexes))
    grid = "  F F F F F F\n" * 5
    return f"title: {name}map\ngrid: |\n{grid}legend: {{F: forest}}\nplaces: {{{keyed}}}\n"


PAGES = [
    f"{lines('Ash', 12)}![[near]]",
    f"{lines('Bog', 20)}![[far]]",
    f"{lines('Cod', 22)}![T](tower.svg){{.right caption=Narrowed}}\n{words('Beside', 20)}\n\nEnd.",
    f"{lines('Dew', 23)}![T](tower.svg){{.right width=60% caption=Kept}}\n{words('With', 40)}"
    "\n\nEnd.",
    f"{lines('Elm', 20)}## Meetings\n\n| d20 | Who |\n|-|-|\n"
    + "".join(f"| {n} | {words(f'Row{n}y', 5)} |\n" for n in range(1, 21) if n < 14)
    + "| 14-20 | Nobody |",
    "![T](tower.svg){.left}\nShort.\n\n### Gossip\n\n| d2 | Said |\n|-|-|\n| 1 | Yes |\n| 2 | No |",
    f"{lines('Fog', 28)}{words('Long', 30)}.\n\n- {words('One', 30)}\n- Two\n- Three",
    f"{lines('Gnat', 24)}![T](strip.svg){{.wide caption=Tailpiece}}",
    f"| d2 | {' | '.join(MONTHS)} |\n{'|-' * 13}|\n"
    + "".join(f"| {n} | {' | '.join(MONTHS.values())} |\n" for n in (1, 2)),
]
FILES = {
    "wardenpress.yaml": """
        title: Fen
        theme: classic
        credit: "[Free](https://example.com/terms)"
        papers: [letter]
        booklet: {size: 6x9in, gutter: 5, pages: [a.md]}
    """,
    "content/tower.svg": TOWER,
    "content/strip.svg": TOWER.replace("0 0 4 6", "0 0 16 6"),
    "content/a.md": "# Alder\n\nWet." + BREAK + BREAK.join(PAGES),
    "content/near.map.yaml": region("Near", 1),
    "content/far.map.yaml": region("Far", 30),
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("gaps")).write(FILES)
    assert "no problems" in folder.run("build").output
    return Pdf(folder.output / "print/booklet-6x9in.pdf")


def gap_on(book, page):
    return FOOT - max(word["bottom"] for word in book.words[page - 1] if word["top"] < FOOT)


def test_a_gutter_leaves_the_cover_centred(book):
    title = book.word("Fen")
    assert (title["x0"] + title["x1"]) / 2 == pytest.approx(216, abs=0.5)


def test_a_map_shrinks_to_fit_with_its_legend(book):
    assert book.page_of("Nearmap") == book.page_of("Forest") == book.page_of("Ash11x")


def test_a_map_that_would_be_too_small_follows_the_start_of_its_key(book):
    page = book.page_of("Bog19x")
    assert gap_on(book, page) < 55
    assert book.page_of("Farmap") == page + 1
    order = [book.text.index(f"Far{n}x") for n in range(30)]
    assert order == sorted(order)
    assert order[0] < book.text.index("Farmap") < order[-1]


def test_a_side_picture_is_narrowed_to_stay_with_its_text(book):
    assert book.page_of("Narrowed") == book.page_of("Beside0x") == book.page_of("Cod21x")


def test_a_side_picture_is_not_moved_on_to_stand_beside_a_single_line(book):
    assert book.page_of("Kept") == book.page_of("With0x")


def test_a_picture_before_a_page_break_shrinks_to_avoid_a_page_of_its_own(book):
    assert book.page_of("Tailpiece") == book.page_of("Gnat23x")


def test_a_table_written_in_the_page_is_divided_to_fill_a_wide_gap(book):
    assert book.page_of("Row1y0x") == book.page_of("Elm19x") == book.page_of("Nobody") - 1


def test_a_tables_heading_goes_under_a_side_picture_with_it(book):
    heading, header = book.word("Gossip"), book.word("Said")
    assert heading["x0"] < 60
    assert header["top"] - heading["top"] < 25


def test_a_long_paragraph_does_not_wait_for_the_list_after_it(book):
    assert book.page_of("Long29x") == book.page_of("Fog27x") == book.page_of("One0x") - 1


def test_twelve_months_are_split_six_and_six_in_one_size(book):
    first, second = book.word("January"), book.word("July")
    assert second["top"] > first["top"]
    assert second["size"] == first["size"]
    assert not book.lacks(MONTHS.values())


@pytest.mark.parametrize("art", ["", ", back_cover: tower.svg"])
@pytest.mark.parametrize("theme", ["grimoire", "starport"])
def test_all_the_words_on_a_dark_back_cover_are_pale(tmp_path, theme, art):
    settings = FILES["wardenpress.yaml"].replace("classic", theme).replace("]}", f"]{art}}}")
    files = {"wardenpress.yaml": settings, "content/a.md": "# A\n\nB", "content/tower.svg": TOWER}
    folder = Folder(tmp_path).write(files)
    folder.run("build")
    back = Pdf(folder.output / "print/booklet-6x9in.pdf")._pages[-1]
    assert "example.com" in back.extract_text()
    assert min(max(each["non_stroking_color"]) for each in back.chars) > 0.7


def small_book(tmp_path, text, tables=()):
    files = {"wardenpress.yaml": FILES["wardenpress.yaml"], "content/a.md": f"# A\n\n{text}"}
    folder = Folder(tmp_path).write(files | dict(tables))
    assert "no problems" in folder.run("build").output
    return Pdf(folder.output / "print/booklet-6x9in.pdf")


def test_six_columns_of_sentences_are_split_and_six_of_words_are_not(tmp_path, pdfs):
    def table(name, cell):
        head = " | ".join(f"{name}{n}x" for n in range(6))
        return f"| d2 | {head} |\n{'|-' * 7}|\n" + "".join(
            f"| {n} | {' | '.join([cell] * 6)} |\n" for n in (1, 2)
        )

    book = small_book(
        tmp_path, f"{table('L', 'A jay says one word, and then a name')}\n{table('S', 'A jay')}"
    )
    assert book.word("L0x")["top"] == book.word("L2x")["top"] < book.word("L3x")["top"]
    assert book.word("S0x")["top"] == book.word("S5x")["top"]


def test_a_table_that_runs_on_is_ruled_off_under_its_last_row_on_the_page(tmp_path, pdfs):
    """One of these lengths just fits, so that rows go over only to stay with the note."""
    row = f"  - Row {'with its text ' * 4}\n"
    tables = {f"tables/t{n}.yaml": f"note: Wet.\nrows:\n{row * n}" for n in range(33, 39)}
    text = "".join(f"{BREAK}![[t{n}]]" for n in range(33, 39))
    feet = 0
    for page in small_book(tmp_path, text, tables)._pages:
        rows = [word["bottom"] for word in page.extract_words() if word["text"] == "Row"]
        if rows and max(rows) > FOOT - 100 and "Wet." not in page.extract_text():
            feet += 1
            assert max(edge["top"] for edge in page.horizontal_edges) - max(rows) < 8
    assert feet > 1
