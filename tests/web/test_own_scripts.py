"""Scripts that a project adds or replaces."""

import pytest
from playwright.sync_api import expect

from wardenpress.bundled import bundled

PAGE = {"content/index.md": "# Fen\n\n![[omens]]", "tables/omens.yaml": "rows: [Crows, Smoke]"}
# As the first release's file was written: no imports, and names from other files.
CLASSIC_FIELDS = """
    function labelled(name, control) { return element("label", {}, name, control); }
    function picker() {}
    function diceButton(text) { return `${text} ${typeof Chance}`; }
    function rollButton() {}
"""


@pytest.fixture
def site_with(project, browser, visit):
    """Gives a reader, and the errors that scripts threw."""
    with browser.new_context() as context:

        def open_site(scripts):
            files = {f"templates/scripts/{path}": text for path, text in scripts.items()}
            output = project(PAGE | files).build("--no-pdf", "--strict")
            tab, errors = context.new_page(), []
            tab.on("pageerror", lambda error: errors.append(error.name.split()[-1]))
            return type(visit(""))(tab, f"{output.as_uri()}/").open("index.html"), errors

        yield open_site


def test_no_added_script_stops_ours_or_another(site_with):
    reader, errors = site_with({
        "site/a.js": "const tray = 1, element = 2; function play() {} var TABLES = 3;",
        "site/b.js": "this is not JavaScript",
        "site/c.js": "null.fails;",
        "site/d.js": "document.title = `${tray}`;",
    })  # fmt: skip
    assert reader.roll("Omens", 2) == "Smoke"
    assert (reader.tab.title(), errors) == ("1", ["SyntaxError", "TypeError"])
    reader.searchbox.fill("crows")
    reader.found.get_by_role("link").first.wait_for()


def test_an_added_script_sees_the_shared_names_and_their_former_ones(site_with):
    reader, errors = site_with({
        "site/mine.js": """
            sitting.chance = new Chance("fen");
            const isShared = session.random.word() === new SeededRandom("fen").word();
            document.title = `${isShared} ${TABLES.has("omens")} ${say("roller.roll")}`;
        """,
    })  # fmt: skip
    assert (reader.tab.title(), errors) == ("true true Roll", [])


def test_a_new_folder_is_a_bundle_whose_modules_have_private_names(site_with):
    reader, errors = site_with({
        "maps/a.js": 'import { side } from "./b.js";\nconst own = 1;\nexport const a = own + side;',
        "maps/b.js": """
            import { TABLES } from "../core/loaded-tables.js";
            const own = 10;
            export const side = own * TABLES.size;
        """,
        "classic/a.js": "const first = later();",
        "classic/b.js": "function later() { return signed(2); }",
    })  # fmt: skip
    for name in ("maps", "classic"):
        reader.tab.add_script_tag(url=f"wardenpress/{name}.js")
    assert (reader.tab.evaluate("[a, typeof own, first]"), errors) == ([11, "undefined", "+2"], [])


def test_a_module_or_a_classic_script_replaces_ours(site_with):
    numbers = (bundled("templates") / "scripts/core/numbers.js").read_text("utf-8")
    reader, errors = site_with({
        "core/numbers.js": numbers.replace('"+"', '"plus "'),
        "site/rollers/fields.js": CLASSIC_FIELDS,
    })  # fmt: skip
    assert reader.tab.evaluate("[signed(2), diceButton('d6')]") == ["plus 2", "d6 function"]
    assert (reader.roll("Omens", 1), errors) == ("Crows", [])


@pytest.mark.parametrize(
    ("path", "text", "said"),
    [
        ("site/sitting.js", "const sitting = {};", "templates/scripts/site/session/session.js"),
        ("site/rollers/tray.js", "const tray = 1;", "announce"),
        ("site/mine.js", "// Mine\nexport default 1;", "mine.js:2"),
        ("site/mine.js", 'import { no } from "./tray.js";', "does not export no"),
        ("maps/a.js", 'import { a } from "./a.js";\nexport const a = 1;', "import each other"),
        ("maps/a.js", 'import { a } from "./gone.js";', "no module maps/gone.js"),
    ],
)
def test_a_script_that_cannot_be_joined_is_a_warning(project, visit, path, text, said):
    folder = project(PAGE | {f"templates/scripts/{path}": text})
    assert said in folder.run("build", "--no-pdf").output
    assert visit(f"{folder.output.as_uri()}/").open("index.html").roll("Omens", 1) == "Crows"


@pytest.mark.parametrize("source", ["../core/play.js", "../core/dom.js"])
def test_an_import_from_the_wrong_module_is_told_the_right_one(project, source):
    folder = project(PAGE | {"templates/scripts/site/a.js": f'import {{ play }} from "{source}";'})
    assert "play is in site/play.js." in folder.run("build", "--no-pdf").output


def test_custom_styles_overrule_those_that_a_bundle_brings(project, visit):
    custom = {"templates/styles/site/custom.css": ".entries { margin: 7px }"}
    reader = visit(f"{project(PAGE | custom).build('--no-pdf').as_uri()}/").open("index.html")
    reader.button("Log").click()
    expect(reader.tab.locator(".entries")).to_have_css("list-style-type", "none")
    expect(reader.tab.locator(".entries")).to_have_css("margin-top", "7px")


def test_an_added_script_can_roll_once_the_page_is_ready(site_with):
    script = 'addEventListener("load", () => TABLES.has("omens") && play({ table: "omens" }));'
    reader, errors = site_with({"site/mine.js": script})
    reader.tab.wait_for_function("session.log.length")
    assert (reader.tab.evaluate("session.log[0].request.table"), errors) == ("omens", [])
