"""The first release's project keeps its anchors, templates, styles and pre-rolled sheets."""

import re

import pytest
from paper import Pdf
from playwright.sync_api import expect
from release.recordings import FIRST, assert_in_order, files_in

SHEETS = FIRST.recorded("prerolled.json")


@pytest.fixture
def saltmere(project_of):
    return project_of(FIRST)


@pytest.fixture
def saltmere_site(site_of):
    return site_of(FIRST)


@pytest.fixture
def saltmere_pdfs(output_of):
    return output_of(FIRST)


def test_drafts_stay_out(saltmere_site):
    files = files_in(saltmere_site)
    assert not {"coast/draft.html", "coast/unpublished.html", "coast/private.html"} & files


def test_headings_and_tables_keep_their_anchors(saltmere_site):
    page = (saltmere_site / "coast/flats.html").read_text(encoding="utf-8")
    anchors = set(re.findall(r' id="([^"]+)"', page))
    assert {"crossing", "dark", "table-coast--meetings", "table-coast--sky"} <= anchors


def test_a_projects_template_gets_the_same_values(saltmere_site):
    for address, values in FIRST.recorded("template-values.json").items():
        lines = (saltmere_site / address).read_text(encoding="utf-8").splitlines()
        assert [value for value in values if value not in lines] == [], address


def test_a_script_that_uses_private_names_is_told_so(project):
    path = "templates/scripts/site/tide.js"
    script = (FIRST.project / path).read_bytes()
    folder = project({"content/index.md": "# Saltmere", path: script})
    said = " ".join(folder.run("build", "--no-pdf").output.split())
    assert "templates/scripts/site/tide.js:6" in said
    assert "does not offer findAll, showNotice" in said


def test_a_projects_template_strings_and_style_work(tab, saltmere_site, address_of):
    tab.goto(f"{address_of(saltmere_site)}coast/flats.html")
    expect(tab.get_by_role("heading", name="The flats ⚓")).to_have_css("letter-spacing", "3px")
    expect(tab.get_by_role("columnheader", name="Outcome").first).to_be_visible()
    footer = tab.get_by_role("contentinfo")
    expect(footer).to_contain_text("Thank you for visiting Saltmere.")


def test_a_pdf_has_the_projects_style(saltmere_pdfs):
    assert "(pilot copy)" in Pdf(saltmere_pdfs / "print/coast-gm-screen-a5.pdf").text


def test_a_built_prerolled_sheet_has_the_same_rolls(saltmere_pdfs):
    sheet = Pdf(saltmere_pdfs / "print/coast-journey-sheet-prerolled-summer-a5.pdf")
    assert_in_order(SHEETS["summer"], sheet.text)


def test_a_seeded_sheet_has_the_same_rolls(saltmere, tmp_path, pdfs):
    options = "--preroll --seed 42 --season winter --set ground=Dunes --days 6"
    result = saltmere.run("sheet", "coast/journey", *options.split(), "-o", tmp_path / "sheet.pdf")
    assert result.exit_code == 0, result.output
    assert_in_order(SHEETS[options], Pdf(tmp_path / "sheet.pdf").text)
