"""Where tables stand, and what is kept together around them."""

import pytest
from paper import Pdf, table
from support import Folder

TOWER = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 6"><path d="M0 0h4v6H0z"/></svg>'
BREAK = "\n\n<!-- page-break -->\n\n"
MIDDLE = 210
"""Of an A5 page, in points."""


def lines(name, count):
    return "".join(f"{name}{n}x\n\n" for n in range(count))


def words(name, count):
    return " ".join(f"{name}{n}x" for n in range(count))


def rolled(name, count, length=1):
    rows = "".join(f"| {n} | {words(f'{name}{n}y', length)} |\n" for n in range(1, count + 1))
    return f"| d{count} | {name} |\n|-|-|\n{rows}\n"


STATS = [f"Measure{letter}" for letter in "ABCDEFGHIJ"]
PAGES = [
    f"## Left\n\n{rolled('Ash', 6)}## Right\n\n{rolled('Oak', 4)}",
    f"## Alone\n\n{rolled('Elm', 4)}",
    f"## Told\n\n{words('Tale', 30)}\n\n{rolled('Yew', 4)}",
    "![[noted]]",
    *(f"{lines(f'Pad{n}y', 21)}{rolled(f'Short{n}z', n, 7)}" for n in (5, 8)),
    f"{lines('Mire', 15)}![T](tower.svg 'Plate'){{.full}}\n\n{rolled('Long', 30, 4)}",
    f"| d2 | Name | {' | '.join(STATS)} |\n{'|-' * 12}|\n| 1 | Ghoul {'| 6 ' * 10}|\n"
    f"| 2 | Wight {'| 9 ' * 10}|",
    "| Debt | Owed |\n|-|-|\n| | |\n| | |\n| Ferry | Eels |",
    f":::columns\n{lines('Col', 4)}### Hag\n\n![T](tower.svg){{.right caption=Portrait}}\n\n"
    ":::statblock Crone\n6 HP\nWants teeth\n:::\n\nLast.\n:::",
    ":::columns\nOpen.\n\n" * 6 + words("Deep", 200),
]
BEASTS = "".join(f"| {n} | ![T](../tower.svg) | Beast{n}x |\n" for n in range(1, 13))
FILES = {
    "wardenpress.yaml": "title: Fen\npapers: [a4]\nbooklet: true",
    "content/tower.svg": TOWER,
    "content/a.md": "# Alder\n\nWet." + BREAK + BREAK.join(PAGES),
    "content/b.md": f"{BREAK}# Birch\n\nWhite.",
    "content/lore/c.md": f"# Bestiary\n\nThey wait.\n\n| d12 | Looks | Name |\n|-|-|-|\n{BEASTS}",
    "content/lore/d.md": "# Dunes\n\nDry.\n\n![[Jackal]]",
    "tables/beasts.yaml": "entries: {Jackal: {HP: 3, text: 'Hunts the [[Birch]] at dusk.'}}",
    "tables/noted.yaml": table("Noted", ["Rain", "Fog", "Hail"])
    + f"note: Remark {words('On', 12)}",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("tables")).write(FILES)
    return folder, folder.run("build").output


@pytest.fixture(scope="module")
def book(built):
    return Pdf(built[0].output / "print/booklet-a5.pdf")


def body_word(book, text):
    return next(word for page in book.words[2:] for word in page if word["text"] == text)


def test_two_sections_with_narrow_tables_stand_side_by_side(book):
    left, right = book.word("Ash1y0x"), book.word("Oak1y0x")
    assert left["top"] == right["top"]
    assert left["x1"] < MIDDLE < body_word(book, "Right")["x0"] < right["x0"]


def test_a_narrow_table_is_ruled_no_wider_than_it_needs(book):
    page = book._pages[book.page_of("Elm1y0x") - 1]
    assert max(edge["x1"] for edge in page.horizontal_edges) < MIDDLE


def test_a_narrow_table_stands_beside_its_text_or_its_notes(book):
    assert book.word("Tale29x")["x1"] < MIDDLE < book.word("Yew1y0x")["x0"]
    assert book.word("Remark")["x0"] > MIDDLE
    assert book.word("Remark")["top"] < book.word("Hail")["top"]


@pytest.mark.parametrize("rows", [5, 8])
def test_a_short_table_near_the_foot_stays_whole(book, rows):
    page = book.page_of(f"Pad{rows}y20x") + 1
    assert book.page_of(f"Short{rows}z1y0x") == book.page_of(f"Short{rows}z{rows}y0x") == page


def test_a_full_page_picture_waits_for_the_end_of_a_table(book):
    assert book.page_of("Long1y0x") < book.page_of("Long30y0x") == book.page_of("Plate") - 1


def test_each_piece_of_a_wide_table_has_the_names(book):
    text = book.texts[book.page_of("Ghoul") - 1]
    assert text.count("1 Ghoul") == text.count("2 Wight") == text.count("d2") > 1


def test_an_empty_row_has_room_to_write(book):
    assert book.word("Ferry")["top"] - book.word("Debt")["bottom"] > 2 * 7 * 72 / 25.4


def test_a_heading_a_side_picture_and_a_stat_block_share_a_column(book):
    sides = {book.word(each)["x0"] > MIDDLE for each in ("Hag", "Portrait", "Crone", "teeth")}
    assert len(sides) == 1


def test_columns_that_were_left_open_are_flattened(built, book):
    assert "columns cannot be divided again" in built[1]
    assert book.lacks([words("Deep", 200)]) == []
    assert (built[0].output / "a.html").read_text().count('class="columns"') == 2


def test_a_page_break_above_a_title_falls_above_it(book):
    assert book.page_of("White.") == book.page_of("Deep199x") + 1
    assert "Birch White." in book.texts[book.page_of("White.") - 1]


def test_a_table_of_pictures_starts_under_its_chapters_title(book):
    assert book.page_of("They wait") == book.page_of("Beast1x")


def test_a_folder_is_a_part_which_opens_a_page_and_holds_its_chapters(book):
    assert book.page_of("They wait") == book.page_of("White.") + 1
    assert body_word(book, "Lore")["size"] > 1.3 * body_word(book, "Bestiary")["size"]
    outline = book.reader.outline
    at = next(n for n, each in enumerate(outline) if getattr(each, "title", "") == "Lore")
    assert [each.title for each in outline[at + 1]] == ["Bestiary", "Dunes"]


def test_a_parts_title_and_its_line_in_the_contents_take_the_whole_width(book):
    title = body_word(book, "Lore")
    assert (title["x0"] + title["x1"]) / 2 == pytest.approx(MIDDLE, abs=1)
    assert book.word("Bestiary")["top"] > book.word("Lore")["bottom"]


def test_a_link_in_a_stat_block_is_not_set_like_a_line_of_the_contents(book):
    assert f"Hunts the Birch (p. {book.page_of('White.')}) at dusk." in book.text
