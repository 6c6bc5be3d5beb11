import re
from html import escape
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

TABLE = "rows: [Coins, Gems]\n"


def text(output, name):
    return (output / name).read_text(encoding="utf-8")


def assert_all_linked(output):
    """Every link leads somewhere, and every page can be reached from the home page."""
    seen, waiting = {"/index.html"}, ["/index.html"]
    while waiting:
        page = waiting.pop()
        for href in re.findall(r'(?:href|src)="([^"]*)"', text(output, unquote(page)[1:])):
            if urlsplit(href).scheme:
                continue
            path, anchor = urldefrag(urljoin(page, href))
            assert (output / unquote(path)[1:]).is_file(), (page, href)
            if anchor and path.endswith(".html") and "=" not in anchor:
                assert f'id="{escape(unquote(anchor))}"' in text(output, unquote(path)[1:]), (
                    page,
                    href,
                )
            if path.endswith(".html") and path not in seen:
                seen.add(path)
                waiting.append(path)
    files = (each for each in output.rglob("*.html") if b'"refresh"' not in each.read_bytes())
    pages = {f"/{each.relative_to(output).as_posix()}" for each in files}
    assert pages - set(map(unquote, seen)) == {"/404.html"}


def test_the_shipped_site_and_the_game_hang_together(shipped_site, game):
    assert_all_linked(shipped_site)
    assert_all_linked(game.output)


@pytest.mark.parametrize(
    "files",
    [
        {"wardenpress.yaml": "title: Bare"},
        {"tables/loot.yaml": TABLE},
        {"content/a b/50% #1?.md": "Text.", "tables/é/x & y.yaml": TABLE},
        {
            "content/README.md": "# Read me\n\n## A\n\n## B\n\n![[t]]\n\n![[t]]",
            "tables/t.yaml": TABLE,
        },
        {"wardenpress.yaml": "rule_sets: {sea: {title: Sea}}", "tables/sea/loot.yaml": TABLE},
    ],
)
def test_any_part_of_a_project_makes_a_whole_site(project, files):
    assert_all_linked(project(files).build("--no-pdf"))


def test_titles_stay_text_wherever_a_page_is_named(project):
    title = "<marquee>Salt & smoke"
    files = {
        "wardenpress.yaml": f"title: {title}",
        "content/sea/index.md": f"---\ntitle: {title}\n---\nText.",
        "content/sea/a.md": f"---\ntitle: {title}\n---\n![[loot]]",
        "content/sea/b.md": "Text.",
        "tables/loot.yaml": f"title: {title}\n{TABLE}",
    }
    output = project(files).build("--no-pdf")
    menu = re.search(r'<nav class="menu".*?</nav>', text(output, "sea/b.html"), re.DOTALL)[0]
    assert menu.count(escape(title)) == 2
    assert not [page for page in output.rglob("*.html") if b"<marquee" in page.read_bytes()]


def test_a_project_of_tables_lists_them_at_home(project):
    assert 'data-roll="loot"' in text(
        project({"tables/loot.yaml": TABLE}).build("--no-pdf"), "index.html"
    )


def test_the_home_page_leads_to_every_printable(project, pdfs):
    screen = "title: Sea\npanels: 1\nblocks: [loot]\n"
    output = project({
        "wardenpress.yaml": "papers: [a4]\nrule_sets: {sea: {title: Sea, booklet: false}}",
        "content/sea/gm.screen.yaml": screen,
        "tables/loot.yaml": TABLE,
    }).build()  # fmt: skip
    assert_all_linked(output)
    for page in ("index.html", "sea/index.html"):
        assert 'to-print.html"' in text(output, page)
    for page in ("sea/to-print.html", "sea/gm-screen.html"):
        assert 'print/sea-gm-screen-a4.pdf"' in text(output, page)


def test_generated_pages_give_way(project):
    own = {"content/all-tables.md": "Mine", "content/404.md": "Mine", "content/index.html": "Mine"}
    output = project({**own, "tables/loot.yaml": TABLE}).build("--no-pdf")
    assert all(
        "Mine" in text(output, name) for name in ("all-tables.html", "404.html", "index.html")
    )


def test_navigation_stays_small_in_a_crowded_folder(project):
    output = project({f"content/many/p{n}.md": f"# Page {n}" for n in range(200)}).build("--no-pdf")
    page = text(output, "many/p100.html")
    assert page.count("<a ") < 40
    assert all(f">Page {n}<" in page for n in (99, 100, 101))
    assert_all_linked(output)


def test_a_long_chain_of_tables_is_indexed_in_parts_and_loaded_as_needed(project, visit):
    chain = "".join(f"---\nid: t{n}\nrows: {{1-2: ((t{n + 1}))}}\nroll: d2\n" for n in range(520))
    output = project({"tables/t.yaml": f"{chain}---\nid: t520\nrows: [End, End]\n"}).build(
        "--no-pdf"
    )
    parts = [text(output, name) for name in ("all-tables.html", "all-tables-2.html")]
    assert [part.count("data-roll=") for part in parts] == [500, 21]
    reader = visit(f"{output.as_uri()}/").open("all-tables/t200.html")
    assert reader.tab.evaluate("TABLES.size") < 20
    assert reader.roll("T200") == "End"
    reader.tab.reload()
    reader.button("Log").click()
    expect(reader.log).to_contain_text("End")


def test_a_roll_that_runs_away_is_stopped(project, visit):
    output = project({"tables/t.yaml": f"roll: d100\nrows: {{1-99: {'((t))' * 9}, 100: End}}"})
    reader = visit(f"{output.build('--no-pdf').as_uri()}/").open("all-tables/t.html")
    reader.roll("T", 1)
    expect(reader.status).to_contain_text("That roll was stopped")


def test_settings_reach_the_head_the_sitemap_and_the_scripts(project, visit):
    output = project({
        "wardenpress.yaml": """
            title: Marais & co
            language: fr
            base_url: https://example.com/jeu
            logo: logo.svg
            strings: {roller.roll: Lancer, site.home: Accueil}
        """,
        "content/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
        "content/été.md": '---\ndescription: Un "mot"\n---\n# Été\n\n![[loot]]\n',
        "tables/loot.yaml": TABLE,
        "templates/footer.html": "<footer>Chez {{ site_title }}</footer>",
        "templates/styles/site/custom.css": "h1 { color: rgb(1, 2, 3) }",
    }).build("--no-pdf")  # fmt: skip
    listed = [each.text for each in ElementTree.parse(output / "sitemap.xml").iterfind(".//{*}loc")]
    assert "https://example.com/jeu/%C3%A9t%C3%A9.html" in listed
    assert 'href="/jeu/index.html"' in text(output, "404.html")
    reader = visit(f"{output.as_uri()}/").open("été.html")
    tab = reader.tab
    expect(tab).to_have_title("Été · Marais & co")
    expect(tab.locator("html")).to_have_attribute("lang", "fr")
    expect(tab.locator("meta[name=description]")).to_have_attribute("content", 'Un "mot"')
    expect(tab.locator(".brand img")).to_have_attribute("src", "logo.svg")
    expect(tab.get_by_role("link", name="Accueil")).to_be_visible()
    expect(reader.button("Roll Loot")).to_have_text("Lancer")
    expect(tab.get_by_role("contentinfo")).to_have_text("Chez Marais & co")
    expect(tab.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")


def test_the_404_page_finds_home_from_any_depth(game, host, tab):
    root = host(game.output)
    tab.route(
        "**/gone.html", lambda route: route.fulfill(status=404, path=game.output / "404.html")
    )
    tab.goto(f"{root}a/b/gone.html")
    expect(tab.get_by_role("link")).to_have_attribute("href", f"{root}index.html")
    assert not (game.output / "sitemap.xml").exists()


def test_an_old_address_leads_on_with_its_anchor(project, address_of, tab):
    page = "---\nredirect_from: /old/place/\n---\n# New\n\n## Rest\n"
    root = address_of(project({"content/new.md": page}).build("--no-pdf"))
    tab.goto(f"{root}old/place/index.html#rest")
    expect(tab).to_have_url(f"{root}new.html#rest")


def test_fonts_come_with_their_licences(game):
    licences = list((game.output / "wardenpress/fonts").glob("*LICENSE.txt"))
    assert ["SIL Open Font License" in each.read_text("utf-8") for each in licences] == [True, True]
