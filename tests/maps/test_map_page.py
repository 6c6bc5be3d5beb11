"""A map's own page, in a browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


@pytest.fixture
def page(tab, fens_site):
    tab.goto((fens_site / "fens-map.html").as_uri())
    return tab


def test_a_tapped_hex_shows_its_key_and_rolls_its_terrains_encounters(page, tap):
    card = page.locator("#map-hex")
    for number, met in (("0402", "Leeches"), ("0302", "Boar")):
        tap(number)
        card.get_by_role("button", name="Roll Encounters").click()
        expect(page.locator(".tray")).to_contain_text(met)
    page.reload()
    expect(card).to_contain_text("0302 Eelmarket, jungle")
    card.get_by_role("button", name="Roll 2d6").click()
    expect(page.locator(".tray")).to_contain_text("2d6")
    tap("0502")
    expect(card.get_by_role("button")).to_have_count(0)


def test_the_keyboard_picks_and_zooms_and_a_drag_pans_without_picking(page):
    page.set_viewport_size({"width": 360, "height": 740})
    window, card = page.get_by_role("application"), page.locator("#map-hex")
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter", "+", "+"):
        window.press(key)
    expect(card).to_contain_text("0202 Hills")
    before, box = window.evaluate("e => e.scrollLeft"), window.bounding_box()
    page.mouse.move(box["x"] + 200, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + 140, box["y"] + 100, steps=3)
    page.mouse.up()
    assert window.evaluate("e => e.scrollLeft") == pytest.approx(before + 60, abs=2)
    expect(card).to_contain_text("0202 Hills")
    page.get_by_role("button", name="Whole map").click()
    assert window.evaluate("e => e.scrollWidth - e.clientWidth") == 0


def test_the_players_view_shows_no_secret_and_outlasts_a_reload(page, tap):
    tap("0402")
    page.get_by_label("Players’ view").check()
    for _ in range(2):
        expect(page.locator("#map-hex")).to_have_text("0402 Swamp")
        shown = page.locator("main").inner_text()
        assert "Eelmarket" in shown
        assert not [word for word in ("drowned", "tolls", "Ruin", "Hidden") if word in shown]
        expect(page.locator(".secret:visible")).to_have_count(0)
        expect(page.locator("use[data-hex='0402']")).to_be_visible()
        page.reload()


def test_search_leads_to_the_hex(tab, fens_site):
    tab.goto((fens_site / "hex/index.html").as_uri())
    tab.locator("form.search input").fill("stilt houses")
    tab.get_by_text("Eelmarket (0302)").click()
    expect(tab.locator("#map-hex")).to_contain_text("0302 Eelmarket")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_axe_finds_nothing(page, tap, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    tap("0302")
    assert Axe().run(page).response["violations"] == []


PINCH = """async (frame) => {
  const { x, y, width, height } = frame.getBoundingClientRect();
  const middle = { x: x + width * 0.4, y: y + height * 0.5 };
  const finger = (identifier, off) =>
    new Touch({ identifier, target: frame, clientX: middle.x + off, clientY: middle.y });
  const touch = (type, spread) => frame.dispatchEvent(
    new TouchEvent(type, { touches: spread ? [finger(0, -spread), finger(1, spread)] : [] }));
  const seen = () => {
    const box = frame.querySelector(".hex-map").getBoundingClientRect();
    return [(middle.x - box.x) / box.width, (middle.y - box.y) / box.height, box.width];
  };
  const before = seen();
  touch("touchstart", 40);
  for (const spread of [50, 60, 70]) touch("touchmove", spread);
  const during = seen();
  touch("touchend", 0);
  return [before, during, seen()];
}"""


def test_a_pinch_keeps_the_ground_under_the_fingers(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_role("button", name="Whole map").click()
    (across, down, width), during, after = page.get_by_role("application").evaluate(PINCH)
    for seen in (during, after):
        assert seen == pytest.approx([across, down, width * 70 / 40], rel=0.02)
