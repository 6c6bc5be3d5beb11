"""Decks and the rarer dice on the site: drawn, typed, shuffled and undone."""

import pytest
from playwright.sync_api import expect
from support import Folder

GAME = {
    "content/index.md": """
        ![[omens]]

        ![[tarot]]

        ![[luck]]

        ![[sides]]

        ![[dice/fate]]

        ![[dice/burst]]

        ![[dice/pool]]

        ## Purse

        | d2 | Copper | Gold |
        | -- | ------ | ---- |
        | 1  | 30     | –    |
        | 2  | –      | 4    |
    """,
    "tables/omens.yaml": "roll: cards\nrows: {A-10: Calm, J-K: Foe}",
    "tables/tarot.yaml": "roll: tarot\nrows: {Minor arcana: Small, Major arcana: Great}",
    "tables/luck.yaml": """
        roll: cards+jokers
        rows:
          A-10: Nothing happens
          J-K of Hearts, J-K of Diamonds, Black J-K: Somebody unexpected
          Joker: Doom
    """,
    "tables/sides.yaml": "roll: cards+jokers\nrows: {A-K: Calm, Red Joker: Luck, Black Joker: Woe}",
    "tables/dice/fate.yaml": "roll: 4dF\nrows: {0 or less: Poor, 1+: Fair}",
    "tables/dice/burst.yaml": "roll: d6!\nrows: {1-5: Dull, 7+: Loud}",
    "tables/dice/pool.yaml": "roll: 3d6>=5\nrows: {0: Miss, 1+: Hit}",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("decks")).write(GAME).build("--no-pdf", "--strict")


@pytest.fixture
def reader(visit, site):
    return visit(f"{site.as_uri()}/").open("index.html")


def draw(reader, title, typed):
    reader.tab.get_by_label(f"Your card for {title}").fill(typed)
    reader.button(f"Draw {title}").click()


def test_cards_stay_out_until_they_are_put_back(reader):
    omens = reader.table("Omens")
    draw(reader, "Omens", "qh")
    expect(reader.status).to_contain_text("Queen of Hearts Foe")
    expect(omens).to_contain_text("51 of 52 cards left")
    reader.button("Odds for Omens").click()
    expect(omens.locator("tbody .chances small")).to_have_text(["40 of 51 cards", "11 of 51 cards"])
    draw(reader, "Omens", "Q♥")
    expect(reader.status).to_contain_text("Queen of Hearts is already drawn")

    reader.tab.locator(".log-button").click()
    reader.button("Reroll Omens").click()
    expect(reader.status).to_contain_text("Omens")
    expect(omens).to_contain_text("51 of 52 cards left")
    for name, left in (("Shuffle Omens", 52), ("Undo", 51), ("Undo", 51), ("Undo", 52)):
        reader.button(name).click()
        expect(omens).to_contain_text(f"{left} of 52 cards left")


def test_cards_are_typed_in_many_ways(reader):
    for title, typed, said in (
        ("Omens", "10s", "10 of Spades Calm"),
        ("Omens", "Ace of clubs ", "Ace of Clubs Calm"),
        ("Omens", "1 ♦️", "Ace of Diamonds Calm"),
        ("Omens", "queen", "several cards, such as Queen of Clubs"),
        ("Omens", "tower", "not in this deck"),
        ("Tarot", "tower", "The Tower Great"),
        ("Tarot", "kw", "King of Wands Small"),
        ("Tarot", "kn cups", "Knight of Cups Small"),
    ):
        draw(reader, title, typed)
        expect(reader.status).to_contain_text(said)


def test_a_joker_needs_its_colour_only_where_that_decides_the_row(reader):
    for title, said in (
        ("Luck", "Red Joker Doom"),
        ("Luck", "Black Joker Doom"),
        ("Luck", "already drawn"),
        ("Sides", "several cards"),
    ):
        draw(reader, title, "joker")
        expect(reader.status).to_contain_text(said)


def test_on_a_phone_long_names_of_cards_leave_room_for_the_result(reader):
    reader.tab.set_viewport_size({"width": 360, "height": 740})
    reader.button("Odds for Luck").click()
    expect(reader.table("Luck").locator("th.chances")).to_be_visible()
    assert reader.table("Luck").locator(".rows").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_the_rarer_dice_are_typed_as_they_fall(reader):
    for title, typed, said in (
        ("Fate", "+ − 0 +", "→ 1 Fair"),
        ("Fate", "—0+", "→ -1 Poor"),
        ("Fate", "+2", "→ 2 Fair"),
        ("Fate", "++", "cannot roll"),
        ("Burst", "6+6+2", "→ 14 Loud"),
        ("Burst", "9", "→ 9 Loud"),
        ("Burst", "6 6", "cannot roll"),
        ("Pool", "5 6 1", "→ 2 Hit"),
        ("Pool", "0", "→ 0 Miss"),
    ):
        reader.roll(title, typed)
        expect(reader.status).to_contain_text(said)
        # A number pad has no plus, minus or space.
        expect(reader.tab.get_by_label(f"Your dice for {title}")).to_have_attribute(
            "inputmode", "text"
        )


def test_a_sparse_row_names_its_column(reader):
    assert reader.roll("Purse", 2) == "Gold: 4"


def test_cards_are_shown_and_typed_in_the_projects_language(project, visit):
    strings = "{card.of: '{suit}-{rank}', card.queen: Dame, card.hearts: Herz, card.black: Schwarz}"
    rows = "{Queen of Hearts: Love, A-J of Hearts: Luck, K♥: Gold, 'Diamonds, Black': Rain}"
    files = {
        "wardenpress.yaml": f"strings: {strings}",
        "content/index.md": "![[fate]]",
        "tables/fate.yaml": f"roll: cards\nrows: {rows}",
    }
    reader = visit(f"{project(files).build('--no-pdf').as_uri()}/").open("index.html")
    labels = ["Herz-Dame", "Herz-A-J", "Herz-K", "Diamonds, Schwarz"]
    expect(reader.tab.locator("tbody th")).to_have_text(labels)
    for typed, shown in (("herz dame", "Herz-Dame"), ("7♥", "Herz-7"), ("qh", "Dame is already")):
        reader.tab.get_by_label("Your card for Fate").fill(typed)
        reader.button("Draw Fate").click()
        expect(reader.status).to_contain_text(shown)
