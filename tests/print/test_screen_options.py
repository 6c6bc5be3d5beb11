import io

import pypdfium2
import pytest
from paper import Pdf, screen_of, table
from PIL import Image

FILES = {
    "tables/wind.yaml": table("Wind", ["Calm", "Gale and ((rain))", "See ((hail))"]),
    "tables/rain.yaml": table("Rain", ["Drizzle", "'[Lost](travel.md#getting-lost)'"]),
    "tables/hail.yaml": table("Hail", ["Small", "Large"]),
    "content/travel.md": "# Travel\nOpening.\n## Getting lost\nRoll ((wind)).\n## Rest\nSleep.",
}


@pytest.mark.parametrize(
    ("paper", "size"),
    [("A5", (210, 148)), ("half-letter", (216, 140)), ("4x6", (152, 102)), ("90x130mm", (130, 90))],
)
def test_papers_either_way_up(project, paper, size):
    folder = project(FILES)
    assert screen_of(folder, "wind", "--paper", paper).millimetres == [size]
    upright = screen_of(folder, "wind", "--paper", paper, "--portrait")
    assert (upright.millimetres, upright.misprints()) == ([size[::-1]], [])


def test_a_reference_names_the_panel_unless_it_is_the_same_or_there_is_none(project):
    screen = "papers: a5\npanels:\n- blocks: [wind]\n- blocks: [rain, travel.md#getting-lost]"
    output = project({**FILES, "content/x.screen.yaml": screen}).build()
    first, second = Pdf(output / "print/x-screen-a5.pdf").texts
    assert "Gale and [roll on Rain (panel 2)]" in first
    assert first.endswith("See [roll on Hail]")
    assert "Roll Wind (panel 1)." in second
    assert second.count("(panel") == 1
    assert "Opening" not in second
    assert "Sleep" not in second


def test_a_section_stands_for_a_table_of_its_title(project):
    folder = project({**FILES, "content/hail.md": "# Hail\n\nDuck."})
    assert "Hail (panel 2)" in screen_of(folder, "wind", "hail.md", "--panels", 2).texts[0]


def test_markdown_tables_pictures_and_merged_cells_are_blocks_too(project):
    picture = io.BytesIO()
    Image.new("RGB", (2000, 900), "teal").save(picture, "PNG")
    page = """
        # Marsh

        ## Finds

        | d4 | Find |
        | --- | --- |
        | 1-3 | Eels |
        | 4 | A bell |

        ## Map

        ![The marsh](map.png)

        <table><tr><td colspan="2">Both banks</td></tr><tr><td>East</td><td>West</td></tr></table>

        > [!note] Beware
        > - of the `bell`

        ## Empty
    """
    folder = project({"content/marsh.md": page, "content/map.png": picture.getvalue()})
    pdf = screen_of(folder, "marsh/finds", "marsh.md#map", "marsh.md#empty", "--paper", "a5")
    assert (
        pdf.lacks(["1–3 Eels", "Both banks", "East West", "Beware", "of the bell", "Empty"]) == []
    )
    assert len(pdf.reader.pages[0].images) == 1


def test_bleed_surrounds_the_trimmed_page_and_holds_crop_marks(project):
    folder = project(FILES)
    plain = screen_of(folder, "wind", "--paper", "a5").reader.pages[0]
    page = screen_of(folder, "wind", "--paper", "a5", "--bleed").reader.pages[0]
    assert page.trimbox.width == pytest.approx(plain.mediabox.width)
    assert page.trimbox.width + 17 < page.bleedbox.width < page.mediabox.width
    assert ink(folder.root / "screen.pdf", (0, 0, 0.06, 0.06))


def test_small_panels_go_on_a_larger_sheet_with_cut_marks(project):
    folder = project(FILES)
    options = ["--panels", 3, "--paper", "4x6", "--print-on", "letter"]
    pdf = screen_of(folder, "wind", "rain", "hail", *options)
    assert pdf.millimetres == [(216, 279)] * 2
    assert [pdf.page_of(text) for text in ("Calm", "Drizzle", "Small")] == [1, 1, 2]
    assert pdf.word("Drizzle")["top"] - pdf.word("Calm")["top"] == pytest.approx(4 * 72, abs=20)
    assert ink(pdf.path, (0, 0, 0.14, 1))
    assert {"Wind", "Rain", "Hail"} <= set(pdf.bookmarks)
    assert "does not go on a5" in folder.run("screen", "wind", "--print-on", "a5").output


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["wnid"], "Did you mean wind?"),
        (["travel.md#nap"], "has no heading 'nap'"),
        (["wind", "--paper", "a44"], "not a paper size"),
        (["wind", "--panels", 0], "--panels"),
        (["wind", "--min-type", "nan"], "--min-type"),
    ],
)
def test_a_wrong_call_is_exit_2(project, arguments, says):
    result = project(FILES).run("screen", *arguments)
    assert result.exit_code == 2
    assert says in result.output


def test_only_a_fault_in_its_own_blocks_stops_a_screen(project):
    folder = project({**FILES, "tables/gappy.yaml": "roll: d6\nrows:\n  1-3: Half"})
    assert "Calm" in screen_of(folder, "wind").text
    result = folder.run("screen", "gappy")
    assert result.exit_code == 1
    assert "error[gap]" in result.output


def ink(path, share):
    """Whether anything is drawn in a part of the first page."""
    with pypdfium2.PdfDocument(path) as document:
        image = document[0].render(scale=2).to_pil().convert("L")
    box = [part * side for part, side in zip(share, image.size * 2, strict=True)]
    return image.crop(box).getextrema()[0] < 200


def test_a_section_brings_its_own_footnotes(project):
    page = "# A\n## Mud\nSlow.[^a]\n## Ice\nFast.[^b]\n\n[^a]: Half speed.\n[^b]: Skates."
    text = screen_of(project({"content/a.md": page}), "a.md#mud").text
    assert "Half speed." in text and "Skates" not in text


def test_the_command_reports_pictures_left_out_of_its_blocks_and_no_others(project):
    page = (
        "# A\n## Mud\n![x](../../outside.png)\n\n![x](http://127.0.0.1/a.png)\n## Ice\n![x](b.png)"
    )
    folder = project({"content/a.md": page})
    result = folder.run("screen", "a.md#mud", "-o", folder.root / "a.pdf")
    reported = [
        line.partition(": ")[0] for line in result.output.splitlines() if "warning[" in line
    ]
    assert (result.exit_code, reported) == (0, ["content/a.md:3", "content/a.md:5"])


def test_an_untitled_project_is_not_named_in_any_language(project):
    folder = project({**FILES, "wardenpress.yaml": "strings: {site.untitled: Regeln}"})
    assert "Regeln" not in screen_of(folder, "wind").text


def test_a_table_under_a_heading_of_its_own_name_is_titled_once(project):
    files = {
        "content/camp.md": "## Omens\n\n![[omens]]\n\n### Dreams\n\nAt night:\n\n![[dreams]]",
        "tables/omens.yaml": "rows: [Crows, Smoke]",
        "tables/dreams.yaml": "rows: [Falling, Teeth]",
    }
    text = screen_of(project(files), "camp.md#omens").text
    assert [text.count(word) for word in ("Omens", "Dreams", "Crows", "Teeth")] == [1, 1, 1, 1]


def test_an_empty_row_is_as_high_as_a_written_one(project):
    text = "## Owed\n\n| To | For |\n|-|-|\n| Ash | A |\n| Oak | B |\n| | |\n| Elm | C |"
    pdf = screen_of(project({"content/a.md": text}), "a.md#owed")
    ash, oak, elm = (pdf.word(each)["top"] for each in ("Ash", "Oak", "Elm"))
    assert elm - oak == pytest.approx(2 * (oak - ash), abs=1)
