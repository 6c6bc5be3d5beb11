"""A seed gives the same rolls in the browser as on the command line."""

import json

import pytest

from wardenpress.dice import DiceError, SeededRandom, odds_of, parse_dice
from wardenpress.pipeline.project import open_project
from wardenpress.roll import Roller
from wardenpress.web.data.tables import dice_data, reachable_data

ROLL = """([tables, requests]) => requests.map((request) => {
    const byId = new Map(tables.map((t) => [t.id, t]));
    const roller = new Roller(byId, new SeededRandom(request.seed));
    return Array.from({length: 40}, () => resultText(roller.roll(request)));
})"""
HARD_TABLES = """
    id: rare
    roll: 30d6
    unique: true
    rows: {30-40: Low, 41-170: Usual, 171-180: High}
    ---
    id: heavy
    roll: weighted
    unique: true
    rows: {Common: 99999, Rare: 1, Rarer: 1}
    ---
    id: constructor
    roll: 4d6kh3
    modifier: [-3, 3]
    clamp: true
    rows: {3-9: "((2d20kl1)) and ((rare))", 10-17: "**((d666))** ((fork))", 18: ((constructor))}
    ---
    id: fork
    choice: Straße
    rows: {Left: ((heavy)), Right: "((pairs)) or ((pairs.B))"}
    ---
    id: pairs
    roll: d10
    zero_based: true
    read: each
    unique: true
    columns: [A, B]
    rows: {0-4: [x, ""], 5-9: [((3d6x10)), z]}
"""
DICE = ["d6", "D%", "d1", "2d6+1", "d66", "2d666", "4d6kh3", "5d8kl2-d4", "3d6 × 1,000", "−d4+2x3"]
NOT_DICE = ["", "7", "d", "0d6", "d0", "2d6 3", "2d6+", "3d6kh4", "2d66kh1", "d6x0", "goblin"]
TOO_LARGE = ["201d6", "d1000001", "d6+1234567890", "200d1000", "d1000x9999999", "99d99kh50"]


def assert_same_rolls(tab, root):
    project = open_project(root)
    tables = [project.library.table(t.id) for t in project.catalog.tables() if t.roll or t.choice]
    last_options = {t.choice.casefold(): t.options[-1] for t in tables if t.choice}
    requests, expected = [], []
    for table in tables:
        ways = [{}, {"modifier": table.modifier[0]}, *({"variant": v.name} for v in table.variants)]
        for number, way in enumerate([*ways, *({"column": name} for name in table.columns)]):
            seed, choices = f"é{table.id}{number}", last_options if number % 2 else {}
            requests.append({"table": table.id, "seed": seed, "choices": choices, **way})
            roller = Roller(project.library, SeededRandom(seed), choices)
            expected.append([roller.roll(table, **way).text for _ in range(40)])
    data = reachable_data(project.library, (table.id for table in tables))
    assert tables
    assert (
        tab.evaluate(f"(text) => ({ROLL})(JSON.parse(text))", json.dumps([data, requests]))
        == expected
    )


def test_every_shipped_table(disk_reader, shipped):
    assert_same_rolls(disk_reader.tab, shipped.root)


def test_every_kind_of_table(disk_reader, game, project):
    assert_same_rolls(disk_reader.tab, game.root)
    assert_same_rolls(disk_reader.tab, project({"tables/t.yaml": HARD_TABLES}).root)


def test_a_seed_in_the_address_or_the_log_lasts_across_pages(reader, game):
    rolls = game.json("roll", "marsh/encounters", "--seed", "fen", "-n", 4)["rolls"]
    expected = [roll["text"] for roll in rolls]
    reader.open("marsh/deep/travel.html?seed=fen")
    first = [reader.roll("Encounters") for _ in range(3)]
    assert [*first, reader.open().roll("Encounters")] == expected
    reader.button("Log").click()
    reader.log.get_by_label("Seed").press("Enter")
    reader.button("Close").click()
    assert [reader.roll("Encounters") for _ in range(4)] == expected


def test_dice_are_read_thrown_and_weighed_alike(disk_reader):
    for text in DICE:
        dice, chance = parse_dice(text), SeededRandom("7")
        read, totals, below = disk_reader.tab.evaluate(
            """(text) => {
                const [dice, chance] = [parseDice(text), new SeededRandom("7")];
                const totals = Array.from({length: 30}, () => chance.throw(dice).total);
                return [dice, totals, oddsOf(dice).below.map(Number)];
            }""",
            text,
        )
        assert read == json.loads(json.dumps(dice_data(dice)))
        assert totals == [chance.throw(dice).total for _ in range(30)]
        assert below == list(odds_of(dice).below)


def test_the_same_dice_are_refused(disk_reader):
    attempt = (
        "(text) => { try { return parseDice(text) ?? 'bad-dice' } catch { return 'too-large' } }"
    )
    for text in (*NOT_DICE, *TOO_LARGE):
        with pytest.raises(DiceError) as refused:
            parse_dice(text)
        assert disk_reader.tab.evaluate(attempt, text) == refused.value.code, text


def test_unseeded_rolls_differ_and_no_face_is_favoured(disk_reader):
    counts, first, second = disk_reader.tab.evaluate("""() => {
        const [chance, counts] = [new SeededRandom("fair"), Array(6).fill(0)];
        for (let n = 0; n < 60000; n++) counts[chance.face(6)]++;
        return [counts, new SeededRandom().state, new SeededRandom().state];
    }""")
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts) < 20.5
    assert first != second
