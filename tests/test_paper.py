"""The helper that reads PDFs back must notice a wrong number."""

import pytest
from paper import letters


@pytest.mark.parametrize(
    ("wanted", "printed"),
    [
        ("+1", "−1"),
        ("-1 Fatigue", "1 Fatigue"),
        ("2d6+1", "2d6−1"),
        ("9+", "9"),
        ("1–3", "13"),
        ("12", "1 2"),
        ("Row 1", "Row 12"),
        ("1.5", "1 5"),
        ("1/2", "1×2"),
    ],
)
def test_another_number_is_not_taken_for_the_one_wanted(wanted, printed):
    assert letters(wanted) not in letters(printed)


@pytest.mark.parametrize(
    ("wanted", "printed"),
    [("-1", "−1"), ("1-3 Eels", "1– 3 Eels"), ("the reeve's marshland", "the reeve’s marsh- land")],
)
def test_typesetting_changes_nothing(wanted, printed):
    assert letters(wanted) in letters(printed)
