from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardenpress.dice import OPEN, DiceError, RangeError, format_spans, parse_dice, parse_range
from wardenpress.dice.ranges import intersect, invert, merge
from wardenpress.markup.cells import Roll, pieces, plain

FORMS = {
    "4": [(4, 4)],
    "1-3": [(1, 3)],
    "01–05": [(1, 5)],
    "4 — 5": [(4, 5)],
    "9+": [(9, OPEN)],
    "9 OR MORE": [(9, OPEN)],
    "3 or less": [(-OPEN, 3)],
    "<=3": [(-OPEN, 3)],
    "<3": [(-OPEN, 2)],
    "-2..-1": [(-2, -1)],
    "-2--1": [(-2, -1)],
    "−3–0": [(-3, 0)],
    "1, 3, 5": [(1, 1), (3, 3), (5, 5)],
}


@pytest.mark.parametrize("text", FORMS)
def test_range_forms(text):
    assert list(parse_range(text)) == FORMS[text]


def test_zeros_are_the_top_face():
    assert parse_range("96-00", 100) == ((96, 100),)
    assert parse_range("00", 100) == ((100, 100),)
    assert parse_range("0", 10) == ((10, 10),)
    assert parse_range("0", 10, zero_comes_up=True) == ((0, 0),)


spans = st.lists(st.tuples(st.integers(-20, 20), st.integers(0, 6))).map(
    lambda pairs: merge((low, low + more) for low, more in pairs)
)


def totals(each):
    return {n for n in range(-30, 31) if any(low <= n <= high for low, high in each)}


@given(spans, spans)
def test_span_arithmetic_equals_sets(one, other):
    assert totals(intersect(one, other)) == totals(one) & totals(other)
    assert totals(invert(one)) == set(range(-30, 31)) - totals(one)


@given(spans.filter(bool))
def test_formatted_spans_read_back(each):
    assert parse_range(format_spans(each)) == each


def test_a_range_that_is_open_at_both_ends_reads_back():
    everything = parse_range("3 or less, 4+")
    assert parse_range(format_spans(everything)) == everything


@given(st.text("0123456789dkhlx%+-–*,.<=> ²٣"))
def test_any_text_is_read_or_refused(text):
    with suppress(RangeError):
        assert all(low <= high for low, high in parse_range(text, 100))
    with suppress(DiceError):
        assert parse_dice(text).terms


@given(st.lists(st.sampled_from(["((", "))", "(", ")", "a", " ", "2d6", "*10", ".", "é"])))
def test_cells_lose_nothing_but_their_brackets(parts):
    text = "a" + "".join(parts).replace("*", "6*") + "a"
    again = "".join(f"(({p.text}))" if isinstance(p, Roll) else p for p in pieces(text))
    assert again.replace(" ", "") == text.replace(" ", "")


def test_an_escape_or_code_keeps_brackets_as_text():
    assert pieces(r"\((a)) `((b))` ((c))") == ("((a)) ((b)) ", Roll("c"))
    assert plain("**Wolves**, [hungry](x.md)") == "Wolves, hungry"
