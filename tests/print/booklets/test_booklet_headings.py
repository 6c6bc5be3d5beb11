"""A heading is on the same page as the start of what it heads."""

import pytest
from paper import Pdf, table

TOWER = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 8"><path d="M0 0h4v8H0z"/></svg>'
BREAK = "\n\n<!-- page-break -->\n"
BESIDE = "![T](tower.svg){.left width=50%}\n\nFirst" + " and more" * 50
BOX = ":::statblock First\n" + "Claws\n" * 7 + ":::\n\nEnd."
WIDE = "| First | B | C | D | E |\n|-|-|-|-|-|\n" + f"{'| Thunderstorms ' * 5}|\n" * 8 + "\nEnd."


def book_of(project, columns, *chapters):
    pages = {f"content/p{n}.md": text for n, text in enumerate(chapters)}
    names = ", ".join(path.removeprefix("content/") for path in pages)
    settings = f"papers: [a4]\nbooklet: {{size: 6x9in, columns: {columns}, pages: [{names}]}}"
    folder = project({"wardenpress.yaml": settings, "content/tower.svg": TOWER, **pages})
    return Pdf(folder.build() / "print/booklet-6x9in.pdf")


def filler(lines):
    return "# Alder\n\n" + "Reeds\n\n" * lines


def words_before(book, text):
    """On its page, without the running head."""
    page = book.words[book.page_of(text) - 1]
    words = [word["text"] for word in page if word["top"] > 45]
    return words[: words.index(text)]


@pytest.mark.parametrize(
    ("columns", "chapters"),
    [
        (2, [filler(48), f"# Heading\n\n{BESIDE}"]),
        (1, [filler(24), f"# Heading\n\n![T](tower.svg){{.full}}\n\n{BOX}"]),
        (1, [f"{filler(24)}## Heading\n\n:::columns\n{BESIDE}\n:::"]),
        (2, [f"{filler(52)}## Heading\n\nRoll on this.\n\n{WIDE}"]),
    ],
    ids=["side picture in columns", "full-page picture", "run of columns", "wide table"],
)
def test_a_heading_does_not_end_a_page(project, columns, chapters):
    book = book_of(project, columns, *chapters)
    assert words_before(book, "First")[:1] == ["Heading"]


def test_a_heading_ends_a_page_if_the_author_breaks_it_there(project):
    book = book_of(project, 1, filler(3), f"# Heading{BREAK}\nFirst")
    assert "Heading" in book.texts[book.page_of("Reeds") - 1]
    assert book.page_of("First") == book.page_of("Reeds") + 1


def test_a_full_page_picture_under_a_title_takes_no_room_in_the_columns(project):
    book = book_of(project, 2, f"# Heading\n\n![T](tower.svg){{.full caption=Plate}}\n\n{BOX}")
    assert book.word("First")["x0"] < book.word("End.")["x0"]
    assert book.word("First")["top"] == pytest.approx(book.word("End.")["top"], abs=7)
    assert book.page_of("Plate") == book.page_of("First") + 1


def test_a_heading_in_columns_is_nearer_its_table_than_the_text_above(project):
    files = {
        "wardenpress.yaml": "papers: [a4]\nbooklet: {columns: 2}",
        "content/a.md": "# A\n\nAbove\n\n## Omens\n\n![[omens]]\n\n" + "Reeds\n\n" * 20,
        "tables/omens.yaml": table("Omens", ["Smoke", "Crows"]),
    }
    book = Pdf(project(files).build() / "print/booklet-a5.pdf")
    page = {word["text"]: word for word in reversed(book.words[book.page_of("Above") - 1])}
    above, heading, header = page["Above"], page["Omens"], page["Result"]
    assert header["top"] - heading["bottom"] < heading["top"] - above["bottom"]


@pytest.mark.parametrize("lines", [21, 23])
def test_how_to_pick_an_entry_stays_with_the_entries(project, lines):
    files = {
        "wardenpress.yaml": "papers: [a4]\nbooklet: {size: 6x9in}",
        "content/index.md": f"{filler(lines)}((gear))",
        "content/kit.md": "# Kit\n\nCarry six.\n\n![[gear]]",
        "tables/gear.yaml": "entries:\n  Mop: {Cost: 1, text: Wet.}\n  Key: {Cost: 2, text: Old.}",
    }
    book = Pdf(project(files).build() / "print/booklet-6x9in.pdf")
    assert book.page_of("Carry six") == book.page_of("To pick one") == book.page_of("Wet.")


@pytest.mark.parametrize(("chapters", "is_one_page"), [(18, True), (40, False)])
def test_contents_that_run_just_over_are_set_on_one_page(project, chapters, is_one_page):
    texts = (f"# Tale{n}\n\n## Dawn\n\nFog.\n\n## Dusk\n\nRain." for n in range(chapters))
    book = book_of(project, 1, *texts)
    first = next(number for number, text in enumerate(book.texts) if "Fog." in text)
    contents = " ".join(book.texts[1:first])
    assert (first == 2) == is_one_page
    assert [n for n in range(chapters) if f"Tale{n} " not in contents] == []
    assert contents.count("Dawn") >= chapters * 0.7
