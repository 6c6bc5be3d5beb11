"""Dice, as people really type them in headers and sentences."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from wardenpress.dice import Dice, DiceError, parse_dice
from wardenpress.read.grid import words

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_LONGEST_SHORT = 40
_LONGEST_TITLE = 200
"""A title made from a heading is cut to this many characters."""
_LETTER = "dDwWkKкКдДzZtT"
_DIE = rf"\d{{0,3}}[{_LETTER}](?:\d{{1,5}}|%)(?:k[hl]\d?)?"
_may_name_dice = re.compile(rf"[{_LETTER}][\d%fF]").search
_NAMED = re.compile(
    rf"(?<![0-9A-Za-zÀ-ӿ])(?P<dice>{_DIE}(?: ?[-+] ?{_DIE}){{0,3}})s?(?![0-9a-wyzA-WYZÀ-ӿ])"
    rf"(?P<constant> ?[-+−] ?\d{{1,3}}\b)?(?P<open> ?[+±]| ?[-−] ?(?-i:[A-Z]{{3}}\b))?"
)
_WRITTEN = re.compile(
    rf"(?<![0-9A-Za-zÀ-ӿ])(?:\d*[{_LETTER}](?:\d+|%)|\d+[dD][fF]|dF)[!<>=≥≤a-zA-Z0-9]*"
    rf"(?: ?[-+−–x×*] ?(?:{_DIE}|\d+(?:,\d{{3}})*)(?!\w)){{0,4}}"
)
"""Anything that starts like dice. What it means, if anything, is for `parse_dice` to say."""


class NamedDice(NamedTuple):
    dice: Dice
    modified: bool
    """Something is added to it: `d6+`, `2d6 + Luck`."""


def named_dice(text: str) -> tuple[NamedDice, ...]:
    """The dice that a text mentions. `d6+2` is listed twice: as such, and as a modified d6."""
    return _long_named_dice(text) if len(text) > _LONGEST_SHORT else _short_named_dice(text)


@lru_cache(maxsize=32)
def _long_named_dice(text: str) -> tuple[NamedDice, ...]:
    """Several steps ask about the same few paragraphs in turn."""
    return tuple(_named_dice(text))


@lru_cache(maxsize=1024)
def _short_named_dice(text: str) -> tuple[NamedDice, ...]:
    return tuple(_named_dice("d100" if text == "%" else unicodedata.normalize("NFKC", text)))


def _named_dice(text: str) -> Iterator[NamedDice]:
    """Each mention as it is written in full, and then its looser meanings."""
    if not _may_name_dice(text):
        return
    loose = {match.start(): list(_meanings(match)) for match in _NAMED.finditer(text)}
    whole = {match.start(): match[0] for match in _WRITTEN.finditer(text)}
    for start in sorted(loose.keys() | whole.keys()):
        meanings, typed = loose.get(start, []), whole.get(start, "")
        # "Roll a d6!" is an exclamation.
        is_alone = typed == text.strip() or text[start + len(typed) :].startswith(")")
        dice = _parsed(typed if is_alone else typed.rstrip("!"))
        if dice and all(each.dice[1:] != dice[1:] for each in meanings):
            yield NamedDice(dice, False)
        yield from meanings


def _meanings(match: re.Match[str]) -> Iterator[NamedDice]:
    if not (dice := _parsed(match["dice"])):
        return
    if match["constant"] and (whole := _parsed(match["dice"] + match["constant"].replace(" ", ""))):
        yield NamedDice(whole, False)
    yield NamedDice(dice, bool(match["constant"] or match["open"]))
    if "-" in dice.text and "+" not in dice.text:
        # d6-d12 is more often a choice of dice than a difference.
        yield from (NamedDice(parse_dice(part), False) for part in dice.text.split("-"))


@lru_cache(maxsize=1024)
def _parsed(typed: str) -> Dice | None:
    """Dice with any language's letter for "die"."""
    text = re.sub(rf"[{_LETTER}](?=[\d%])", "d", typed)
    with suppress(DiceError):
        dice = parse_dice(text.replace("d00", "d100"))
        sides = dice.terms[0].sides
        # Other letters also start postcodes and part numbers.
        if sides > 1 and (sides in (3, *USUAL_SIDES) or "d" in typed.lower()):
            return dice
    return None


def heading_dice(head: str) -> tuple[NamedDice, ...]:
    """The dice that head a column. `2d6−2` with nothing after it can mean nothing else."""
    named = named_dice(head)
    first = _WRITTEN.search(head)
    is_last = first and not head[first.end() :].strip(" ):")
    return named[:1] if is_last and named and named[0].dice.constant else named


def unread_dice(head: str) -> str:
    """What a heading has that looks like dice, but cannot be read as it is written."""
    if re.fullmatch(r"[0-9]*d[A-Z?*]", head) and not _parsed(head):
        return head
    for match in _WRITTEN.finditer(head[:_LONGEST_TITLE]):
        typed = match[0].removesuffix("s")
        typed = typed if typed == head.strip() else typed.rstrip("!")
        if typed.lstrip("0123456789")[0] in "dDwW" and not _parsed(typed):
            return match[0]
    return ""


def without_amounts(text: str) -> str:
    """The text without dice that count something, such as `d6 damage`."""

    def keep(match: re.Match[str]) -> str:
        return "" if words.starts_with_amount(text[match.end() : match.end() + 30]) else match[0]

    return _WRITTEN.sub(keep, text)


def without_dice(text: str) -> str:
    """A heading without its dice: `Weather (d6)` gives `Weather`."""
    text = _NAMED.sub(
        lambda match: "\0" if named_dice(match[0]) else match[0], text[:_LONGEST_TITLE]
    )
    text = re.sub(r"(?i)^dice:.*|[(\[]?(?:roll:? (?:an? )?)?\0[\0/, ]*(?:[)\]]|$)|\0", " ", text)
    return " ".join(text.split()).strip(" :,/-–—")
