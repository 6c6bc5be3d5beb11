"""Collections, stat blocks in place, and the counters of an encounter, in a real browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from entries_sample import BESTIARY
from playwright.sync_api import expect
from support import Folder

TABLES = """
title: Ambush
rows:
- ((1d1+2)) hungry [[Marsh ghoul|ghouls]] and a [[Bear|bear]]
---
id: swarm
rows:
- 30 ((bestiary at Leech))
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = Folder(tmp_path_factory.mktemp("entries")).write(
        {
            "tables/bestiary.yaml": BESTIARY,
            "tables/ambush.yaml": TABLES,
            "content/all.md": "![[bestiary]]",
            "content/index.md": "Fear the [[Marsh ghoul]].\n\n![[ambush]]\n\n![[swarm]]",
            "content/far.md": "Roll ((ambush)).",
            "content/journey.yaml": "kind: hexcrawl\nwatches: [Day]\n"
            "actions: {go: {steps: [{move: 1}, {roll: ambush}]}}",
            "content/plain.md": "Roll d6.",
        }
    )
    game.build("--no-pdf", "--strict")
    return game


@pytest.fixture
def visit(game, tab):
    def go(page):
        tab.goto(f"{game.output.as_uri()}/{page}")
        return tab

    return go


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).click()


def expect_names(tab, *names):
    expect(tab.locator(".stat-blocks .entry-name")).to_have_text(list(names))


def test_a_collection_is_filtered_and_sorted_and_its_address_holds_that(game, tab, address_of):
    tab.goto(address_of(game.output) + "all.html")
    press(tab, "Filter")
    tab.get_by_label("Woods").check()
    expect_names(tab, "Marsh ghoul", "Bear")
    tab.get_by_label("Sort by").select_option("HP")
    press(tab, "Reverse the order")
    tab.reload()
    expect_names(tab, "Bear", "Marsh ghoul")
    press(tab, "Filter (1)")
    tab.get_by_label("HP, at most").fill("6")
    expect_names(tab, "Marsh ghoul")
    tab.evaluate("location.hash = 'entry-bestiary--Leech'")
    expect_names(tab, "Bear", "Marsh ghoul", "Leech")
    tab.get_by_label("Find in Bestiary").fill("CAUSEWAY")
    expect_names(tab, "Marsh ghoul")


def test_only_those_shown_are_rolled_and_printed(visit):
    tab = visit("all.html?bestiary.Terrain=Hills")
    press(tab, "Roll Bestiary")
    for _ in range(8):
        expect(tab.locator(".tray .text")).to_have_text("Bear")
        press(tab, "Again")
    tab.get_by_role("link", name="Print as cards").click()
    expect(tab.locator(".face h2")).to_have_text(["Bear"])


def test_a_seeded_roll_is_that_of_the_command(game, visit):
    tab = visit("all.html?seed=7")
    for roll in game.json("roll", "bestiary", "-n", 5, "--seed", 7)["rolls"]:
        press(tab, "Roll Bestiary")
        expect(tab.locator(".tray .text")).to_have_text(roll["text"])


@pytest.mark.parametrize("way", ["hover", "click", "focus"])
def test_a_link_shows_its_stat_block_in_place(visit, way):
    tab = visit("index.html")
    link, card = tab.get_by_role("link", name="Marsh ghoul"), tab.get_by_role("dialog")
    getattr(link, way)()
    expect(card).to_contain_text("Waits where the causeway dips.")
    if way == "focus":
        tab.keyboard.press("Enter")
        expect(card).to_be_focused()
    card.get_by_role("button", name="Roll d6").click()
    expect(tab.locator(".tray .text")).to_have_text(re.compile("^[1-6]$"))
    tab.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(link).to_be_focused()


def test_counters_outlast_other_rolls_and_a_reload_and_can_be_undone(visit):
    tab = visit("far.html")
    press(tab, "Roll Ambush")
    expect(tab.get_by_role("status")).to_contain_text("Marsh ghoul 6 HP, 1 Armour, claws (d6)")
    counters, second = tab.get_by_role("spinbutton"), tab.get_by_role("spinbutton").nth(1)
    assert [each.input_value() for each in counters.all()] == ["6", "6", "6", "12"]
    second.fill("-2")
    press(tab, "Lower Marsh ghoul 2 HP")
    press(tab, "Roll d8")
    tab.reload()
    expect(second).to_have_value("3")
    tab.get_by_role("button", name="Undo the last change").click()
    expect(second).to_have_value("4")
    for _ in range(2):
        press(tab, "Roll Ambush")
        expect(counters).to_have_count(8)
    for _ in range(2):
        tab.get_by_role("button", name="End 3 hungry").first.click()
    expect(counters).to_have_count(0)
    press(tab, "Undo")
    expect(second).to_have_value("4")


def test_a_tracked_field_of_dice_is_rolled_for_each(visit):
    tab = visit("index.html?seed=1")
    press(tab, "Roll Swarm")
    counters = tab.get_by_role("spinbutton")
    expect(counters).to_have_count(30)
    assert {each.input_value() for each in counters.all()} == {"1", "2", "3", "4"}
    press(tab, "Log")
    tab.locator(".log").get_by_role("button", name="Undo").click()
    expect(counters).to_have_count(0)


def test_a_journeys_log_has_counters(visit):
    tab = visit("journey.html")
    press(tab, "Set out")
    press(tab, "Begin the journey")
    tab.locator("[data-key=go]").click()
    log = tab.locator("#track-log")
    expect(log.get_by_role("spinbutton")).to_have_count(4)
    log.get_by_role("button", name="Lower Bear 1 HP").click()
    expect(tab.locator("#track-latest").get_by_label("Bear 1 HP", exact=True)).to_have_value("11")
    tab.reload()
    expect(log.get_by_label("Bear 1 HP", exact=True)).to_have_value("11")
    log.get_by_role("button", name="Undo the last change").click()
    expect(log.get_by_label("Bear 1 HP", exact=True)).to_have_value("12")
    tab.emulate_media(media="print")
    expect(log.locator(".short-form .dice").first).to_be_visible()


def test_a_collection_can_be_pinned(visit):
    tab = visit("my-screen.html#add=bestiary")
    expect(tab.locator(".leaf")).to_contain_text("12 HP, 1 Armour")


def test_a_phone_shows_it_all_accessibly(visit, tab):
    tab.set_viewport_size({"width": 320, "height": 700})
    tab.emulate_media(reduced_motion="reduce")
    visit("all.html")
    press(tab, "Roll Bestiary")
    press(tab, "Filter")
    tab.get_by_role("status").locator(".entry-link").click()
    expect(tab.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    assert [each["id"] for each in Axe().run(tab).response["violations"]] == []
    assert tab.evaluate("document.documentElement.scrollWidth") == 320


def test_a_backup_restores_an_encounter(visit):
    tab = visit("far.html")
    press(tab, "Roll Ambush")
    press(tab, "Lower Bear 1 HP")
    with visit("backup.html").expect_download() as download:
        press(tab, "Save a backup")
    tab.evaluate("localStorage.clear()")
    tab.locator("input[type=file]").set_input_files(download.value.path())
    expect(tab.locator("main")).to_contain_text("Added 1 encounter")
    expect(visit("far.html").get_by_label("Bear 1 HP", exact=True)).to_have_value("11")


def test_a_page_without_entries_loads_nothing_for_them(game):
    assert not re.search("entries|collection", (game.output / "plain.html").read_text())
