"""The cover in one piece, the cover that spares ink, and the pages before the back."""

import zipfile

import pypdfium2
import pytest
from paper import Pdf
from PIL import ImageStat
from support import Folder

MM = 72 / 25.4
ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 6"><path d="M0 0h4v6H0z"/></svg>'


def build(path, booklet, more="", text="# Eels\n\nWet.", title="The Fen"):
    settings = f"title: {title}\nauthor: Crow\npapers: [a4]\nbooklet: {{{booklet}}}\n{more}"
    files = {"wardenpress.yaml": settings, "content/a.md": text, "content/art.svg": ART}
    return Folder(path).write(files).build() / "print"


def ink(path, page=0, left=0.0, right=1.0):
    """From 0 for white to 1 for black, between two fractions of the page's width."""
    with pypdfium2.PdfDocument(path) as document:
        picture = document[page].render(scale=0.5).to_pil().convert("L")
    part = picture.crop((left * picture.width, 0, right * picture.width, picture.height))
    return 1 - ImageStat.Stat(part).mean[0] / 255


def spine_letters(cover):
    return [each for each in cover._pages[0].chars if not each["upright"]]


@pytest.fixture(scope="module", params=["classic", "grimoire", "starport", "storybook"])
def output(request, tmp_path_factory):
    more = f"theme: {request.param}\nbase_url: https://example.org/fen/"
    return build(tmp_path_factory.mktemp("cover"), "spine: 9mm, bleed: true", more)


def test_back_spine_and_front_lie_side_by_side_within_the_bleed(output):
    cover = Pdf(output / "booklet-cover.pdf")
    (page,) = cover.reader.pages
    assert cover.millimetres == [(311, 216)]
    assert [round(side / MM) for side in page.trimbox] == [3, 3, 308, 213]
    upright = [word for word in cover.words[0] if word["upright"]]
    front = [word["text"].lower() for word in upright if word["x0"] > 160 * MM]
    back = [word["text"].lower() for word in upright if word["x1"] < 151 * MM]
    assert front == ["the", "fen", "crow"]
    assert len(back) == len(upright) - 3 > 5
    assert "Wet" not in cover.text


def test_the_spine_reads_downwards_clear_of_the_folds(output):
    letters = spine_letters(Pdf(output / "booklet-cover.pdf"))
    assert "".join(each["text"] for each in letters).lower().split() == ["the", "fen", "crow"]
    assert letters[0]["top"] < letters[-1]["top"]
    assert all(151 * MM < each["x0"] < each["x1"] < 160 * MM for each in letters)


def test_only_the_copy_to_fold_and_the_inside_of_a_glued_book_spare_ink(output):
    book, folded = output / "booklet-a5.pdf", output / "booklet-imposed-a4.pdf"
    assert max(ink(folded), ink(output / "booklet-press.pdf")) < 0.06
    assert ink(output / "booklet-cover.pdf", 0, 0.52, 0.98) == pytest.approx(ink(book), abs=0.03)
    texts = Pdf(book).texts
    assert len(texts) == 4
    assert Pdf(folded).texts[0] == f"{texts[-1]} {texts[0]}"
    assert max(sum(each["non_stroking_color"]) for each in Pdf(folded)._pages[0].chars) < 1.6


def test_every_tag_of_each_copy_belongs_to_one_of_its_pages(output):
    for path in output.glob("*.pdf"):
        reader = Pdf(path).reader
        pages = {page.indirect_reference.idnum for page in reader.pages}
        tags = reader.root_object["/StructTreeRoot"]["/K"][0]["/K"]
        assert {tag.get_object().raw_get("/Pg").idnum for tag in tags} == pages


def test_the_cover_is_the_authors_alone(output):
    Folder(output.parent.parent).run("build", "--zip")
    archive = output.parent / "site.zip"
    assert "print/booklet-a5.pdf" in zipfile.ZipFile(archive).namelist()
    assert not [name for name in zipfile.ZipFile(archive).namelist() if "cover" in name]
    listings = [*output.parent.glob("*.html"), *output.parent.glob("*.js")]
    assert not [each for each in listings if "booklet-cover" in each.read_text()]


def test_a_right_to_left_book_has_its_front_on_the_left(tmp_path):
    output = build(tmp_path, "spine: 0.5in, cover: art.svg", "language: he\ntheme: storybook")
    path = output / "booklet-cover.pdf"
    assert ink(path, 0, 0, 0.005) > 0.95
    assert ink(path, 0, 0.49, 1) < 0.1
    assert all(each["matrix"][1] > 0 for each in spine_letters(Pdf(path)))
    assert spine_letters(Pdf(path))
    # The author's own picture is printed at home too.
    assert ink(output / "booklet-imposed-a4.pdf", 0, 0, 0.5) > 0.7


@pytest.mark.parametrize(
    ("spine", "words", "lettered"),
    [("0mm", 2, ""), ("4mm", 2, ""), ("20mm", 22, "title"), ("9mm", 40, "")],
)
def test_a_spine_is_lettered_only_where_there_is_room(tmp_path, spine, words, lettered):
    title = " ".join(["Marsh"] * words)
    art = "cover: art.svg, cover_title: false"
    cover = Pdf(build(tmp_path, f"spine: {spine}, {art}", title=title) / "booklet-cover.pdf")
    assert cover.millimetres == [(302 + int(spine[:-2]), 216)]
    assert (title in "".join(each["text"] for each in spine_letters(cover))) == bool(lettered)


def test_three_spare_pages_each_have_a_use(tmp_path):
    output = build(tmp_path, "bleed: true", text="One\n\n<!-- page-break -->\n\nTwo")
    *_, notes, maps, inside, back = Pdf(output / "booklet-a5.pdf").texts
    assert ("Notes" in notes, "Maps" in maps, "Credits" in back) == (True, True, True)
    assert inside == "The Fen This book belongs to"


def test_a_link_gives_a_sheets_page_and_a_game_without_travel_gets_squared_paper(project):
    files = {
        "wardenpress.yaml": "papers: [a4]\nbooklet: {bleed: true}",
        "content/index.md": "# Rules\n\nFill in [your card](staff.sheet.yaml).",
        "content/staff.sheet.yaml": "in_booklet: true\nrows: [[Nickname]]",
    }
    book = Pdf(project(files).build("--strict") / "print/booklet-a5.pdf")
    assert f"your card (p. {book.page_of('Nickname')})" in book.text
    paper = book._pages[book.page_of("Maps") - 1]
    assert len([line for line in paper.lines if line["width"] > 300]) > 20
