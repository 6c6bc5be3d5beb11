import re

import pytest
from paper import Pdf

from wardenpress.markup.cells import pieces
from wardenpress.model.print.inserts import inserts_of, narrowed
from wardenpress.model.print.screen import Screen
from wardenpress.model.print.screen_blocks import open_block
from wardenpress.model.table import Table
from wardenpress.pipeline.project import open_project

RULE_SETS = pytest.mark.parametrize("name", ["bdp", "hex", "cairn"])


@pytest.fixture(scope="module")
def library(shipped):
    return open_project(shipped.root).library


def texts_of(tables):
    cells = (cell for table in tables for row in table.rows for cell in (row.label, *row.cells))
    # A page number may follow a link.
    return [
        piece
        for cell in cells
        for part in re.split(r"(?<=\]\])", cell)
        for piece in pieces(part)
        if isinstance(piece, str) and "](" not in cell
    ]


@RULE_SETS
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_screens_hold_every_row_in_legible_type(shipped_output, library, name, paper):
    screen = library.play_aid(Screen, f"{name}/wilderness")
    pdf = Pdf(shipped_output / f"print/{name}-wilderness-screen-{paper}.pdf")
    blocks = [open_block(each, screen.id, library) for each in screen.blocks]
    assert pdf.lacks(texts_of(each for each in blocks if isinstance(each, Table))) == []
    assert pdf.misprints() == []
    *wardens, players = pdf.type_sizes
    assert len(wardens) <= 4
    assert 11 <= min(wardens) <= max(wardens) <= min(wardens) * 1.08
    assert players >= 18
    for words, page in zip(pdf.words, pdf.reader.pages, strict=True):
        # The credit is the only smaller type.
        lowest = max(word["bottom"] for word in words if word["size"] >= 9)
        assert lowest > 0.8 * page.mediabox.height
    assert len(pdf.texts) == len(screen.panels)
    assert "Players’ side" in pdf.texts[-1]
    assert max(page.count("project’s example") for page in pdf.texts) == 1


@RULE_SETS
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_inserts_hold_their_terrains_rows_and_stats(shipped_output, library, name, paper):
    inserts = inserts_of(library.play_aid(Screen, f"{name}/wilderness"), library)
    pdf = Pdf(shipped_output / f"print/{name}-wilderness-inserts-{paper}.pdf")
    tables = (narrowed(open_block(b, inserts.id, library), b.option) for b in inserts.blocks)
    assert pdf.lacks(texts_of(tables)) == []
    assert pdf.misprints() == []
    assert min(pdf.type_sizes) >= 11
    for page, panel in zip(pdf.texts, inserts.panels, strict=True):
        assert panel.title.casefold() in page.casefold()
        assert len(re.findall(r"\d HP", page)) >= 3
        assert page.count("project’s example") == 1


@RULE_SETS
@pytest.mark.parametrize("paper", ["half-letter", "a5"])
def test_booklets_hold_every_row(shipped_output, library, name, paper):
    summaries = [each for each in library.catalog.tables() if each.id.startswith(f"{name}/")]
    pdf = Pdf(shipped_output / f"print/{name}-booklet-{paper}.pdf")
    assert pdf.lacks(texts_of(library.table(each.id) for each in summaries)) == []
    assert len(pdf.texts) % 4 == 0


@RULE_SETS
@pytest.mark.parametrize("paper", ["half-letter", "a5"])
def test_no_booklet_page_ends_on_the_first_line_of_a_caption(shipped_output, library, name, paper):
    summaries = [each for each in library.catalog.tables() if each.id.startswith(f"{name}/")]
    openings = {library.table(each.id).when for each in summaries} - {""}
    for words in Pdf(shipped_output / f"print/{name}-booklet-{paper}.pdf").words[1:]:
        body = [word for word in words if not word["text"].isdecimal()]
        foot = max(word["bottom"] for word in body)
        assert " ".join(word["text"] for word in body if word["bottom"] > foot - 2) not in openings


def test_every_hex_of_the_map_shows_its_number(shipped_output):
    pdf = Pdf(shipped_output / "print/hex-sallow-vale-map-players-a4.pdf")
    numbers = [f"{column:02}{row:02}" for column in range(1, 9) for row in range(1, 7)]
    assert sorted(re.findall(r"\d{4}", pdf.text)) == numbers


def test_every_listed_pdf_is_written(shipped_output, library):
    written = {f"print/{file.name}" for file in (shipped_output / "print").iterdir()}
    assert written == {each.url for each in library.catalog.printables()}


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_handouts_are_whole_and_legible(shipped_output, paper):
    trifold = Pdf(shipped_output / f"print/hex-sallow-vale-trifold-{paper}.pdf")
    assert trifold.lacks(["twelve days", "Greypan Mine", "A lame wyvern lies"]) == []
    assert min(trifold.type_sizes) >= 8.5
    pocketmod = Pdf(shipped_output / f"print/bdp-players-pocketmod-{paper}.pdf")
    assert pocketmod.lacks(["Boost Morale", "Deprived"]) == []
    assert trifold.misprints() == pocketmod.misprints() == []


def test_every_prerolled_journey_is_one_sheet_of_paper(shipped_output):
    files = (shipped_output / "print").glob("*-journey-sheet-prerolled*.pdf")
    assert {len(Pdf(file).reader.pages) for file in files} == {2}
