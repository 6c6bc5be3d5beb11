import re
from functools import cache
from itertools import pairwise

import pdfplumber
import pypdfium2
import pytest
from paper import Pdf
from PIL import ImageChops
from pypdf import PdfReader, PdfWriter
from sheets.sheet_support import GAME, MM, fields_of, print_sheet, text_of, tips_of, with_sheet

PAPERS = {"letter": (612, 792), "a4": (595, 842)}
SHIPPED = [(game, paper) for game in ("bdp", "hex", "cairn") for paper in PAPERS]
WORDS = {
    "bdp": "Short +1|Wilderness +2|Perilous +2|Ascending|Progress|40|Streak|Lost|Event|Food|Sleep"
    "|Rations|Water|Deprived|jackal tracks|Catastrophic|Lars Huijbregts",
    "hex": "Forced March|Hazard|Hexes crossed|Guard rota|Dead|0101|0806|The Sallow Vale"
    "|Clue: smoke|glog.hestia",
    "cairn": "Vast terrain|Progress|Streak|Harder|Inclement|cold campfire|Yochai Gal",
}


@pytest.fixture(scope="module")
def blank(shipped_output):
    folder = shipped_output / "print"
    return cache(lambda game, paper: pdfplumber.open(folder / f"{game}-journey-sheet-{paper}.pdf"))


@pytest.mark.parametrize(("game", "paper"), SHIPPED)
def test_a_shipped_sheet_has_every_part_and_no_stray_page(blank, game, paper):
    pdf = blank(game, paper)
    headings = [page.extract_words()[0]["text"] for page in pdf.pages[1:]]
    assert headings == [*(["Map"] if game != "cairn" else []), "Continued", "Cut-outs"]
    assert {(round(page.width), round(page.height)) for page in pdf.pages} == {PAPERS[paper]}
    text = text_of(pdf)
    expected = [*WORDS[game].split("|"), "Fatigue", "Watch clock", "Mount", "† marks"]
    assert [words for words in expected if words not in text] == []


@pytest.mark.parametrize(("game", "paper"), SHIPPED)
def test_every_row_is_there_and_is_high_enough_for_a_pencil(blank, game, paper):
    pdf = blank(game, paper)
    last_column, watches = (b": Hazard", 6) if game == "hex" else (b": Event", 3)
    for page in (pdf.pages[0], pdf.pages[-2]):
        tops = [float(f["Rect"][1]) for f in fields_of(page) if last_column in f["TU"]]
        assert len(tops) % watches == 0 and len(tops) >= 4 * watches
        assert min(above - below for above, below in pairwise(tops)) >= 7 * MM
        assert tops[-1] < 30 * MM, "the log does not reach the foot of the page"


@pytest.mark.parametrize(("game", "paper"), SHIPPED)
def test_fields_have_their_own_names_and_stay_inside_the_margins(blank, game, paper):
    pdf = blank(game, paper)
    fields = [field for page in pdf.pages for field in fields_of(page)]
    assert {field["FT"].name for field in fields} == {"Tx", "Btn"}
    assert len({field["T"] for field in fields}) == len(fields)
    for field in fields:
        left, top, right, bottom = map(float, field["Rect"])
        assert min(left, bottom, PAPERS[paper][0] - right, PAPERS[paper][1] - top) > 9 * MM


@pytest.mark.parametrize("paper", ["letter", "a5", "4x6"])
def test_party_and_days_are_settings_on_any_paper(project, tmp_path, paper):
    folder = project(with_sheet("{party: 2, days: 3}"))
    options = ("--paper", paper, "--party", 7, "--days", 19)
    tips = tips_of(print_sheet(folder, tmp_path / "a.pdf", "sea/journey", *options))
    assert len(set(tips)) == len(tips)
    for label in ("Character {}: Name", "Cut-outs for the players, Character {}"):
        assert [n for n in range(10) if label.format(n) in tips] == list(range(1, 8))
    numbered = [tip for tip in tips if tip.endswith(", Dog: Sighting") and tip[4].isdigit()]
    assert numbered == [f"Day {day}, Dog: Sighting" for day in range(1, 20)]
    assert any(tip.startswith("Day, Dog: Sighting") for tip in tips)


def test_the_file_sets_party_and_days_too(project, tmp_path):
    tips = tips_of(
        print_sheet(project(with_sheet("{party: 2, days: 3}")), tmp_path / "a.pdf", "sea")
    )
    assert sum(tip.endswith(": Name") for tip in tips) == 2
    assert "Day 3: Wind" in tips and "Day 4: Wind" not in tips


def test_a_journey_that_describes_no_sheet_gets_one_from_its_procedure(project, tmp_path):
    pdf = print_sheet(project(GAME), tmp_path / "a.pdf", "sea/journey")
    text = text_of(pdf)
    for words in ("Strait +2", "Ocean +9", "At dawn, roll Wind.", "Sail 1–2", "e.g. Calm Forenoon"):
        assert words in text
    assert {"Character 1: Scurvy 3", "Character 1: Scurvy 4"} & set(tips_of(pdf)) == {
        "Character 1: Scurvy 3"
    }


def test_a_procedure_too_long_for_the_margin_gets_its_own_page(project, tmp_path):
    steps = [f"Haul on line number {n} until it holds" for n in range(60)]
    folder = project(with_sheet(f"{{procedure: {{Drill: [{', '.join(steps)}]}}}}"))
    pdf = print_sheet(folder, tmp_path / "a.pdf", "sea/journey")
    assert "Drill" in pdf.pages[1].extract_text()
    text = text_of(pdf)
    assert [step for step in steps if step not in text] == []


def test_an_authors_text_stays_text(project, tmp_path):
    odd = "<b>{{ 7*7 }}</b>"
    folder = project(with_sheet(f'{{each_watch: {{"{odd}": {{example: "<the ferryman>"}}}}}}'))
    text = text_of(print_sheet(folder, tmp_path / "a.pdf", "sea/journey"))
    assert odd in text and "<the ferryman>" in text


def test_what_cannot_fit_is_an_overflow_and_no_pdf(project, tmp_path):
    columns = ", ".join(f"Circumnavigation{n}: " for n in range(10))
    folder = project(with_sheet(f"{{each_watch: {{{columns}}}}}"))
    result = folder.run("sheet", "sea/journey", "--paper", "4x6", "-o", tmp_path / "a.pdf")
    assert result.exit_code == 1 and "overflow" in result.output
    assert not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize("game", ["bdp", "hex", "cairn"])
def test_a_shipped_sheet_turns_an_index_card_on_its_side(shipped, tmp_path, game):
    pdf = print_sheet(shipped, tmp_path / "a.pdf", f"{game}/journey", "--paper", "4x6")
    assert {(round(page.width), round(page.height)) for page in pdf.pages} == {(432, 288)}


def test_typed_text_and_ticks_show_and_an_empty_box_gains_nothing(project, tmp_path):
    print_sheet(project(GAME), tmp_path / "blank.pdf", "sea/journey").close()
    writer = PdfWriter(clone_from=tmp_path / "blank.pdf")
    assert "/NeedAppearances" not in writer.root_object["/AcroForm"], "Poppler would hide ticks"
    fields = {each["/TU"]: each for each in (a.get_object() for a in writer.pages[0]["/Annots"])}
    values = {fields["Party (1)"]["/T"]: "The Eels", fields["Progress 2"]["/T"]: "/on"}
    writer.update_page_form_field_values(writer.pages[0], values, auto_regenerate=None)
    writer.write(tmp_path / "filled.pdf")
    with pypdfium2.PdfDocument(tmp_path / "filled.pdf") as document:
        bare = document[0].render(draw_annots=False).to_pil()
    with pypdfium2.PdfDocument(tmp_path / "filled.pdf") as document:
        document.init_forms()
        added = ImageChops.difference(bare, document[0].render().to_pil())

    def is_marked(tip):
        left, top, right, bottom = fields[tip]["/Rect"]
        return bool(added.crop((left, bare.height - top, right, bare.height - bottom)).getbbox())

    tips = ("Party (1)", "From", "Progress 2", "Progress 4")
    assert list(map(is_marked, tips)) == [True, False, True, False]


def test_chromes_engine_types_accents_and_cyrillic_in_the_sheets_own_font(project, tmp_path):
    typed, path = "Łódź ğ Погода Ωμέγα", tmp_path / "a.pdf"
    print_sheet(project(GAME), path, "sea/journey").close()

    def field():
        annotations = (each.get_object() for each in PdfReader(path).pages[0]["/Annots"])
        return next(each for each in annotations if each.get("/TU") == "From")

    left, top, *_ = field()["/Rect"]
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        document.init_forms()
        form, page = document.formenv, document[0]
        pypdfium2.raw.FORM_OnLButtonDown(form, page, 0, left + 5, top - 5)
        pypdfium2.raw.FORM_OnLButtonUp(form, page, 0, left + 5, top - 5)
        for character in typed:
            pypdfium2.raw.FORM_OnChar(form, page, ord(character), 0)
        pypdfium2.raw.FORM_ForceToKillFocus(form)
        document.save(path)
    shown = field()["/AP"]["/N"]
    (name,) = set(re.findall(r"(/\S+) \S+ Tf", shown.get_data().decode("latin-1")))
    assert (
        field()["/V"] == typed and "Source-Sans" in shown["/Resources"]["/Font"][name]["/BaseFont"]
    )


@pytest.mark.parametrize("theme", ["classic", "grimoire", "storybook", "starport"])
def test_figures_can_be_searched_in_the_font_of_the_fields(project, tmp_path, theme):
    folder = project(GAME | {"wardenpress.yaml": f"theme: {theme}"})
    print_sheet(folder, path := tmp_path / "a.pdf", "sea/journey").close()
    assert "(cid:" not in "".join(word["text"] for page in Pdf(path).words for word in page)


def test_the_partys_own_counters_are_on_the_first_page(project, tmp_path):
    counters = "counters:\n          oil: {title: Oil, levels: [Dry, d4, d6], start: 2}\n"
    counters += "          leak: {title: Leak, most: 2}\n          coin: Coin\n"
    file = "content/sea/journey.yaml"
    files = with_sheet("{each_day: {Wind: {roll: wind}}}")
    folder = project(files | {file: files[file].replace("counters:\n", counters)})
    tips = tips_of(print_sheet(folder, tmp_path / "a.pdf", "sea"))
    wanted = ["Oil d6", "Oil d4", "Leak 1", "Leak 2", "Coin"]
    assert [tip for tip in tips if tip.startswith("Party: ")] == [f"Party: {w}" for w in wanted]
