import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

FILES = {
    "content/index.md": "# People\n\n![[villager]]",
    "content/rules.md": "# Rules\n\nMeet ((pair)).",
    "tables/people.yaml": """
        id: villager
        fields:
          Name: ((names))
          Trade: ((trades.Job as job))
          Gear: ((job.Gear))
          Coins: ((d1000))
        text: ((Name)), a(n) ((Trade)) with ((Gear)).
        ---
        id: pair
        fields: {One: ((d1)), Two: ((2d1))}
        ---
        id: names
        helper: true
        choice: land
        columns: [Fen, Hill]
        rows: [[Agnes, Ulf], [Bram, Una]]
        ---
        id: trades
        columns: [Job, Gear]
        rows: [[embalmer, a saw], [sexton, a spade]]
    """,
}


@pytest.fixture
def card(project, visit, host):
    reader = visit(host(project(FILES).build("--no-pdf"))).open("index.html?seed=fen")
    reader.tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    return reader


def press(card, name):
    card.button(name).click()
    return fields(card)


def fields(card):
    card.tab.evaluate("new Promise(wardenpress.bundles.site.inTurn)")
    return tuple(card.tab.locator(".value").all_text_contents())


def copied(card, button):
    card.button(button).click()
    expect(card.status).to_contain_text("Copied")
    return card.tab.evaluate("navigator.clipboard.readText()")


def test_locked_fields_stay_and_what_depends_on_a_field_follows_it(card):
    name, _, _, coins = press(card, "Roll Villager")
    assert {press(card, "Reroll Trade") for _ in range(8)} == {
        (name, "embalmer", "a saw", coins),
        (name, "sexton", "a spade", coins),
    }
    press(card, "Lock Coins")
    press(card, "Roll ten of Villager")
    expect(card.tab.locator(".batch li")).to_have_count(10)
    assert copied(card, "Copy as text").count(f"Coins: {coins}\n") == 10
    assert Axe().run(card.tab).response["violations"] == []


def test_a_result_is_copied_and_its_address_reproduces_it_for_anyone(card):
    card.tab.get_by_label("Land").select_option("Hill")
    rolled = press(card, "Roll Villager")
    assert f"### Villager\n\n- **Name:** {rolled[0]}\n" in copied(card, "Copy as Markdown")
    address = card.tab.url.replace("?seed=fen", "")
    card.tab.evaluate("localStorage.clear()")
    card.tab.goto(address)
    assert fields(card) == rolled
    expect(card.status).to_be_empty()
    card.tab.goto(address.replace("&check=", "&check=0"))
    expect(card.status).to_contain_text("may not be the result")


def test_other_pages_roll_a_generator_without_its_card_and_list_no_helper(card):
    assert card.open("rules.html").roll("Pair") == "One: 1; Two: 2"
    assert "generator." not in card.tab.content()
    listed = card.open("all-tables.html").tab.locator(".table-list")
    expect(listed.get_by_role("link")).to_have_text(["Pair", "Trades", "Villager"])
    expect(listed).to_contain_text("Generator")
    card.searchbox.fill("agnes")
    expect(card.found).to_contain_text("Nothing found")


def test_locks_outlast_a_reload_and_back(card):
    coins = press(card, "Roll Villager")[3]
    press(card, "Lock Coins")
    card.tab.reload()
    expect(card.button("Lock Coins")).to_have_attribute("aria-pressed", "true")
    assert press(card, "Roll Villager")[3] == coins
    card.open("rules.html")
    card.tab.go_back()
    expect(card.button("Lock Coins")).to_have_attribute("aria-pressed", "true")
    press(card, "Lock Coins")
    card.tab.reload()
    expect(card.tab.locator(".value").last).to_have_text(coins)
    expect(card.button("Lock Coins")).to_have_attribute("aria-pressed", "false")
