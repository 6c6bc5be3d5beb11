"""A seed gives the same rolls in the browser as on the command line."""

import json

import pytest
from support import expose_exports

from wardenpress.dice import DiceError, SeededRandom, odds_of, parse_dice
from wardenpress.web.data.tables import dice_data

DICE = ["d6", "D%", "d1", "2d6+1", "d66", "2d666", "4d6kh3", "5d8kl2-d4", "3d6 × 1,000", "−d4+2x3"]
DICE += ["4dF", "dF+1", "d2!", "3d4!kl2", "4d6dl1", "4d6dh", "2d6r1", "4d6r6dl1", "5d6>=5"]
DICE += ["3d6r1kh2 ≥ 4", "4dFr0>=0"]
NOT_DICE = ["d1!", "dF!", "d66!", "d6r7", "2d6>=1", "2d6>=7", "2d6dl2", "2d6dl0", "2d6!>=5"]
NOT_DICE += ["", "7", "d", "0d6", "d0", "2d6 3", "2d6+", "3d6kh4", "2d66kh1", "d6x0", "goblin"]
TOO_LARGE = [
    "99d20!",
    "d9999r1",
    "201d6",
    "d1000001",
    "d6+1234567890",
    "200d1000",
    "d1000x9999999",
    "99d99kh50",
]


def test_a_seed_in_the_address_or_the_log_lasts_across_pages(reader, game):
    rolls = game.json("roll", "marsh/encounters", "--seed", "fen", "-n", 4)["rolls"]
    expected = [roll["text"] for roll in rolls]
    reader.open("marsh/deep/travel.html?seed=fen")
    first = [reader.roll("Encounters") for _ in range(3)]
    assert [*first, reader.open().roll("Encounters")] == expected
    reader.button("Log").click()
    reader.log.get_by_label("Replay code").press("Enter")
    reader.button("Close").click()
    assert [reader.roll("Encounters") for _ in range(4)] == expected


@pytest.mark.parametrize("embeds", ["", "![[bonus]]\n\n![[gear]]"])
def test_a_roll_reads_tables_that_have_no_dice(project, visit, embeds):
    files = {
        "content/index.md": f"![[hero]]\n\n{embeds}",
        "tables/hero.yaml": "rows: ['((3d1 as n)) ((bonus at n)), ((trades as t)) ((gear at t))']",
        "tables/bonus.yaml": "rows: {8 or less: weak, 9+: strong}",
        "tables/trades.yaml": "rows: [Sexton]",
        "tables/gear.yaml": "rows: {Sexton: spade, Cook: ladle}",
    }
    reader = visit(f"{project(files).build('--no-pdf').as_uri()}/").open("index.html")
    assert reader.roll("Hero") == "3 weak, Sexton spade"


def test_dice_are_read_thrown_and_weighed_alike(disk_reader):
    for text in DICE:
        dice, chance = parse_dice(text), SeededRandom("7")
        read, totals, below = expose_exports(disk_reader.tab).evaluate(
            """(text) => {
                const [dice, chance] = [parseDice(text), new SeededRandom("7")];
                const totals = Array.from({length: 30}, () => chance.throw(dice).total);
                return [dice, totals, oddsOf(dice).below.map(String)];
            }""",
            text,
        )
        assert read == json.loads(json.dumps(dice_data(dice)))
        assert totals == [chance.throw(dice).total for _ in range(30)]
        assert below == list(map(str, odds_of(dice).below))


def test_the_same_dice_are_refused(disk_reader):
    attempt = (
        "(text) => { try { return parseDice(text) ?? 'bad-dice' } catch { return 'too-large' } }"
    )
    for text in (*NOT_DICE, *TOO_LARGE):
        with pytest.raises(DiceError) as refused:
            parse_dice(text)
        assert expose_exports(disk_reader.tab).evaluate(attempt, text) == refused.value.code, text


def test_unseeded_rolls_differ_and_no_face_is_favoured(disk_reader):
    counts, first, second = expose_exports(disk_reader.tab).evaluate("""() => {
        const [chance, counts] = [new SeededRandom("fair"), Array(6).fill(0)];
        for (let n = 0; n < 60000; n++) counts[chance.face(6)]++;
        return [counts, new SeededRandom().state, new SeededRandom().state];
    }""")
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts) < 20.5
    assert first != second
