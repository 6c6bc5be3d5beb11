import re

from playwright.sync_api import expect


def test_results_lead_to_the_right_page_and_no_request_fails(visit, game, address_of):
    reader = visit(address_of(game.output))
    failed = []
    reader.tab.on("requestfailed", lambda request: failed.append((request.url, request.failure)))
    reader.tab.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
    reader.open().tab.keyboard.press("/")
    reader.tab.keyboard.type("bitte")
    link = reader.found.get_by_role("link").first
    expect(link).to_contain_text("The Marsh")
    expect(link.locator("mark")).to_have_text("Bitte")
    reader.tab.wait_for_load_state("networkidle")
    link.click()
    expect(reader.tab).to_have_url(re.compile(re.escape(f"{reader.root}marsh/birds.html#")))
    expect(reader.tab.locator(":target")).to_have_count(1)
    assert failed == []


def test_a_table_is_found_without_its_accents_and_rolled_from_its_result(reader):
    reader.searchbox.fill("meteo")
    reader.found.get_by_role("button", name="Roll Météo").click()
    expect(reader.result).to_have_text(re.compile("Pluie|Brume"))
    expect(reader.found).to_be_visible()


def test_typed_dice_are_rolled(disk_reader):
    disk_reader.searchbox.fill("2d6+1")
    expect(disk_reader.status).to_contain_text(re.compile(r"2d6\+1 \[\d, \d\] → \d+"))
    disk_reader.searchbox.fill("3d1")
    disk_reader.searchbox.press("Enter")
    expect(disk_reader.result).to_have_text("3")
    disk_reader.searchbox.fill("999999999d999999999")
    disk_reader.searchbox.press("Enter")
    expect(disk_reader.status).to_contain_text("too large")


def test_it_works_by_keyboard(disk_reader):
    disk_reader.searchbox.fill("ferryman")
    expect(disk_reader.found).to_contain_text("<the ferryman>")
    disk_reader.searchbox.press("ArrowDown")
    expect(disk_reader.found.get_by_role("link").first).to_be_focused()
    disk_reader.tab.keyboard.press("Escape")
    expect(disk_reader.found).to_be_hidden()
    expect(disk_reader.searchbox).to_be_focused()
    disk_reader.searchbox.fill("zzzz")
    expect(disk_reader.found).to_have_text("Nothing found for “zzzz”.")
    disk_reader.searchbox.fill("туман")
    disk_reader.searchbox.press("Enter")
    expect(disk_reader.tab.get_by_role("heading", level=1)).to_have_text("Погода")
