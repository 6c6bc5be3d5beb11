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


def test_dice_typed_slowly_are_one_roll(disk_reader):
    for keys, total in (("2d1", "2"), ("+3", "5"), ("0", "32")):
        disk_reader.searchbox.press_sequentially(keys)
        expect(disk_reader.result).to_have_text(total)
    disk_reader.searchbox.press("Enter")
    disk_reader.searchbox.press("Enter")  # this one asks for another roll
    disk_reader.searchbox.fill("4d1")
    expect(disk_reader.result).to_have_text("4")
    disk_reader.searchbox.fill("5d1")
    expect(disk_reader.result).to_have_text("5")
    disk_reader.button("Log").click()
    expect(disk_reader.log.locator(".text")).to_have_text(["5", "4", "32", "32"])


FILLER = "Horses graze by the road.\n\n" * 60
LONG_PAGE = {
    "content/index.md": "# Home",
    "content/far.md": f"## Mounts\n\n{FILLER}For *horses* it is halved.\n\n{FILLER}![[loot]]",
    "tables/loot.yaml": f"rows: [{'Coins, ' * 70}A jade comb{', Coins' * 29}]",
}


def test_a_result_opens_at_its_sentence_or_row_and_marks_it(visit, project, address_of):
    reader = visit(address_of(project(LONG_PAGE).build("--no-pdf"))).open("index.html")
    tab, marks = reader.tab, reader.tab.locator("main mark")

    def go_to(query):
        reader.searchbox.fill(query)
        reader.searchbox.press("Enter")

    def expect_at(words, anchor):
        expect(marks).to_have_text(words)
        expect(marks.first).to_be_in_viewport(ratio=1)
        marks.first.hover(trial=True)
        expect(tab).to_have_url(f"{reader.root}far.html#{anchor}")

    go_to("horses halved")
    expect_at(["horses", "halved"], "mounts")
    tab.reload()
    expect_at(["horses", "halved"], "mounts")
    go_to("jade")
    expect_at(["jade"], "table-loot")
    expect(tab.locator("tr.found")).to_contain_text("71")
    tab.go_back()
    expect_at(["horses", "halved"], "mounts")
    tab.go_back()
    expect(tab).to_have_url(f"{reader.root}index.html")
