"""Decides whether a column of ranges is rolled, and with which dice.

The evidence is tried from strongest to weakest: the author's comment, the column's heading, dice
mentioned nearby, and the ranges alone. Weaker evidence needs a closer fit, so that tables of levels
or prices get no roll button. "Coverage" is `RollColumn.coverage`.
"""

from collections.abc import Iterator, Sequence

from wardenpress import limits
from wardenpress.dice import Dice, Spans, odds_of, parse_dice
from wardenpress.dice.notation import die_of
from wardenpress.dice.ranges import intersect
from wardenpress.read.grid import words
from wardenpress.read.grid.instruction import kept_dice, nearest_paragraph, summed_dice
from wardenpress.read.grid.model import Candidate, Hints
from wardenpress.read.grid.named_dice import (
    USUAL_SIDES,
    NamedDice,
    heading_dice,
    named_dice,
    without_dice,
)
from wardenpress.read.grid.notation import is_ordered
from wardenpress.read.grid.roll_column import DiceGuess, RollColumn

_USUAL = [
    *(parse_dice(f"d{sides}") for sides in USUAL_SIDES),
    *map(parse_dice, ("2d6", "d66", "d666", "3d6", "2d4", "2d8", "2d10", "2d12", "2d20", "3d4")),
]
_UNMISTAKABLE = ("2d6", "d66", "d666", "d100")
"""Dice whose totals (2-12, 11-66, ...) hardly ever number anything else."""
_COVERAGE_IF_MODIFIED = 0.2
"""A modifier moves the totals, so the bare die may reach few of the rows."""
_COVERAGE_IF_IN_TITLE = 0.25
"""A single die in the title is believed even if the table is far from finished."""
_COVERAGE_IF_MENTIONED = 0.6
"""Other dice mentioned nearby may be for something else, so they must match most of the rows."""
_COVERAGE_IF_SAID_ROLLED = 0.6
"""The heading says "roll", and a usual die has the same first and last totals."""
_COVERAGE_IF_IN_HEADING = 0.7
"""Below this, a die that heads a later column may be something else, such as damage."""
_COVERAGE_OF_UNUSUAL_DIE = 0.8
"""A die such as d7, made up from the last row, needs a closer fit than a usual one."""
_COVERAGE_IF_INFERRED = 0.85
_LEAST_ROWS_WITH_GAPS = 8
"""With no word of dice, only a small gap in a long table is taken for a typo."""
_HIGHEST_FIRST_TOTAL = 11
"""A d66 starts at 11. A column that starts higher holds something other than totals."""
_LONG_RESULT = 80
"""Results that average more characters than this read like rules."""
_LONG_NUMBER = 9
"""Text of this many characters is a result like `2 bandits`, not an amount like `20 gp`."""
_SHORT_LEAD = 80
"""Text above a table that is shorter than this is taken for its caption."""
_LEAD_END = 200
"""Only this many characters at the end of the text above are likely to be about the table."""
_LEAD_MENTIONS = 8
"""How many of the last dice in the text above are tried."""


def guess_dice(
    candidate: Candidate, head: str, spans: Sequence[Spans], hints: Hints
) -> DiceGuess | None:
    """The dice for the roll column headed `head`, or None if it is not rolled."""
    if sum(map(bool, spans)) < (1 if hints.rolled else 2):
        return None
    column = RollColumn(spans)
    if candidate.dice:
        return DiceGuess(candidate.dice, column.fits(candidate.dice), "layout")
    if hints.roll:
        dice = parse_dice(hints.roll)
        given = _as_named([NamedDice(dice, False)], column, candidate, hints)
        return (given or DiceGuess(dice, False))._replace(source="comment")
    if named := heading_dice(head):
        roll = _as_named(named, column, candidate, hints) or DiceGuess(named[0].dice, False)
        roll = roll._replace(source="header")
        if roll.fits or hints.rolled:
            return roll
        is_likely = column.coverage(roll.dice) > _COVERAGE_IF_IN_HEADING or (
            candidate.roll_is_first and column.low <= _HIGHEST_FIRST_TOTAL
        )
        return roll if is_likely and is_ordered(spans) else None
    is_rolled = hints.rolled or bool(words.heads_roll(head))
    if not hints.rolled and (words.says_counted(head) or not is_ordered(spans)):
        return None
    has_neutral_heading = candidate.roll_is_first and (not head or bool(words.heads_number(head)))
    if not (is_rolled or candidate.roll_is_first or column.has_ranges):
        return None
    if not (is_rolled or has_neutral_heading) and has_numeric_results(candidate):
        return None
    if told := _from_context(column, candidate, hints, is_rolled or has_neutral_heading):
        return told
    if is_rolled:
        return _likeliest(column, hints.rolled)
    return _inferred(column, candidate, hints, has_neutral_heading)


def _as_named(
    named: Sequence[NamedDice], column: RollColumn, candidate: Candidate, hints: Hints
) -> DiceGuess | None:
    """Finds a meaning of the named dice that suits the rows.

    In order: as written, as tens and ones, as a die for each column, keeping one, or with a
    modifier.
    """
    for dice, is_modified in named:
        if fitted := column.fitted(dice):
            if is_modified and any(column.is_open):
                return column.modified(fitted, True)
            reach = odds_of(fitted).spans
            within = [n.dice for n in named if intersect(s := odds_of(n.dice).spans, reach) == s]
            others = [each for each in within if each.terms != dice.terms and fitted == dice]
            return DiceGuess(fitted, others=tuple(dict.fromkeys(others)))
    if len(named) == 2 and (tens := named[0].dice.single) and (ones := named[1].dice.single):
        # Faces can be read as tens and ones only if each is a single digit.
        is_small = max(tens.sides, ones.sides) < 10
        if is_small and column.fits(digits := parse_dice(f"d{tens.sides}×10+d{ones.sides}")):
            return DiceGuess(digits)
    dice, is_modified = named[-1]
    term = dice.terms[0]
    said = (" ".join(candidate.heads), nearest_paragraph(hints), hints.lead)
    kept = next(filter(None, (kept_dice(text, term.number, term.sides) for text in said)), None)
    if kept and column.fits(kept):
        return DiceGuess(kept)
    if 1 < term.number == len(candidate.names) and column.fits(single := die_of(term.sides)):
        return DiceGuess(single, per_column=True)
    is_modified = is_modified or any(
        each.modified and each.dice.terms == dice.terms for each in named_dice(hints.lead)
    )
    totals = odds_of(dice).totals
    below, above = column.low < totals[0], column.high > totals[-1]
    # A row beyond the die's totals that is open, or below 1, is no typo: it implies a modifier.
    is_meant = (below and (column.is_open[0] or column.low < 1)) or (above and column.is_open[1])
    is_explained = (below or above) and words.says_modified(f"{hints.lead} {hints.around}")
    if is_modified or is_meant or is_explained:
        return column.modified(dice, is_modified)
    return None


def _mentions(
    candidate: Candidate, hints: Hints
) -> Iterator[tuple[tuple[NamedDice, ...], bool, bool]]:
    """The dice in each text around the table, nearest first, as (dice, is_near, is_title)."""
    for text in (*candidate.titles, *candidate.names[:1]):
        yield named_dice(text), True, text in candidate.titles
    for index, text in enumerate(hints.context or ("",)):
        yield named_dice(text), not index, not index
        if not index:
            yield named_dice(hints.lead)[::-1][:_LEAD_MENTIONS], True, False


def _from_context(
    column: RollColumn, candidate: Candidate, hints: Hints, has_neutral_heading: bool
) -> DiceGuess | None:
    """Dice mentioned around the table: first any that fit, then any that nearly do."""
    for dice in summed_dice(hints):
        if column.ends_like(dice) and column.fits(dice):
            return DiceGuess(dice)
    mentions = [each for each in _mentions(candidate, hints) if each[0]]
    # In any language, a short line that names a die just above a table is about that table.
    is_instruction = len(hints.lead) < _SHORT_LEAD or words.says_roll(hints.lead)
    for named, is_near, is_title in mentions:
        # Under a header that means something else, plain counting may fit a die by chance.
        is_told = is_title or (is_near and is_instruction)
        if not (has_neutral_heading or is_told or column.has_ranges):
            continue
        if fitting := [each for each in named if column.fitted(each.dice)]:
            return _as_named(fitting[:1], column, candidate, hints)
        for each in named if is_near else ():
            roll = _as_named([each], column, candidate, hints)
            if roll and roll.fits and (roll.per_column or _is_modified(each, column, hints)):
                return roll
    is_usual = any(map(column.fits, _USUAL))
    for named, is_near, is_title in mentions if has_neutral_heading else ():
        dice = named[0].dice
        is_told = is_title or (is_near and not is_usual and words.says_roll(hints.lead))
        needed = _COVERAGE_IF_IN_TITLE if dice.single and is_title else _COVERAGE_IF_MENTIONED
        if is_told and column.coverage(dice) >= needed:
            roll = _as_named(named[:1], column, candidate, hints)
            if roll or dice.single or not is_usual:
                return roll or DiceGuess(dice, False)
    return None


def _is_modified(named: NamedDice, column: RollColumn, hints: Hints) -> bool:
    is_said = named.modified or (words.says_modified(hints.lead) and not usual_dice(column))
    return (
        bool(is_said or any(column.is_open)) and column.coverage(named.dice) > _COVERAGE_IF_MODIFIED
    )


def _first_results(candidate: Candidate) -> list[str]:
    return [cell.text for entry in candidate.entries for cell in entry.results[0] if cell.text]


def has_numeric_results(candidate: Candidate) -> bool:
    """Whether most results are numbers. Such a table is usually looked up, not rolled."""
    results = _first_results(candidate)
    numbers = sum(
        len(text) < _LONG_NUMBER and text.lstrip("+-−–")[:1].isdigit() for text in results
    )
    return numbers > len(results) / 2


def usual_dice(column: RollColumn) -> Dice | None:
    """The common dice whose totals are exactly those of the column, if any."""
    for dice in _USUAL:
        # Open rows fit any die, so they must stop where it does.
        if column.ends_like(dice) and column.fits(dice):
            return dice
    # A d10 or d100 that counts from zero.
    if column.low == 0 and column.high in (9, 99):
        return column.fitted(die_of(column.high + 1))
    return None


def _nearly_usual(column: RollColumn, coverage: float) -> Dice | None:
    near = (dice for dice in _USUAL if column.ends_like(dice) and column.coverage(dice) > coverage)
    return None if any(column.is_open) else next(near, None)


def _likeliest(column: RollColumn, must: bool) -> DiceGuess | None:
    """The dice for a column that is said to be rolled, but not with what. `must` takes any fit."""
    if dice := usual_dice(column):
        return DiceGuess(dice, source="rows")
    if dice := _nearly_usual(column, _COVERAGE_IF_SAID_ROLLED):
        return DiceGuess(dice, False, "rows")
    from_zero = column.low == 0 and not (must or column.is_open[0])
    if (must or from_zero or column.low == 1) and 1 < column.high < limits.SIDES:
        dice = die_of(column.high + from_zero, from_zero)
        if must or (column.coverage(dice) > _COVERAGE_OF_UNUSUAL_DIE and not column.is_open[1]):
            return DiceGuess(dice, column.fits(dice), "rows")
    return None


def _inferred(
    column: RollColumn, candidate: Candidate, hints: Hints, has_neutral_heading: bool
) -> DiceGuess | None:
    """The dice for a column when none are named: the rows must fit, and not look like a count."""
    may_have_gaps = has_neutral_heading and len(column.spans) >= _LEAST_ROWS_WITH_GAPS
    dice = usual_dice(column) or (
        _nearly_usual(column, _COVERAGE_IF_INFERRED) if may_have_gaps else None
    )
    if not dice or has_numeric_results(candidate):
        return None
    if not dice.single and dice.text not in _UNMISTAKABLE and not words.says_roll(hints.lead):
        return None
    about = " ".join(
        (*candidate.titles, *map(without_dice, hints.context[:1]), hints.lead[-_LEAD_END:])
    )
    is_unmistakable = dice.text in _UNMISTAKABLE and (column.has_ranges or not dice.single)
    if is_unmistakable or (column.has_ranges and len(candidate.heads) > 1):
        is_rolled = has_neutral_heading or column.has_ranges or not words.says_counted(about)
    elif not has_neutral_heading:
        # Levels and ages also come in ranges, but tend to end at 10 or 20, not at 6, 8 or 12.
        is_told = words.says_roll(about) and not named_dice(hints.lead)
        is_rolled = column.has_ranges and bool(
            dice.single and (is_told or column.high in (6, 8, 12))
        )
    elif words.says_counted(" ".join((about, *candidate.names[:1]))):
        is_rolled = candidate.is_continued or dice.text == "d100" or bool(words.says_roll(about))
    else:
        # Any list may have four rows. Long rules with no word of dice above them are looked up.
        is_long = sum(map(len, _first_results(candidate))) > _LONG_RESULT * len(candidate.entries)
        is_doubtful = dice.text == "d4" or (is_long and hints.lead and 6 < column.high < 20)
        is_rolled = not is_doubtful or column.has_ranges or bool(words.says_roll(about))
    return DiceGuess(dice, column.fitted(dice) is not None, "rows") if is_rolled else None
