"""Which die a roll column is for, if it is rolled at all."""

from collections.abc import Iterator, Sequence

from wardenpress import limits
from wardenpress.dice import Dice, Spans, odds_of, parse_dice
from wardenpress.dice.ranges import intersect
from wardenpress.read.grid import words
from wardenpress.read.grid.column import Column, Roll
from wardenpress.read.grid.notation import USUAL_SIDES, Named, is_ordered, named_dice, without_dice
from wardenpress.read.grid.values import Draft, Hints
from wardenpress.read.table.rows import die_of

_USUAL = [
    *(parse_dice(f"d{sides}") for sides in USUAL_SIDES),
    *map(parse_dice, ("2d6", "d66", "d666", "3d6", "2d4", "2d8", "2d10", "2d12", "2d20", "3d4")),
]
_LONG_RESULT = 80
_SHORT_LEAD = 80
_UNMISTAKABLE = ("2d6", "d66", "d666", "d100")


def find_roll(draft: Draft, head: str, spans: Sequence[Spans], hints: Hints) -> Roll | None:
    if sum(map(bool, spans)) < (1 if hints.rolled else 2):
        return None
    column = Column(spans)
    if draft.dice:
        return Roll(draft.dice, column.fits(draft.dice), named=False)
    if hints.roll:
        dice = parse_dice(hints.roll)
        return _as_named([Named(dice, False)], column, draft, hints) or Roll(dice, False)
    if named := named_dice(head):
        roll = _as_named(named, column, draft, hints) or Roll(named[0].dice, False)
        if roll.fits or hints.rolled:
            return roll
        is_likely = column.share(roll.dice) > 0.7 or (draft.leads and column.low <= 11)
        return roll if is_likely and is_ordered(spans) else None
    is_rolled = hints.rolled or bool(words.heads_roll(head))
    if not hints.rolled and (words.says_counted(head) or not is_ordered(spans)):
        return None
    is_plain = draft.leads and (not head or bool(words.heads_number(head)))
    if not (is_rolled or draft.leads or column.has_ranges):
        return None
    if not (is_rolled or is_plain) and _is_numbers(draft):
        return None
    if told := _from_context(column, draft, hints, is_rolled or is_plain):
        return told
    if is_rolled:
        return _likeliest(column, hints.rolled)
    return _inferred(column, draft, hints, is_plain)


def _as_named(named: Sequence[Named], column: Column, draft: Draft, hints: Hints) -> Roll | None:
    for dice, is_modified in named:
        if fitted := column.fitted(dice):
            if is_modified and any(column.is_open):
                return column.modified(fitted, True)
            reach = odds_of(fitted).spans
            within = [n.dice for n in named if intersect(s := odds_of(n.dice).spans, reach) == s]
            others = [each for each in within if each.terms != dice.terms and fitted == dice]
            return Roll(fitted, others=tuple(dict.fromkeys(others)))
    if len(named) == 2 and (tens := named[0].dice.single) and (ones := named[1].dice.single):
        is_small = max(tens.sides, ones.sides) < 10
        if is_small and column.fits(digits := parse_dice(f"d{tens.sides}×10+d{ones.sides}")):
            return Roll(digits)
    dice, is_modified = named[-1]
    term = dice.terms[0]
    if 1 < term.number == len(draft.names) and column.fits(single := die_of(term.sides)):
        return Roll(single, per_column=True)
    keep = words.says_keep(" ".join((*draft.heads, hints.lead))) if term.number > 1 else None
    if keep and column.fits(die_of(term.sides)):
        return Roll(parse_dice(f"{term.number}d{term.sides}k{'l' if keep['low'] else 'h'}1"))
    is_modified = is_modified or any(
        each.modified and each.dice.terms == dice.terms for each in named_dice(hints.lead)
    )
    totals = odds_of(dice).totals
    below, above = column.low < totals[0], column.high > totals[-1]
    # Nobody writes an open row, or one below 1, past the die by mistake.
    is_meant = (below and (column.is_open[0] or column.low < 1)) or (above and column.is_open[1])
    is_explained = (below or above) and words.says_modified(f"{hints.lead} {hints.around}")
    if is_modified or is_meant or is_explained:
        return column.modified(dice, is_modified)
    return None


def _mentions(draft: Draft, hints: Hints) -> Iterator[tuple[tuple[Named, ...], bool, bool]]:
    """The dice named round about, nearest first; whether near; and whether as a title."""
    for text in (*draft.titles, *draft.names[:1]):
        yield named_dice(text), True, text in draft.titles
    for index, text in enumerate(hints.context or ("",)):
        yield named_dice(text), not index, not index
        if not index:
            yield named_dice(hints.lead)[:-9:-1], True, False


def _from_context(column: Column, draft: Draft, hints: Hints, is_plain: bool) -> Roll | None:
    mentions = [each for each in _mentions(draft, hints) if each[0]]
    # In any language, a short line that names a die just above a table is about that table.
    is_instruction = len(hints.lead) < _SHORT_LEAD or words.says_roll(hints.lead)
    for named, is_near, is_title in mentions:
        # Under a header that means something else, plain counting may fit a die by chance.
        is_told = is_title or (is_near and is_instruction)
        if not (is_plain or is_told or column.has_ranges):
            continue
        if fitting := [each for each in named if column.fitted(each.dice)]:
            return _as_named(fitting[:1], column, draft, hints)
        for each in named if is_near else ():
            roll = _as_named([each], column, draft, hints)
            if roll and roll.fits and (roll.per_column or _is_modified(each, column, hints)):
                return roll
    is_usual = any(map(column.fits, _USUAL))
    for named, is_near, is_title in mentions if is_plain else ():
        dice = named[0].dice
        is_told = is_title or (is_near and not is_usual and words.says_roll(hints.lead))
        if is_told and column.share(dice) >= (0.25 if dice.single and is_title else 0.6):
            roll = _as_named(named[:1], column, draft, hints)
            if roll or dice.single or not is_usual:
                return roll or Roll(dice, False)
    return None


def _is_modified(named: Named, column: Column, hints: Hints) -> bool:
    is_said = named.modified or (words.says_modified(hints.lead) and not _usual(column))
    return bool(is_said or any(column.is_open)) and column.share(named.dice) > 0.2


def _first_results(draft: Draft) -> list[str]:
    return [cell.text for entry in draft.entries for cell in entry.results[0] if cell.text]


def _is_numbers(draft: Draft) -> bool:
    """Numbers against numbers are looked up, as a rule."""
    results = _first_results(draft)
    numbers = sum(len(text) < 9 and text.lstrip("+-−–")[:1].isdigit() for text in results)
    return numbers > len(results) / 2


def _usual(column: Column) -> Dice | None:
    for dice in _USUAL:
        # Open rows fit any die, so they must stop where it does.
        if column.ends_like(dice) and column.fits(dice):
            return dice
    if column.low == 0 and column.high in (9, 99):
        return column.fitted(die_of(column.high + 1))
    return None


def _nearly(column: Column, share: float) -> Dice | None:
    near = (dice for dice in _USUAL if column.ends_like(dice) and column.share(dice) > share)
    return None if any(column.is_open) else next(near, None)


def _likeliest(column: Column, must: bool) -> Roll | None:
    """For a column that says it is rolled, but not with what."""
    if dice := _usual(column):
        return Roll(dice, named=False)
    if dice := _nearly(column, 0.6):
        return Roll(dice, False, named=False)
    from_zero = column.low == 0 and not (must or column.is_open[0])
    if (must or from_zero or column.low == 1) and 1 < column.high < limits.SIDES:
        dice = die_of(column.high + from_zero, from_zero)
        if must or (column.share(dice) > 0.8 and not column.is_open[1]):
            return Roll(dice, column.fits(dice), named=False)
    return None


def _inferred(column: Column, draft: Draft, hints: Hints, is_plain: bool) -> Roll | None:
    """Nothing names a die, so the rows must fit one, and nothing may speak against it."""
    dice = _usual(column) or (_nearly(column, 0.85) if is_plain and len(column.spans) > 7 else None)
    if not dice or _is_numbers(draft):
        return None
    if not dice.single and dice.text not in _UNMISTAKABLE and not words.says_roll(hints.lead):
        return None
    about = " ".join((*draft.titles, *map(without_dice, hints.context[:1]), hints.lead[-200:]))
    is_unmistakable = dice.text in _UNMISTAKABLE and (column.has_ranges or not dice.single)
    if is_unmistakable or (column.has_ranges and len(draft.heads) > 1):
        is_rolled = is_plain or column.has_ranges or not words.says_counted(about)
    elif not is_plain:
        # Levels and ages are also banded, but up to 10 or 20.
        is_told = words.says_roll(about) and not named_dice(hints.lead)
        is_rolled = column.has_ranges and bool(
            dice.single and (is_told or column.high in (6, 8, 12))
        )
    elif words.says_counted(" ".join((about, *draft.names[:1]))):
        is_rolled = draft.folded or dice.text == "d100" or bool(words.says_roll(about))
    else:
        # Four rows may be anything. Long rules, introduced with no word of dice, are looked up.
        is_long = sum(map(len, _first_results(draft))) > _LONG_RESULT * len(draft.entries)
        is_doubtful = dice.text == "d4" or (is_long and hints.lead and 6 < column.high < 20)
        is_rolled = not is_doubtful or column.has_ranges or bool(words.says_roll(about))
    return Roll(dice, column.fitted(dice) is not None, named=False) if is_rolled else None
