"""NAME.sheet.yaml on paper: its fields, its rolls and its mistakes."""

import pdfplumber
import pytest
from paper import Pdf, table
from sheets.sheet_support import HERO, MM, fields_of, print_sheet, text_of, tips_of


def numbered(label, count):
    return [f"{label} {number}" for number in range(1, count + 1)]


def hero(project, line="", **more):
    file = "content/hero.sheet.yaml"
    return project(HERO | {file: f"{line}\n{HERO[file]}"} | more)


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_every_blank_is_a_labelled_field_and_they_fill_the_page(project, tmp_path, paper):
    pdf = print_sheet(hero(project), tmp_path / "a.pdf", "hero", "--paper", paper)
    (page,), tips = pdf.pages, tips_of(pdf)
    expected = [
        *("Name", "Trade", "STR", "DEX", *numbered("HP", 10), *numbered("Pack", 10)),
        *(*numbered("Doom", 6), "Torch d8", "Torch d6", "Torch d4"),
        *(f"{row}: {column}" for row in numbered("Debts", 4) for column in ("To", "Owed")),
    ]
    assert tips == [*expected, *numbered("Notes", len(tips) - len(expected))]
    fields = dict(zip(tips, fields_of(page), strict=True))
    assert len({each["T"] for each in fields.values()}) == len(tips)
    assert (fields["Name"]["FT"].name, fields["Doom 1"]["FT"].name) == ("Tx", "Btn")
    assert fields["Pack 1"]["Rect"][1] - fields["Pack 2"]["Rect"][1] >= 7 * MM
    assert fields[tips[-1]]["Rect"][3] < 12 * MM
    assert min(char["size"] for char in page.chars) > 7.49


def test_filled_sheets_have_the_results_of_roll(project, tmp_path):
    folder = hero(project)
    rolls = folder.json("roll", "villager", "-n", 4, "--seed", "S")["rolls"]
    pdf = print_sheet(folder, tmp_path / "a.pdf", "hero", "-n", 4, "--seed", "S")
    assert len({roll["text"] for roll in rolls}) == 4
    for text, roll in zip(Pdf(tmp_path / "a.pdf").texts, rolls, strict=True):
        for label in ("Name", "STR", "HP"):
            assert f"{label} {roll['fields'][label]} " in text
        assert "1 a knife (d6, small) 2 " in text
        for item in ("rope, 50 feet", "flint and steel", "chalk"):
            assert any(f"{slot} {item} {slot + 1}" in text for slot in (2, 3, 4))
    assert {tip.split(" (")[0] for tip in tips_of(pdf) if tip.startswith("Pack")} == {
        *numbered("Pack", 10)[4:]
    }


def test_a_list_longer_than_its_slots_is_all_printed(project, tmp_path):
    folder = project(
        HERO | {"content/a.sheet.yaml": "fill: villager\nrows: {slots: pack, count: 2}"}
    )
    text = text_of(print_sheet(folder, tmp_path / "a.pdf", "a", "--seed", "1"))
    assert [
        each for each in ("rope, 50 feet", "flint and steel", "chalk") if each not in text
    ] == []


def test_two_share_a_page_and_each_has_its_own_fields(project, tmp_path):
    pdf = print_sheet(hero(project, "per_page: 2"), tmp_path / "a.pdf", "hero", "--paper", "a4")
    (page,) = pdf.pages
    fields = dict(zip(tips_of(pdf), fields_of(page), strict=True))
    assert page.width > page.height
    assert fields["Trade (1)"]["Rect"][2] < page.width / 2 < fields["Name (2)"]["Rect"][0]


def test_a_calendars_weekdays_run_on_from_month_to_month(project, tmp_path):
    part = "{calendar: Year, months: {Thaw: 5, Ice: 4}, weekdays: [Ay, Be, Ce], starts: be}"
    pdf = print_sheet(project({"content/a.sheet.yaml": f"rows: [{part}]"}), tmp_path / "a.pdf", "a")
    left = {
        tip: each["Rect"][2]
        for tip, each in zip(tips_of(pdf), fields_of(pdf.pages[0]), strict=True)
    }
    assert (
        left["Year: Thaw 3"] < left["Year: Thaw 1"] == left["Year: Thaw 4"] < left["Year: Thaw 5"]
    )
    assert left["Year: Ice 1"] == left["Year: Ice 4"] < left["Year: Ice 2"]


def test_what_is_too_long_goes_on_to_more_pages(project, tmp_path):
    folder = project(
        {"content/a.sheet.yaml": "rows: {group: Hold, rows: {slots: Cargo, count: 90}}"}
    )
    pdf = print_sheet(folder, tmp_path / "a.pdf", "a", "--paper", "4x6")
    assert [tip for tip in tips_of(pdf) if "Cargo" in tip] == numbered("Hold: Cargo", 90)
    assert len(pdf.pages) > 1


def test_a_long_table_is_set_in_columns_or_else_refused(project, tmp_path):
    rows = [f"Thing {number}" for number in range(100)]
    folder = project(
        {"tables/t.yaml": table("T", rows), "content/a.sheet.yaml": "\n\nrows:\n- table: t"}
    )
    print_sheet(folder, tmp_path / "a.pdf", "a")
    assert Pdf(tmp_path / "a.pdf").lacks(rows) == []
    result = folder.run("sheet", "a", "--paper", "4x6", "-o", tmp_path / "b.pdf")
    assert "a.sheet.yaml:2: error[overflow]: 't' needs" in result.output


@pytest.mark.parametrize(
    ("line", "booklet"), [("in_booklet: true", "true"), ("", "{pages: [a.md, hero.sheet.yaml]}")]
)
def test_it_goes_in_a_booklet(project, line, booklet):
    more = {"wardenpress.yaml": f"papers: a5\nbooklet: {booklet}", "content/a.md": "# Rules\n\nGo."}
    path = hero(project, line, **more).build("--strict") / "print/booklet-a5.pdf"
    pdf = Pdf(path)
    assert "Adventurer" in pdf.texts[1]
    assert "d8 d6 d4" in pdf.texts[pdf.page_of("Doom") - 1]
    assert pdf.misprints() == []
    assert [field for page in pdfplumber.open(path).pages for field in fields_of(page)] == []


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("fill: villager\nrows: [Name, Trades]", "unknown-name", "Did you mean Trade?"),
        ("fill: villager\nrows: [Name, Strength]", "unknown-name", "Did you mean STR?"),
        ("rows: [Colour]\nfill: villager", "unknown-name", "nothing is filled in"),
        ("rows: [Name]\nfill: vilager", "unknown-table", "Did you mean villager?"),
        ("rows: [Name]\nfill: gear", "bad-value", "not a generator"),
        ("rows:\n- {trak: HP}", "unknown-key", "Did you mean track?"),
        ("rows:\n- {clock: Doom, boxes: 4}", "unknown-key", "It takes hint, segments"),
        ("rows:\n- {box: A, track: B}", "bad-value", "both 'box' and 'track'"),
        ("rows:\n- {usage: A, die: d7}", "bad-value", "d8"),
        ("rows:\n- {text: Eat, then sleep, then go}", "cut-text", "Put quotes"),
        ("rows:\n- {grid: A}", "missing-key", "columns"),
        ("rows:\n- {lines: 4}", "guessed", "count: 4"),
        ("rows:\n- {slots: A, count: 5000}", "bad-value", "between 1 and 100"),
        ("rows:\n- {grid: A, columns: [a], count: 99, boxes: 40}", "too-large", "2,000"),
        ("rows:\n- {table: gaer}", "unknown-table", "Did you mean gear?"),
        ("rows:\n- {picture: a.png}", "broken-link", "a.png"),
        ("title: A\nrows: []", "bad-value", "no rows"),
    ],
)
def test_a_mistake_is_named_with_its_line(project, text, code, said):
    (problem,) = project(HERO | {"content/a.sheet.yaml": text}).problems()
    assert (problem["file"], problem["line"], problem["code"]) == ("content/a.sheet.yaml", 2, code)
    assert said in problem["message"]


@pytest.mark.parametrize("game", ["bdp", "hex", "cairn"])
def test_each_shipped_sheet_takes_one_page(shipped_output, game):
    for name, word in (("character", "Slots 10: Fatigue"), ("campaign", "People met 1: Name")):
        for paper in ("a4", "letter"):
            pdf = pdfplumber.open(shipped_output / f"print/{game}-{name}-sheet-{paper}.pdf")
            assert (len(pdf.pages), word in tips_of(pdf)) == (1, True)
