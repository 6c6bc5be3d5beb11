"""What the browser keeps is not lost to an older page, to Undo, to a restore or to time."""

import json
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LATER = '{"value": {"shape": "unknown"}, "version": 99}'
PROMISE = """window.asked = 0;
navigator.storage.persisted = async () => false;
navigator.storage.persist = async () => { asked++; return %s }"""
FIREFOX = "Object.defineProperty(navigator, 'userAgent', {value: 'Firefox/140.0'})"


@pytest.fixture
def root(host, shipped_site):
    return host(shipped_site)


def type_a_table(page, text="Eel\nPike"):
    page.locator("#house-form [name=text]").fill(text)


def play_a_step(tab):
    tab.locator("#set-out:visible, #track-form [type=submit]").first.click()
    tab.locator("#track [type=submit], #track .primary").first.click()


def saved_backup(tab, page, path):
    with tab.expect_download() as download:
        page.get_by_role("button", name="Save a backup").click()
    download.value.save_as(path)
    return json.loads(path.read_text("utf-8"))["stored"]


def reminder(page):
    return page.get_by_role("region", name="Backup")


def open_tables(tab, root, *scripts):
    tab.clock.install()
    for script in scripts:
        tab.add_init_script(script)
    tab.goto(f"{root}my-screen.html#tables")


def pause(tab):
    """Lets more time pass than the reminder waits for."""
    tab.wait_for_function("wardenpress.bundles.backup")
    for _ in range(2):
        tab.clock.run_for(3_000)


@pytest.mark.parametrize("is_open", [True, False])
@pytest.mark.parametrize(
    ("page", "names", "change"),
    [
        ("my-screen.html#tables", ["house-tables"], type_a_table),
        ("my-screen.html", ["screens"], lambda tab: tab.click("#mine-add-note")),
        ("bdp/journey.html", ["campaigns:bdp/journey"], play_a_step),
        ("bdp/weather.html", ["log", "sitting", "undo"], lambda tab: tab.click(".roller .primary")),
    ],
)
def test_a_later_versions_data_is_left_alone(tab, root, page, names, change, is_open):
    later = {f"wardenpress:/my-game/:{name}": LATER for name in names}
    if is_open:
        tab.goto(root + page)
    newer = tab.context.new_page()
    newer.goto(f"{root}wardenpress/version.json")
    newer.evaluate("(items) => Object.assign(localStorage, items)", later)
    if not is_open:
        tab.goto(root + page)
    notice = tab.get_by_role("alert").filter(visible=True)
    expect(notice).to_contain_text("newer edition")
    notice.get_by_role("button", name="Dismiss").click()
    change(tab)
    expect(notice).to_have_count(0)
    tab.reload()
    expect(notice).to_contain_text("newer edition")
    held = tab.evaluate("({...localStorage})")
    assert {key: text for key, text in held.items() if key.startswith(tuple(later))} == later


def test_a_restore_does_not_overwrite_a_later_version(tab, root, tmp_path):
    open_tables(tab, root)
    type_a_table(tab)
    tab.goto(f"{root}backup.html")
    saved_backup(tab, tab, tmp_path / "b.json")
    key = "wardenpress:/my-game/:house-tables"
    tab.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, LATER])
    tab.set_input_files("#backup-file", tmp_path / "b.json")
    expect(tab.locator("#backup-status")).to_contain_text("newer edition")
    assert tab.evaluate("(key) => localStorage[key]", key) == LATER


@pytest.mark.parametrize("is_undone", [True, False])
def test_a_linked_screens_tables_go_and_come_back_with_it(tab, root, is_undone):
    house = json.dumps([{"id": "t", "title": "Fish", "dice": "", "text": "Eel\nPike"}])
    tab.goto(f"{root}my-screen.html#blocks=house:t&house={quote(house)}")
    tab.click("#mine-delete")
    tab.get_by_role("button", name="Undo" if is_undone else "Add notes").click()
    tab.goto("about:blank")
    tab.goto(f"{root}my-screen.html")
    tab.wait_for_selector(".mine[aria-busy=false]")
    assert ("Pike" in tab.evaluate("JSON.stringify(localStorage)")) == is_undone
    assert ("Pike" in tab.url) == is_undone


def test_a_restored_deck_lacks_the_cards_that_were_drawn(project, tab, tmp_path):
    site = project({
        "content/index.md": "# Fen\n\n![[fate]]\n\n![[omens]]",
        "tables/fate.yaml": "roll: cards+jokers\nrows: {A-K: Calm, Joker: Luck}",
        "tables/omens.yaml": "rows: [Crows, Smoke]",
    }).build("--no-pdf").as_uri()  # fmt: skip
    tab.goto(f"{site}/index.html")
    for _ in range(10):
        tab.get_by_role("button", name="Draw").first.click()
    expect(tab.locator("main")).to_contain_text("44 of 54 cards left")
    tab.goto(f"{site}/backup.html")
    saved_backup(tab, tab, tmp_path / "b.json")
    tab.evaluate("localStorage.clear()")
    tab.goto(f"{site}/index.html")
    tab.get_by_role("button", name="Roll Omens").click()
    tab.goto(f"{site}/backup.html")
    tab.set_input_files("#backup-file", tmp_path / "b.json")
    expect(tab.locator("#backup-status")).to_contain_text("Added 10 rolls. Drawn cards")
    tab.goto(f"{site}/index.html")
    expect(tab.locator("main")).to_contain_text("44 of 54 cards left")


def test_without_a_promise_the_warden_is_reminded_once(tab, root, tmp_path):
    tab.set_viewport_size({"width": 360, "height": 740})
    open_tables(tab, root, PROMISE % "false")
    type_a_table(tab)
    field = tab.locator("#house-form [name=text]")
    place = field.bounding_box()["y"]
    expect(reminder(tab)).to_be_in_viewport()
    expect(field).to_be_focused()
    assert field.bounding_box()["y"] == pytest.approx(place, abs=1)
    assert not Axe().run(tab, context=".backup-reminder").violations_count
    assert "Pike" in saved_backup(tab, reminder(tab), tmp_path / "b.json")["house-tables"]
    tab.reload()
    type_a_table(tab, "Carp\nTench")
    pause(tab)
    expect(reminder(tab)).to_have_count(0)


def test_with_a_promise_nothing_is_said(tab, root):
    open_tables(tab, root, PROMISE % "true")
    type_a_table(tab)
    pause(tab)
    assert (tab.evaluate("asked"), reminder(tab).count()) == (1, 0)


def test_work_that_is_in_a_backup_needs_no_reminder(tab, root, tmp_path):
    tab.goto(f"{root}backup.html")
    table = {"id": "t", "title": "", "dice": "", "text": "Eel"}
    stored = {"house-tables": json.dumps({"version": 1, "value": [table]})}
    file = tmp_path / "b.json"
    file.write_text(json.dumps({"format": "wardenpress-backup", "version": 1, "stored": stored}))
    tab.set_input_files("#backup-file", file)
    expect(tab.locator("#backup-held")).to_have_text("This browser holds 1 table.")
    open_tables(tab, root, PROMISE % "false")
    pause(tab)
    assert reminder(tab).count() == 0
    type_a_table(tab)
    pause(tab)
    assert reminder(tab).count() == 1


def test_firefox_prompts_only_when_the_warden_asks(tab, root):
    open_tables(tab, root, FIREFOX, PROMISE % "true")
    type_a_table(tab)
    pause(tab)
    assert tab.evaluate("asked") == 0
    reminder(tab).get_by_role("button", name="Ask the browser").click()
    expect(reminder(tab)).to_have_count(0)
    assert tab.evaluate("asked") == 1


def test_in_a_frame_no_promise_is_believed(tab, root, tmp_path):
    tab.add_init_script(PROMISE % "true")
    tab.goto(f"{root}wardenpress/version.json")
    tab.set_content(f'<iframe src="{root}my-screen.html#tables" width=900 height=600></iframe>')
    frame = tab.frame_locator("iframe")
    type_a_table(frame)
    expect(reminder(frame)).to_contain_text("when it closes")
    assert "house-tables" in saved_backup(tab, reminder(frame), tmp_path / "b.json")
