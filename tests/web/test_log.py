import pytest
from playwright.sync_api import expect

REFUSE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('') }})"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_the_log_survives_another_page_and_a_reload(reader):
    text = reader.roll("Encounters", "2 3")
    reader.open("index.html").tab.reload()
    reader.button("Log").click()
    expect(reader.log).to_contain_text(text)
    expect(reader.log.locator(".how").first).to_have_text("Encounters 2d6 [2, 3] → 5")
    expect(reader.log.get_by_role("link", name="Cargo")).to_be_visible()


def test_one_part_is_rerolled_even_from_another_page(reader):
    fishers = reader.open("marsh/deep/travel.html?seed=1").roll("Encounters", 4).split(",")[0]
    reader.open("index.html").button("Log").click()
    texts = set()
    for _ in range(8):
        reader.button("Reroll Cargo").click()
        reader.tab.evaluate("new Promise(wardenpress.bundles.site.inTurn)")
        texts.add(reader.log.locator(".result .text").text_content())
    assert len(texts) > 1
    assert {text.split(",")[0] for text in texts} == {fishers}
    expect(reader.button("Reroll Cargo")).to_be_focused()


def test_undoing_a_day_recomputes_the_streak(reader):
    assert [reader.roll("Weather", 6), reader.roll("Weather", 6)] == ["Terrible", "Catastrophic"]
    expect(reader.status).to_contain_text("Nobody travels.")
    reader.button("Log").click()
    reader.button("Undo").click()
    expect(reader.table("Weather")).to_contain_text("Terrible in a row: 1")
    reader.button("Close").click()
    assert [reader.roll("Weather", 1), reader.roll("Weather", 6)] == ["Nice", "Terrible"]


def test_rerolling_an_earlier_day_changes_the_later_ones(disk_reader, game):
    assert game.json("roll", "marsh/weather", "--seed", "1")["rolls"][0]["text"] == "Nice"
    disk_reader.open("marsh/deep/travel.html?seed=1")
    for _ in range(3):
        disk_reader.roll("Weather", 6)
    disk_reader.button("Log").click()
    disk_reader.button("Reroll Weather").last.click()
    expect(disk_reader.log.locator(".text")).to_have_text(["Catastrophic", "Terrible", "Nice"])


def test_undoing_a_draw_puts_it_back(disk_reader):
    disk_reader.roll("Gossip")
    disk_reader.button("Log").click()
    disk_reader.button("Undo").click()
    expect(disk_reader.table("Rumours")).to_contain_text("0 of 3 drawn")


def test_undo_takes_back_a_clear_then_a_reroll_then_a_roll_even_on_another_page(disk_reader):
    reader = disk_reader.open("marsh/deep/travel.html?seed=1")
    rolled = [reader.roll("Omens", 43), reader.roll("Encounters", 12)][::-1]
    reader.button("Log").click()
    reader.button("Reroll Omens").click()
    expect(reader.log).not_to_contain_text("A white stag")
    rerolled = reader.log.locator(".text").all_text_contents()
    reader.button("Clear").click()
    reader.open("index.html").button("Log").click()
    for texts in (rerolled, rolled, rolled[1:], []):
        reader.button("Undo").click()
        expect(reader.log.locator(".text")).to_have_text(texts)


@pytest.mark.parametrize("width", [768, 1280])
def test_the_log_stands_beside_the_tables(disk_reader, width):
    disk_reader.tab.set_viewport_size({"width": width, "height": 800})
    disk_reader.button("Log").click()
    log, table = disk_reader.log.bounding_box(), disk_reader.table("Omens").bounding_box()
    assert table["x"] + table["width"] <= log["x"]


def test_the_log_is_copied_as_text_and_cleared(visit, game, host):
    reader = visit(host(game.output)).open()
    reader.tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    reader.roll("Omens", 43)
    reader.roll("Weather", 1)
    reader.button("Log").click()
    reader.button("Copy").click()
    expect(reader.status).to_contain_text("copied")
    copied = reader.tab.evaluate("navigator.clipboard.readText()")
    assert copied == "Omens, d66 → 43: A white stag\nWeather (Summer), d6 → 1: Nice"
    reader.button("Clear").click()
    reader.open().button("Log").click()
    expect(reader.log).to_contain_text("Nothing has been rolled yet.")


def test_two_tabs_add_to_one_log(visit, game, host):
    first = visit(host(game.output)).open()
    second = type(first)(first.tab.context.new_page(), first.root).open()
    first.button("Log").click()
    second.roll("Omens", 43)
    expect(first.log).to_contain_text("A white stag")


def test_sites_on_one_host_do_not_share_logs(project, game, visit, address_of):
    both = project({}).root
    for name in ("one", "two"):
        game.build("--no-pdf", "-o", both / name)
    root = address_of(both)
    visit(f"{root}one/").open().roll("Omens", 43)
    other = visit(f"{root}two/").open()
    other.button("Log").click()
    expect(other.log).to_contain_text("Nothing has been rolled yet.")


@pytest.mark.parametrize("fault", [REFUSE, FULL])
def test_without_storage_rolling_works_and_the_user_is_told_once(disk_reader, fault):
    disk_reader.tab.add_init_script(fault)
    disk_reader.open()
    assert [disk_reader.roll("Weather", 6) for _ in range(2)] == ["Terrible", "Catastrophic"]
    expect(disk_reader.tab.get_by_role("alert")).to_have_count(1)
    assert disk_reader.open().roll("Omens", 43) == "A white stag"
    expect(disk_reader.tab.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("damage", ["{oops", "null", '{"version":1,"value":[{"parts":[7]}]}'])
def test_damaged_storage_is_set_aside_and_reported_once(disk_reader, damage):
    disk_reader.roll("Omens")
    spoil = "(text) => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, text))"
    disk_reader.tab.evaluate(spoil, damage)
    disk_reader.open()
    expect(disk_reader.tab.get_by_role("alert")).to_contain_text(["could not be read"])
    assert disk_reader.open().roll("Omens", 43) == "A white stag"
    expect(disk_reader.tab.get_by_role("alert")).to_have_count(0)
    assert damage in disk_reader.tab.evaluate("Object.values(localStorage)")


def test_the_log_and_the_search_box_leave_the_page_where_it_was(project, visit):
    text = ("Reeds and water as far as anyone can see. " * 12 + "\n\n") * 12
    files = {"content/index.md": f"{text}![[t]]\n\n{text}", "tables/t.yaml": "rows: [Fog, Rain]"}
    reader = visit(f"{project(files).build('--no-pdf').as_uri()}/")
    tab, lit = reader.tab, reader.tab.locator(".lit")
    tab.set_viewport_size({"width": 1280, "height": 800})
    reader.open("index.html").roll("T", 1)
    place = pytest.approx(lit.bounding_box()["y"], abs=2)
    reader.button("Log").dispatch_event("click")
    expect(reader.log).to_be_visible()
    assert lit.bounding_box()["y"] == place
    for key in ("Escape", "/", "f", "o"):
        tab.keyboard.press(key)
        assert lit.bounding_box()["y"] == place, key
    expect(reader.searchbox).to_have_value("fo")
