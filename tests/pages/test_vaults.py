"""What one note takes from another: its text, its lists and tables, and its drawings."""

import re

import pytest
from pages.reading import Elements
from pages.test_links import tree

from wardenpress import limits
from wardenpress.pipeline.project import open_project

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>'
DODGE = """\
# Dodge

Leap ![aside](leap.svg) or [rest](Rest.md).

## Cost

A turn.[^1] ^price

- Mud
- Ice

^ground

## Luck

| d2 | Luck |
|-|-|
| 1 | Slip |
| 2 | Soar |

[^1]: Or two.
"""
VAULT = {"content/r/Dodge.md": DODGE, "content/r/Rest.md": "Sit", "content/r/leap.svg": PICTURE}


def built(folder, name="a.html"):
    html = (folder.build("--no-pdf") / name).read_text()
    return re.search(r"(?s)START(.*)END</p>", html[html.index("<main") :])[1]


def words(html):
    return " ".join(Elements(html).text.split())


def faults(folder):
    return [(each["code"], each["file"]) for each in folder.problems()]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Dodge#Cost", "Cost A turn.1 Mud Ice Or two."),
        ("Dodge#^price|the price", "A turn.1 Or two."),
        ("Dodge#^ground", "Mud Ice"),
    ],
)
def test_a_section_or_a_block_is_shown_in_place(project, name, shown):
    folder = project({**VAULT, "content/a.md": f"START\n\n![[{name}]]\n\nEND"})
    assert words(built(folder)) == shown
    assert folder.problems() == []


def test_a_note_brings_its_pictures_links_and_rollers_and_follows_an_edit(project):
    folder = project({**VAULT, "content/a.md": "START\n\n![[Dodge]]\n\n![[Rest]]\n\nEND"})
    html = built(folder)
    assert all(each in html for each in ('src="r/leap.svg"', 'href="r/Rest.html"', "r/dodge/luck"))
    assert 'id="cost"' not in html
    (folder.root / "content/r/Rest.md").write_text("Lie down")
    assert words(built(folder)).endswith("Lie down")


def test_a_missing_note_is_a_broken_link_and_a_misspelt_table_is_not(project):
    page = "START\n\n![[Parry]]\n\n![[Dodge#Gone]]\n\n![[wether]]\n\nEND"
    folder = project({**VAULT, "tables/weather.yaml": "rows: [Sun, Fog]", "content/a.md": page})
    assert [code for code, _ in faults(folder)] == ["broken-link", "broken-link", "unknown-table"]
    assert words(built(folder)) == "Parry Dodge › Gone wether"


def test_notes_that_embed_each_other_end_in_a_link(project):
    folder = project({"content/a.md": "START\n\n![[b]]\n\nEND", "content/b.md": "Bee\n\n![[a]]"})
    assert words(built(folder)) == "Bee a"
    assert faults(folder) == [("left-out", "content/a.md"), ("left-out", "content/b.md")]


def test_notes_that_multiply_stop_at_the_limit(project):
    notes = {f"content/n{n}.md": f"![[n{n + 1}]]\n\n" * 20 for n in range(4)}
    page = "START\n\n![[n0]]\n\nEND"
    folder = project({**notes, "content/n4.md": "word " * 2000, "content/a.md": page})
    assert limits.EMBEDDED_TEXT / 2 < len(built(folder)) < 2 * limits.EMBEDDED_TEXT
    assert ("left-out", "content/a.md") in faults(folder)


def test_a_drawing_is_its_exported_picture(project):
    drawings = {f"content/art/{name}.excalidraw.md": "Data" for name in ("Cellar", "Loft")}
    page = "START\n\n![[Cellar.excalidraw|300]]\n\n![[Loft.excalidraw]]\n\nEND"
    folder = project(
        {**drawings, "content/art/Cellar.excalidraw.svg": PICTURE, "content/a.md": page}
    )
    assert 'src="art/Cellar.excalidraw.svg"' in built(folder)
    assert [each.name for each in (folder.root / "output/art").iterdir()] == [
        "Cellar.excalidraw.svg"
    ]
    assert ["has no picture" in each["message"] for each in folder.problems()] == [True]


def test_another_note_rolls_any_list_or_table_that_has_a_block_id(project):
    omens = (
        "START\n\n- Crow\n- Comet\n\n^signs\n\n| Row | a | b |\n|-|-|-|\n| x | Ash | Elm |\n"
        "| y | Oak | Yew |\n^grid\n\n| dice: 1d2 | Bird |\n|-|-|\n| 1 | Owl |\n| 2 | Jay |\n"
        "^birds\n\nEND"
    )
    calls = ("[[02 - Omens#^signs]]", "[[02 - Omens#^grid]]|xy", "[](02%20-%20Omens.md#^birds)")
    page = " ".join(f"`dice: {call}`" for call in calls)
    folder = project({"content/02 - Omens.md": omens, "content/a.md": f"START {page} END"})
    assert folder.problems() == []
    assert built(folder).count("data-roll=") == 3
    shown = built(folder, "02 - Omens.html")
    assert (shown.count("table framed"), "dice:" in shown) == (1, False)
    cells = open_project(folder.root).library.table("02-omens/grid-xy")
    assert [row.cells[0] for row in cells.rows] == ["Ash", "Elm", "Oak", "Yew"]


def test_columns_that_another_note_rolls_apart_are_reported(project):
    table = "| d2 | Start | End |\n|-|-|-|\n| 1 | Red | Cow |\n| 2 | Old | Axe |\n^inn"
    page = "`dice: [[b#^inn]]|Start` `dice: [[b#^inn]]|End`"
    folder = project({"content/a.md": page, "content/b.md": table})
    assert faults(folder) == [("guessed", "content/a.md")]
    (folder.root / "content/b.md").write_text(f"<!-- read: each -->\n\n{table}")
    assert faults(folder) == []


def test_docsifys_sidebar_gives_the_tree(project):
    sidebar = (
        "* [Home](/)\n* [Start](z)\n  * [More](b.md 'tip')\n* **The rules**\n"
        "  * [Why](/rules/y.md)\n  * [Ex](rules/x.md)\n* [Source](https://example.com)"
    )
    names = ("README", "a", "b", "z", "rules/x", "rules/y")
    pages = {f"content/{name}.md": "Text" for name in names}
    folder = project({**pages, "content/_sidebar.md": sidebar})
    assert tree(open_project(folder.root).catalog) == [
        *(("Start", ["More"]), ("The rules", ["Why", "Ex"]), "A")
    ]


@pytest.mark.parametrize(
    ("file", "settings"),
    [("_config.yml", "title: Old Fens\npermalink: pretty"), ("mkdocs.yml", "site_name: Old Fens")],
)
def test_an_old_site_keeps_its_title_and_addresses(project, file, settings):
    folder = project({file: settings, "wardenpress.yaml": "", "content/r/rest.md": "Sit"})
    output = folder.build("--no-pdf")
    assert "Old Fens" in (output / "r/rest.html").read_text()
    assert "../rest.html" in (output / "r/rest/index.html").read_text()
    (folder.root / file).write_text(settings.replace("Old", "New"))
    assert "New Fens" in (folder.build("--no-pdf") / "r/rest.html").read_text()
