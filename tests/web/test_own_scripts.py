"""Scripts that a project adds or replaces."""

import re

import pytest
from playwright.sync_api import expect
from support import REPOSITORY

from wardenpress.bundled import bundled
from wardenpress.web.assets.scripts.checks import OFFERED
from wardenpress.web.assets.scripts.sources import default_paths

MANUAL = (REPOSITORY / "docs/templates.md").read_text("utf-8")
PAGE = {"content/index.md": "# Fen\n\n![[omens]]", "tables/omens.yaml": "rows: [Crows, Smoke]"}


def ours(path):
    return (bundled("templates") / "scripts" / path).read_text("utf-8")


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


def test_only_the_offered_names_are_global_and_the_manual_explains_each(site_with):
    reader, _ = site_with({})
    reader.searchbox.fill("crows")
    reader.found.get_by_role("link").first.wait_for()
    exported = "Object.values(wardenpress.bundles).flatMap(Object.keys)"
    assert set(reader.tab.evaluate(f"{exported}.filter((name) => name in window)")) == set(OFFERED)
    assert re.findall(r"^\| `(\w+)", MANUAL.split("### What your script")[1], re.M) == list(OFFERED)


def test_the_manuals_scripts_work(site_with):
    examples = re.findall(r"```js\n// templates/scripts/(\S+)\n(.*?)```", MANUAL, re.S)
    reader, errors = site_with(dict(examples))
    footer = reader.tab.get_by_role("contentinfo")
    expect(footer).to_contain_text(re.compile("Omens gave (Crows|Smoke)"))
    reader.roll("Omens", 2)
    expect(footer).to_contain_text("Omens gave Smoke")
    reader.button("Roll for the tide").click()
    expect(reader.status).to_contain_text("3d6+1")
    link = footer.get_by_role("link", name="All tables")
    assert (link.get_attribute("href"), errors) == (f"{reader.root}all-tables.html", [])


def test_a_listener_hears_a_result_and_cannot_spoil_it(site_with):
    script = 'addEventListener("wardenpress:result", (e) => { window.heard = e.detail; null.x; });'
    reader, errors = site_with({"site/mine.js": script})
    assert (reader.roll("Omens", 2), errors) == ("Smoke", ["TypeError"])
    heard = {"table": "omens", "title": "Omens", "total": 2, "text": "Smoke"}
    assert reader.tab.evaluate("heard") == heard


def test_a_scripts_own_names_are_not_taken_for_ours(site_with):
    reader, errors = site_with({
        "site/a.js": "function findAll() { return [1]; }",
        "site/b.js": """
            const count = (session) => session.length; // Not tray.remove()
            const style = `repeat(2, 1fr)`;
            class Mine { signed() { return "showNotice(1)"; } }
            document.title = count(findAll()) + new Mine().signed();
        """,
    })  # fmt: skip
    assert (reader.tab.title(), errors) == ("1showNotice(1)", [])


def test_a_new_folder_is_a_bundle_whose_modules_have_private_names(site_with):
    reader, errors = site_with({
        "maps/a.js": 'import { side } from "./b.js";\nconst own = 1;\nwindow.a = own + side;',
        "maps/b.js": """
            import { TABLES } from "../core/loaded-tables.js";
            const own = 10;
            export const side = own * TABLES.size;
        """,
        "classic/a.js": "const first = later();",
        "classic/b.js": "function later() { return parseDice('d6').text; }",
    })  # fmt: skip
    for name in ("maps", "classic"):
        reader.tab.add_script_tag(url=f"wardenpress/{name}.js")
    assert (reader.tab.evaluate("[a, typeof own, first]"), errors) == ([11, "undefined", "d6"], [])


def test_fresh_copies_of_all_our_scripts_get_no_warning(project):
    copies = {f"templates/scripts/{path}": f"// Mine\n{ours(path)}" for path in default_paths()}
    project(PAGE | copies).build("--no-pdf", "--strict")


def test_a_replacement_that_fits_is_used_though_another_does_not(project, visit):
    folder = project(PAGE | {
        "templates/scripts/core/numbers.js": ours("core/numbers.js").replace('"+"', '"plus "'),
        "templates/scripts/site/pins.js": ours("site/pins.js").replace("addPins", "pinAll"),
    })  # fmt: skip
    said = folder.run("build", "--no-pdf").output
    assert "fresh copy of templates/scripts/site/pins.js" in said
    assert "numbers.js" not in said
    reader = visit(f"{folder.output.as_uri()}/").open("index.html")
    assert reader.tab.evaluate("wardenpress.bundles.site.signed(2)") == "plus 2"
    assert reader.roll("Omens", 1) == "Crows"


@pytest.mark.parametrize(
    ("path", "text", "said"),
    [
        ("site/play.js", "function play() {}", "fresh copy of templates/scripts/site/play.js"),
        ("search/index.js", "export const PREFIX_FIT = 1;", "receiveSearchData"),
        ("site/fields.js", "function picker() {}", "templates/scripts/site/rollers/fields.js"),
        ("site/old.js", "export class Roller {}", "templates/scripts/core/roll/roller.js"),
        ("site/mine.js", "\n1;\nconst f = () => `${session.log}`;", "does not offer session"),
        ("site/mine.js", "// Mine\nexport default 1;", "mine.js:2"),
        ("site/mine.js", 'import { no } from "./play.js";', "does not export no"),
        ("maps/a.js", 'import { a } from "./a.js";\nexport const a = 1;', "import each other"),
        ("maps/a.js", 'import { a } from "./gone.js";', "no module maps/gone.js"),
    ],
)
def test_a_script_that_cannot_work_is_a_warning(project, visit, path, text, said):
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
    expect(reader.result).to_have_text(re.compile("Crows|Smoke"))
    assert errors == []
