"""A sheet and a forecast follow the plan, and show the counters that the rules keep."""

from paper import Pdf
from playwright.sync_api import expect

CAVES = {
    "content/journey.yaml": """
        kind: pointcrawl
        watches: [Early, Late]
        route: {way: {options: {far: {length: 4}}}}
        counters:
          oil: {title: Oil, start: 9}
          skin: {title: Skin, for: character, levels: [Dry, Low, Full], start: 2}
        actions: {walk: {steps: [move: 1, add: {oil: -1}]}}
        each_watch: {roll: events}
        forecast: {expect: {oil: Oil burnt}}
    """,
    "tables/events.yaml": "rows: [Meeting, Meeting]\nlegend: {Meeting: Roll ((encounters)).}",
    "tables/encounters.yaml": "rows: [Bats, Bats]",
}


def prerolled(tab, journey_url, plan):
    tab.goto(journey_url("bdp", plan))
    tab.locator("a[data-preroll]").click()
    tab.wait_for_url("**/journey-sheet.html#*seed=*")
    tab.goto(f"{tab.url.replace('seed=', 'old=')}&seed=1&days=6")
    expect(tab.locator(".made-for")).to_contain_text(": 1 ")
    return tab.locator(".rolled")


def test_what_depends_on_the_ground_is_rolled_for_each_that_is_planned(tab, journey_url):
    rolled = prerolled(tab, journey_url, "land=grassland,mountains")
    assert rolled.filter(has_text="Mountains: ").count() > 0
    expect(tab.locator(".made-for")).to_contain_text("Grassland")


def test_weather_each_watch_is_rolled_each_watch(tab, journey_url):
    for plan, count in (("changeable=yes", 12), ("changeable=no", 0)):
        rolled = prerolled(tab, journey_url, plan)
        expect(rolled.filter(has_text="Weather, next Watch")).to_have_count(count)


def test_a_store_is_forecast_by_its_use_and_a_legend_is_followed(project, tab):
    site = project(CAVES).build("--no-pdf")
    tab.goto((site / "journey.html").as_uri())
    expect(tab.locator(".facts div", has_text="Oil burnt")).to_contain_text("4.0")
    tab.goto(f"{(site / 'journey-sheet.html').as_uri()}#seed=1&days=2")
    expect(tab.locator(".rolled", has_text="Bats")).to_have_count(4)


def test_the_default_sheet_has_the_partys_counters_and_the_levels(project, tmp_path, pdfs):
    path = tmp_path / "sheet.pdf"
    result = project(CAVES).run("sheet", "journey", "--preroll", "--days", 2, "-o", path)
    assert result.exit_code == 0, result.output
    text = Pdf(path).text
    assert text.count("Bats") == 4
    assert all(word in text for word in ("Oil", "Full", "Low"))
