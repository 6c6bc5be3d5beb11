import json
import re

import pytest
from playwright.sync_api import expect


def test_a_roll_lights_its_row_and_follows_nested_rolls(reader):
    text = reader.roll("Encounters", "1 3")
    assert re.fullmatch(r"[1-4] fishers, carrying (salt|peat|reeds|[1-4] eels)", text)
    expect(reader.status).to_contain_text("Encounters 2d6 [1, 3] → 4")
    expect(reader.table("Encounters").locator(".lit th")).to_have_text("3–5")


def test_a_roll_shows_within_a_frame_and_moves_nothing(disk_reader):
    disk_reader.tab.wait_for_function("TABLES.has('cargo')")
    disk_reader.tab.evaluate("document.fonts.ready")
    disk_reader.tab.get_by_label("Your dice for Encounters").fill("4")
    disk_reader.tab.wait_for_function("wardenpress.bundles['typed-dice']")
    text, moved = disk_reader.button("Roll Encounters").evaluate("""async (button) => {
        const height = document.querySelector("main").offsetHeight;
        button.click();
        await new Promise(requestAnimationFrame);
        const moved = document.querySelector("main").offsetHeight - height;
        return [document.querySelector("[role=status]").textContent, moved];
    }""")
    assert "fishers" in text
    assert moved == 0


def test_typed_dice_pick_the_row_and_impossible_ones_are_refused(reader):
    assert reader.roll("Omens", 43) == "A white stag"
    assert reader.roll("Omens", 47) == ""
    expect(reader.status).to_contain_text("d66 cannot roll “47”")
    expect(reader.table("Omens").locator(".lit th")).to_have_text("43")


def test_what_two_dice_cannot_show_is_refused(disk_reader):
    for typed in ("1", "13", "3.5", "1e1", "six", "1 7", "1 2 3", "9" * 400):
        assert disk_reader.roll("Encounters", typed) == ""
        expect(disk_reader.status).to_contain_text(f"{typed[:40]}”. Type a total from 2 to 12")


def test_zeros_are_the_top_face_unless_the_die_counts_from_zero(project, visit):
    output = project({
        "content/index.md": "![[a]]\n\n![[b]]",
        "tables/a.yaml": "roll: d100\nrows: {01-90: Low, 91-00: High}",
        "tables/b.yaml": "roll: d100\nzero_based: true\nrows: {00-49: Low, 50-99: High}",
    }).build("--no-pdf")  # fmt: skip
    reader = visit(f"{output.as_uri()}/").open("index.html")
    assert [reader.roll("A", "00"), reader.roll("B", "00"), reader.roll("B", 100)] == [
        "High",
        "Low",
        "",
    ]
    expect(reader.tab.get_by_role("rowheader", name="91–00")).to_be_visible()


def test_a_table_that_rolls_each_column_takes_a_total_for_each(disk_reader):
    assert disk_reader.roll("Names", "1 4") == "First: Ash; Last: Sedge"
    expect(disk_reader.table("Names").locator(".picked")).to_have_text(["Ash", "Sedge"])


def test_a_choice_is_made_once_and_inherited(disk_reader):
    disk_reader.table("Encounters").get_by_label("Season").select_option("Winter")
    expect(disk_reader.open().table("Weather").get_by_label("Season")).to_have_value("Winter")
    assert re.fullmatch("Midges under a (Cold|Terrible) sky", disk_reader.roll("Encounters", 7))
    expect(disk_reader.table("Weather").locator(".picked")).to_have_text(
        re.compile("Cold|Terrible")
    )


def test_modifiers_and_variants_change_the_reading(disk_reader):
    hazard = disk_reader.table("Hazard")
    hazard.get_by_label("Modifier").select_option("−2")
    assert disk_reader.roll("Hazard", 3) == "Threat"
    hazard.get_by_label("How to roll").select_option("In camp")
    assert disk_reader.roll("Hazard", 6) == "No result"
    hazard.get_by_label("How to roll").select_option("No clues")
    disk_reader.roll("Hazard", 4)
    expect(disk_reader.status).to_contain_text("Throw again")


def test_odds_are_exact_and_a_curve_gets_a_chart(disk_reader):
    disk_reader.button("Odds for Encounters").click()
    table = disk_reader.table("Encounters")
    chances = ["2.8% 1/36", "25% 1/4", "44.4% 4/9", "25% 1/4", "2.8% 1/36"]
    expect(table.locator(".chance")).to_have_text(chances)
    expect(table.get_by_role("img").locator("rect")).to_have_count(11)
    disk_reader.button("Odds for Omens").click()
    expect(disk_reader.table("Omens").locator(".chance small")).to_have_text(
        ["5/9", "1/36", "5/12"]
    )
    expect(disk_reader.table("Omens").get_by_role("img")).to_have_count(0)


def test_odds_follow_the_modifier_and_variant(disk_reader):
    hazard = disk_reader.table("Hazard")
    disk_reader.button("Odds for Hazard").click()
    hazard.get_by_label("Modifier").select_option("−2")
    expect(hazard.locator(".chance small")).to_have_text(["1/2", "1/3", "1/6"])
    hazard.get_by_label("How to roll").select_option("No clues")
    expect(hazard.locator(".chance small")).to_have_text(["3/4", "", "1/4"])
    hazard.get_by_label("How to roll").select_option("In camp")
    expect(hazard).to_contain_text("No result: 16.7% 1/6")


@pytest.mark.parametrize("title", ["Rumours", "Gossip"])
def test_unique_rows_run_out_and_are_reset(disk_reader, title):
    drawn = {disk_reader.roll(title) for _ in range(3)}
    assert drawn == {"The well is dry", "The reeve lies", "The bell rings"}
    rumours = disk_reader.open().table("Rumours")
    expect(rumours).to_contain_text("3 of 3 drawn")
    expect(rumours.locator(".drawn")).to_have_count(3)
    assert disk_reader.roll(title) == "(empty)"
    disk_reader.button("Reset Rumours").click()
    assert disk_reader.roll(title) in drawn


def test_dice_and_references_in_prose_are_buttons(reader):
    expect(reader.tab.locator(".prose > p")).to_have_text(
        "Lose 2d6*10 gp and 1d4*5 sp, or find Cargo."
    )
    assert int(reader.roll("2d6*10")) in range(20, 121, 10)
    assert re.fullmatch("salt|peat|reeds|[1-4] eels", reader.roll("Cargo"))


def test_a_ladder_steps_up_dice_but_not_a_dash(disk_reader):
    forage = disk_reader.tab.locator("#table-marsh--forage")
    forage.get_by_label("Steps up").select_option("2")
    expect(forage.locator("tbody td")).to_have_text(["1d6", "–"])
    assert 1 <= int(disk_reader.roll("1d6")) <= 6


def test_cells_stay_text_in_the_table_the_result_and_the_log(disk_reader, awkward):
    expect(disk_reader.table("Awkward").locator("tbody td")).to_have_text(awkward)
    assert [disk_reader.roll("Awkward", n) for n in range(1, len(awkward) + 1)] == awkward
    disk_reader.open().button("Log").click()
    expect(disk_reader.log.locator(".text")).to_have_text(awkward[::-1])


def test_a_table_written_in_markdown_has_the_same_roller(reader):
    assert reader.open("marsh/birds.html").roll("Waders", 6) == "Snipe"
    expect(reader.tab.locator(".lit")).to_have_text(["5-8", "Snipe"])
    reader.button("Odds for Waders").click()
    expect(reader.tab.locator(".chance small")).to_have_text(["3/8", "5/8"])


def test_a_screen_is_a_rollable_page(reader):
    reader.open("index.html").tab.get_by_role("link", name="Marsh screen").click()
    expect(reader.tab.get_by_role("heading", level=2)).to_have_text(["Sky", "Ground"])
    reader.tab.wait_for_load_state()
    assert [reader.roll("Encounters", 12), reader.roll("Waders", 2)] == ["A hag", "Bittern"]


def test_a_table_that_no_page_embeds_is_listed_and_rolled(reader):
    assert reader.open("all-tables.html").roll("Météo") in ("Pluie", "Brume")
    reader.tab.get_by_role("main").get_by_role("link", name="Погода").click()
    reader.tab.wait_for_load_state()
    assert reader.roll("Погода", 2) == "Туман"


def test_a_long_result_reads_as_one_text_with_a_line_for_each_table(shipped_site, visit):
    reader = visit(f"{shipped_site.as_uri()}/").open("bdp/events.html")
    text = reader.roll("Wilderness Events", 1)
    assert reader.result.inner_text() == text
    assert reader.result.locator("[data-title=Reaction]").count() == 1


@pytest.mark.parametrize("unique", ["false", "true"])
def test_a_roll_does_not_restyle_the_other_rows(project, visit, browser, unique):
    table = f"title: Hoard\nunique: {unique}\nrows: {list(range(500))}"
    output = project({"content/index.md": "![[t]]", "tables/t.yaml": table}).build("--no-pdf")
    reader = visit(f"{output.as_uri()}/").open("index.html")
    reader.roll("Hoard")
    reader.tab.evaluate("document.fonts.ready")
    browser.start_tracing(page=reader.tab, categories=["devtools.timeline"])
    reader.roll("Hoard")
    reader.tab.evaluate("document.body.offsetHeight")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyles = (each["args"] for each in events if each["name"] == "UpdateLayoutTree")
    assert 0 < max(each.get("elementCount", 0) for each in restyles) < 100


def test_a_full_stop_stays_on_its_buttons_line(project, visit):
    output = project({"content/index.md": "Take ((2d6)). Go on."}).build("--no-pdf")
    tab = visit(f"{output.as_uri()}/").open("index.html").tab
    tab.add_style_tag(content=".prose { width: 1px; overflow-wrap: normal }")
    expect(tab.locator(".prose")).to_have_text("Take 2d6. Go on.")
    assert tab.locator(".tied").evaluate("(tied) => tied.getClientRects().length") == 1
