"""A journey on a map of points, and such a map's own page. The secret words start with "zz"."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from point_maps import COAST, JOURNEY, PICTURE, PLAN

from wardenpress.pipeline.build import Options, build

FILES = {
    "wardenpress.yaml": "edition: warden",
    "content/journey.yaml": JOURNEY,
    "content/coast.map.yaml": COAST.replace("The tomb", "Zztomb").replace("It is open", "Zzopen")
    + "  - {between: [Gull Rock, Harbrook], name: The sands, distance: long}\n"
    + "  - {between: [Harbrook, Far Light], name: Zztunnel, distance: short, hidden: true}\n"
    + "journey: journey",
    "content/keep.map.yaml": PLAN.replace("Well", "Zzwell").replace(
        "[90, 50]", "[90, 50], hidden: yes"
    ),
    "content/plan.svg": PICTURE,
}
WORDS = """() => {
  const copy = document.body.cloneNode(true);
  for (const each of copy.querySelectorAll("script")) each.remove();
  return copy.outerHTML + location.href;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("coast")
    (root / "content").mkdir()
    for name, text in FILES.items():
        (root / name).write_text(text, "utf-8")
    build(root, Options(root / "site", pdf=False), lambda _: None)
    return (root / "site").as_uri()


class Page:
    def __init__(self, tab):
        self.tab = tab
        self.length = tab.locator("output[name=length]")
        self.latest = tab.locator("#track-latest")
        self.card = tab.locator(".hex-card")
        self.switch = tab.get_by_label("Players’ view")

    def tap(self, *points):
        for point in points:
            pin = self.tab.locator(f".places [data-hex={point}] .pin")
            pin.scroll_into_view_if_needed()
            box = pin.bounding_box()
            self.tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press(self, *names):
        for name in names:
            self.tab.get_by_role("button", name=name, exact=True).click()

    def play(self, *actions):
        for action in actions:
            self.tab.get_by_role("radio", name=action, exact=True).check()
            self.tab.locator(".go").click()

    def address(self, name):
        return self.tab.evaluate(
            "name => new URLSearchParams(location.hash.slice(1)).get(name)", name
        )

    def expect_party(self, point):
        expect(self.tab.locator(".party-token")).to_have_attribute("data-at", point)

    def secrets(self):
        return set(re.findall(r"zz[a-z]+", self.tab.evaluate(WORDS).lower()))


@pytest.fixture
def page(tab):
    tab.set_default_timeout(15_000)
    return Page(tab)


def test_taps_lay_the_quickest_open_way_with_the_choices_of_its_paths(page, tab, site):
    tab.goto(f"{site}/journey.html")
    page.tap("harbrook", "far_light")
    expect(page.length).to_have_text("4")
    assert page.address("places") == "harbrook,gull_rock,far_light"
    assert (page.address("distance"), page.address("ascending")) == ("short,medium", "no,yes")
    page.tap("gull_rock")
    assert page.address("ascending") == "no,yes,no"
    page.press("Step back")
    tab.get_by_label("By way of").select_option(label="The sands, long")
    expect(page.length).to_have_text("6")
    tab.reload()
    expect(page.length).to_have_text("6")
    assert Axe().run(tab).violations_count == 0


def test_the_party_reaches_a_point_only_at_the_end_of_its_path_and_can_turn_aside(page, tab, site):
    tab.goto(f"{site}/journey.html#map=coast&places=gull_rock,far_light")
    page.press("Set out", "Begin the journey")
    page.play("Go")
    page.expect_party("gull_rock")
    page.tap("harbrook")
    page.press("Go here")
    page.play("Go", "Go")
    page.expect_party("far_light")
    expect(page.latest).to_contain_text("Far Light")
    page.play("Go", "Go", "Go")
    tab.reload()
    page.expect_party("harbrook")
    expect(tab.locator("#track-log")).to_contain_text("Nets and 3 boats.")
    page.press("Undo")
    page.expect_party("gull_rock")


def test_the_players_see_no_hidden_point_or_path_until_it_is_found(page, tab, site):
    tab.goto(f"{site}/journey.html#map=coast&places=gull_rock,saltmarsh,zztomb")
    whole = tab.locator(".map-marks").get_attribute("viewBox")
    page.switch.check()
    assert page.secrets() == set()
    assert tab.locator(".map-marks").get_attribute("viewBox") != whole
    page.switch.uncheck()
    page.press("Set out", "Begin the journey")
    page.switch.check()
    page.play("Go")
    page.expect_party("saltmarsh")
    assert page.secrets() == set()
    page.play("Search")
    expect(page.latest).to_contain_text("Zztomb")
    expect(tab.locator(".places [data-hex=zztomb] .pin-number")).to_have_text("5")
    assert page.secrets() == {"zztomb"}
    page.press("Undo")
    assert page.secrets() == set()


def test_an_address_with_an_unknown_place_says_so(page, tab, site):
    tab.goto(f"{site}/journey.html#map=coast&places=harbrook,gull_rock,atlantis")
    expect(tab.get_by_text("“atlantis” cannot be reached")).to_be_visible()
    expect(page.length).to_have_text("1")


def test_pins_keys_and_exits_pick_rooms_and_the_plan_is_the_wardens_alone(page, tab, site):
    tab.goto(f"{site}/keep-map.html")
    page.tap("gate")
    expect(page.card).to_contain_text("Barred.")
    expect(tab.locator("#place-gate")).to_have_attribute("aria-current", "true")
    page.card.get_by_role("link", name="Hall").click()
    expect(page.card.locator("h2")).to_have_text("2 Hall")
    tab.keyboard.press("ArrowRight")
    tab.keyboard.press("Enter")
    expect(page.card.locator("h2")).to_have_text("3 Zzwell, hidden")
    assert Axe().run(tab).violations_count == 0
    page.switch.check()
    assert page.secrets() == set()
    expect(tab.locator(".map-sheet image")).to_have_count(0)
    page.switch.uncheck()
    expect(tab.locator(".map-sheet image")).to_have_count(1)
