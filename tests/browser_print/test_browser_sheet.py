"""Journey sheets, printed from Chromium and read back."""

from html import unescape

import pytest
from markupsafe import Markup
from paper import Pdf, letters

from wardenpress.press.sheet.rolls import Preroller

SIZES = {"a4": (210, 297), "letter": (216, 279), "a5": (148, 210)}


@pytest.mark.parametrize(
    ("folder", "paper", "choices"),
    [
        ("bdp", "a4", {"terrain": "hills", "season": "winter"}),
        ("cairn", "letter", {}),
        ("hex", "a5", {}),
    ],
)
def test_the_rolls_are_those_of_the_command(
    printer, shipped, shipped_site, pdfs, tmp_path, monkeypatch, folder, paper, choices
):
    lines, fill = [], Preroller.fill

    def noting(*arguments):
        lines.extend(rolled := fill(*arguments))
        return rolled

    monkeypatch.setattr(Preroller, "fill", noting)
    settings = [f"--set={name}={option}" for name, option in choices.items()]
    path = tmp_path / "command.pdf"
    arguments = ["--preroll", "--seed=42", "--days=10", f"--paper={paper}", "-o", path, *settings]
    assert shipped.run("sheet", f"{folder}/journey", *arguments).exit_code == 0
    wanted = []
    for label, total, text, meaning in lines:
        start = f"{'' if total is None else total}{label and f'{label}: '}"
        wanted += filter(None, (start + unescape(Markup(text).striptags()), meaning))

    address = "".join(f"&{name}={option}" for name, option in choices.items())
    printer.open(
        shipped_site, f"{folder}/journey-sheet.html#seed=42&days=10&paper={paper}{address}"
    )
    shown = printer.tab.locator(".rolled").all_text_contents()
    assert len(wanted) > 30
    assert [" ".join(each.split()) for each in shown] == wanted
    pdf = printer.pdf()
    assert set(pdf.millimetres) == {SIZES[paper]}
    assert pdf.lacks([*wanted, *printer.tab.locator(".brief li").all_text_contents()]) == []
    assert pdf.misprints() == []
    assert letters(printer.tab.inner_text(".made-for")) in letters(Pdf(path).text)


def test_the_planner_leads_to_a_sheet_for_its_route(printer, shipped_site):
    tab = printer.tab
    plan = "distance=long&path=trail&terrain=tough&land=hills&season=fall"
    tab.goto(f"{shipped_site.as_uri()}/bdp/journey.html#{plan}")
    length = tab.inner_text("output[name=length]")
    tab.get_by_role("link", name="Pre-rolled sheet", exact=True).click()
    text = printer.pdf().text
    assert f"Long, Trail, Tough, Hills ({length} Watches)" in text
    assert "Terrain: Hills" in text
    assert "Season: Fall" in text
    assert tab.locator(".worksheet input:checked").count() == 4
    tab.reload()
    assert printer.pdf().text == text

    tab.get_by_label("Names, or how many").fill("Ann, <b>Bo</b>")
    tab.get_by_role("button", name="Leave blank").press("Enter")
    blank = printer.pdf()
    assert len(blank.texts) == 1
    assert "<b>Bo</b>" in blank.text
    assert "Pre-rolled" not in blank.text
    printer.assert_usable_on_a_phone()


def test_the_tracker_prints_the_journey_as_it_stands(printer, shipped_site):
    tab = printer.tab
    tab.goto(f"{shipped_site.as_uri()}/bdp/journey.html#distance=long")
    tab.click("#set-out")
    tab.locator("#track-form [type=submit]").click()
    tab.locator("#track-bar summary").click()
    tab.get_by_role("button", name="Carry on with a pencil").click()
    printer.ready()
    change = """(hidden) => {
      const key = Object.keys(localStorage).find((each) => each.includes("campaigns:"));
      const stored = JSON.parse(localStorage[key]);
      const journey = stored.value[0].open;
      const lines = [{ kind: "say", text: "Rain" }, { kind: "say", text: "Nearly", secret: true }];
      journey.log = [{ kind: "step", title: "Day 2", day: 2, lines, back: {} }];
      Object.assign(journey.state, { day: 3, watch: 1, dawn: false, progress: 2 });
      journey.state.party[0].values.fatigue = 4;
      localStorage[key] = JSON.stringify(stored);
      localStorage[key.replace(/campaigns:.*/, "players-view")] = `{"version":1,"value":${hidden}}`;
      }"""
    for hidden in (False, True):
        tab.evaluate(change, hidden)
        tab.reload()
        text = printer.pdf().text
        assert "Day 3, Afternoon" in text
        assert "Fatigue 4" in text
        assert "Rain" in text
        assert tab.locator(".progress input:checked").count() == 2
        assert tab.locator(".characters input:checked").count() == 4
        assert ("Nearly" in text) == ("Route" in text) == (not hidden)
        assert tab.locator(".ringed, .worksheet input:checked").count() == (0 if hidden else 5)


@pytest.mark.parametrize("paper", ["letter", "4x6"])
def test_a_large_party_and_many_days_take_more_pages(printer, shipped_site, paper):
    address = f"hex/journey-sheet.html#party=12&days=20&cutouts=yes&paper={paper}"
    printer.open(shipped_site, address).pdf()
    days = printer.tab.locator(".day").all_text_contents()
    assert len(days) >= 20
    assert days == [str(n + 1) for n in range(len(days))]
    assert printer.tab.locator(".characters .name").count() == 12
    assert printer.tab.locator(".card").count() % 12 == 0 < printer.tab.locator(".card").count()


def test_a_wrong_address_is_explained(printer, shipped_site):
    printer.open(shipped_site, "bdp/journey-sheet.html#seed=1&season=wet&days=900&journey=x")
    for words in ("“wet”, so “Spring”", "“900”, so “100”", "does not hold that journey"):
        assert words in printer.status
    assert printer.tab.locator(".day").count() == 100


def test_an_authors_page_takes_the_place_of_the_sheet(project, shipped):
    folder = project({"content/cairn/journey-sheet.md": "# My own sheet\n"})
    for path in shipped.root.rglob("*"):
        name = path.relative_to(shipped.root)
        if path.is_file() and name.parts[0] in ("content", "tables", "wardenpress.yaml"):
            folder.write({name.as_posix(): path.read_bytes()})
    page = (folder.build("--no-pdf") / "cairn/journey-sheet.html").read_text()
    assert "My own sheet" in page
    assert "print-preview" not in page


def test_a_variant_is_called_by_its_title_as_in_the_pdf(project):
    table = "rows: [Calm, Gale]\nvariants: {dark: {title: After dusk, reroll: Calm}}"
    journey = """
        kind: hexcrawl
        watches: [Day]
        actions: {go: {steps: [{move: 1}]}}
        sheet: {procedure: {At night: "Roll ((wind:dark))."}}
        """
    output = project({"tables/wind.yaml": table, "content/journey.yaml": journey}).build("--no-pdf")
    assert "Wind (After dusk)" in (output / "journey-sheet.html").read_text("utf-8")
