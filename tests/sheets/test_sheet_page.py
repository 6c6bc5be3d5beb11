"""A sheet on the site: filled in, kept, rolled, printed and handed over."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from paper import Pdf
from playwright.sync_api import expect
from sheets.sheet_support import HERO

FILE = "content/hero.sheet.yaml"


@pytest.fixture
def folder(project):
    made = project(HERO | {FILE: HERO[FILE] + "  - {grid: Foes, columns: [Who, Why]}\n"})
    made.build("--no-pdf")
    return made


@pytest.fixture
def page(folder, tab):
    tab.goto(f"{folder.output.as_uri()}/hero-sheet.html")
    return tab


def blank(page, name):
    return page.get_by_label(name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def kept(page):
    return blank(page, "Sheet").locator("option").all_inner_texts()


def test_several_are_kept_and_a_deleted_one_comes_back(page):
    blank(page, "Name").fill("<b>Ash</b>")
    blank(page, "Doom 2").check()
    press(page, "New")
    expect(blank(page, "Doom 2")).not_to_be_checked()
    blank(page, "Name").fill("Bo")
    blank(page, "Sheet").select_option(label="<b>Ash</b>")
    page.reload()
    expect(blank(page, "Doom 2")).to_be_checked()
    press(page, "Delete")
    assert kept(page) == ["Bo"]
    press(page, "Undo")
    page.reload()
    assert kept(page) == ["Bo", "<b>Ash</b>"]
    expect(blank(page, "Doom 2")).to_be_checked()


def test_a_roll_is_that_of_the_command_and_its_dice_are_buttons(page, folder):
    (roll,) = folder.json("roll", "villager", "--seed", "S")["rolls"]
    blank(page, "Name").fill("Mine")
    page.goto(f"{page.url}?seed=S")
    press(page, "Roll a new one")
    for label in ("Name", "Trade", "STR", "HP"):
        expect(blank(page, label)).to_have_value(roll["fields"][label])
    slots = [blank(page, f"Pack {number}").input_value() for number in range(1, 6)]
    assert sorted(slots) == ["", "a knife (d6, small)", "chalk", "flint and steel", "rope, 50 feet"]
    assert kept(page) == ["Mine", roll["fields"]["Name"]]
    press(page, "Roll d6")
    expect(page.locator(".tray")).to_contain_text("d6")
    blank(page, "Torch d8").check()
    expect(page.locator(".part-usage button")).to_have_text("d6")
    assert Axe().run(page).response["violations"] == []


def test_a_link_hands_it_over_once(page, browser):
    blank(page, "Name").fill("Żofia & (co)")
    press(page, "Copy link")
    link = blank(page, "Link to this sheet").input_value()
    with browser.new_context() as context:
        player = context.new_page()
        player.goto(link[:-9])
        expect(player.locator("#sheet-status")).to_contain_text("cut short")
        player.goto(link)
        blank(player, "Trade").fill("Smith")
        player.goto("about:blank")
        player.goto(link)
        expect(blank(player, "Trade")).to_have_value("Smith")
        assert kept(player) == ["Żofia & (co)"]


def test_two_tabs_keep_each_others_writing(page):
    blank(page, "Name").fill("Ash")
    other = page.context.new_page()
    other.goto(page.url)
    blank(other, "Trade").fill("Smith")
    expect(blank(page, "Trade")).to_have_value("Smith")
    blank(page, "STR").fill("9")
    expect(blank(other, "STR")).to_have_value("9")
    expect(blank(other, "Trade")).to_have_value("Smith")


def test_a_grid_grows_and_nothing_is_lost_when_the_author_changes_the_sheet(page, folder):
    for number in range(1, 7):
        blank(page, f"Foes {number}: Why").fill(f"Reason {number}")
    blank(page, "Trade").fill("Smith")
    folder.write({FILE: "rows: [{grid: Foes, columns: [Who, Why]}, Job]"}).build("--no-pdf")
    page.reload()
    expect(blank(page, "Foes 6: Why")).to_have_value("Reason 6")
    expect(blank(page, "Foes 7: Why")).to_have_value("")
    expect(page.locator("#sheet-strays li")).to_have_text("trade: Smith Clear")


def test_it_prints_as_it_stands(page, tmp_path):
    story = " ".join(f"word{number}" for number in range(60))
    blank(page, "Pack 2").fill(story[:80])
    blank(page, "Notes").fill(story)
    page.pdf(path=tmp_path / "a.pdf", format="A4")
    pdf = Pdf(tmp_path / "a.pdf")
    assert (len(pdf.texts), pdf.lacks([story, "Adventurer"])) == (1, [])
    assert "Copy link" not in pdf.text


def test_it_is_in_the_backup(page, tmp_path):
    blank(page, "Name").fill("Ash")
    address = page.url
    page.goto(address.replace("hero-sheet", "backup"))
    with page.expect_download() as download:
        press(page, "Save a backup")
    download.value.save_as(path := tmp_path / "backup.json")
    page.evaluate("localStorage.clear()")
    page.set_input_files("#backup-file", path)
    expect(page.locator("#backup-status")).to_contain_text("1 sheet")
    page.goto(address)
    expect(blank(page, "Name")).to_have_value("Ash")
