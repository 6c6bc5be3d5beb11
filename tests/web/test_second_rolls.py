"""What a roll was made with lasts through a lock, a reroll, a link, a reload and the printer."""

import pytest
from playwright.sync_api import expect
from support import Folder

FILES = {
    "wardenpress.yaml": "rule_sets: {fen: {title: Fen}, hill: {title: Hill}}",
    "content/index.md": "![[fen/landmark]]\n\n![[fen/omens]]\n\n![[fen/day]]\n\n![[fen/risk]]",
    "content/fen/places.md": "![[places]]\n\n![[gap]]",
    "content/hill/paths.md": "![[paths]]\n\n![[/fen/day]]",
    "tables/hill/paths.yaml": """
        choice: terrain
        columns: [Plains, Forest, Swamp]
        rows: [[road, trail, planks]]
    """,
    "tables/fen/all.yaml": """
        id: landmark
        fields: {Place: ((places)), Oddity: ((places)) ((d1000)), Omen: ((omens))}
        ---
        id: places
        choice: terrain
        columns: [Grassland, Woods, Swamp]
        rows: [[barn, oak, mire]]
        ---
        id: omens
        roll: cards
        rows: {Red: luck, Black: loss}
        ---
        id: day
        rows: ["((places)) by ((risk))"]
        ---
        id: risk
        roll: d1
        modifier: [0, 1]
        rows: {1: day, 2: noon}
        variants: {dark: {title: After dark, counts_as: {day: noon}}}
        ---
        id: gap
        roll: 2d6-1d4+1
        rows: {5 or less: near, 6: six, 7+: far}
    """,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return f"{Folder(tmp_path_factory.mktemp('again')).write(FILES).build('--no-pdf').as_uri()}/"


@pytest.fixture
def warden(visit, site):
    return visit(site).open("index.html")


def press(warden, name):
    warden.button(name).click()
    return fields(warden)


def fields(warden):
    warden.tab.evaluate("new Promise(wardenpress.bundles.site.inTurn)")
    return warden.tab.locator(".value").all_text_contents()


def choose(warden, table, label, option):
    roller = warden.tab.locator(f'[data-roller="{table}"]')
    roller.get_by_label(label, exact=True).select_option(option)
    fields(warden)


def test_a_shared_result_keeps_its_terrain_through_locks_and_rerolls(warden):
    choose(warden, "fen/landmark", "Terrain", "Swamp")
    rolled, address = press(warden, "Roll Landmark"), warden.tab.url
    warden.tab.evaluate("localStorage.clear()")
    warden.open("fen/places.html").tab.goto(address)
    assert press(warden, "Lock Place") == rolled
    place, oddity, omen = press(warden, "Reroll Oddity")
    assert (place, oddity.split()[0], omen) == ("mire", "mire", rolled[2])
    choose(warden, "fen/landmark", "Terrain", "Woods")
    assert [each.split()[0] for each in press(warden, "Reroll Oddity")[:2]] == ["mire", "oak"]
    mixed = press(warden, "Roll Landmark")
    warden.tab.reload()
    assert fields(warden) == mixed
    assert mixed[0] == "mire"


def test_a_rejected_card_goes_back_even_after_a_reload(warden):
    press(warden, "Roll Landmark")
    for _ in range(3):
        press(warden, "Reroll Omen")
        warden.tab.reload()
    expect(warden.table("Omens")).to_contain_text("51 of 52")


def test_each_rule_set_keeps_its_own_option(warden):
    choose(warden.open("fen/places.html"), "fen/places", "Terrain", "Woods")
    for option, path in (("Forest", "trail"), ("Swamp", "planks")):
        choose(warden.open("hill/paths.html"), "hill/paths", "Terrain", option)
        assert [warden.roll("Paths"), warden.roll("Day")] == [path, "oak by day"]
        assert warden.open("fen/places.html").roll("Places") == "oak"


def test_the_log_rerolls_with_the_rolls_own_settings(warden):
    choose(warden, "fen/day", "Terrain", "Swamp")
    assert warden.roll("Day") == "mire by day"
    choose(warden, "fen/day", "Terrain", "Woods")
    choose(warden, "fen/risk", "Modifier", "+1")
    warden.button("Log").click()
    press(warden, "Reroll Day")
    expect(warden.result).to_have_text("mire by day")


def test_the_printer_follows_the_controls_and_names_them(warden):
    choose(warden, "fen/day", "Terrain", "Swamp")
    choose(warden, "fen/risk", "Modifier", "+1")
    link = warden.tab.locator('[data-roller="fen/day"] .print-link')
    warden.tab.goto(link.get_attribute("href"))
    expect(warden.tab.get_by_role("document").last).to_contain_text("mire by noon")
    expect(warden.tab.locator(".where").first).to_contain_text("Swamp · Risk: +1")
    warden.tab.get_by_label("Print as").select_option("cards")
    expect(warden.tab.locator(".deck").first).to_contain_text("Day · Swamp")


def test_a_seed_in_the_address_is_not_set_again_by_a_reload_or_back(warden):
    warden.open("index.html?seed=fen").button("Draw Omens").click()
    expect(warden.table("Omens")).to_contain_text("51 of 52")
    warden.tab.reload()
    warden.open("fen/places.html").tab.go_back()
    fields(warden)
    expect(warden.table("Omens")).to_contain_text("51 of 52")
    fields(warden.open("fen/places.html?seed=fen"))
    expect(warden.open("index.html").table("Omens")).to_contain_text("52 of 52")


def test_dice_that_were_rolled_in_a_pause_stand_after_enter(warden):
    warden.searchbox.fill("3d1000")
    rolled = warden.result.text_content()
    warden.searchbox.press("Enter")
    press(warden, "Log")
    expect(warden.log.locator(".text")).to_have_text([rolled])


def test_dice_and_cards_are_read_as_people_say_them(warden):
    warden.tab.get_by_label("Your card for Omens").fill("ten of clubs")
    warden.button("Draw Omens").click()
    expect(warden.status).to_contain_text("10 of Clubs", ignore_case=True)
    warden.open("fen/places.html")
    for typed in ("3+4-2", "3 + 4 − 2", "3 4 2", "3+4-2+1", "6"):
        assert warden.roll("Gap", typed) == "six"
    for typed in ("3-4-2", "3+4-5", "3+4-2+2"):
        assert warden.roll("Gap", typed) == ""


def test_a_generator_is_a_card_on_my_screen(warden):
    warden.open("my-screen.html#add=fen/landmark")
    warden.tab.get_by_role("tab", name="Play").or_(warden.button("Play")).click()
    address = warden.tab.url
    assert press(warden, "Roll Landmark")[0] == "barn"
    expect(warden.button("Lock Place")).to_be_visible()
    assert warden.tab.url == address
