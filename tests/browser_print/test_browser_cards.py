"""Lists and cards, printed from Chromium and read back."""

import re

import pytest
from entries_sample import BESTIARY


@pytest.fixture
def game(project):
    rows = "".join(f"  - [Beast {n}, {n}, 'Bites <b> for ((1d6))']\n" for n in range(1, 13))
    return project(
        {
            "wardenpress.yaml": "title: Fen\ncredit: By the fen folk\n",
            "content/index.md": "# Fen\n",
            "tables/beasts.yaml": f"title: Beasts\ncolumns: [Name, HP, Attack]\nrows:\n{rows}",
            "tables/saga.yaml": f"title: Saga\nrows:\n  - {'very long ' * 400}\n",
        }
    )


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_a_table_prints_as_a_list_and_as_cards(printer, game, paper, size):
    tab = printer.tab
    tab.goto(f"{game.build('--no-pdf').as_uri()}/all-tables/beasts.html")
    tab.get_by_role("button", name="More for Beasts").click()
    tab.get_by_role("link", name="Print Beasts as a list or as cards").click()
    tab.get_by_label("Paper").select_option(paper)
    for label, value in (("Replay code", "42"), ("How many", "40")):
        tab.get_by_label(label, exact=True).fill(value)
        tab.keyboard.press("Enter")
    listed = printer.pdf()
    rolled = game.run("roll", "beasts", "--seed", "42", "-n", "40").stdout
    found = re.findall(r"(Beast \d+) — (\d+) — (Bites <b> for \d)", rolled)
    wanted = ["{} Name {} HP {} Attack {}".format(n, *each) for n, each in enumerate(found, 1)]
    assert len(wanted) == 40
    assert listed.lacks(wanted) == []
    assert listed.millimetres == [size, size]
    assert all("By the fen folk" in text for text in listed.texts)

    tab.get_by_label("Print as").select_option("rows")
    cards = printer.pdf()
    assert {tuple(sorted(each)) for each in cards.millimetres} == {size}
    assert len(cards.texts) == 2
    assert cards.lacks(f"Beast {n} HP {n}" for n in range(1, 13)) == []
    printer.assert_usable_on_a_phone()


def test_what_cannot_be_printed_is_explained(printer, game):
    site = game.build("--no-pdf")
    address = "print-table.html#table=saga&home=all-tables/saga.html&as=cards&size=mini"
    assert "does not fit a card" in printer.open(site, address).status
    assert printer.tab.is_disabled("#print")
    assert "No table is chosen" in printer.open(site, "print-table.html#table=gone").status


def test_creatures_have_their_boxes_and_rolls_read_as_words(printer, project):
    night = "rows: ['3 [[Marsh ghoul|ghouls]], with ((2 x loot as haul))']"
    files = {"bestiary": BESTIARY, "night": night, "loot": "rows: [tin]"}
    site = project({f"tables/{k}.yaml": v for k, v in files.items()}).build("--no-pdf")

    def printed(table, form):
        address = f"print-table.html#table={table}&home=all-tables/{table}.html&as={form}&rolls=1"
        pdf = printer.open(site, address).pdf()
        groups = printer.tab.locator(".tally-boxes").all()
        return pdf, [each.locator("i:not(.written)").count() for each in groups]

    assert printed("bestiary", "rows")[1] == [6, 0, 12]
    for form in ("cards", "list"):
        pdf, boxes = printed("night", form)
        assert not pdf.lacks(["6 HP, 1 Armour, claws (d6)"])
        assert boxes == [6, 6, 6]
    assert not printed("night", "rows")[0].lacks(["with [2 rolls on Loot]"])
