"""Entries and rolls in real PDFs, read back."""

import json
import re

import pytest
from entries_sample import BESTIARY
from paper import Pdf
from PIL import Image

MANY = {
    f"Beast {n:02}": {"HP": n + 1, "Attack": f"tooth{n:02}", "text": "It waits. " * (n * 7 % 30)}
    for n in range(24)
}
FILES = {
    "wardenpress.yaml": "papers: [a4]",
    "tables/bestiary.yaml": BESTIARY,
    "tables/night.yaml": """
        rows:
          - 3 [[Marsh ghoul|ghouls]] and a [[Bear|bear]]
          - ((1d4)) [[Leech|((plural leech/leeches))]]
    """,
}


def boxes(pdf):
    """How many small squares are drawn on the first page."""
    shapes = (*pdf._pages[0].rects, *pdf._pages[0].curves)
    squares = (s for s in shapes if 6 < s["width"] < 16 and abs(s["width"] - s["height"]) < 0.2)
    return len({(round(s["x0"] + s["x1"]), round(s["top"] + s["bottom"])) for s in squares})


def test_a_booklet_points_to_whole_stat_blocks_in_columns(project, pdfs):
    entries = MANY | {"Beast 03": MANY["Beast 03"] | {"picture": "beast.png"}}
    game = project(
        {
            "wardenpress.yaml": "papers: [a4]\nbooklet: true",
            "tables/beasts.yaml": json.dumps({"entries": entries}),
            "tables/night.yaml": "rows: ['((1d4)) [[Beast 20|howlers]]', ((beasts))]",
            "content/index.md": "# Nights\n\n![[night]]",
            "content/zoo.md": "# Zoo\n\n![[beasts]]",
        }
    )
    Image.new("RGB", (900, 600)).save(game.root / "content/beast.png")
    pdf = Pdf(game.build("--strict") / "print/booklet-a5.pdf")
    pages = [pdf.page_of(f"tooth{n:02}") for n in range(24)]
    for n, page in enumerate(pages):
        assert re.search(rf"Beast {n:02} (\d+ )?HP {n + 1} Attack tooth{n:02}", pdf.texts[page - 1])
        assert re.search(rf"Beast {n:02}[ .]*{page}\b", pdf.text.rpartition("Index")[2])
    assert f"1d4 howlers (p. {pages[20]})" in pdf.text
    assert "To pick one at random, roll d24." in pdf.text
    assert pdf._pages[pages[3] - 1].images
    lefts = {round(pdf.word(f"tooth{n:02}")["x0"]) for n in range(24) if pages[n] == pages[9]}
    assert max(lefts) - min(lefts) > 100


def test_a_booklet_keeps_a_generator_with_its_tables_and_omits_one_of_references(project, pdfs):
    files = {
        "wardenpress.yaml": "papers: [a4]\nbooklet: true",
        "tables/guest.yaml": "fields: {Name: ((names)), STR: ((4d6kh3))}\ntext: Hail, ((Name))!",
        "tables/names.yaml": "rows: [Agnes, Bram]",
        "tables/fen-finds.yaml": "rows: [eels, mud]",
        "tables/way.yaml": "choice: land\nrows: {Fen: ((fen-finds)), Town: ((names))}",
        "content/index.md": "# Inn\n\n![[guest]]\n\nAfterwards.\n\n![[way]]",
    }
    text = Pdf(project(files).build("--strict") / "print/booklet-a5.pdf").text
    assert text.index("Hail, [Name from step 1]!") < text.index("Agnes") < text.index("Afterwards")
    assert "4d6 (keep the highest 3)" in text
    assert re.search(
        r"Way\. Roll on .*: Fen finds \(p\. \d\) for Fen; Names \(p\. \d\) for Town\.", text, re.I
    )


def test_a_handout_gives_a_table_of_references_as_steps(project, pdfs):
    files = {
        "wardenpress.yaml": "papers: [a4]",
        "tables/names.yaml": "rows: [Agnes, Bram]",
        "tables/finds.yaml": "rows: [eels, mud]",
        "tables/way.yaml": "columns: [Who, What]\nrows: {Fen: [((names)), ((finds))]}",
        "content/inn.md": "---\nhandout: page\n---\n# Inn\n\n![[way]]",
    }
    text = Pdf(project(files).build("--strict") / "print/inn-page-a4.pdf").text
    assert re.search(r"Who\. Roll on Names\..*What\. Roll on Finds\.", text)


def test_a_booklet_holds_the_key_of_a_map_of_points(project, pdfs):
    points = "points:\n  Quay: {at: [1, 1], text: Nets.}\n  Tomb: {at: [3, 2], text: Dust.}\n"
    files = {
        "wardenpress.yaml": "papers: [a4]\nbooklet: true",
        "content/coast.map.yaml": points + "paths: [{between: [Quay, Tomb]}]",
        "content/index.md": "# Inn\n\n![[coast]]",
    }
    pdf = Pdf(project(files).build("--strict") / "print/booklet-a5.pdf")
    assert re.search(r"1 Quay · Nets\. To 2 Tomb", pdf.text)


@pytest.mark.parametrize(
    ("panels", "reads"),
    [
        ([["night"]], "3 ghouls and a bear Marsh ghoul: 6 HP, 1 Armour, claws (d6) Bear: 12 HP"),
        ([["night"], ["bestiary"]], "3 ghouls (panel 2) and a bear (panel 2)"),
        ([["bestiary"]], "Marsh ghoul 6 HP, 1 Armour, claws (d6)"),
    ],
)
def test_a_screen_gives_the_panel_or_the_short_form(project, pdfs, panels, reads):
    screen = json.dumps({"panels": [{"title": "Fen", "blocks": each} for each in panels]})
    output = project(FILES | {"content/s.screen.yaml": screen}).build("--strict")
    assert Pdf(output / "print/s-screen-a4.pdf").lacks([reads]) == []


def test_a_card_has_an_entry_whole_with_its_boxes(project, pdfs):
    output = project(FILES | {"content/b.cards.yaml": "table: bestiary"}).build("--strict")
    pdf = Pdf(output / "print/b-cards-a4.pdf")
    assert not pdf.lacks(["Attack claws (d6) Terrain Swamp, Woods Waits where the causeway dips."])
    assert boxes(pdf) == 6 + 12


def test_each_rolled_creature_has_its_own_boxes(project, pdfs):
    files = {
        "tables/night.yaml": "rows: ['3 [[Marsh ghoul|ghouls]] and a [[Bear|bear]]']",
        "content/n.cards.yaml": "table: night\nrolls: 1",
    }
    pdf = Pdf(project(FILES | files).build("--strict") / "print/n-cards-a4.pdf")
    assert not pdf.lacks(["Marsh ghoul: 6 HP, 1 Armour, claws (d6)"])
    assert boxes(pdf) == 3 * 6 + 12


def test_a_link_gives_the_panel_of_its_own_row(project, pdfs):
    entries = {f"Beast {n:03}": {"HP": n, "Attack": "a long bite " * 9} for n in range(100)}
    files = {
        "wardenpress.yaml": "papers: [a4]",
        "tables/beasts.yaml": json.dumps({"entries": entries}),
        "tables/night.yaml": "rows: ['[[Beast 099|howlers]]', Rain]",
        "content/s.screen.yaml": "panels: 3\nblocks: [night, beasts]",
    }
    pdf = Pdf(project(files).build("--strict") / "print/s-screen-a4.pdf")
    assert f"howlers (panel {pdf.page_of('Beast 099')})" in pdf.text


def test_a_stocked_hex_has_the_stats_of_its_creature(project, pdfs):
    files = {
        "tables/night.yaml": "rows: ['3 [[Marsh ghoul|ghouls]], *digging*']",
        "content/fen.map.yaml": "grid: |\n  S\nlegend: {S: swamp}\nstock: night",
    }
    pdf = Pdf(project(FILES | files).build("--strict") / "print/fen-map-a4.pdf")
    assert not pdf.lacks(["3 ghouls, digging 6 HP, 1 Armour, claws (d6)"])


def test_an_encounters_card_has_its_creature_as_its_title(project, pdfs):
    files = {
        "tables/night.yaml": "rows: ['3 [[Marsh ghoul|ghouls]]']",
        "content/n.cards.yaml": "table: night",
    }
    pdf = Pdf(project(FILES | files).build("--strict") / "print/n-cards-a4.pdf")
    assert pdf.word("ghouls")["size"] > pdf.word("claws")["size"]


def test_the_wardens_screen_marks_secret_entries_and_columns_that_are_taken_from_them(
    project, pdfs
):
    files = {
        "wardenpress.yaml": "papers: [a4]\nedition: warden",
        "tables/guests.yaml": """
            secret: [Truth]
            entries:
              Maid: {HP: 2, Truth: A spy}
              Owner: {HP: 9, Truth: Dead, secret: true}
        """,
        "tables/callers.yaml": "from: guests",
        "content/desk.screen.yaml": "panels: 1\nblocks: [callers]",
    }
    text = Pdf(project(files).build("--strict") / "print/desk-screen-a4.pdf").text
    assert "HP Truth Secret" in text
    assert "1 Maid 2 A spy 2 Secret Owner 9 Dead" in text


def test_a_legend_and_a_streak_read_as_sentences(project, pdfs):
    sky = "rows: [Sun, Cloud, Gale]\nstreak: {result: Gale, times: 2, becomes: Storm}\n"
    files = {
        "wardenpress.yaml": "papers: [a4]",
        "tables/sky.yaml": sky + "legend: {Sun: No cost., Cloud: No cost., Gale: Half speed.}",
        "content/inn.md": "---\nhandout: page\n---\n# Inn\n\n![[sky]]",
    }
    text = Pdf(project(files).build() / "print/inn-page-a4.pdf").text
    assert "Sun, Cloud No cost. Gale Half speed. Gale twice in a row becomes Storm." in text
