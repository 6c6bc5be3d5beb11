import re

import pytest
from paper import Pdf, table
from support import Folder

CROSSED = "\n".join(
    [
        "| d6/d6 | 1 | 2 | 3 | 4 | 5 | 6 |",
        "|---|---|---|---|---|---|---|",
        *(f"| {d} | {' | '.join(f'Sign{d}{a}' for a in range(1, 7))} |" for d in range(1, 7)),
    ]
)
FILES = {
    "wardenpress.yaml": "papers: [a4]\nrule_sets:\n  fen: {title: Fen, mark_once: †}",
    "content/fen/index.md": f"# Fen\n\nSee ((smells)).\n\n## Signs\n\n{CROSSED}\n",
    "content/fen/rules.md": "# Rules\n\n## Camp\n\nEat.† Sleep.† A dagger (†) is a ruling.",
    "content/fen/warden.screen.yaml": """
        panels:
          - {title: People, blocks: [villager, rules.md#camp, tolls]}
          - {title: Places, blocks: [trades, index/signs]}
    """,
    "tables/fen/villager.yaml": """
        title: Villager
        fields:
          Name: ((names))
          Trade: ((trades))
        text: ((Name)) the ((Trade))
    """,
    "tables/fen/trades.yaml": "title: Trades\nhelper: true\nrows: [sexton, 'maker of ((tools))']",
    "tables/fen/tools.yaml": "title: Tools\nhelper: true\nrows: [spades, saws]",
    "tables/fen/smells.yaml": "title: Smells\nhelper: true\nrows: [peat, 'old ((fish))']",
    "tables/fen/fish.yaml": "title: Fish\nhelper: true\nrows: [pike, tench]",
    "tables/fen/spare.yaml": "title: Spare\nhelper: true\nrows: [unwanted, unasked]",
    "tables/fen/tolls.yaml": "title: Tolls\nrows: [a penny†, an eel†]",
    "tables/names.yaml": "title: Names\nrows: [Agnes, Bram]",
}


@pytest.fixture(scope="module")
def output(tmp_path_factory, pdfs):
    return Folder(tmp_path_factory.mktemp("fen")).write(FILES).build()


@pytest.fixture(scope="module")
def panels(output):
    return Pdf(output / "print/fen-warden-screen-a4.pdf").texts


def test_a_booklets_recipe_gives_the_page_of_each_table(output):
    pages = Pdf(output / "print/fen-booklet-a5.pdf").texts
    steps = r"1\. Name Roll on Names \(p\. (\d+) ?\) 2\. Trade Roll on Trades \(p\. (\d+) ?\)"
    names, trades = map(int, re.search(steps, " ".join(pages)).groups())
    assert "Agnes" in pages[names - 1]
    assert "sexton" in pages[trades - 1]


def test_a_booklet_has_only_the_helper_tables_that_something_leads_to(output):
    pages = Pdf(output / "print/fen-booklet-a5.pdf").texts
    assert all(word in " ".join(pages) for word in ("spades", "peat", "tench"))
    assert "unwanted" not in " ".join(pages)
    index = " ".join(pages).rpartition("Index of tables")[2]
    assert "Villager" in index
    assert "Tools" not in index


def test_a_screen_gains_the_tables_that_its_recipe_rolls(panels):
    assert "1. Name Roll on Names 2. Trade Roll on Trades (panel 2)" in panels[0]
    assert "Agnes" in panels[0]
    assert "spades" in panels[0]
    assert "sexton" not in panels[0]


def test_a_screen_without_room_for_them_says_so(project, pdfs):
    long = table("Names", [f"Name{n} " + "of the far fens " * 9 for n in range(300)])
    screen = {"content/w.screen.yaml": "panels:\n  - {title: A, blocks: [villager]}"}
    files = {"tables/names.yaml": long, "tables/villager.yaml": "fields: {Name: ((names))}"}
    result = project(files | screen | {"wardenpress.yaml": "papers: [a4]"}).run("build")
    assert result.exit_code == 0
    assert "no room for what its generators roll: 'names'" in " ".join(result.output.split())


def test_a_crossed_table_stays_a_grid(panels):
    assert "3 Sign31 Sign32 Sign33 Sign34 Sign35 Sign36 4 Sign41" in panels[1]


def test_a_recurring_mark_moves_to_the_blocks_title(panels):
    assert "Camp† Eat. Sleep. A dagger (†) is a ruling." in panels[0]
    assert "Tolls†" in panels[0]
    assert panels[0].count("†") == 3


def test_the_site_shows_the_recipe_without_scripts(output):
    page = (output / "all-tables/fen/villager.html").read_text()
    assert re.findall(r'"step">(\d)\.</span> ([\w ]+)', page) == [
        ("1", "Name"),
        ("2", "Trade"),
        ("3", "Read out"),
    ]
