"""A table recognised in a page is a table like any other."""

import re

import pytest
from pages.reading import html_of
from support import REPOSITORY

PAGE = """
    # Wilds
    ## Trees (d4)

    | | | | |
    |-|-|-|-|
    | 1 | Ash | 3 | Elm |
    | 2 | Bay | 4 | Fir |

    ## Spring
    ### Sky
    | d2 | Sky |
    |-|-|
    | 1 | Rain on ((wilds/trees)) |
    | 2 | Rain on Ash |
    ### Sky
    | d2 | Wind |
    |-|-|
    | 1 | Calm |
    | 2 | Gale |

    <!-- id: finds, title: Lucky finds -->
    | d6 | Find |
    |-|-|
    | 1-2 | Dust |
    | 4-6 | Gold |
"""


def test_it_is_listed_checked_and_rolled(project):
    folder = project({"content/wilds.md": PAGE})
    report = folder.json("check")
    assert {each["id"]: (each["line"], each["roll"]) for each in report["tables"]} == {
        "wilds/trees": (4, "d4"),
        "wilds/sky": (11, "d2"),
        "wilds/sky-wind": (16, "d2"),
        "finds": (22, "d6"),
    }
    assert [(each["code"], each["severity"]) for each in report["problems"]] == [("gap", "warning")]
    rolls = folder.json("roll", "wilds/sky", "-n", 50, "--seed", 1)["rolls"]
    assert {each["text"] for each in rolls} == {
        f"Rain on {t}" for t in ("Ash", "Bay", "Elm", "Fir")
    }


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: text.replace("d4", "D4").replace("|\n", "|  \n").encode("cp1252"),
    ],
)
def test_however_it_was_saved(project, save):
    text = "---\ntitle: Météo\n---\n| d4 | Ciel |\n|-|-|\n| 1–3 | Dégagé |\n| 4 | Orage |\n"
    odds = project({"content/a.md": save(text)}).json("odds", "a/météo")
    assert [row["chance"] for row in odds["rows"]] == ["3/4", "1/4"]


def test_a_clash_with_a_table_file_does_not_stop_the_build(project):
    folder = project({"content/wilds.md": PAGE, "tables/wilds/trees.yaml": "rows: [Oak, Yew]"})
    assert "duplicate-id" in [each["code"] for each in folder.problems()]
    assert (folder.build("--no-pdf") / "wilds.html").exists()


def test_a_roll_lights_its_cells_in_the_layout_as_written(project, tab):
    tab.goto((project({"content/wilds.md": PAGE}).build("--no-pdf") / "wilds.html").as_uri())
    assert tab.locator("table").first.locator("tr").first.inner_text().split() == [
        "1",
        "Ash",
        "3",
        "Elm",
    ]
    tab.get_by_role("button", name="Roll Trees").first.click()
    lit = tab.locator("td.lit")
    lit.first.wait_for()
    number, tree = lit.all_inner_texts()
    assert tree == ["Ash", "Bay", "Elm", "Fir"][int(number) - 1]
    assert tab.get_by_role("status").filter(has_text=tree).count() == 1


def test_the_manual_s_examples(project):
    manual = (REPOSITORY / "docs" / "pages.md").read_text(encoding="utf-8")
    camp, moods, callouts = re.findall(r"(?s)```markdown\n(.*?)```", manual)
    report = project({"content/camp.md": camp, "content/peak.md": moods}).json("check")
    assert [each["id"] for each in report["tables"]] == ["camp/night", "moods"]
    assert report["problems"] == []
    boxes = html_of(callouts).split("</div>")
    assert boxes[0] == boxes[1] == boxes[2] != ""
