"""A journey on a map: its rules for the ground, the planner and the tracker."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

JOURNEY = """
    kind: hexcrawl
    watches: [Day]
    route:
      terrain: {options: {plains: , rough: {speed: 1/2, covers: [forest]}}}
    impassable: [water]
    actions: {walk: {steps: {move: 1}}}
"""
MAP = "grid: |\n  P W S X\njourney: journey\nlegend:\n  P: plains\n  W: woods\n  S: sea\n  X: {}\n"


def test_check_names_the_terrain_that_the_journey_does_not_know(project):
    folder = project({"content/journey.yaml": JOURNEY, "content/a.map.yaml": MAP.format("desert")})
    [problem] = folder.problems()
    assert (problem["file"], problem["line"]) == ("content/a.map.yaml", 8)
    assert "covers: [desert]" in problem["message"]


@pytest.mark.parametrize("kind", ["kind: pointcrawl", "kind: hexcrwal", ""])
def test_a_map_does_not_guess_the_kind_of_a_journey_that_is_no_hexcrawl(project, kind):
    journey = JOURNEY.replace("kind: hexcrawl", kind)
    folder = project({"content/journey.yaml": journey, "content/a.map.yaml": MAP.format("sea")})
    [problem] = (each for each in folder.problems() if each["file"] == "content/a.map.yaml")
    assert "is not a hexcrawl" in problem["message"]


def test_a_journey_without_a_map_loads_none_of_it(project):
    site = project({"content/journey.yaml": JOURNEY}).build("--no-pdf")
    assert not re.search(r"map\.(js|css)|-map\b", (site / "journey.html").read_text("utf-8"))


class Page:
    def __init__(self, tab, address):
        self.tab, self.address = tab, address
        self.length = tab.locator("output[name=length]")
        self.latest = tab.locator("#track-latest")
        self.card = tab.locator(".hex-card")

    def press(self, *names):
        for name in names:
            self.tab.get_by_role("button", name=name, exact=True).click()

    def set_out(self, hexes):
        self.tab.goto(f"{self.address}#map=fens&hexes={hexes}")
        self.press("Set out", "Begin the journey")
        self.tab.get_by_label("I roll my own dice").check()

    def play(self, action):
        """Every Hazard is a Clue, which changes nothing."""
        self.tab.get_by_role("radio", name=action, exact=True).check()
        self.tab.locator(".go").click()
        self.tab.locator(".typed-roll input").fill("8")
        self.tab.keyboard.press("Enter")

    def expect_party(self, number):
        expect(self.tab.locator(".party-token")).to_have_attribute("data-at", number)

    @property
    def hexes(self):
        return self.tab.evaluate("new URLSearchParams(location.hash.slice(1)).get('hexes')")


@pytest.fixture
def page(tab, fens_site):
    tab.set_default_timeout(15_000)
    return Page(tab, (fens_site / "hex/journey.html").as_uri())


def test_taps_lay_a_route_whose_forecast_is_that_of_the_same_hexes_listed(page, tab, tap):
    tab.goto(page.address)
    tap("0101")
    tab.reload()
    tap("0302", "0502")
    expect(page.card).to_contain_text("0502 is water")
    tap("0402", "0401", "0401")
    tab.reload()
    assert page.hexes == "0101,0201,0302,0402"
    assert "terrain=open,difficult,difficult&road=yes,yes,no" in tab.url
    expect(page.length).to_have_text("4")
    expect(tab.locator("#forecast")).not_to_have_attribute("aria-busy", "true")
    forecast = tab.locator("#forecast").text_content()
    tab.goto(f"{page.address}#terrain=open,difficult,difficult&road=yes,yes,no")
    expect(tab.get_by_role("group", name="Hex 3")).to_be_visible()
    expect(tab.locator("#forecast")).to_have_text(forecast)
    tab.go_back()
    expect(tab.get_by_role("heading", name="From 0101 to 0402")).to_be_visible()


def test_the_party_turns_aside_from_the_middle_of_a_hex_and_travels_on(page, tab, tap):
    page.set_out("0101,0302,0301")
    page.play("Travel")
    expect(page.latest).to_contain_text("Stilt houses")
    page.expect_party("0302")
    tap("0303")
    page.press("Go here")
    expect(page.latest).to_contain_text("It ends at 0303.")
    expect(page.card.locator(".fault")).to_have_count(0)
    tab.reload()
    expect(tab.locator(".goal")).to_have_attribute("data-at", "0303")
    page.press("Undo")
    expect(tab.locator(".goal")).to_have_attribute("data-at", "0301")
    page.press("Stop here")
    page.play("Travel")
    expect(page.latest).to_contain_text("The party arrives")
    tap("0303")
    page.press("Go here")
    page.play("Travel")
    page.expect_party("0303")


@pytest.mark.parametrize("row", ["P W P", "P . P"])
def test_a_route_that_a_rebuild_has_redrawn_says_so_until_it_is_laid_again(project, tab, tap, row):
    folder = project({"content/journey.yaml": JOURNEY})

    def build(first_row):
        legend = "legend: {P: plains, W: woods, S: sea}"
        region = f"grid: |\n  {first_row}\n  P P P\njourney: journey\n{legend}\n"
        return folder.write({"content/fens.map.yaml": region}).build("--no-pdf")

    page = Page(tab, (build("P P P") / "journey.html").as_uri())
    page.set_out("0101,0201,0301")
    build(row)
    tab.reload()
    expect(page.card).to_contain_text("The map has changed at 0201")
    tap("0301")
    page.press("Go here")
    expect(page.card).not_to_contain_text("The map has changed")


def test_exploring_finds_the_hidden_place_and_players_see_only_what_is_known(page, tab):
    page.set_out("0402,0403")
    tab.get_by_label("Players’ view").check()
    bell = tab.locator(".places .secret")
    page.play("Explore")
    expect(bell).to_be_hidden()
    assert "drowned" not in tab.locator("main").inner_text()
    page.play("Explore")
    expect(page.latest).to_contain_text("The drowned bell")
    tab.reload()
    expect(bell).to_be_visible()
    assert "tolls" not in tab.locator("main").inner_text()
    page.press("Undo")
    expect(bell).to_be_hidden()


def test_hexes_come_into_the_players_view_as_they_are_seen(page, tab):
    page.set_out("0101,0302")
    tab.get_by_label("Players’ view").check()
    village = tab.locator(".label[data-hex='0302']")
    expect(village).to_be_hidden()
    second = tab.context.new_page()
    second.goto(page.address.replace("hex/journey.html", "fens-map.html?players=yes"))
    expect(second.locator(".party-token")).to_have_attribute("data-at", "0101")
    assert "Eelmarket" not in second.locator("main").inner_text()
    page.play("Travel")
    expect(village).to_be_visible()
    expect(second.locator("#hex-0302")).to_be_visible()
    page.press("Undo")
    expect(village).to_be_hidden()


def test_the_players_legend_has_only_what_they_have_seen(page, tab, tap):
    page.set_out("0101,0302")
    tab.get_by_label("Players’ view").check()
    tab.get_by_text("Legend", exact=True).click()
    second = tab.context.new_page()
    second.goto(page.address.replace("hex/journey.html", "fens-map.html?players=yes"))
    legend, other = (each.locator(".map-legend li:visible") for each in (tab, second))
    for view in ("Plan", "Track"):
        page.press(view)
        expect(legend).to_have_text(["Plains", "Road"])
        expect(tab.locator(".label[data-hex='0302']")).to_be_hidden()
    page.play("Travel")
    seen = ["Plains", "Hills", "Jungle", "Swamp", "Road", "Village"]
    expect(legend).to_have_text(seen)
    expect(other).to_have_text(seen)
    tab.get_by_label("Players’ view").uncheck()
    expect(legend).to_have_count(9)
    tap("0402")
    page.press("Reveal it")
    expect(other).to_have_text([*seen, "Ruin", "Hidden"])


def test_the_players_cannot_tell_that_a_hex_is_the_last(page, tab):
    cards = []
    for hexes in ("0101,0302", "0101,0302,0303"):
        page.set_out(hexes)
        tab.get_by_label("Players’ view").check()
        page.play("Travel")
        cards.append(page.card.inner_text())
    assert cards[0] == cards[1]


@pytest.mark.parametrize(("scheme", "width"), [("dark", 360), ("light", 1280)])
def test_axe_finds_nothing(page, tab, tap, scheme, width):
    tab.emulate_media(color_scheme=scheme)
    tab.set_viewport_size({"width": width, "height": 800})
    page.set_out("0101,0302")
    tap("0402")
    assert Axe().run(tab).response["violations"] == []
    page.press("Plan")
    assert Axe().run(tab).response["violations"] == []


def test_a_second_journey_goes_on_from_the_first_and_home_is_one_tap(page, tab, tap):
    page.set_out("0302,0402")
    tap("0402")
    page.press("Reveal it")
    page.play("Travel")
    page.play("Travel")
    page.press("Next journey")
    page.expect_party("0402")
    tap("0403")
    page.press("Set out", "Begin the journey")
    page.play("Travel")
    tab.get_by_label("Players’ view").check()
    expect(tab.locator(".label")).to_have_text(["Eelmarket", re.compile("The drowned")])
    expect(tab.locator(".watches [aria-current]")).to_have_text("Watch 4")
    tab.get_by_label("Players’ view").uncheck()
    page.press("The way home")
    expect(tab.locator(".goal")).to_have_attribute("data-at", "0302")
    page.press("Plan", "Track")
    tab.locator("#track-bar summary").click()
    page.press("New journey")
    page.expect_party("0403")
    page.press("Chronicle", "Carry on with a pencil")
    expect(tab.locator(".facts", has_text="Hex 0403")).to_contain_text("Day 1, Watch 4")
    expect(tab.locator(".facts", has_text="Route")).to_contain_text("0302")


def test_a_boat_opens_the_water(page, tab, tap):
    tab.goto(f"{page.address}#map=fens&hexes=0402")
    tap("0502")
    expect(page.card).to_contain_text("0502 is water")
    tab.get_by_role("checkbox", name="Boat").check()
    tap("0502")
    assert page.hexes == "0402,0502"
    tab.get_by_role("checkbox", name="Boat").uncheck()
    expect(page.card).to_contain_text("0502 is water")
