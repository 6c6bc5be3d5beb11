"""What the text above a table says to roll, and whether the table agrees with it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from wardenpress.dice import Dice, DiceError, parse_dice
from wardenpress.read.grid import words
from wardenpress.read.grid.dice_in_words import with_notation
from wardenpress.read.grid.model import Doubt, Hints, roll_hint
from wardenpress.read.grid.named_dice import named_dice, without_amounts
from wardenpress.read.grid.roll_column import DiceGuess

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_NUMBER = re.compile(r"(?<![\w+−-])[0-9]+\b(?![-–])")
_MAP_KEY = re.compile(r"\b[A-Z][0-9]+(?= ?[-–—.:])")
"""In the heading `D4. Crypt`, D4 is a room."""
_ANY_LETTER = re.compile(r"(?<=\b[1-9])[^\W\dxX_](?=(?:[468]|10|12|20|100)\b)")
"""Each language may have its own letter for "die", as in `2n6`."""
_NEAR_PARAGRAPHS = 2


class Instruction(NamedTuple):
    """A sentence that seems to say how the table is rolled."""

    dice: tuple[Dice, ...]
    sentence: str
    onwards: str
    """The sentence and the next, which may go on to say which die counts."""


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text) if each]


def nearest_paragraph(hints: Hints) -> str:
    """The last paragraph above the table that speaks of rolling, if it is near."""
    near = reversed(hints.intro[-_NEAR_PARAGRAPHS:])
    return next((text for text in near if named_dice(text) or words.says_roll(text)), "")


def instructions(hints: Hints) -> list[Instruction]:
    """Those in the nearest text that has any: above the table, in its title, or below it."""
    title = _dice(_MAP_KEY.sub("", hints.title))
    return (
        list(_instructions(nearest_paragraph(hints)))
        or [Instruction(title, hints.title, hints.title)] * bool(title)
        or [each for each in _instructions(hints.below) if words.says_above(each.sentence)]
    )


def with_heading(hints: Hints, head: str) -> Hints:
    """A column's heading may be the instruction: `d6 (roll twice, take the lower)`."""
    is_rule = " " in head and (words.says_twice(head) or words.changes_odds(head))
    return hints._replace(intro=(*hints.intro, head)) if is_rule else hints


def _dice(text: str) -> tuple[Dice, ...]:
    text = _ANY_LETTER.sub("d", with_notation(text))
    return tuple(each.dice for each in named_dice(without_amounts(text)))


def _instructions(paragraph: str) -> Iterator[Instruction]:
    found = sentences(paragraph)
    for index, sentence in enumerate(found):
        dice = _dice(sentence)
        if words.says_test(sentence) or (named_dice(sentence) and not dice):
            continue
        is_order = words.says_roll(sentence) or (dice and words.says_consult(sentence))
        # Without words to go by, dice in the last sentence are taken to be for the table,
        # unless it is full of numbers, as a creature's statistics are.
        is_last = dice and index == len(found) - 1 and len(_NUMBER.findall(sentence)) < 2
        is_label = is_last and (not sentence.endswith(".") or not words.is_english(paragraph))
        if is_order or is_label:
            yield Instruction(dice, sentence, " ".join(found[index : index + 2]))


def summed_dice(hints: Hints) -> Iterator[Dice]:
    """The dice for "roll a d4 and a d6, and add them"."""
    for each in instructions(hints):
        if len(each.dice) > 1 and words.says_sum(each.onwards):
            with suppress(DiceError):
                yield parse_dice("+".join(dice.text for dice in each.dice))


def single_dice(hints: Hints) -> list[int]:
    """The sides of each die that the instructions name by itself, in order."""
    text = without_amounts(with_notation(nearest_paragraph(hints)))
    return [each.dice.terms[0].sides for each in named_dice(text) if each.dice.single]


def names_two_dice(hints: Hints, first: int, second: int) -> bool:
    """Whether the text names a die of each size, as in "d6 for the maker and d4 for the kind"."""
    return not hints.roll and Counter((first, second)) <= Counter(single_dice(hints))


def kept_dice(text: str, number: int, sides: int, kept: int = 1) -> Dice | None:
    """The dice for "keep the lowest" or "drop the highest", if the text says one such thing."""
    # "With disadvantage: drop the highest" says one thing twice.
    if words.says_drop(text):
        text = words.ADVANTAGE.sub("", text)
    low, high = words.says_lowest(text), words.says_highest(text)
    if bool(low) == bool(high) or number <= kept:
        return None
    if words.is_english(text) and not (words.says_take(text) or words.says_drop(text)):
        return None
    end = "l" if bool(low) != bool(words.says_drop(text)) else "h"
    with suppress(DiceError):
        return parse_dice(f"{number}d{sides}k{end}{kept}")
    return None


def as_instructed(roll: DiceGuess, hints: Hints) -> DiceGuess:
    """Follows text such as "roll 2d6 and take the lower", which changes the odds but not the rows.

    If the text sets a condition, or names the plain dice too, that way to roll is a variant.
    """
    term = roll.dice.terms[0]
    if hints.roll or len(roll.dice.terms) > 1 or roll.dice.constant or term.keep:
        return roll
    said = instructions(hints)
    for each in said if term.factor == term.first_face == 1 else ():
        numbers = [d.terms[0].number for d in each.dice if d.terms[0].sides == term.sides]
        if max(numbers, default=1) == term.number == 1 and words.says_twice(each.sentence):
            numbers = [2] if numbers or not each.dice else []
        elif term.number in numbers:
            numbers.append(term.number)
        written = [d for d in each.dice if _without_keeping(d) == (term,) and d.terms != (term,)]
        number = max(numbers, default=0)
        dice = written[0] if written else kept_dice(each.onwards, number, term.sides, term.number)
        if not dice:
            continue
        plain = [d for other in said if other is not each for d in other.dice]
        is_named_plain = term.number in numbers and not words.ADVANTAGE.search(each.sentence)
        is_offered = is_named_plain or any(d.terms == (term,) for d in plain)
        if is_offered or words.says_if(each.sentence):
            return roll._replace(others=(*roll.others, dice))
        return roll._replace(dice=dice, source="instruction")
    return roll


def _without_keeping(dice: Dice) -> tuple[object, ...]:
    """The terms with the same totals, if no more dice were rolled than are kept."""
    return tuple(t._replace(number=abs(t.keep) or t.number, keep=0) for t in dice.terms)


def dice_doubt(
    roll: DiceGuess, others: Sequence[Dice], columns_rolled: int, hints: Hints
) -> Doubt | None:
    """Whether the text names dice, and none of them are the table's."""
    if hints.roll or roll.source == "instruction":
        return None
    theirs = other_dice((roll.dice, *others), columns_rolled, hints)
    return _disagreement(theirs, roll.dice) if theirs else None


def other_dice(rolled: Sequence[Dice], columns_rolled: int, hints: Hints) -> Dice | None:
    """The dice that the text names, unless it names any of those that are rolled."""
    said = [each for each in instructions(hints) if each.dice]
    is_agreed = any(_agrees(each, own, columns_rolled) for each in said for own in rolled)
    return said[-1].dice[0] if said and not is_agreed else None


def _disagreement(theirs: Dice, ours: Dice) -> Doubt:
    term = theirs.terms[0]
    hint = f"Put <!-- roll: {ours.text} --> or <!-- roll: {theirs.text} --> above the table."
    kept = ours.terms[0].number
    if term.sides == ours.terms[0].sides and term.number > kept and not term.keep:
        keeping = f"{term.number}d{term.sides}k"
        hint = (
            f"Put <!-- roll: {keeping}l{kept} --> above the table to keep the lowest, "
            f"{keeping}h{kept} for the highest, or {ours.text} to leave it as it is."
        )
    return Doubt(f"the text says {theirs.text}, but the table is rolled with {ours.text}", hint)


def rule_doubt(roll: DiceGuess, hints: Hints) -> Doubt | None:
    """Whether the text gives a rule, such as "reroll 1s", that the table's dice do not follow."""
    if hints.roll or roll.others or any(t.keep or not t.is_plain for t in roll.dice.terms):
        return None
    for each in instructions(hints):
        rule = words.changes_odds(each.sentence)
        if not (rule or each.dice) and roll.dice.single:
            rule = words.adds_dice(each.sentence)
        if rule and not words.says_if(each.sentence):
            return Doubt(
                f"the text says '{rule[0]}', but the table is rolled with a plain {roll.dice.text}",
                f"Put <!-- roll: {roll.dice.text} --> above the table, and change the dice there "
                "if you wish: d6r1 rerolls a 1 once, d6! explodes, 3d6kh2 keeps the highest two.",
            )
    return None


def distant_doubt(roll: DiceGuess, hints: Hints) -> Doubt | None:
    """Whether "take the lower" stands too far above the table to be followed unasked."""
    distant = (*filter(None, [hints.shared]), *hints.intro[:-_NEAR_PARAGRAPHS])
    for paragraph in distant if distant and not nearest_paragraph(hints) else ():
        told = as_instructed(roll, Hints(hints.roll, intro=(paragraph,))).dice
        if told != roll.dice:
            return _disagreement(told, roll.dice)
    return rule_doubt(roll, hints.as_shared()) if hints.is_shared_surely else None


def unrolled_doubt(roll: DiceGuess, heads: Sequence[str], rows: str, hints: Hints) -> Doubt | None:
    """Whether bands that happen to fit a die may be a scale to look up, such as of scores.

    `rows` is the text of the first roll column.
    """
    is_inferred = roll.source == "rows" or heads[0] == "%" or (len(heads) > 1 and not roll.named)
    if hints.rolled or not is_inferred or not re.search(r"[0-9%] ?[-–—] ?[0-9]", rows):
        return None
    nearest = " ".join((*heads, *hints.context[:1], *hints.intro[-1:]))
    wider = (*hints.context, hints.lead, hints.around, hints.shared)
    about = nearest if "%" in rows or words.says_counted(nearest) else " ".join((nearest, *wider))
    if words.heads_roll(heads[0]) or words.says_roll(about) or named_dice(about):
        return None
    if not (hints.lead or "%" in rows):
        return None
    message = f"this table is rolled with {roll.dice.text}, but nothing says to roll it"
    return Doubt(message, roll_hint(roll.dice.text))


def _agrees(said: Instruction, own: Dice, columns_rolled: int) -> bool:
    # `d6+2` is listed both whole and as a d6, and it is the whole that must agree.
    whole = [
        dice
        for dice in said.dice
        if dice.constant or not any(d.constant and d.terms == dice.terms for d in said.dice)
    ]
    if any((d.terms, d.constant) == (own.terms, own.constant) for d in whole):
        return True
    thrown = sorted(t.sides for d in whole if not d.constant for t in d.terms * d.terms[0].number)
    if words.says_again(said.sentence) and len(thrown) == 1:
        thrown *= max(2, len(own.terms))
    sides = sorted(t.sides for t in own.terms for _ in range(t.number))
    if own.single and sides[0] in (100, 1000) and thrown:
        return thrown == sides or (set(thrown) == {10} and len(thrown) > 1)
    is_split = words.says_again(said.sentence) or len(own.terms) > 1 or len(whole) > 1
    # The same dice thrown one by one or read as digits, a die for each column, or counted from 0.
    return (thrown == sides and bool(is_split or own.single)) or (
        columns_rolled > 1 and thrown == sorted(sides * columns_rolled)
    )
