"""Each rule set's Print page, and the links that lead to it."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

GAME = {
    "wardenpress.yaml": "rule_sets: {fen: {booklet: false}, sea: {booklet: false}}",
    "tables/loot.yaml": "rows: [Coins]",
    "content/fen/a.screen.yaml": "panels: [{blocks: [loot]}, {blocks: [loot]}]",
    "content/sea/b.screen.yaml": "panels: 1\nblocks: [loot]",
}


def test_it_shows_each_pdf_on_the_paper_that_was_chosen_once(project, pdfs, tab, host):
    game = project(GAME)
    address = host(game.build())
    tab.goto(f"{address}fen/index.html")
    tab.get_by_role("navigation", name="Menu").get_by_role("link", name="Print").click()
    tab.get_by_role("radio", name="A4").check()
    offer = tab.get_by_role("listitem").filter(has=tab.get_by_role("heading", name="Warden screen"))
    expect(offer.get_by_role("link")).to_have_attribute("href", "../print/fen-a-screen-a4.pdf")
    expect(offer).to_contain_text(re.compile("arm’s length.*sleeve.*2 pages", re.DOTALL))
    expect(offer.locator("img:visible")).to_have_js_property("naturalWidth", 440)

    game.write({"content/sea/b.screen.yaml": "panels: [" + "{blocks: [loot]}, " * 3 + "]"}).build()
    assert len(PdfReader(game.output / "print/sea-b-screen-a4.pdf").pages) == 3
    assert "3 pages" in (game.build("--no-pdf") / "sea/to-print.html").read_text("utf-8")
    tab.goto(f"{address}sea/to-print.html")
    expect(tab.get_by_role("link", name="PDF")).to_have_accessible_name("Warden screen, A4 PDF")


def test_without_pdfs_it_links_to_none(project):
    html = (project(GAME).build("--no-pdf") / "fen/to-print.html").read_text("utf-8")
    assert "have not been made" in html and ".pdf" not in html


@pytest.mark.parametrize("page", ["index", "bdp/index", "cairn/index", "hex/index"])
def test_rules_come_before_tools_and_no_two_links_share_a_name(shipped_site, tab, page):
    tab.goto((shipped_site / f"{page}.html").as_uri())
    for part in ("#wp-menu a", "main > :is(ul, section) a"):
        links = tab.locator(part).evaluate_all(
            "all => all.map(a => [a.textContent.trim(), !!a.closest('.tools, .shortcuts')])"
        )
        assert links
        assert [
            name for name, count in Counter(name for name, _ in links).items() if count > 1
        ] == []
        if page != "index":
            assert [is_tool for _, is_tool in links] == sorted(is_tool for _, is_tool in links)
