"""The length, the forecast and the address."""

from itertools import accumulate

import pytest
from playwright.sync_api import expect
from support import expose_exports

LONG = "distance=long&path=wilderness&terrain=perilous&ascending=no"
_FORECAST = """([address, method, days]) => {
  const rules = { ...JOURNEY_RULES, forecast: { ...JOURNEY_RULES.forecast, days } };
  const work = window[method](rules, traveller(rules, readPlan(rules, address).plan));
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}"""

# Worked out exactly, apart from this code: mean, median, 90% day, arrived by days 5 and 10.
REFERENCE = {
    "season=spring": (1.0, 1, 1, 1.0, 1.0),
    "distance=medium&path=trail&terrain=tough": (3.714, 3, 5, 0.9077, 0.9993),
    f"{LONG}&season=spring&pay=fatigue": (8.684, 8, 12, 0.0930, 0.7767),
    f"{LONG}&season=winter&pay=fatigue": (10.835, 10, 16, 0.0439, 0.5353),
    f"{LONG}&season=fall&guide=yes&pay=fatigue": (4.173, 4, 5, 0.9677, 1.0),
    f"{LONG}&season=fall&guide=yes&pay=time": (7.186, 7, 10, 0.1859, 0.9403),
}


def forecast(page, plan, method="exactForecast", days=100):
    return page.evaluate(_FORECAST, [f"#{plan}", method, days])


def mean(days):
    return sum(day * chance for day, chance in enumerate(days, 1))


def output(tab, name):
    return tab.locator(f"output[name={name}]")


@pytest.mark.parametrize(("plan", "values"), REFERENCE.items())
def test_the_forecast_is_exact(rules_page, journey_url, plan, values):
    page = rules_page("bdp")
    days = forecast(page, plan)["days"]
    figures = (round(mean(days), 3), round(sum(days[:5]), 4), round(sum(days[:10]), 4))
    assert figures == (values[0], *values[3:])
    page.goto(journey_url("bdp", plan))
    expect(output(page, "median-days")).to_have_text(str(values[1]))
    expect(output(page, "likely-days")).to_have_text(str(values[2]))
    expect(page.locator(".facts div", has_text="Rations").locator("dd")).to_have_text(
        str(values[2])
    )


def test_a_journey_that_may_never_end_says_so(tab, journey_url):
    plan = f"{LONG}&season=winter&pay=time"
    tab.goto(journey_url("bdp", plan))
    expect(tab.locator("#forecast")).to_contain_text("may never end")
    expect(output(tab, "median-days")).to_have_text("over 100")
    by = list(accumulate(forecast(expose_exports(tab), plan, days=365)["days"]))
    assert (round(by[4], 4), round(by[9], 4), round(by[364], 3)) == (0.0002, 0.0044, 0.108)


def test_expected_encounters_and_fatigue(rules_page):
    # One Watch: only Terrible weather leads to an event, and so to a second chance of Fatigue.
    gains = forecast(rules_page("bdp"), "season=spring")["gains"]
    assert gains == pytest.approx([1 / 36, 3 / 6 + 1 / 36])


@pytest.mark.parametrize(
    ("folder", "plan"),
    [
        ("bdp", "distance=long,short,long&path=trail,road,trail&shifts=weather&cloaks=yes"),
        ("cairn", "distance=long,long&path=trail&season=fall&shifts=weather"),
        ("hex", "terrain=open,difficult,open,open,difficult,open,open,open&road=yes,no&pace=hard"),
    ],
)
def test_following_every_way_agrees_with_playing_whole_journeys(rules_page, folder, plan):
    exact, tried = (
        forecast(rules_page(folder), plan, m) for m in ("exactForecast", "sampledForecast")
    )
    assert sum(exact["days"]) == pytest.approx(1, abs=1e-4)
    assert mean(tried["days"]) == pytest.approx(mean(exact["days"]), rel=0.04)
    assert tried["gains"] == pytest.approx(exact["gains"], rel=0.1)


@pytest.mark.parametrize(
    ("plan", "length"),
    [
        ("distance=short&path=road&terrain=easy", 1),
        ("distance=Medium&path=trail&terrain=tough", 4),
        (LONG, 7),
        ("distance=long&ascending=yes", 4),
        ("distance=long&horses=yes", 2),
        ("distance=long&terrain=tough&horses=yes", 4),
        ("distance=long,long&terrain=easy,tough&horses=yes", 6),
    ],
)
def test_lengths(rules_page, journey_url, plan, length):
    page = rules_page("bdp")
    page.goto(journey_url("bdp", plan))
    expect(output(page, "length")).to_have_text(str(length))


def test_choices_show_their_sum_and_are_kept_in_the_address(tab, address_of, shipped_site):
    tab.goto(f"{address_of(shipped_site)}bdp/journey.html")
    for option in ("Medium", "Trail", "Tough", "Winter"):
        tab.get_by_role("radio", name=option).check()
    expect(tab.get_by_role("group", name="Path").get_by_role("radio")).to_have_count(3)
    expect(tab.locator("#plan-sum")).to_have_text("Medium 2 + Trail 1 + Tough 1 = 4")
    expect(tab.get_by_role("combobox", name="Land")).to_have_value("woods")
    tab.get_by_role("button", name="Add a leg").click()
    tab.get_by_role("group", name="Leg 2").get_by_label("Ascending").check()
    assert "ascending=no,yes&season=winter" in tab.url
    tab.reload()
    expect(output(tab, "length")).to_have_text("9")
    tab.get_by_role("button", name="Remove Leg 1").click()
    expect(output(tab, "length")).to_have_text("5")


def test_a_mistyped_or_overlong_address_is_reported(tab, journey_url):
    tab.goto(journey_url("bdp", "season=wintre&distance=" + "short," * 100 + "long"))
    expect(tab.get_by_role("alert")).to_contain_text("“wintre” as Season")
    expect(tab.get_by_role("alert")).to_contain_text("100 legs")


@pytest.mark.parametrize(
    ("plan", "watches", "facts"),
    [
        ("terrain=open,difficult,open", 4, [2, 0]),
        ("terrain=open,difficult,open&march=yes", 4, [1, 1]),
        ("terrain=open,difficult,open&march=yes&pace=mounted", 4, [1, 0, 1]),
        ("terrain=open,open,difficult&road=yes&pace=hard", 1, [1, 1, 1]),
    ],
)
def test_hexes_give_watches_days_and_fatigue(rules_page, journey_url, plan, watches, facts):
    page = rules_page("hex")
    page.goto(journey_url("hex", plan))
    expect(page.locator("#plan-sum dd")).to_have_text([str(each) for each in facts])
    expect(output(page, "length")).to_have_text(str(watches))


def test_the_plan_warns_of_riding_a_mount_to_death(tab, journey_url):
    tab.goto(journey_url("hex", "pace=hard&terrain=" + "open," * 11 + "open"))
    expect(tab.locator("#plan-sum")).to_contain_text("Day 2. Everyone: mount dead")


def test_land_follows_only_the_terrain_and_comes_back_with_it(tab, journey_url):
    tab.goto(journey_url("bdp", "terrain=easy&land=hills"))
    for option, land in (("Long", "hills"), ("Perilous", "mountains"), ("Easy", "hills")):
        tab.get_by_role("radio", name=option).check()
        expect(tab.get_by_role("combobox", name="Land")).to_have_value(land)


def test_the_assumptions_follow_the_plan(tab, journey_url):
    tab.goto(journey_url("hex"))
    expect(tab.locator("#forecast")).to_contain_text("Three Watches")
    tab.get_by_label("Forced March").check()
    expect(tab.locator("#forecast")).to_contain_text("Four Watches")
    expect(tab.locator("#forecast")).not_to_contain_text("Three Watches")


def test_rations_are_packed_for_the_mounts(warden, tab, journey_url):
    tab.goto(journey_url("cairn", "distance=long&mounts=yes"))
    expect(tab.locator("#forecast")).to_have_attribute("aria-busy", "false")
    days = int(output(tab, "likely-days").inner_text())
    expect(tab.locator(".facts div", has_text="Rations").locator("dd")).to_have_text(f"{2 * days}")
    warden.set_out(tab.url)
    expect(tab.get_by_role("group", name="Rations").locator("b")).to_have_text(f"{4 * days}")
