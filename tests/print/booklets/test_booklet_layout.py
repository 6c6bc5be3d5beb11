import io
import random
import re

import pytest
from paper import Pdf, letters, table
from PIL import Image
from support import Folder

MONTHS = [f"Month{letter}" for letter in "ABCDEFGHIJKL"]
WEATHER = f"| d2 | {' | '.join(MONTHS)} |\n{'|-' * 13}|\n| 1 {'| Blizzard ' * 12}|\n"
WEATHER += f"| 2 {'| Thunderstorm ' * 12}|\n"


def picture(width, height, kind="JPEG"):
    noise = Image.frombytes("RGB", (40, 40), random.Random(1).randbytes(4800))
    noise.resize((width, height)).save(file := io.BytesIO(), kind)
    return file.getvalue()


def lines(name, count):
    return "".join(f"{name}{n}x\n\n" for n in range(count))


FILES = {
    "wardenpress.yaml": """
        title: The Fen
        author: M. Crow
        papers: [letter]
        booklet:
          size: 6x9in
          cover: big.jpg
          bleed: true
          signature: 8
          pages: [b, a.md, more]
    """,
    "content/big.jpg": picture(2400, 3600),
    "content/small.png": picture(200, 100, "PNG"),
    "content/cut.jpg": picture(800, 800)[:5000],
    "content/b.md": f"# Bog\n\n{lines('Bog', 22)}![Tall](big.jpg){{.wide}}\n\n{lines('Mire', 20)}"
    + f'![Fen](big.jpg "Dusk"){{.full}}\n\n{lines("Reed", 30)}',
    "content/a.md": f"# Alder\n\n<!-- page-break -->\n\n{lines('Ash', 22)}"
    + f"## Names\n\n![[names]]\n\n{WEATHER}",
    "content/more/c.md": "# Carr\n\n![Small](small.png){.right}\nBeside.\n\n![Torn](cut.jpg)\n\n"
    + ":::columns\nLeftmost\n\nRightmost\n:::",
    "content/secret.md": "# Secret\n\n![[spoilers]]",
    "tables/spoilers.yaml": table("Spoilers", ["Hidden", "Unseen"]),
    "tables/names.yaml": table("Names", [f"Name{n}x" for n in range(100)]),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("zine")).write(FILES)
    return folder.output / "print", folder.run("build").output


@pytest.fixture(scope="module")
def book(built):
    return Pdf(built[0] / "booklet-6x9in.pdf")


def test_it_has_the_size_the_author_and_only_the_chosen_pages_in_order(book):
    assert set(book.millimetres) == {(152, 229)}
    assert book.texts[0] == "The Fen M. Crow"
    assert [each for each in book.bookmarks if each in ("Bog", "Alder", "Carr")] == [
        *("Bog", "Alder", "Carr")
    ]
    assert book.lacks(["Secret", "Spoilers"]) == ["Secret", "Spoilers"]
    assert re.search(rf"Carr[ .]+{book.page_of('Beside')} ", book.texts[1])


def test_no_page_ends_early_for_a_picture_or_a_folded_table(book):
    for first in ("Bog21x", "Ash21x", "Mire19x"):
        words = book.words[book.page_of(first) - 1]
        assert max(word["bottom"] for word in words if word["bottom"] < 610) > 480
    assert re.findall(r"Name(\d+)x", book.text) == [str(n) for n in range(100)]


def test_a_full_picture_has_the_next_page_to_itself_and_a_break_breaks(book):
    assert book.texts[book.page_of("Mire19x")] == "Dusk"
    assert book.page_of("Ash0x") == book.page_of("Reed29x") + 1


def test_text_runs_beside_a_picture_and_in_columns(book):
    (small,) = book._pages[book.page_of("Beside") - 1].images
    assert small["top"] - 10 < book.word("Beside.")["top"] < small["bottom"]
    assert book.word("Leftmost")["top"] == book.word("Rightmost")["top"]


def test_a_wide_table_is_split_and_a_title_is_not_repeated(book):
    assert book.text.count("Blizzard") == book.text.count("Thunderstorm") == 12
    assert "Names Names" not in book.text
    assert book.misprints() == []


def test_pictures_are_scaled_and_poor_ones_reported(built, book):
    (cover,) = book._pages[0].images
    assert cover["srcsize"][0] / cover["width"] * 72 == pytest.approx(300, abs=1)
    assert re.findall(r"\S+ warning\[.*\]", built[1]) == [
        "content/more/c.md:3: warning[low-resolution]",
        "content/more/c.md:6: warning[unreadable]",
    ]
    assert "Torn" in book.text


def test_the_press_file_has_bleed_trim_boxes_and_a_gutter(built, book):
    press = Pdf(built[0] / "booklet-press.pdf")
    assert list(map(letters, press.texts)) == list(map(letters, book.texts))
    for page in press.reader.pages:
        assert [round(side) for side in page.mediabox] == [0, 0, 450, 666]
        assert [round(side) for side in page.trimbox] == [9, 9, 441, 657]
        assert "/Annots" not in page
    (cover,) = press._pages[0].images
    assert max(cover["x0"], cover["top"], 450 - cover["x1"], 666 - cover["bottom"]) < 0.1
    left, right = (min(word["x0"] for word in words) for words in book.words[1:3])
    assert right - left == pytest.approx(4 / 25.4 * 72, abs=0.5)


def test_signatures_fold_one_after_another(built, book):
    imposed = Pdf(built[0] / "booklet-imposed-297x420mm.pdf")
    assert imposed.texts[0] == f"{book.texts[7]} {book.texts[0]}"
    assert imposed.bookmarks[4] == f"Signature 2. Sheet 1, front: pages {len(book.texts)} and 9"


def test_a_right_to_left_book_is_bound_on_the_right(project):
    settings = "language: he\npapers: [a4]\nbooklet: {columns: 2}"
    output = (
        project({"wardenpress.yaml": settings, "content/a.md": "One\n\nA\n\nTwo\n\nB"}).build()
        / "print"
    )
    book = Pdf(output / "booklet-a5.pdf")
    assert book.reader.viewer_preferences["/Direction"] == "/R2L"
    assert book.word("One")["top"] == book.word("Two")["top"]
    assert Pdf(output / "booklet-imposed-a4.pdf").word("Credits")["x0"] > 421


def test_a_projects_own_styles_may_still_count_pages(project):
    files = {
        "wardenpress.yaml": "papers: [a4]\nbooklet: true",
        "content/index.md": "See [far](far.md).",
        "content/far.md": "Filler\n\n<!-- page-break -->\n\nEnd",
        "templates/print/custom.css": '.folio::after{content:"no" target-counter(attr(href),page)}',
    }
    assert "far (p. no3)" in Pdf(project(files).build() / "print/booklet-a5.pdf").text


def test_a_long_book_reports_its_chapters_and_a_longer_one_is_refused(project, monkeypatch):
    monkeypatch.setattr("wardenpress.press.booklet.typesetting._LONG_BOOK", 10)
    files = {
        "wardenpress.yaml": "papers: [a4]\nbooklet: true",
        "content/a.md": "# Ash\n\n[B](b.md)",
    }
    folder = project(files | {"content/b.md": "# Birch"})
    assert "booklet-a5.pdf: chapter 2/2, page 3: Birch" in folder.run("build").output
    for name in ("booklet-a5.pdf", "booklet-imposed-a4.pdf"):
        assert "B (p. 3)" in Pdf(folder.output / "print" / name).text
    monkeypatch.setattr("wardenpress.limits.BOOKLET_LENGTH", 10)
    assert "error[too-large]" in folder.write({"content/b.md": "# Beech"}).run("build").output
