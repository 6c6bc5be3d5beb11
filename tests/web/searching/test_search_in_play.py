"""Search beside the rest of the page: a result in the tray, the log, a wide table, a slow link."""

import pytest
from playwright.sync_api import expect
from support import Folder

COLUMNS = [f"Land {number}" for number in range(9)]
CELLS = [f"Mist over reeds {number}" for number in range(9)]
CELLS[2], CELLS[8] = "A heron", "A kelpie"
FILES = {
    "content/index.md": "# Fen\n\n![[packs]]\n\n![[wide]]\n\n"
    + "".join(f"## Fog {number}\n\nFog.\n\n" for number in range(20)),
    "tables/packs.yaml": """
        helper: true
        rows: ["((1d4+1)) ((plural wolf/wolves))", A lynx]
    """,
    "tables/wide.yaml": f"columns: {COLUMNS}\nrows: {[CELLS, ['Mud'] * 9]}",
    "tables/unshown.yaml": "helper: true\nrows: [A lynx, A stoat]",
}
IS_ON_TOP = """(part) => {
    const { left, right, y, height } = part.getBoundingClientRect();
    const isAt = (x) => part.contains(document.elementFromPoint(x, y + height / 2));
    return isAt(left + 1) && isAt(right - 1);
}"""


@pytest.fixture(scope="module")
def fen(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("fen")).write(FILES).build("--no-pdf")


@pytest.fixture
def phone(visit, fen):
    reader = visit(f"{fen.as_uri()}/")
    reader.tab.set_viewport_size({"width": 390, "height": 640})
    return reader.open("index.html")


def test_results_quote_the_page_and_find_a_helper_that_it_shows(phone):
    for query in ("wolves", "wolf"):
        phone.searchbox.fill(query)
        expect(phone.found.get_by_role("link")).to_have_text(["Packs Fen 1: 1d4+1 wolves"])
        phone.searchbox.fill("stoat")
        expect(phone.found).to_contain_text("Nothing found")


@pytest.mark.parametrize("width", [390, 1280])
def test_the_results_and_the_latest_roll_can_both_be_used(phone, width):
    phone.tab.set_viewport_size({"width": width, "height": 640})
    phone.roll("Wide", 1)
    phone.tab.locator(".tray").evaluate("(tray) => tray.classList.add('high')")
    phone.searchbox.fill("fog")
    expect(phone.found.get_by_role("link")).to_have_count(20)
    results, tray = phone.found.bounding_box(), phone.tab.locator(".tray").bounding_box()
    assert results["height"] > 200
    assert results["y"] + results["height"] <= tray["y"] + 1


def test_a_match_is_in_view_in_a_wide_table_and_with_the_log_open(phone):
    phone.button("Odds for Wide").click()
    for word in ("kelpie", "heron"):
        phone.button("Log").click()
        phone.searchbox.fill(word)
        phone.searchbox.press("Enter")
        expect(phone.tab.locator("mark.found")).to_have_text(word)
        expect(phone.log).to_be_hidden()
        assert phone.tab.locator("mark.found").evaluate(IS_ON_TOP)


def test_on_a_slow_link_it_waits_and_never_says_that_nothing_was_found(visit, fen, host):
    reader, code, text = visit(host(fen)).open("index.html"), [], []
    tab = reader.tab
    tab.evaluate("""() => new MutationObserver(() => {
        window.saidNothing ||= document.querySelector(".search").textContent.includes("Nothing");
    }).observe(document.body, {childList: true, subtree: true})""")
    tab.route("**/search.js", lambda route: code.append(route))
    tab.route("**/search/contents.js", lambda route: text.append(route))
    reader.searchbox.press_sequentially("lynx ")
    expect(tab.locator(".search.busy")).to_be_visible()
    code[0].continue_()
    expect(reader.found).to_have_text("Searching…")
    text[0].continue_()
    expect(reader.found).to_contain_text("A lynx")
    assert tab.evaluate("window.saidNothing") is False
