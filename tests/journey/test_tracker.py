"""Journeys played through the page."""

import pdfplumber
import pytest
from axe_playwright_python.sync_playwright import Axe
from markdown_it import MarkdownIt
from playwright.sync_api import expect
from support import expose_exports

LONG = "distance=long&terrain=perilous"
MORNING, AFTERNOON, NIGHT = "Morning: Travel", "Afternoon: Travel", "Night: Make Camp"


def test_a_whole_bdp_journey(warden, tab, address_of, shipped_site):
    warden.set_out(f"{address_of(shipped_site)}bdp/journey.html#distance=medium&path=trail")
    warden.play("Start day 1", 4, MORNING)
    expect(warden.latest).to_be_empty()
    warden.play("1 Fatigue each", 2, 1)
    expect(warden.latest).to_contain_text("Grassland Creatures")
    expect(warden.now).to_contain_text("1 of 4 Watches")
    tab.get_by_role("radio", name="Gather").check()
    tab.get_by_role("combobox", name="Bo").select_option(label="Explore")
    warden.play("Afternoon: Explore, Gather", 3, 1, 6)
    expect(warden.latest).to_contain_text("Fruit and vegetables +3")
    tab.get_by_text("Who does what").click()
    tab.get_by_role("combobox", name="Ash").select_option(label="Forecast")
    warden.play(NIGHT, 6, 1, 5, "Start day 2", MORNING, 6, 4, AFTERNOON, 5, 6)
    warden.play(NIGHT, 1, 6, 4, "Start day 3", 2, MORNING, 3)
    expect(warden.latest).to_contain_text("The party arrives.")
    expect(warden.now).to_contain_text("Arrived")


def test_a_whole_hex_journey_and_travelling_on(warden, tab, journey_url):
    warden.set_out(journey_url("hex", "terrain=open,difficult,open&specialist=yes"))
    warden.play("Watch 1: Travel", 4, 4, "No", "Watch 2: Reorient", 12, "Watch 3: Travel", 9)
    expect(warden.now).to_contain_text("1½ of 3 hexes")
    warden.play("Watch 4: Guard", 8, "Watch 5: Sleep", 8)
    expect(warden.latest).to_contain_text("Threat")
    warden.play("Watch 6: Sleep", 10, "Watch 1: Travel", 2, "Take 1 Fatigue", "Watch 2: Travel", 11)
    expect(warden.now).to_contain_text("Arrived")
    warden.play("Travel on", "Add a hex", "Save", "Watch 3: Travel", 12)
    expect(warden.now).to_contain_text("4 of 5 hexes")


def test_a_whole_cairn_journey(warden, journey_url):
    warden.set_out(journey_url("cairn", "path=trail"))
    warden.play("Start day 1", 5, MORNING, "1 Fatigue each", 1, 6, "Afternoon: Find the Way", 2)
    warden.play(NIGHT, 1, "Start day 2", 1, MORNING, 3, 4, AFTERNOON, 6)
    expect(warden.now).to_contain_text("Arrived")


@pytest.mark.parametrize("folder", ["bdp", "hex", "cairn"])
def test_enter_alone_plays_a_journey_to_its_end(warden, tab, journey_url, folder):
    warden.set_out(
        journey_url(folder, "distance=long&terrain=tough" * (folder != "hex") or "road=no,no"),
        typed=False,
    )
    tab.locator(".go").focus()
    for _ in range(400):
        tab.keyboard.press("Enter")
        if "Arrived" in warden.now.inner_text():
            break
    expect(warden.log).to_contain_text("The party arrives.")


def test_undoing_a_day_recomputes_the_streak(warden, journey_url):
    warden.set_out(journey_url("bdp", LONG))
    warden.play("Start day 1", 6, MORNING, 4, AFTERNOON, 4, NIGHT, 4, "Start day 2", 6)
    expect(warden.now).to_contain_text("Catastrophic")
    warden.play("Morning: Make Camp", 4, "Undo from here: Day 2, Dawn", "Redo")
    expect(warden.latest).to_contain_text("Day 2, Morning")
    warden.play("Undo", "Undo", "Start day 2", 1, MORNING, 4, AFTERNOON, 4, NIGHT, 4)
    warden.play("Start day 3", 6)
    expect(warden.now).to_contain_text("Terrible")


def test_an_impossible_roll_is_refused_and_a_question_survives_a_reload(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", LONG)).play("Start day 1", 7)
    expect(tab.get_by_role("alert")).to_contain_text("7")
    warden.play(1, MORNING, 5)
    tab.reload()
    expect(tab.get_by_role("button", name="Add 1: Fatigue, Bo")).to_be_disabled()
    warden.play("+1 Watch", AFTERNOON, "Undo", AFTERNOON, "Roll it for me")
    expect(warden.log).to_contain_text("Length +1, making 6")


def test_a_phone_shows_an_encounter_and_the_next_button(warden, tab, journey_url):
    tab.set_viewport_size({"width": 375, "height": 600})
    warden.set_out(journey_url("bdp", LONG)).play("Start day 1", 1, MORNING, 1)
    expect(warden.latest.get_by_text("Mountains Creatures")).to_be_in_viewport()
    expect(tab.get_by_role("button", name=AFTERNOON, exact=True)).to_be_in_viewport(ratio=1)


def test_a_phone_does_not_break_a_name_in_two(warden, tab, journey_url):
    tab.set_viewport_size({"width": 360, "height": 600})
    warden.set_out(journey_url("bdp")).press("Correct…")
    tab.get_by_label("Name of character 1").fill("Bartholomew")
    warden.press("Save")
    long, short = (name.bounding_box()["height"] for name in tab.locator(".members h3").all())
    assert long == short


def test_the_sites_own_rollers_work_beside_a_journey(tab, journey_url):
    tab.goto(journey_url("bdp"))
    tab.get_by_role("searchbox").fill("2d6+1")
    tab.keyboard.press("Enter")
    expect(tab.locator(".tray").get_by_role("status")).to_contain_text("2d6+1")


def test_the_length_can_be_hidden(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", LONG)).play("Start day 1", 6, MORNING, 4)
    expect(warden.log).to_contain_text("making 6")
    tab.get_by_label("Players’ view").check()
    tab.reload()
    expect(warden.now).to_contain_text("1 Watch travelled")
    assert "making 6" not in tab.locator("main").inner_text()
    expect(tab.locator(".way, output:visible")).to_have_count(0)


def test_the_log_copies_as_markdown_and_prints_in_order(warden, tab, journey_url, tmp_path):
    note = "<b>Ford</b> *flooded* [a](b) `x` &amp; </script>"
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    warden.set_out(journey_url("bdp", LONG)).play("Start day 1", 1, MORNING, 4)
    tab.get_by_role("textbox", name="Note").fill(note)
    warden.press("Add note", "Copy as Markdown")
    expect(warden.latest).to_contain_text(note)
    markdown = tab.evaluate("navigator.clipboard.readText()")
    assert markdown.startswith("# To the coast\n\n## Day 1, Dawn\n\n- Weather (d6: 1) **Nice**")
    assert [each.content for each in MarkdownIt().parse(markdown)[-4].children] == [note]
    tab.pdf(path=tmp_path / "log.pdf")
    with pdfplumber.open(tmp_path / "log.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert (
        text.index("To the coast") < text.index("Dawn") < text.index("Morning") < text.index("Ford")
    )
    assert "Undo" not in text


@pytest.mark.parametrize(("folder", "scheme"), [("bdp", "light"), ("hex", "dark")])
def test_every_view_is_accessible_and_fits_a_phone(warden, tab, journey_url, folder, scheme):
    def check():
        results = Axe().run(tab)
        assert not results.violations_count, results.generate_report()
        assert tab.evaluate("document.documentElement.scrollWidth") <= 320

    tab.set_viewport_size({"width": 320, "height": 700})
    tab.emulate_media(color_scheme=scheme)
    plan = {"bdp": "distance=long,short", "hex": "road=yes,no,no&pace=hard"}[folder]
    tab.goto(journey_url(folder, plan))
    tab.wait_for_selector(".arrivals")
    check()
    warden.set_out(tab.url)
    warden.play(*{"bdp": ["Start day 1", 1, MORNING, 1], "hex": ["Watch 1: Ride Hard", 1]}[folder])
    tab.locator(".actions input").last.check()
    warden.menu()
    check()
    warden.press("Correct…")
    check()


def test_a_hidden_plan_is_not_in_the_address_the_plan_view_or_the_log(warden, tab, journey_url):
    tab.goto(journey_url("bdp", LONG))
    warden.set_out(journey_url("bdp", f"{LONG}&season=fall"))
    tab.get_by_label("Players’ view").check()
    tab.go_back()
    warden.press("Plan")
    expect(tab.get_by_role("radio", name="Short")).to_be_checked()
    assert "#" not in tab.url
    warden.play("Track", "Start day 1", 1, MORNING, 4, AFTERNOON, 4, NIGHT, 4, "Start day 2", 1)
    warden.play(MORNING, 4, AFTERNOON, 4, NIGHT, 4, "Start day 3", 1, MORNING, "Travel on")
    tab.get_by_role("radio", name="Medium").check()
    warden.press("Save")
    expect(warden.log).not_to_contain_text("Medium")
    assert "#" not in tab.url


def test_rations_packed_for_the_forecast_are_hidden_until_a_number_is_typed(
    warden, tab, journey_url
):
    warden.set_out(journey_url("bdp", LONG))
    rations = tab.get_by_role("group", name="Rations").locator("b")
    packed = int(rations.inner_text())
    warden.play("Start day 1", 1, MORNING, 4, "Afternoon: Travel", 4, "Night: Make Camp", 4)
    tab.get_by_label("Players’ view").check()
    warden.press("Add 1: Rations", "Correct…")
    field = tab.get_by_role("spinbutton", name="Rations")
    expect(field).to_have_value("")
    field.fill("3")
    field.fill("")
    warden.press("Save")
    tab.reload()
    expect(rations).to_have_text("?")
    expect(warden.log).to_contain_text("Rations −2")
    expect(warden.log).not_to_contain_text("making")
    warden.menu("Carry on with a pencil")
    expect(tab.locator(".so-far", has_text="Rations −2")).not_to_contain_text("making")
    expect(tab.locator(".facts", has_text="Watches travelled")).not_to_contain_text("Rations")
    tab.go_back()
    warden.press("Correct…")
    field.fill("30")
    warden.press("Save")
    expect(rations).to_have_text("30")
    expect(warden.latest.get_by_role("listitem")).to_have_text(["Rations is now: 30"])
    warden.press("Undo")
    expect(rations).to_have_text("?")
    tab.get_by_label("Players’ view").uncheck()
    expect(rations).to_have_text(f"{packed - 1}")


def test_a_hidden_sheet_does_not_tell_whether_another_leg_follows(warden, tab, journey_url):
    heads = []
    for path in ("trail", "trail,wilderness"):
        warden.set_out(journey_url("bdp", f"path={path}"))
        tab.get_by_label("Players’ view").check()
        warden.menu("Carry on with a pencil")
        tab.wait_for_url("**/journey-sheet.html#*")
        tab.goto(f"{tab.url}&seed=1")
        expect(tab.locator(".made-for")).to_contain_text("Replay code: 1")
        heads.append(tab.locator(".made-for").inner_text())
        tab.evaluate("localStorage.clear()")
    assert heads[0] == heads[1]


def test_the_plan_view_gives_no_figures_for_a_hidden_journey(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", LONG))
    tab.get_by_label("Players’ view").check()
    warden.press("Plan")
    for _ in range(2):
        expect(tab.get_by_text("length is hidden")).to_be_visible()
        expect(tab.locator("output:visible")).to_have_count(0)
        tab.reload()
    tab.get_by_role("radio", name="Medium").check()
    expect(tab.locator("output:visible")).to_have_count(3)
    expect(tab.get_by_text("length is hidden")).to_be_hidden()


def test_changes_in_the_log_read_as_separate_phrases(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", LONG)).press("Tent")
    expect(warden.latest).to_contain_text("“Tent” no longer applies")
    expose_exports(tab)
    lines = "['a', 'b'].map((text) => ({ kind: 'change', text }))"
    assert tab.evaluate(f"linesView({lines}).textContent").split() == ["a", "b"]


def test_the_hexes_are_named_and_a_test_says_what_is_added(warden, tab, journey_url):
    warden.set_out(journey_url("hex", "terrain=open,difficult&road=no,yes"))
    warden.play("Watch 1: Travel", 12)
    expect(warden.now.locator(".now-ground p")).to_have_text(
        ["This hex Open", "Next hex Difficult, Road"]
    )
    tab.get_by_role("radio", name="Forage").check()
    warden.play("Watch 2: Forage")
    expect(tab.get_by_role("textbox", name="Savvy +10 will be added")).to_be_visible()


def test_a_drink_takes_no_watch_and_survives_a_reload(warden, tab, journey_url):
    warden.set_out(journey_url("bdp", LONG)).play("Drink, Bo")
    tab.reload()
    warden.play(2, "Start day 1")
    expect(tab.get_by_role("group", name="Waterskin, Bo")).to_contain_text("d6")


def test_changes_that_wait_for_the_end_of_a_step_are_said_to(warden, tab, journey_url):
    warden.set_out(journey_url("cairn", "distance=long&path=wilderness"))
    warden.play("Start day 1", 6, MORNING, 1)
    for look_again in (lambda: None, tab.reload):
        look_again()
        expect(warden.latest).to_contain_text("Fatigue +1")
        expect(warden.latest).to_contain_text("The counts change when this step is finished.")
    warden.press("Undo")
    expect(warden.latest).not_to_contain_text("The counts change")
