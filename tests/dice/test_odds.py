from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardenpress.dice import DiceError, SeededRandom, odds_of, parse_dice


def chances(text, zero_based=False):
    odds = odds_of(parse_dice(text, zero_based))
    return {total: Fraction(ways, odds.ways) for total, ways in odds.weights().items()}


@st.composite
def terms(draw):
    """A term's text, and every equally likely value of it."""
    number, sides = draw(st.integers(1, 4)), draw(st.integers(1, 5))
    end, keep = draw(st.sampled_from(["", "kh", "kl"])), draw(st.integers(1, number))
    sign, times = draw(st.sampled_from("+-")), draw(st.sampled_from([1, 1, 3, 10]))
    reroll = draw(st.integers(0, sides)) if number < 3 else 0
    target = draw(st.sampled_from([0, 0, *range(2, sides + 1)]))
    text = f"{sign}{number}d{sides}{f'r{reroll}' * bool(reroll)}{end and f'{end}{keep}'}"
    text += f">={target}" * bool(target) + f"x{times}" * (times > 1)
    die = range(1, sides + 1)
    if reroll:
        die = [second if first == reroll else first for first, second in product(die, die)]
    throws = product(die, repeat=number)
    kept = (sorted(faces, reverse=end == "kh")[: keep if end else None] for faces in throws)
    counted = (sum(face >= target if target else face for face in faces) for faces in kept)
    return text, Counter(int(f"{sign}{times}") * value for value in counted)


@given(st.lists(terms(), min_size=1, max_size=3), st.integers(-5, 5))
def test_odds_equal_brute_force(parts, constant):
    ways = Counter({constant: 1})
    for _, values in parts:
        pairs, ways = product(ways.items(), values.items()), Counter()
        for (a, m), (b, n) in pairs:
            ways[a + b] += m * n
    text = "".join(text for text, _ in parts) + f"{constant:+}"
    assert chances(text) == {total: Fraction(n, ways.total()) for total, n in ways.items()}
    assert SeededRandom(text).throw(parse_dice(text)).total in ways


d = icepool.d
ORACLE = {
    "d6": d(6),
    "2D6": 2 @ d(6),
    "1d4 + 2": d(4) + 2,
    "2d6−1d4": 2 @ d(6) - d(4),
    "d%": d(100),
    "d66": d(6) * 10 + d(6),
    "d666": d(6) * 100 + d(6) * 10 + d(6),
    "4d6kh3": d(6).highest(4, 3),
    "2d20kl1": d(20).lowest(2, 1),
    "12d10kl5": d(10).lowest(12, 5),
    "3d6x10": (3 @ d(6)) * 10,
    "1d6×1,000": d(6) * 1000,
    "20d20": 20 @ d(20),
    "4dF": 4 @ icepool.Die([-1, 0, 1]),
    "d6!": d(6).explode(depth=20),
    "2d4!+1": 2 @ d(4).explode(depth=20) + 1,
    "2d6!kh1": d(6).explode(depth=20).highest(2, 1),
    "4d6dl1": d(6).highest(4, 3),
    "4d6dh1": d(6).lowest(4, 3),
    "2d6r1": 2 @ d(6).reroll([1], depth=1),
    "4d6r1dh2": d(6).reroll([1], depth=1).lowest(4, 2),
    "5d6>=5": 5 @ icepool.Die([0, 0, 1]),
}


@pytest.mark.parametrize("text", ORACLE)
def test_odds_equal_icepool(text):
    die = ORACLE[text]
    assert chances(text) == {total: Fraction(n, die.denominator()) for total, n in die.items()}


def test_zero_based_dice_start_at_zero():
    assert list(chances("d100", zero_based=True)) == list(range(100))
    assert list(chances("2d10", zero_based=True)) == list(range(19))


def test_a_hundred_d100_are_exact():
    assert chances("100d100")[101] == Fraction(100, 100**100)


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "d0", "0d6", "7", "2d6+", "2d6 3", "2d6kh3", "d6x0"]
)
def test_bad_notation(text):
    with pytest.raises(DiceError) as caught:
        parse_dice(text)
    assert caught.value.code == "bad-dice"


@pytest.mark.parametrize(
    "text", ["201d6", "d1000001", "200d1000", "d9999+d9999", "99d99kh50", "d" + "9" * 5000]
)
def test_dice_past_the_limits(text):
    with pytest.raises(DiceError) as caught:
        parse_dice(text)
    assert caught.value.code == "too-large"


@pytest.mark.parametrize("limit", [6, 3 * 2**30, 3 * 2**70])
def test_draws_are_unbiased(limit):
    # Taking a remainder would put half of the draws in the lowest third of 3 × 2³⁰.
    chance = SeededRandom("thirds")
    thirds = Counter(chance.below(limit) * 3 // limit for _ in range(6000))
    assert sorted(thirds) == [0, 1, 2]
    assert all(1850 < count < 2150 for count in thirds.values())


@pytest.mark.parametrize("text", ["4dF", "d3!", "3d4r1dl1", "5d6>=5"])
def test_throws_follow_the_odds(text):
    random, dice = SeededRandom(text), parse_dice(text)
    counts = Counter(random.throw(dice).total for _ in range(4000))
    assert counts.keys() <= chances(text).keys()
    assert all(
        abs(counts[total] / 4000 - chance) < 0.025 for total, chance in chances(text).items()
    )
