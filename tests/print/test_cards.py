import re
import shlex

import pdfplumber
import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import Pdf
from PIL import Image
from support import REPOSITORY, Folder

from wardenpress.model.print.card_sheet import arrange
from wardenpress.model.print.cards import CardSize
from wardenpress.model.print.paper import paper_named

MM = 72 / 25.4
LONG = " ".join(f"rune{n}" for n in range(110))
FILES = {
    "wardenpress.yaml": "papers: [a4]\ncredit: By the fen folk",
    "tables/spells.yaml": f"""
        title: Spells
        columns: [Spell, Art, Level, Effect]
        rows:
          - [Glow, art/glow.png, 1, "Light for ((1d4)) hours, <3 & more"]
          - [Incomprehensibilification, "", 2, Baffles]
          - [Drown, "", 3, {LONG}]
          - [Mire, "", 4, Slows]
    """,
    "tables/villager.yaml": """
        title: Villager
        fields:
          Name: ((Agnes | Bram | Cecily))
          Portrait: ((portraits))
          Purse: ((1d1000)) pence
    """,
    "tables/portraits.yaml": "rows: ['![](art/glow.png)']",
    "tables/omens.yaml": "unique: true\nrows: [a 5 * 3 grid, '((1d1000)) crows', '[x] marks']",
    "tables/skies.yaml": """
        columns: [Summer, Winter]
        read: pick
        rows: [[Fair, Foul], [Foul, Foul]]
        legend: {Fair: No cost, Foul: Lose a day}
        variants: {calm: {reroll: [Foul]}}
    """,
    "tables/costs.yaml": "rows: {Ale: a penny, Bed: a groat}",
}


@pytest.fixture(scope="module")
def fen(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("fen")).write(FILES)
    (folder.root / "content/art").mkdir(parents=True)
    Image.new("RGB", (40, 30), "green").save(folder.root / "content/art/glow.png")
    return folder


def printed(folder, command):
    path = folder.root / f"{re.sub(r'[^a-z0-9]', '', command)}.pdf"
    result = folder.run(*command.split(), "-o", path)
    assert result.exit_code == 0, result.output
    return Pdf(path)


def rolled(folder, command):
    return folder.json("roll", *command.split())["rolls"]


def first_page(pdf):
    with pdfplumber.open(pdf.path) as document:
        page = document.pages[0]
        return page.images, [*page.rects, *page.lines, *page.curves]


@pytest.fixture(scope="module")
def spells(fen):
    return printed(fen, "cards spells --picture art --backs")


def test_each_row_is_a_card_with_labelled_columns_and_its_picture(spells):
    assert "Glow Level 1 Effect Light for 1d4 hours, <3 & more" in spells.texts[0]
    assert "By the fen folk" in spells.texts[0]
    assert "glow.png" not in spells.text
    assert len(first_page(spells)[0]) == 1


def test_long_text_shrinks_only_its_own_card_and_stays_within_it(spells):
    runes = [spells.word(each) for each in LONG.split()]
    assert 6 <= runes[0]["size"] < spells.word("Baffles")["size"] == spells.word("Slows")["size"]
    assert all(each["x0"] > 136.5 * MM and each["x1"] < 199.5 * MM for each in runes)
    assert max(each["bottom"] for each in runes) < (16.5 + 88) * MM
    assert spells.word("Incomprehensibilification")["x1"] < 136.5 * MM
    assert spells.misprints() == []


def test_cut_marks_are_a_card_apart(spells):
    above = [each for each in first_page(spells)[1] if each["bottom"] < 16.5 * MM]
    assert {round(each["x0"] / MM - 10.5) for each in above} == {0, 63, 126, 189}


def test_backs_lie_behind_their_faces(spells):
    backs = [each for each in spells.words[1] if each["text"] == "Spells"]
    middles = {
        (round((w["x0"] + w["x1"]) / 2 / MM), int((w["top"] / MM - 16.5) // 88)) for w in backs
    }
    assert spells.word("Mire")["x1"] < 73.5 * MM
    assert middles == {(42, 0), (105, 0), (168, 0), (210 - 42, 1)}


def test_text_that_cannot_fit_is_an_error_at_its_row(fen, tmp_path):
    result = fen.run("cards", "spells", "--size", "40x45mm", "-o", tmp_path / "small.pdf")
    assert result.exit_code == 1
    assert "tables/spells.yaml:6" in result.output
    assert "does not fit a card of 40 × 45 mm" in " ".join(result.output.split())
    assert not (tmp_path / "small.pdf").exists()


def test_rolled_cards_are_the_seeds_rolls(fen):
    pdf = printed(fen, "cards villager -n 10 --seed s --picture Portrait --paper letter")
    fields = [each["fields"] for each in rolled(fen, "villager -n 10 --seed s")]
    assert re.findall(r"(\w+) Purse (\d+ pence)", pdf.text) == [
        (each["Name"], each["Purse"]) for each in fields
    ]
    assert pdf.millimetres == [(216, 279)] * 2
    assert len(first_page(pdf)[0]) == 9


def test_a_card_may_be_the_whole_page(fen):
    pdf = printed(fen, "cards costs --size 6x4in --paper 4x6")
    assert pdf.millimetres == [(152, 102)] * 2
    assert pdf.texts[1] == "Costs Bed a groat By the fen folk"


def test_a_card_explains_each_of_its_results_from_the_legend(fen):
    text = printed(fen, "cards skies").text
    assert (text.count("Fair: No cost"), text.count("Foul: Lose a day")) == (1, 2)


def test_a_table_that_runs_out_makes_no_empty_cards(fen, tmp_path):
    result = fen.run("cards", "omens", "-n", 5, "-o", tmp_path / "omens.pdf")
    assert "runs out after 3 of the 5 cards" in result.output
    assert "(empty)" not in Pdf(tmp_path / "omens.pdf").text


@given(st.floats(20, 300), st.floats(20, 300), st.integers(0, 600))
def test_cards_keep_within_what_a_printer_reaches(width, height, credit):
    sheet = arrange(CardSize(width, height), paper_named("a4"), "x" * credit)
    for index in range(sheet.holds if sheet and sheet.credit_at != "card" else 0):
        (left, top), behind = sheet.place(index, False), sheet.place(index, True)
        assert min(left, top, sheet.width - left - width, sheet.height - top - height) > 6.3
        assert behind == pytest.approx((sheet.width - left - width, top))


@pytest.mark.parametrize("what", ["3d1000", "portraits", "omens"])
def test_a_printed_list_is_the_seeds_rolls(fen, what):
    pdf = printed(fen, f"roll {what} -n 40 --seed s --paper a5")
    texts = [each["text"] for each in rolled(fen, f"{what} -n 40 --seed s")]
    assert pdf.lacks([f"{number} {text}" for number, text in enumerate(texts, 1)]) == []
    assert "Replay code s" in pdf.texts[0]
    assert set(pdf.millimetres) == {(148, 210)}


def test_a_markdown_list_keeps_text_as_text_and_ticks_safe(fen, tmp_path):
    path = tmp_path / "omens.md"
    command = ("roll", "omens", "-n", 3, "--seed", "s", "-o", path)
    assert fen.run(*command).exit_code == fen.run(*command).exit_code == 0
    items = re.findall(r"(?m)^- \[ \] (.*)", path.read_text("utf-8"))
    texts = [each["text"] for each in rolled(fen, "omens -n 3 --seed s")]
    assert [each.replace("\\", "") for each in items] == texts
    assert r"\[x\] marks" in items
    path.write_text(path.read_text("utf-8").replace("- [ ]", "- [x]", 1), "utf-8")
    assert fen.run(*command).exit_code == 2
    assert fen.run(*command, "--force").exit_code == 0


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("roll omens -o list.txt", "ends in .pdf or .md"),
        ("roll omens --paper a4", "Add -o"),
        ("roll omens -n 2001 -o list.md", "2,000 results at most"),
        ("cards spells --size huge", "not a card size"),
        ("cards spells --size 300x400mm", "does not go on a4 paper"),
        ("cards spells --picture Arts", "Did you mean Art?"),
        ("cards skies:calm", "Give a number of rolls"),
        ("cards spells --seed s", "Add -n"),
    ],
)
def test_a_wrong_call_is_explained(fen, command, message):
    result = fen.run(*command.split())
    assert (result.exit_code, message in result.output) == (2, True), result.output


@pytest.mark.parametrize(
    ("text", "code", "line", "fix"),
    [
        ("title: A", "missing-key", 1, "table"),
        ("table:\n  - spells\n  - omen", "unknown-table", 3, "Did you mean omens?"),
        ("table: costs\nrolls: 3", "bad-value", 1, "a card for each row"),
        ("table: spells\nsize: 63x88", "bad-value", 2, "63x88mm"),
        ("table: spells\nsize: 30x40cm", "bad-value", 2, "larger paper"),
        ("table: spells\npicture: Arts", "unknown-name", 2, "Did you mean Art?"),
        ("table: spells\nback_picture: art/no.png", "broken-link", 2, "art/no.png"),
        ("table: spells\nrolls: 501", "too-large", 2, "500 at most"),
        ("table: spells\nset: {season: Fall}", "unknown-name", 2, "no table has the choice"),
        ("table: spells\nlayout: list\nbacks: true", "bad-value", 3, "layout: cards"),
    ],
)
def test_the_file_is_checked(project, text, code, line, fix):
    files = FILES | {"content/a.cards.yaml": text, "content/art/glow.png": b""}
    (problem,) = project(files).problems()
    assert (problem["code"], problem["file"]) == (code, "content/a.cards.yaml")
    assert problem["line"] == line
    assert fix in problem["message"]


def test_the_build_prints_and_offers_both_and_follows_an_edit(project):
    folder = project(
        {
            "wardenpress.yaml": "papers: [a4]",
            "tables/loot.yaml": "rows: ['((1d1000)) pence', a ring]",
            "content/loot.cards.yaml": "table: loot",
            "content/finds.cards.yaml": "table: loot\nlayout: list\nrolls: 4\nseed: s",
        }
    )
    output = folder.build()
    names = ["finds-list-a4.pdf", "loot-cards-a4.pdf"]
    assert sorted(path.name for path in (output / "print").iterdir()) == names
    assert all(f"print/{name}" in (output / "to-print.html").read_text("utf-8") for name in names)
    assert "print/loot-cards-a4.pdf" in (output / "loot-cards.html").read_text("utf-8")
    texts = [each["text"] for each in rolled(folder, "loot -n 4 --seed s")]
    assert Pdf(output / "print" / names[0]).lacks(texts) == []
    folder.write({"tables/loot.yaml": "rows: [a comb, a ring]"}).build()
    assert "a comb" in Pdf(output / "print" / names[1]).text


def test_the_manual_is_true(shipped, project, tmp_path, monkeypatch):
    manual = (REPOSITORY / "docs/cards.md").read_text("utf-8")
    examples = dict(re.findall(r"(?s)```(\w+)\n(.*?)```", manual))
    monkeypatch.chdir(tmp_path)
    for line in examples["sh"].splitlines():
        assert shipped.run(*shlex.split(line)[1:]).exit_code == 0, line
    files = {"content/a.cards.yaml": examples["yaml"], "tables/bdp/reaction.yaml": "rows: [a, b]"}
    assert project(files).problems() == []
