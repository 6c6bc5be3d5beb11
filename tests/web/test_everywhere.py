"""The budgets: accessibility, narrow screens, weight, no scripts, and paper."""

import gzip
import io
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pdfplumber
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SETTLED = """async () => {
    const { inTurn, scriptLoads } = window.wardenpress?.bundles.site ?? {};
    if (inTurn) await Promise.all(scriptLoads.values()).then(() => new Promise(inTurn));
}"""
TOOLS = ("journey", "to-print", "print-table", "backup", "my-screen")
ALLOWED = {"generator": 6_500, "entries": 7_500, "collection": 5_000, "flower": 3_000}
"""The further bytes that a page may load if it has one of these."""
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def violations(tab):
    found = Axe().run(tab).response["violations"]
    return [(each["id"], node["html"][:150]) for each in found for node in each["nodes"]]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing_in_any_state(disk_reader, game, scheme, width):
    tab = disk_reader.tab
    tab.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    tab.set_viewport_size({"width": width, "height": 800})
    for title, typed in (("Rumours", 1), ("Rumours", 2), ("Encounters", 7)):
        disk_reader.roll(title, typed)
    disk_reader.button("Odds for Encounters").click()
    assert tab.evaluate("document.getAnimations().length") == 0
    assert violations(tab) == []
    disk_reader.button("Log").click()
    assert violations(tab) == []
    disk_reader.button("Close").click()
    disk_reader.searchbox.fill("weather")
    expect(disk_reader.found).to_be_visible()
    assert violations(tab) == []
    others = ("index", "404", "all-tables", "all-tables/cargo", "marsh/index", "marsh/gm-screen")
    for name in others:
        assert violations(disk_reader.open(f"{name}.html").tab) == [], name


@pytest.mark.parametrize("accent", ["#ffffff", "#000000", "#0000ff", "#00ff00"])
def test_any_accent_can_be_read(project, visit, accent):
    output = project({
        "wardenpress.yaml": f"accent: '{accent}'",
        "content/index.md": "# Home\n\nRoll 2d6 on [loot](index.md).\n\n![[loot]]\n",
        "tables/loot.yaml": "rows: ['[Coins](index.md), d6', Gems]",
    }).build("--no-pdf")  # fmt: skip
    reader = visit(f"{output.as_uri()}/").open("index.html")
    for scheme in ("light", "dark"):
        reader.tab.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        reader.roll("Loot", 1)
        assert violations(reader.tab) == []


def test_every_shipped_page_is_light_and_fits_a_phone(shipped_site, tab):
    tab.set_viewport_size({"width": 360, "height": 740})
    loaded = []
    tab.on("request", lambda request: loaded.append(urlsplit(request.url)))
    for page in sorted(shipped_site.rglob("*.html")):
        loaded.clear()
        tab.goto(page.as_uri())
        tab.evaluate(SETTLED)
        assert tab.evaluate(OVERFLOW) == 0, page
        assert {each.scheme for each in loaded} <= {"file", "data"}
        code = [url2pathname(each.path) for each in loaded if each.path.endswith((".js", ".css"))]
        weights = {file: len(gzip.compress(Path(file).read_bytes())) for file in code}
        ours = sum(size for file, size in weights.items() if "tables" not in Path(file).parts)
        if page.stem not in TOOLS and not page.stem.endswith(("-map", "-sheet", "-tracker")):
            allowed = sum(ALLOWED.get(name, 0) for name in {Path(file).stem for file in code})
            assert ours <= 34_000 + allowed, (page, ours)
            assert sum(weights.values()) - ours <= 14_000, page


def test_wide_content_scrolls_by_itself(project, visit):
    word, columns = "W" * 200, [f"Column{number}" for number in range(20)]
    output = project({
        "wardenpress.yaml": f"title: {word}",
        "content/a.md": f"# {word}\n\n## {word}\n\n## b\n\n{word}\n\n```\n{word}\n```\n\n![[t]]",
        "tables/t.yaml": f"title: {word}\nread: pick\ncolumns: {columns}\nrows: {[columns] * 2}",
    }).build("--no-pdf")  # fmt: skip
    reader = visit(f"{output.as_uri()}/")
    reader.tab.set_viewport_size({"width": 360, "height": 740})
    for page in ("index.html", "all-tables.html", "a.html"):
        assert reader.open(page).tab.evaluate(OVERFLOW) == 0, page
    expect(reader.tab.locator(".rows")).to_have_attribute("tabindex", "0")


def test_a_roll_needs_no_pointer(disk_reader):
    keyboard = disk_reader.tab.keyboard
    for key in ("Tab", "Enter"):
        keyboard.press(key)
    expect(disk_reader.tab.locator("main:target")).to_have_count(1)
    disk_reader.button("Roll Omens").focus()
    keyboard.press("Tab")
    expect(disk_reader.button("More for Omens")).to_be_focused()
    keyboard.press("Tab")
    keyboard.type("43\n")
    expect(disk_reader.result).to_have_text("A white stag")
    disk_reader.button("Log").press("Enter")
    expect(disk_reader.log).to_be_focused()
    keyboard.press("Escape")
    expect(disk_reader.button("Log")).to_be_focused()


def test_without_scripts_it_is_a_complete_reference(browser, game):
    with browser.new_context(
        java_script_enabled=False, viewport={"width": 360, "height": 740}
    ) as c:
        tab = c.new_page()
        tab.goto((game.output / "marsh/deep/travel.html").as_uri())
        expect(tab.get_by_role("cell", name="A white stag")).to_be_visible()
        expect(tab.get_by_role("button")).to_have_count(1)
        tab.get_by_role("link", name="Cargo").first.click()
        expect(tab.get_by_role("cell", name="peat")).to_be_visible()
        tab.get_by_role("button", name="Menu").click()
        tab.get_by_role("link", name="The Marsh").click()
        expect(tab.get_by_role("contentinfo")).to_contain_text("By the eel fishers")


def test_printing_keeps_the_rules_and_drops_the_controls(disk_reader):
    disk_reader.roll("Omens")
    with pdfplumber.open(io.BytesIO(disk_reader.tab.pdf())) as pdf:
        text = "\n".join(page.extract_text() for page in pdf.pages)
    assert all(words in text for words in ("A white stag", "2d6*10", "By the eel fishers"))
    assert not any(words in text for words in ("Your dice", "Search", "All tables", "Again"))
