"""Where links lead, what is said when they lead nowhere, and the tree of pages."""

import pytest

from wardenpress.pipeline.project import open_project

SITE = {
    "content/README.md": "# Welcome",
    "content/rules/Core Rules.md": """
        ---
        permalink: /srd/
        redirect_from: [/old.html, /rules/magic.html]
        aliases: [Basics]
        ---
        ## Rest & Food
        ## Météo
        Text ^para
    """,
    "content/rules/magic.md": "# Magic",
    "content/rules/C# & you.md": "Text",
    "content/lore/gods.md": "Text",
    "content/img/map.png": b"png",
}


@pytest.mark.parametrize(
    ("href", "address"),
    [
        ("Core%20Rules.md#rest--food", "rules/Core Rules.html#rest--food"),
        ("core rules#rest-food", "rules/Core Rules.html#rest--food"),
        ("/rules/Core Rules.html#meteo", "rules/Core Rules.html#météo"),
        ("../Core Rules/?id=météo", "rules/Core Rules.html#météo"),
        ("/srd", "rules/Core Rules.html#"),
        ("/my-game/old.html", "rules/Core Rules.html#"),
        ("[[basics#Rest & Food]]", "rules/Core Rules.html#rest--food"),
        ("[[Core Rules#^para]]", "rules/Core Rules.html#^para"),
        ("[[gods]]", "lore/gods.html#"),
        ("gods.md", "lore/gods.html#"),
        ("[[map.png]]", "img/map.png#"),
        ("C%23%20&%20you.md", "rules/C# & you.html#"),
        ("/rules/magic.html", "rules/magic.html#"),
        ("#magic", "rules/magic.html#magic"),
        ("../lore/", "lore/index.html#"),
        ("/", "index.html#"),
        ("../README.md", "index.html#"),
    ],
)
def test_every_spelling_of_a_link(project, href, address):
    found = open_project(project(SITE).root).catalog.link(href, "rules/magic.md")
    assert f"{found.url}#{found.anchor}" == address


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("[a](magik.md)", "Did you mean magic.md?"),
        ("[a](old/gods.md)", "Did you mean ../lore/gods.md?"),
        ("[[Godz]]", "Did you mean [[lore/gods]]?"),
        ("[a](Core%20Rules.md#rest)", "Did you mean #rest--food?"),
        ("![a](../img/mapp.png)", "Did you mean ../img/map.png?"),
        ("![a](../../../outside.png)", "is outside content/"),
        ("![a](http://example.com/a.png)", "is on another site"),
        ("[a](www.example.com)", "Did you mean https://www.example.com?"),
        ('<a href="javascript:a()">a</a>', "cannot use the address"),
    ],
)
def test_a_broken_link_is_a_warning_with_the_nearest_match(project, link, said):
    folder = project({**SITE, "content/rules/a.md": f"Text\nand {link}"})
    (problem,) = open_project(folder.root).problems
    assert (problem.code, problem.severity, problem.line) == ("broken-link", "warning", 2)
    assert said in f"{problem.message} {problem.hint}"


def test_a_table_cell_links_from_the_matching_folder(project):
    table = "rows: ['[Spells](magic.md#magic)', '[Gone](gone.md)']"
    (problem,) = project({**SITE, "tables/rules/loot.yaml": table}).problems()
    assert "gone.md" in problem["message"]


def test_cells_that_link_to_their_own_names_are_anchors(project):
    rows = "".join(f"| [Spell {n}](#spell-{n}) |\n" for n in range(6))
    assert project({"content/a.md": f"| Spell |\n|-|\n{rows}"}).problems() == []


def test_a_note_embedded_within_a_line_is_a_link(project):
    folder = project({**SITE, "content/a.md": "See ![[gods]]\n\n![[nothing]]"})
    assert [(each["code"], each["line"]) for each in folder.problems()] == [("broken-link", 3)]
    assert 'href="lore/gods.html"' in (folder.build("--no-pdf") / "a.html").read_text()


def test_old_addresses_lead_on_but_replace_no_page(project):
    redirects = open_project(project(SITE).root).catalog.redirects()
    assert [each.file for each in redirects] == ["README.html", "srd/index.html", "old.html"]


@pytest.mark.parametrize("address", ["/../../up", "%2e%2e/up", "C:\\up", "/.git/x", "/:title/"])
def test_a_permalink_stays_in_the_output(project, address):
    opened = open_project(project({"content/a.md": f"---\npermalink: '{address}'\n---\n"}).root)
    assert [(each.code, each.line) for each in opened.problems] == [("bad-value", 2)]
    assert opened.catalog.redirects() == ()


def tree(catalog, key=""):
    return [
        (each.title, tree(catalog, each.key)) if each.has_children else each.title
        for each in catalog.children(key)
    ]


def test_folders_give_the_tree(project):
    files = {
        "wardenpress.yaml": "rule_sets: {hex: {title: Hexcrawl}}",
        "content/hex/index.md": "# Start",
        "content/hex/10-end.md": "# End",
        "content/hex/9-middle.md": "# Middle",
        "content/hex/z.md": "---\nnav_order: 1\n---\n# First",
        "content/hex/secret.md": "---\nnav_exclude: true\n---\n",
        "content/lore.md": "# World",
        "content/lore/old_gods/README.md": "# Gods",
        "content/odds-and-ends/a.md": "Text",
    }
    assert tree(open_project(project(files).root).catalog) == [
        ("Hexcrawl", ["First", "Middle", "End"]),
        ("World", ["Gods"]),
        ("Odds and ends", ["A"]),
    ]


def test_parents_named_by_title_give_the_tree(project):
    fronts = {
        "one": "title: One",
        "two": "title: Two",
        "x/tools1": "title: Tools\nparent: One",
        "x/tools2": "title: Tools\nparent: Two",
        "x/saw": "title: Saw\nparent: Tools\ngrand_parent: Two",
        "y-egg": "title: Egg\nparent: Hen",
        "y-hen": "title: Hen\nparent: Egg",
        "z": "title: Stray\nparent: Nobody",
    }
    files = {f"content/{name}.md": f"---\n{front}\n---\n" for name, front in fronts.items()}
    catalog = open_project(project(files).root).catalog
    assert tree(catalog) == [
        ("One", ["Tools"]),
        ("Two", [("Tools", ["Saw"])]),
        ("Hen", ["Egg"]),
        "Stray",
    ]
    assert [each.title for each in catalog.trail("x/saw.md")][1:] == ["Two", "Tools", "Saw"]


@pytest.mark.parametrize("line", ["draft: true", "published: false", "publish: No"])
def test_a_draft_is_left_out_of_the_site(project, line):
    secret = f"---\n{line}\n---\n# Traitor\n\n| d2 | Traitor |\n|-|-|\n| 1 | Ann |\n| 2 | Bo |\n"
    folder = project({"content/plot.md": secret, "content/index.md": "# Home"})
    files = [path for path in folder.build("--no-pdf").rglob("*") if path.is_file()]
    assert [path for path in files if b"traitor" in path.read_bytes().lower()] == []
    folder.write({"content/plot.md": secret.replace(line, "draft: false")})
    assert (folder.build("--no-pdf") / "plot.html").exists()
    folder.write({"content/plot.md": secret})
    assert not (folder.build("--no-pdf") / "plot.html").exists()
