"""Ordinary ways to write a page that must be followed, or else warned of."""

import pytest
from pages.reading import html_of

from wardenpress.read.grid.dice_in_words import with_notation
from wardenpress.read.page.file import read_page


def table(head, last, first=1):
    rows = "".join(f"| {total} | Omen {'x' * total} |\n" for total in range(first, last + 1))
    return f"| {head} | Result |\n|-|-|\n{rows}"


def read(text, file="content/p.md"):
    source = read_page(file, text)
    return [each.roll for each in source.tables], [p.message for p in source.summary.problems]


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("two six-sided dice", "2d6"),
        ("A twenty sided die", "d20"),
        ("three 8-sided dice", "3d8"),
        ("a pair of d6s", "2d6"),
        ("2 x d6", "2d6"),
        ("percentile dice", "d100"),
        ("zwei sechsseitige Würfel", "2d6"),
        ("deux dés à six faces", "2d6"),
        ("un dado de veinte caras", "d20"),
        ("Level 2 d6 Encounters", "Level 2 d6 Encounters"),
        ("a six-sided tower", "a six-sided tower"),
        ("on 1-2 d6 rats", "on 1-2 d6 rats"),
    ],
)
def test_dice_in_words(typed, notation):
    assert with_notation(typed) == notation


@pytest.mark.parametrize(
    ("page", "roll"),
    [
        (f"Roll two six-sided dice.\n\n{table('2d6', 12, 2)}", "2d6"),
        (f"Roll two dice and add them.\n\n{table('2d4', 8, 2)}", "2d4"),
        (f"Roll 2 d6.\n\n{table('Roll', 12, 2)}", "2d6"),
        (f"Throw a pair of d6s and use the worst.\n\n{table('d6', 6)}", "2d6kl1"),
        (table("d6 (roll twice, take lowest)", 6), "2d6kl1"),
        ("Roll a four-sided die:\n\n1. Ash\n2. Bay\n3. Box\n4. Elm", "d4"),
    ],
)
def test_rolled_as_the_text_says(page, roll):
    assert read(page) == ([roll], [])


PAIRS = "| d2 | Start | End |\n|-|-|-|\n| 1 | Oak | ford |\n| 2 | Ash | ham |"


@pytest.mark.parametrize(
    ("page", "said"),
    [
        (f"Roll two six-sided dice.\n\n{table('d12', 12)}", "says 2d6"),
        (f"Roll two dice and add them.\n\n{table('d12', 12)}", "two dice"),
        (f"Roll a d6; on a 6, roll again and add.\n\n{table('d6', 6)}", "roll again and add"),
        (f"Roll 2d6 and take the lower.\n\nIt is wet.\n\nIt is wide.\n\n{table('d6', 6)}", "kl1"),
        (table("d6 (advantage)", 6), "advantage"),
        (f"Mix and match.\n\n{PAIRS}", "Mix and match"),
        (f"Use the column for your level.\n\n{PAIRS}", "Use the column"),
        (f"<!-- roll 2d6kl1 -->\n{table('d6', 6)}", "colon"),
        ("| 2d6 | Sky |\n|-|-|\n| Doubles | Storm |\n| 2-6 | Rain |\n| 7-12 | Sun |", "Doubles"),
        ('| d2 | Sky |\n|-|-|\n| 1 | Rain |\n| 2 | " |', "ditto"),
    ],
)
def test_a_doubt_is_said(page, said):
    [message] = read(page)[1]
    assert said in message


@pytest.mark.parametrize(
    "rows",
    [
        "**1-2** Rain\n\n**3-5** Sun\n\n**6** Fog",
        "```\n1-2  Rain\n3-6  Sun\n```",
        "| d6 | Sky |\n\n|-|-|\n\n| 1-2 | Rain |\n\n| 3-6 | Sun |",
        "+-----+------+\n| 1-2 | Rain |\n+-----+------+\n| 3-6 | Sun  |\n+-----+------+",
        "1. Rain\n2-3. Sun\n4. Fog\n5-6. Hail",
        "1. Rain\n3. Sun\n6. Fog",
        "| d6 | Sky |\n|-|-|\n| Odd | Rain |\n| Even | Sun |",
        "| Chance | Sky |\n|-|-|\n| 60% | Rain |\n| 40% | Sun |",
    ],
)
def test_a_table_without_a_roller_is_reported_until_that_is_settled(rows):
    rolls, messages = read(f"## Sky (d6)\n\n{rows}")
    assert (rolls, len(messages)) == ([], 1)
    assert read(f"## Sky (d6)\n\n<!-- roll: off -->\n{rows}") == ([], [])


@pytest.mark.parametrize(
    "page",
    [
        "It does d4 damage.\n\n**1.** Aim\n\n**2.** Draw\n\n**3.** Loose\n\n**4.** Run",
        "Write a d6 table so:\n\n```markdown\n| 1-2 | Rain |\n| 3-6 | Sun |\n```",
        "| d8 | d10 |\n|-|-|\n| Sword | Axe |",
        "| Guild | Discount |\n|-|-|\n| Smiths | 10% |\n| Dyers | 25% |",
    ],
)
def test_look_alikes_are_left_alone(page):
    assert read(page) == ([], [])


@pytest.mark.parametrize(
    "hidden",
    [
        "<!— SECRET —>",
        "<!– SECRET –>",
        "<! -- SECRET -->",
        '<span style="DISPLAY : NONE">SECRET</span>',
        '<span style = "display:none">SECRET</span>',
        "<span style=display:none>SECRET</span>",
        "<span style=\"font-family: 'Ink'; display: none\">SECRET</span>",
        "<details open hidden>SECRET</details>",
        "<div markdown hidden data-gm>SECRET</div>",
    ],
)
def test_other_spellings_of_a_comment_are_hidden(hidden):
    html = html_of(f"Before\n\n{hidden}\n\nAfter <a hidden door>")
    assert "SECRET" not in html
    assert all(word in html for word in ("Before", "After", "hidden door"))


def test_front_matter_between_a_phones_dashes_makes_a_draft():
    assert read_page("content/p.md", "—\ndraft: true\n—\nPlot").summary.is_draft
    assert "Warden: hello" in html_of("—\nWarden: hello\n—\nPlot")


def test_the_settings_of_a_plug_ins_tag_are_not_shown():
    html = html_of('---\ntitle: A\n---\n{% hint style="info" %}\nRest.\n{% endhint %}')
    assert "Rest." in html
    assert "info" not in html


def test_a_misnamed_map_is_reported_and_not_published(project):
    folder = project({"content/fens-map.yaml": "title: Fens\ngrid: P"})
    assert [(each["code"], each["severity"]) for each in folder.problems()] == [
        ("ignored-file", "warning")
    ]
    folder.write({"content/index.md": "[The map](fens-map.yaml)"})
    assert not (folder.build("--no-pdf") / "fens-map.yaml").exists()
