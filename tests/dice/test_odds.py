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
    text = f"{sign}{number}d{sides}{end and f'{end}{keep}'}{f'x{times}' * (times > 1)}"
    throws = product(range(1, sides + 1), repeat=number)
    kept = (sorted(faces, reverse=end == "kh")[: keep if end else None] for faces in throws)
    return text, Counter(int(f"{sign}{times}") * sum(faces) for faces in kept)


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
