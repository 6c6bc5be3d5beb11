"""My screen and My tables, in a real browser, with what it prints read back."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from paper import INSERTS, Pdf, letters, table
from playwright.sync_api import expect
from support import Folder, keep_controls_open

NAMES = [f"Name{n:03}" for n in range(100)]
OMENS = [
    f"Omen{n:03} is seen over the reeds at dusk, and the eel fishers will not go out for a week"
    for n in range(150)
]
GAME = {
    "wardenpress.yaml": "title: Fenland\ncredit: By the eel fishers\n",
    "content/index.md": "# Fenland\n\nRules.\n",
    "content/travel.md": """
        # Travel

        ![[weather]]

        ## Getting lost

        Roll ((weather)) and lose 1d4 hours.[^1]

        ### In fog

        Stay put.

        ## Birds

        | d4  | Bird    | d4  | Fish  |
        | --- | ------- | --- | ----- |
        | 1-2 | Bittern | 1   | Pike  |
        | 3-4 | Snipe   | 2-4 | Tench |

        Not this.[^2]

        [^1]: Round down.
        [^2]: Unused here.
    """,
    "content/sky.md": "# Sky\n\n## Weather\n\n![[weather]]",
    "content/gm.screen.yaml": """
        title: Marsh
        panels:
          - {title: Sky, blocks: [weather]}
          - {title: Ground, blocks: ["travel.md#getting-lost"]}
    """,
    "tables/weather.yaml": table("Weather", ["Drizzle", "Sleet"]),
    "tables/names.yaml": table("Names", NAMES),
    "tables/omens.yaml": table("Omens", OMENS),
    "tables/villager.yaml": "title: Villager\nfields: {Mood: ((weather))}\n",
}


@pytest.fixture(scope="module")
def fen(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("fen")).write(GAME)
    folder.build("--no-pdf")
    return folder


class Warden:
    def __init__(self, tab, root, scratch):
        self.tab, self.root, self.scratch = keep_controls_open(tab), root, scratch
        self.blocks = tab.get_by_role("list", name="Blocks", exact=True).locator("b")

    def open(self, hash=""):
        self.tab.goto("about:blank")
        self.tab.goto(f"{self.root}my-screen.html{hash}")
        return self.fitted()

    def fitted(self):
        self.tab.wait_for_selector(".mine[aria-busy=false]")
        return self

    def button(self, name):
        return self.tab.get_by_role("button", name=name, exact=True)

    def printed(self):
        self.fitted().tab.pdf(path=self.scratch / "screen.pdf", prefer_css_page_size=True)
        return Pdf(self.scratch / "screen.pdf")

    def saved(self, button):
        with self.tab.expect_download() as download:
            self.button(button).click()
        return download.value.suggested_filename, download.value.path().read_text("utf-8")

    def type_table(self, title, rows):
        self.button("My tables").click()
        self.tab.get_by_label("Table name").fill(title)
        self.tab.get_by_label("Rows, one to a line").fill(rows)


@pytest.fixture
def warden(tab, fen, tmp_path):
    return Warden(tab, f"{fen.output.as_uri()}/", tmp_path)


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279, 216))])
def test_the_address_prints_its_panels_and_nothing_else(warden, fen, address_of, paper, size):
    warden.root = address_of(fen.output)
    pdf = warden.open(f"#blocks=names,travel.md%23getting-lost&panels=1&paper={paper}").printed()
    assert pdf.millimetres == [size]
    assert pdf.lacks([*NAMES, "Stay put", "Round down", "By the eel fishers"]) == []
    assert not any(word in pdf.text for word in ("Arrange", "Search", "Bittern", "Unused"))
    assert pdf.misprints() == []
    assert pdf.type_sizes[0] > 9
    assert pdf.word("Name099")["x0"] > pdf.word("Name000")["x1"]


def test_a_table_under_a_heading_of_its_own_name_is_titled_once(warden):
    text = warden.open("#blocks=sky.md%23weather").printed().text
    assert text.count("Weather") == text.count("Drizzle") == 1


def test_what_cannot_fit_runs_on_and_more_panels_are_offered(warden):
    pdf = warden.open("#blocks=omens&panels=1&paper=a5&orientation=portrait").printed()
    count = len(pdf.texts)
    assert count > 1 and set(pdf.millimetres) == {(148, 210)}
    assert pdf.lacks(OMENS) == [] and pdf.misprints() == []
    assert "(continued)" in pdf.texts[1] and min(pdf.type_sizes) > 7.4
    warden.button(f"Use {count} panels").click()
    expect(warden.tab.get_by_text("does not fit")).to_have_count(0)
    assert len(warden.printed().texts) == count


def test_a_shipped_screen_names_panels_and_is_saved_as_a_file_that_builds(warden, project):
    warden.tab.goto(warden.root + "gm-screen.html")
    warden.tab.get_by_role("link", name="Change or print your own copy").click()
    sky, ground = warden.printed().texts
    assert "Sky" in sky and "Weather (panel 1)" in ground
    warden.button("Add notes").click()
    warden.tab.get_by_label("Notes", exact=True).fill("The reeve lies, & <b>knows</b> it")
    assert "The reeve lies, & <b>knows</b> it" in warden.printed().texts[1]
    name, text = warden.saved("Save as .screen.yaml")
    assert name == "marsh.screen.yaml" and "# The reeve lies" in text
    output = project(GAME | {f"content/{name}": text}).build("--no-pdf", "--strict")
    assert "Stay put" in (output / "marsh-screen.html").read_text("utf-8")


def test_generators_bring_their_tables_and_markdown_tables_stand_alone(warden, fen):
    tables = json.loads(fen.run("check", "--format", "json").output)["tables"]
    fish = next(each["id"] for each in tables if "Fish" in each["title"])
    text = warden.open(f"#blocks=villager,{fish}").printed().text
    assert "Drizzle" in text and "2–4 Tench" in text and "Bittern" not in text


def test_pins_survive_back_reload_and_a_second_tab(warden):
    tab = warden.tab
    tab.goto(warden.root + "travel.html")
    warden.button("Pin Weather to my screen").click()
    warden.button("Back to the page").click()
    warden.button("Pin Getting lost to my screen").click()
    expect(warden.blocks).to_have_text(["Weather", "Getting lost"])
    other = Warden(tab.context.new_page(), warden.root, None)
    other.tab.goto(warden.root + "index.html")
    other.tab.get_by_role("searchbox").fill("names")
    other.button("Pin Names to my screen").click()
    expect(warden.blocks).to_have_text(["Weather", "Getting lost", "Names"])
    warden.button("Remove Weather").click()
    expect(other.blocks).to_have_text(["Getting lost", "Names"])
    warden.button("Undo").click()
    tab.reload()
    expect(warden.blocks).to_have_text(["Weather", "Getting lost", "Names"])


def test_tab_leads_from_a_notes_title_to_its_text_and_its_buttons_take_the_title(warden):
    tab = warden.open("#add=weather").tab
    warden.button("Add notes").click()
    tab.get_by_label("Title of the notes").fill("Debts")
    tab.keyboard.press("Tab")
    tab.keyboard.type("a b")
    expect(tab.get_by_label("Notes", exact=True)).to_have_value("a b")
    warden.button("Remove Debts").click()
    expect(tab.get_by_text("Debts was removed.")).to_be_visible()


def test_a_link_overwrites_nothing_and_keeps_what_is_missing(warden):
    warden.open("#add=weather")
    warden.open("#blocks=gone,travel.md%23gone,names&title=Theirs")
    warden.button("Move Names up").click()
    assert warden.printed().text.count("Missing") == 2
    assert "blocks=gone,names,travel.md%23gone" in warden.tab.url
    warden.button("Warden’s screen Blocks: 1").click()
    expect(warden.blocks).to_have_text(["Weather"])


def test_a_missing_block_is_named_in_words(warden):
    warden.open("#blocks=coast/sea-fog,travel.md%23night-watch,old_roads.md,house:x1")
    expect(warden.blocks).to_have_text(["Sea fog", "Night watch", "Old roads", "House table"])


def test_by_keyboard_alone(warden):
    keys = warden.open().tab.keyboard
    warden.tab.get_by_label("Add a table or a section").focus()
    for count, name in enumerate(("weather", "getting lost"), 1):
        keys.type(name)
        keys.press("Enter")
        expect(warden.blocks).to_have_count(count)
    keys.press("Tab")
    keys.press("Enter")
    expect(warden.tab.locator(".leaf .lit")).to_have_count(1)
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    expect(warden.fitted().blocks).to_have_text(["Getting lost", "Weather"])
    expect(warden.button("Move Weather down")).to_be_focused()


def test_by_touch_on_a_phone_with_nothing_for_axe_to_find(browser, fen):
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        warden = Warden(context.new_page(), f"{fen.output.as_uri()}/", None)
        tab = warden.open("#blocks=weather,travel.md%23getting-lost,note:Mine%0AText").tab
        first, second = (tab.locator(".grip").nth(n).bounding_box() for n in (0, 1))
        touch = context.new_cdp_session(tab)
        for kind, y in (("touchStart", first["y"] + 20), ("touchMove", second["y"] + 40)):
            points = [{"x": first["x"] + 10, "y": y}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(warden.blocks).to_have_text(["Getting lost", "Weather"])
        warden.type_table("Moods", "1-2 Glum\n2-3 Merry")
        for view in ("My tables", "Arrange", "Play"):
            warden.button(view).tap()
            found = Axe().run(warden.fitted().tab).response["violations"]
            assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
            assert tab.evaluate("document.documentElement.scrollWidth") == 360
        tab.get_by_label("Your dice for Weather").fill("2")
        tab.locator("figure").get_by_role("button", name="Roll Weather").tap()
        expect(tab.get_by_role("status")).to_contain_text("Sleet")


def test_house_tables_are_checked_as_they_are_typed(warden):
    warden.open("#tables")
    for rows, said in [
        ("Rain\nSun\nFog", "Every roll of d3 has one row."),
        ("1-2 Rain\n4–6 Sun", "Gap: no row for 3."),
        ("1-3. Rain\n3-6. Sun", "Overlap: lines 1 and 2 both have 3."),
        ("2-6: Rain\n7-12: Sun", "Every roll of 2d6 has one row."),
        ("01-50\tRain\n51-00\tSun", "Every roll of d100 has one row."),
        ("1, 2 Rain\n3,4 Sun", "Every roll of d4 has one row."),
        ("| d8 | Sky |\n|---|---|\n| 1-3 | Rain |\n| 4-6 | Sun |", "Gap: no row for 7–8."),
        ("1 Rain that\nlasts\n2 Sun", "Line 2 has no range"),
    ]:
        warden.tab.get_by_label("Rows, one to a line").fill(rows)
        expect(warden.tab.locator("#house-problems")).to_contain_text(said)


def test_a_house_table_stays_text_wherever_it_goes(warden, browser, project):
    text = '<img src=x onerror=alert(1)> *not bold* ((names)) &amp; "so": #1 \\ 2*3'
    warden.open().type_table("Quips", f"1-6 {text}")
    name, saved = warden.saved("Save as YAML")
    rolled = project({f"tables/{name}": saved}).run("roll", "quips")
    assert text in rolled.output
    warden.button("Pin to my screen").click()
    assert text in warden.printed().text
    with browser.new_page() as friend:
        friend.goto(warden.tab.url)
        friend.get_by_role("button", name="Roll Quips").click()
        expect(friend.get_by_role("status")).to_contain_text(text)
    warden.tab.goto(warden.root + "travel.html")
    warden.tab.get_by_role("searchbox").fill("quips")
    warden.button("Roll Quips").click()
    expect(warden.tab.get_by_role("status")).to_contain_text(text)
    warden.tab.get_by_role("link", name="Quips My tables").click()
    expect(warden.tab.get_by_label("Table name")).to_have_value("Quips")


def test_an_authors_page_takes_its_place(project, tab):
    output = project(GAME | {"content/my-screen.md": "# Mine\n\n## Own words"}).build("--no-pdf")
    tab.goto((output / "my-screen.html").as_uri())
    expect(tab.get_by_role("heading", name="Own words")).to_be_visible()
    expect(tab.get_by_role("button", name="Pin")).to_have_count(0)


def test_inserts_are_printed_saved_and_added(tab, tmp_path):
    folder = Folder(tmp_path / "game").write(INSERTS)
    warden = Warden(tab, f"{folder.build('--no-pdf').as_uri()}/", tmp_path)
    first, _, players, woods, swamp = map(letters, warden.open("#from=gm").printed().texts)
    assert "Signsinsert" in first and "Playersside" in players
    assert all(each in woods for each in ("Woods", "AcornsFood", "Boar"))
    assert all(each in swamp for each in ("Bubbles", "Ghoul[6]HP", "Moodpanel[2]"))
    assert "Bubbles" not in woods and "Acorns" not in swamp and "Angry" not in woods + swamp
    expect(tab.locator(".mine-warning")).to_have_count(0)
    _, text = warden.saved("Save as .screen.yaml")
    assert 'inserts:\n  for: "terrain"\n  blocks:\n    - "creatures"\n    - "signs"\n' in text
    assert folder.write({"content/copy.screen.yaml": text}).run("check").exit_code == 0

    warden.open("#blocks=signs").button("Add inserts").click()
    warden.fitted().button("Move Signs down").click()
    woods, swamp = map(letters, warden.printed().texts)
    assert "Acorns" in woods and "Acorns" not in swamp
    tab.get_by_label("What the inserts are for").fill("season")
    expect(tab.get_by_text("has the choice “season”")).to_be_visible()
    (whole,) = map(letters, warden.printed().texts)
    assert "Acorns" in whole and "Bubbles" in whole
