"""The second release's project keeps its themes and its translation."""

import pytest
from paper import Pdf
from playwright.sync_api import expect
from release.recordings import SECOND
from release.visitor import Visitor

LOOKS = SECOND.recorded("looks.json")


@pytest.mark.parametrize("page", LOOKS)
def test_each_rule_set_has_its_theme(tab, site_of, page):
    tab.goto((site_of(SECOND) / page).as_uri())
    assert Visitor(tab).look() == LOOKS[page]


def test_the_projects_own_theme_styles_its_pages_and_pdfs(tab, output_of):
    tab.goto((output_of(SECOND) / "guild/index.html").as_uri())
    expect(tab.get_by_role("heading", level=1)).to_have_css("letter-spacing", "5px")
    assert "Dues (guild copy)" in Pdf(output_of(SECOND) / "print/guild-desk-screen-a5.pdf").text


def test_the_regions_translation_comes_before_the_languages(tab, site_of):
    tab.goto((site_of(SECOND) / "fen/play.html").as_uri())
    expect(tab.locator("html")).to_have_attribute("lang", "nl-BE")
    expect(tab.get_by_role("columnheader", name="Uitkomst").first).to_be_visible()
    tab.goto(f"{site_of(SECOND).as_uri()}/my-screen.html#blocks=fen/risk")
    expect(tab.get_by_role("button", name="Afdrukken")).to_be_visible()
