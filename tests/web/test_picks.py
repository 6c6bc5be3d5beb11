"""What a table's controls show is what is rolled, however the roll is asked for."""

import pytest
from playwright.sync_api import expect

SEASONS = {
    "content/index.md": """
        Roll ((risk)), ((day)) or [go on](other.md).

        ![[sky]]

        ![[risk]]

        ## Sää

        | d2 | Kevät | Talvi    |
        | -- | ----- | -------- |
        | 1  | Sade  | Lumi     |
        | 2  | Sumu  | Pakkanen |
    """,
    "content/other.md": "![[sky]]\n\n![[risk]]",
    "tables/sky.yaml": """
        choice: season
        columns: [Spring, Summer, Autumn, Winter]
        rows: [[Unpleasant, Unpleasant, Unpleasant, Catastrophic], [Fine, Fine, Fine, Cold]]
    """,
    "tables/day.yaml": "rows: ['Today: ((risk))']",
    "tables/risk.yaml": """
        roll: d2
        modifier: [-2, 0]
        rows: {0 or less: Threat, 1-2: Calm}
        variants: {camp: {title: In camp, counts_as: {Threat: Calm}}}
    """,
}
COVERS = """([a, b]) => {
    [a, b] = [a, b].map((each) => document.querySelector(each).getBoundingClientRect());
    return a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
}"""


@pytest.fixture
def seasons(project):
    return f"{project(SEASONS).build('--no-pdf').as_uri()}/"


def test_picks_last_through_back_and_reload(disk_reader):
    hazard, tab = disk_reader.table("Hazard"), disk_reader.tab
    hazard.get_by_label("Modifier").select_option("−2")
    hazard.get_by_label("How to roll").select_option("In camp")
    tab.get_by_label("Steps up").select_option("2")
    disk_reader.open("index.html")
    for come_back in (tab.go_back, tab.reload):
        come_back()
        expect(hazard.get_by_label("Modifier")).to_have_value("-2")
        expect(disk_reader.button("Roll 1d6")).to_be_visible()
        assert [disk_reader.roll("Hazard", total) for total in (3, 6)] == ["Threat", "No result"]


def test_again_buttons_in_the_text_and_nested_rolls_follow_the_controls(visit, seasons):
    reader = visit(seasons).open("index.html")
    assert reader.roll("Risk") == "Calm"
    reader.table("Risk").get_by_label("Modifier").select_option("−2")
    reader.button("Again").click()
    expect(reader.result).to_have_text("Threat")
    assert [reader.roll("Risk"), reader.roll("Day")] == ["Threat", "Today: Threat"]
    reader.table("Risk").get_by_label("How to roll").select_option("In camp")
    reader.button("Again").click()
    expect(reader.result).to_have_text("Today: Calm")


def test_one_column_can_be_picked_whatever_was_guessed(visit, seasons):
    reader = visit(seasons).open("index.html")
    reader.tab.get_by_label("What to read").select_option("Talvi")
    assert reader.roll("Sää", 2) == "Pakkanen"


def test_links_carry_picks_where_each_file_has_its_own_storage(browser, visit, seasons):
    with browser.new_context(user_agent="Mozilla/5.0 Gecko/20100101 Firefox/140.0") as context:
        reader = type(visit(""))(context.new_page(), seasons).open("index.html")
        reader.tab.get_by_label("Season").select_option("Winter")
        expect(reader.tab.get_by_role("alert")).to_contain_text("each page by itself")
        reader.tab.evaluate("localStorage.clear()")
        reader.tab.get_by_role("link", name="go on").click()
        expect(reader.tab).to_have_url(f"{seasons}other.html")
        assert reader.roll("Sky", 2) == "Cold"


def test_a_lone_separator_is_refused(disk_reader):
    for title in ("Omens", "Names"):
        assert disk_reader.roll(title, ",") == ""


def test_the_number_pad_is_offered_only_where_it_is_enough(disk_reader):
    for title, mode in {"Omens": "numeric", "Encounters": "text", "Names": "text"}.items():
        field = disk_reader.tab.get_by_label(f"Your dice for {title}")
        expect(field).to_have_attribute("inputmode", mode)


def test_on_a_phone_the_odds_leave_the_chosen_column_clear(visit, seasons):
    reader = visit(seasons)
    reader.tab.set_viewport_size({"width": 360, "height": 740})
    reader.open("other.html").tab.get_by_label("Season").select_option("Winter")
    reader.button("Odds for Sky").click()
    reader.roll("Sky", 1)
    assert not reader.tab.evaluate(COVERS, [".picked", ".lit .chances"])
    expect(reader.tab.locator(".picked")).to_be_in_viewport(ratio=0.95)


def test_on_a_phone_the_tray_leaves_the_lit_row_clear(project, visit):
    files = {
        "content/index.md": "Text.\n\n" * 6 + "![[t]]",
        "tables/t.yaml": f"rows: {list(range(101, 121))}",
    }
    reader = visit(f"{project(files).build('--no-pdf').as_uri()}/")
    reader.tab.set_viewport_size({"width": 360, "height": 640})
    reader.open("index.html")
    for top in (0, 330):
        for total in range(1, 15):
            reader.tab.evaluate("(top) => scrollTo({top, behavior: 'instant'})", top)
            reader.roll("T", total)
            assert not reader.tab.evaluate(COVERS, [".tray", ".lit"]), (top, total)


def test_on_a_phone_a_wide_table_keeps_its_dice_and_a_readable_column_in_view(project, visit):
    lands = ["Plain", "Woods", "Hills", "Peaks", "Swamp", "Waste"]
    cells = ["A goose girl who runs from it"] * len(lands)
    table = f"{{roll: d2, choice: land, columns: {lands}, rows: {{1-2: {cells}}}}}"
    files = {"content/index.md": "![[signs]]", "tables/signs.yaml": table}
    reader = visit(f"{project(files).build('--no-pdf').as_uri()}/")
    tab = reader.tab
    tab.set_viewport_size({"width": 360, "height": 740})
    reader.open("index.html").button("Odds for Signs").click()
    for land in ("Waste", "Hills", "Plain"):
        tab.get_by_label("Land").select_option(land)
        reader.roll("Signs")
        assert tab.locator(".picked").bounding_box()["width"] > 120
        for part in (".lit th", ".picked"):
            expect(tab.locator(part)).to_be_in_viewport(ratio=0.95)
        for other in (".lit th", ".lit .chances"):
            assert not tab.evaluate(COVERS, [".picked", other])
