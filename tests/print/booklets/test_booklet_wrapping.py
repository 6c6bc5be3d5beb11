"""An illustrated book: what stands beside a picture, under a map, and on the back."""

import pytest
from paper import Pdf
from support import Folder

TOWER = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 6"><path d="M0 0h4v6H0z"/></svg>'
MAP = """
    grid: |
      F H
    legend: {F: forest, H: hills}
    places: {"0201": {name: Cairn, icon: ruin, hidden: true, text: %s}}
"""


def lines(name, count):
    return "".join(f"{name}{n}x\n\n" for n in range(count))


FILES = {
    "wardenpress.yaml": """
        title: The Fen
        description: A damp adventure.
        edition: warden
        papers: [a4]
        booklet: {cover: tower.svg, pages: [a.md, b.md, c.md, d.md, e.md]}
    """,
    "content/tower.svg": TOWER,
    "content/a.md": "# Alder\n\n![Tower](tower.svg){.left}\n\n- Item\n\n"
    + f":::statblock Ghoul\nClaws\n:::\n\n## Below\n\n{lines('Ash', 10)}",
    "content/b.md": f"# Birch\n\n![Tower](tower.svg){{.right}}\n\n{lines('Bark', 32)}",
    "content/c.md": "# Carr\n\nWet.\n\n<!-- page-break -->\n\n## Maps\n\n![[east]]\n\n![[west]]",
    "content/d.md": "# Dyke\n\n![[east|players]]\n\n![[east]]\n\n<!-- page-break -->",
    "content/e.md": f"# Eyot\n\n{lines('Eel', 18)}![Tower](tower.svg){{.wide caption=Keep}}\n\n"
    + f"## Further\n\n{lines('Fog', 20)}",
    "content/east.map.yaml": MAP % "Bones",
    "content/west.map.yaml": MAP % "Coins",
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("zine")).write(FILES)
    assert "no problems" in folder.run("build").output
    return Pdf(folder.output / "print/booklet-a5.pdf")


def test_a_bullet_and_a_box_stand_beside_a_picture(book):
    item, ghoul = book.word("Item"), book.word("Ghoul")
    assert 0 < item["x0"] - book.word("•")["x0"] < 15
    assert ghoul["x0"] > 170
    assert ghoul["top"] - item["top"] < 40


def test_a_chapters_heading_stays_with_its_side_picture(book):
    assert "Birch" not in book.texts[book.page_of("Ash9x") - 1]
    assert "Birch" in book.texts[book.page_of("Bark0x") - 1]


def test_a_picture_that_does_not_fit_stays_under_its_own_heading(book):
    assert book.text.index("Eel17x") < book.text.index("Keep") < book.text.rindex("Further")


def test_the_running_head_names_the_chapter_at_the_top_of_its_page(book):
    page = book.page_of("Wet.")
    assert page == book.page_of("Bark31x")
    assert [word["text"] for word in book.words[page - 1] if word["top"] < 40] == ["Birch"]


def test_a_map_has_its_symbols_its_legend_and_once_its_key(book):
    page = book._pages[book.page_of("0101") - 1]
    number = book.word("0101")
    in_hex = (number["x0"] - 30, number["bottom"], number["x1"] + 30, number["bottom"] + 110)
    assert page.within_bbox(in_hex).curves
    assert [book.text.count(word) for word in ("Forest", "Bones", "Coins")] == [4, 1, 1]


def test_a_book_with_cover_art_has_its_description_on_the_back(book):
    assert book.texts[-1].startswith("A damp adventure. Credits")
