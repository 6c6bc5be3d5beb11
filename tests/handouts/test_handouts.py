import io
import re

import pdfplumber
import pytest
from paper import Pdf
from PIL import Image
from planted import CASES
from planting import Planter, words_in

MM = 72 / 25.4
BREAK = "\n\n<!-- page-break -->\n\n"
SETTINGS = "title: Barrows\npapers: [a4]\ncredit: Written by lamplight.\n"
ORDER = {
    "bifold": [[[4, 1]], [[2, 3]]],
    "trifold": [[[5, 6, 1]], [[2, 3, 4]]],
    "pocketmod": [[[5, 4, 3, 2], [6, 7, 8, 1]]],
}
FOLDS = {
    "page": [[]],
    "bifold": [[148.5], [148.5]],
    "trifold": [[97.33, 197.17], [99.83, 199.67]],
    "pocketmod": [[74.25, 148.5, 222.75]],
}


def tomb(project, form, text, settings="", files=None):
    page = f"---\nhandout: {form}\n---\n# Tomb\n\n{text}"
    files = {"wardenpress.yaml": SETTINGS + settings, "content/tomb.md": page, **(files or {})}
    return project(files)


def printed(project, form, *arguments):
    return Pdf(tomb(project, form, *arguments).build("--strict") / f"print/tomb-{form}-a4.pdf")


def errors(game):
    result = game.run("build")
    assert result.exit_code == 1
    return re.findall(r"content/tomb.md:(\d+): error\[[\w-]+\]: (.*)", result.output)


def words(count, name="w"):
    return " ".join(f"{name}{n}{'.' * (n % 9 == 8)}" for n in range(count))


def rooms(count, length=40):
    return "".join(f"## Room {n}\n\n{words(length, f'r{n}w')}\n\n" for n in range(count))


def sides(pdf):
    return pdfplumber.open(pdf.path).pages


def picture(width, height):
    Image.new("L", (width, height), 128).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("form", ORDER)
def test_each_panel_is_in_its_place_and_the_right_way_up(project, form):
    count = sum(len(row) for side in ORDER[form] for row in side)
    pdf = printed(project, form, BREAK.join(f"Panel {n}" for n in range(1, count + 1)))
    assert pdf.millimetres == [(297, 210)] * len(ORDER[form])
    for side, rows in zip(sides(pdf), ORDER[form], strict=True):
        digits = sorted((c for c in side.chars if c["text"].isdecimal()), key=lambda c: c["x0"])
        for down, row in enumerate(rows):
            found = [c for c in digits if c["top"] * len(rows) // side.height == down]
            assert [int(c["text"]) for c in found] == row
            assert {c["matrix"][0] < 0 for c in found} == {down < len(rows) - 1}
    to_read = Pdf(pdf.path.with_name(f"tomb-{form}-reading.pdf"))
    assert [re.findall(r"Panel (\d)", text) for text in to_read.texts] == [
        [str(n)] for n in range(1, count + 1)
    ]
    assert "Tomb" in to_read.texts[0]
    assert "lamplight" in to_read.texts[-1]


def test_a_right_to_left_handout_opens_the_other_way(project):
    pdf = printed(project, "bifold", BREAK.join("1234"), "language: he")
    digits = (sorted(side.chars, key=lambda c: c["x0"]) for side in sides(pdf))
    assert [[c["text"] for c in side if c["text"].isdecimal()] for side in digits] == [
        ["1", "4"],
        ["3", "2"],
    ]


@pytest.mark.parametrize(
    ("form", "theme"),
    [
        ("page", "classic"),
        ("bifold", "grimoire"),
        ("trifold", "starport"),
        ("pocketmod", "storybook"),
    ],
)
def test_no_text_is_lost_or_lies_over_a_fold(project, form, theme):
    table = "| d20 | Find |\n| - | - |\n" + "".join(f"| {n} | f{n} x |\n" for n in range(1, 21))
    boxes = f":::read-aloud\n{words(20, 'a')}\n:::\n\n- {words(9, 'b')}\n- {words(9, 'c')}"
    text = f"A blurb.\n\n{rooms(6)}{table}\n{boxes}\n\n## Long\n\n{words(260)}"
    pdf = printed(project, form, text, f"theme: {theme}")
    named = re.compile(r"\b(?:r\dw|[abcfw])\d+\b")
    assert sorted(named.findall(pdf.text)) == sorted(named.findall(text))
    assert pdf.text.lower().count("tomb") == pdf.text.count("lamplight") == 1
    assert pdf.misprints() == []
    assert "/StructTreeRoot" in pdf.reader.root_object
    assert {"Tomb", "Room 0", "Long"} <= {*pdf.bookmarks}
    for side, folds in zip(sides(pdf), FOLDS[form], strict=True):
        marks = {round(line["x0"] / MM, 1) for line in side.lines if line["width"] < 0.1}
        assert {round(fold, 1) for fold in folds} <= marks
        for letter in (c for c in side.chars if c["text"].strip()):
            assert all(min(abs(letter[x] / MM - f) for x in ("x0", "x1")) > 5 for f in folds)
            if form == "pocketmod":
                assert min(abs(letter[y] / MM - 105) for y in ("top", "bottom")) > 5


def test_the_type_is_as_large_as_fills_the_panels(project):
    short, long = (printed(project, "bifold", rooms(count)) for count in (10, 20))
    assert short.type_sizes[1] > long.type_sizes[1] + 2
    for pdf in (short, long):
        assert max(word["bottom"] for word in pdf.words[1]) > 170 * MM


def test_pictures_and_columns_are_set_as_asked(project):
    text = (
        "![Hill](tall.png)\n\nA blurb.\n\n## Plan\n\n![](wide.png){width=50% .center}\n\n"
        f"## Hound\n\n![](tall.png){{.left}}\n\nBeside {words(60)}\n\n"
        ":::columns\nFirst\n\nSecond\n:::"
    )
    files = {"content/tall.png": picture(1200, 1500), "content/wide.png": picture(900, 450)}
    pdf = printed(project, "bifold", text, "", files)
    cover, *inside = sides(Pdf(pdf.path.with_name("tomb-bifold-reading.pdf")))
    assert cover.images[0]["height"] > 100 * MM
    assert "A blurb" in cover.extract_text()
    plan, hound = (image for page in inside for image in page.images)
    assert plan["width"] / MM == pytest.approx((148.5 - 22) / 2, abs=1)
    found = {word["text"]: word for page in inside for word in page.extract_words()}
    assert found["Beside"]["x0"] > hound["x1"]
    assert found["Beside"]["top"] < hound["bottom"]
    assert found["Second"]["top"] == pytest.approx(found["First"]["top"], abs=8)
    assert found["Second"]["x0"] > found["First"]["x0"] + 50 * MM


def test_one_page_has_two_columns_which_a_wide_picture_spans(project):
    files = {"content/wide.png": picture(2400, 600)}
    pdf = printed(project, "page", f"![](wide.png){{.wide}}\n\n{rooms(8)}", "", files)
    assert pdf.millimetres == [(210, 297)]
    assert sides(pdf)[0].images[0]["width"] > 180 * MM
    assert pdf.word("r0w0")["x0"] < 20 * MM < 105 * MM < pdf.word("r7w0")["x0"]


def test_a_bestiary_runs_on_between_its_stat_blocks_and_a_key_has_their_short_forms(project):
    entries = "".join(f"  Beast{n}: {{HP: {n}, text: {words(25, f'b{n}w')}}}\n" for n in range(16))
    files = {
        "tables/beasts.yaml": f"entries:\n{entries}",
        "tables/foes.yaml": 'line: "{HP} hits"\nentries: {Wolf: {HP: 77}}',
        "content/moor.map.yaml": "grid: |\n  P P\nlegend: {P: plains}\n"
        'places: {"0101": {name: Den, text: "A [[Wolf]] sleeps."}}',
    }
    pdf = printed(project, "trifold", "![[moor]]\n\n![[beasts]]", "", files)
    to_read = Pdf(pdf.path.with_name("tomb-trifold-reading.pdf"))
    panels = [(to_read.page_of(f"b{n}w0 "), to_read.page_of(f"b{n}w24")) for n in range(16)]
    assert all(first == last for first, last in panels)
    assert len(set(panels)) > 2
    assert pdf.lacks(["A Wolf sleeps. 77 hits"]) == []


def test_the_error_says_how_much_to_cut(project):
    [(line, message)] = errors(tomb(project, "pocketmod", rooms(50)))
    cut = int(
        re.search(r"too long on a4 paper.*cut about ([\d,]+) words", message)[1].replace(",", "")
    )
    assert line == "2"
    kept = 50 - -(-cut // 42)
    assert printed(project, "pocketmod", rooms(kept)).type_sizes[0] <= 8


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (BREAK.join(["a", rooms(20), "c", "d"]), "2", "panel 2 of the handout is too long"),
        (BREAK.join("abcde"), "20", "the page breaks make 5 panels"),
        (f"## A\n\nB\n\n- Huge {words(1500)}", "2", "too large for one panel"),
        (words(20_000), "2", "over 100,000 characters"),
    ],
    ids=["panel", "breaks", "part", "limit"],
)
def test_other_misfits_name_their_cause(project, text, line, said):
    [found] = errors(tomb(project, "bifold", text))
    assert found[0] == line
    assert said in found[1]


def test_an_unknown_form_is_a_warning_and_spelling_is_forgiven(project):
    [problem] = tomb(project, "true", "Text").problems()
    assert (problem["severity"], problem["line"]) == ("warning", 2)
    assert (tomb(project, "Tri-fold", "").build("--strict") / "print/tomb-trifold-a4.pdf").exists()


def test_its_page_and_the_print_page_link_to_it(project):
    output = tomb(project, "trifold", "Text").build()
    for name in ("tomb.html", "to-print.html"):
        links = set(re.findall(r"print/[\w-]+\.pdf", (output / name).read_text()))
        assert links == {"print/tomb-trifold-a4.pdf", "print/tomb-trifold-reading.pdf"}


def test_the_players_copy_has_no_secret(project):
    planter, game = Planter(), project({"wardenpress.yaml": SETTINGS})
    cases = [planter.plant(CASES[name]) for name in CASES if name.startswith("handout")]
    for files, _ in cases:
        game.write(files)
    game.build()
    secret = {word for _, planted in cases for word in planted["SECRET"]}
    assert words_in(game.output / "print")
    assert words_in(game.output) & secret == set()
    assert words_in(game.root / "output-warden/print") & secret


@pytest.mark.parametrize("public", [1, 60])
def test_a_misfit_in_either_edition_is_reported_once(project, public):
    assert len(errors(tomb(project, "pocketmod", f"{rooms(public)}:::secret\n{rooms(60)}:::"))) == 1


def test_a_table_too_wide_for_a_panel_is_printed_in_pieces(project):
    heads = ["Name", *(f"Measurement{n}" for n in range(7))]
    rows = [
        heads,
        ["---"] * 8,
        *([name, *(f"{name}{n}" for n in range(7))] for name in ("Ox", "Elk")),
    ]
    pdf = printed(project, "trifold", "## Beasts\n\n" + "\n".join(map(" | ".join, rows)))
    assert all(f"Elk{n}" in pdf.text for n in range(7))
    assert len(re.findall(r"\bElk\b", pdf.text)) > 1
    assert pdf.word("Elk3")["height"] > 8.5
