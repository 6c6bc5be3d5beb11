"""The labels and values in one line of inline Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

Pair = tuple[str, str]


class LineStats(NamedTuple):
    pairs: tuple[Pair, ...]
    is_sure: bool
    """If not, the line may be a sentence, and counts only in the company of others."""
    rest: str = ""
    """The part of a stat line that has no label, such as an attack."""


LONGEST_LINE = 600
_LONGEST_VALUE = 200
_SURELY_STATS = 4
"""So many numbers with labels are stats, even if all the labels are ordinary words."""
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e])"
_WORD = rf"{_LETTER}(?:{_LETTER}|['’./-]){{0,24}}+(?:0(?=[\s:]))?"
_LABEL = rf"#? ?{_WORD}(?: {_WORD}){{0,2}}"
# Each language may have its own letter for a die.
_DICE = r"\d*[dDwWkKкК](?:\d+|%)(?: ?[-+−] ?\d+)?"
_NUMBER = rf"(?:{_DICE}|[-+−–]?(?:\d+(?:[.,/+–-]\d+)?|[½¼⅛]))[%+'’′\"″]?(?:\\\*)*"
_ASIDE = r"(?: ?(?:\([^()]*\)|\\\[[^\[\]]*\]))?"
_is_dice = re.compile(_DICE).fullmatch
_is_number = re.compile(rf"{_NUMBER}{_ASIDE}").fullmatch
starts_with_number = re.compile(rf"{_NUMBER}|[-–—]$").match
is_label = re.compile(
    rf"(?!{_DICE}$)#? ?{_WORD}(?:\\_|\w){{0,30}}(?: [^\s:]{{1,25}}){{0,3}}"
).fullmatch

_NUMBER_FIRST = re.compile(rf"(?P<value>{_NUMBER}) ?(?P<label>{_LABEL})(?P<aside>{_ASIDE})")
_LABEL_FIRST = re.compile(rf"(?P<label>{_LABEL}?)(?: ?=)? (?P<value>{_NUMBER}(?:\W.*)?)")
_JOINED = re.compile(rf"(?P<label>{_LETTER}{{2,9}})(?P<value>[-+]?\d+)")
_WITH_COLON = re.compile(rf"(?P<label>{_LABEL}) ?(?:::?(?!//)|：) ?(?P<value>\S.*)")
_WITH_WORDS = re.compile(rf"(?P<label>{_WORD}) (?P<value>.+)")
_BRACKETS = r"\([^()]*\)|\[[^\[\]]*\]"
_SEPARATOR = re.compile(rf"{_BRACKETS}|(?P<at>(?:,(?!\d{{3}}\b)|[;|·•，、；،]| [/–—-] (?=\D))\s*)")
_BEFORE_LABEL = re.compile(rf"{_BRACKETS}|(?P<at> (?=(?![a-z]){_WORD}:? {_NUMBER}))")
_BEFORE_NUMBER = re.compile(rf"{_BRACKETS}|(?P<at>(?<={_LETTER}) (?={_NUMBER} ?{_LETTER}))")
_BOLD = re.compile(r"(?<![*\\])\*\*(?![*\s])((?:\\.|[^*\\]){1,40})\*\*(?!\*)( ?[:：])?")
_has_two_numbers = re.compile(r"\D*+\d++\D++\d").match
_WRAPPED = re.compile(r"(\*{1,3}|`) ?((?:\\.|[^*`\\])+?) ?\1")
_NAMED = re.compile(r"(?:\*\*[^*]+\*\*:?|[^\d:,*]{1,40}:)(?: [–—-])? (?=\S)")


def line_stats(line: str, goes_on: bool = False) -> LineStats | None:
    """`goes_on` says that the line above is a stat line that ends in a comma."""
    if len(line) > LONGEST_LINE:
        return None
    if wrapped := _WRAPPED.fullmatch(line):
        return _stat_line(wrapped[2])
    if (name := _NAMED.match(line)) and (found := _after_name(name[0], line[name.end() :])):
        return found
    return _bold_labels(line) or _stat_line(line, 1 if goes_on else 2) or _lone_pair(line)


def _after_name(name: str, line: str) -> LineStats | None:
    """As in `Ghoul: 4 HP, 9 STR`, though not in `Speed: 30 ft, 20 ft` or `HP: 4, STR: 9`."""
    first = _split(line, _SEPARATOR)[0]
    found = None if starts_with_number(first) and _is_number(first) else _stat_line(line)
    if not found or len(found.pairs) < 3 or not _pair(first) or "**" in line:
        return None
    return found._replace(rest=" ".join(filter(None, (name.strip(), found.rest))))


def _bold_labels(line: str) -> LineStats | None:
    """`**AC** 6 **HD** 2`. A bold word in the middle of a sentence is no label."""
    marks = [each for each in _BOLD.finditer(line) if is_label(each[1].rstrip(":： "))]
    if not marks or marks[0].start() or (marks[0][1].endswith(".") and len(marks[0][1]) > 5):
        return None

    def is_marked(mark: re.Match[str]) -> bool:
        has_colon = bool(mark[2]) or mark[1].endswith((":", "："))
        return has_colon or bool(starts_with_number(line[mark.end() :].lstrip()))

    def opens_field(mark: re.Match[str]) -> bool:
        follows_stop = line[: mark.start()].rstrip()[-1:] in ",;|·•"
        is_usual = is_marked(mark) or follows_stop or mark[1].isupper() or len(marks) > 2
        return is_usual and not mark[1].islower()

    kept = [marks[0], *filter(opens_field, marks[1:])]
    ends = [*(each.start() for each in kept[1:]), len(line)]
    pairs = tuple(
        (mark[1].rstrip(":： "), line[mark.end() : end].strip(" ,;|·•").removeprefix(": "))
        for mark, end in zip(kept, ends, strict=True)
    )
    if not all(0 < len(value) <= _LONGEST_VALUE for _, value in pairs):
        return None
    return LineStats(pairs, any(map(is_marked, kept)))


def _stat_line(line: str, least: int = 2) -> LineStats | None:
    """`5 HP, 11 STR, gaff (d8)` or `AC 6, Att 1 × gaff (1d6), AL Chaotic`."""
    if least > 1 and not _has_two_numbers(line):
        return None
    phrases = _split(line.removesuffix("."), _SEPARATOR)
    if len(phrases) == 1:
        phrases = _split(phrases[0], _BEFORE_NUMBER if line[0].isdigit() else _BEFORE_LABEL)
    read = [_pair(each) for each in phrases]
    numbers = [at for at, each in enumerate(read) if each and _is_number(each[1])]
    stats = [at for at, each in enumerate(read) if each and _is_stat(each)]
    if not stats and len(numbers) >= _SURELY_STATS:
        stats = numbers
    if len(stats) < least or stats[0] > 2:
        return None
    labels_lead = sum(not starts_with_number(phrases[at]) for at in stats) * 2 > len(stats)
    pairs: dict[int, Pair] = {}
    for at, (phrase, pair) in enumerate(zip(phrases, read, strict=True)):
        is_within = stats[0] < at < stats[-1]
        if pair and (at in stats or _WITH_COLON.fullmatch(phrase)):
            pairs[at] = pair
        elif found := _led_by_label(phrase, pair, is_within) if labels_lead else is_within and pair:
            pairs[at] = found
    return _gathered(phrases, pairs, max(pairs) if labels_lead else 0)


def _gathered(phrases: list[str], pairs: dict[int, Pair], runs_on_to: int) -> LineStats:
    """A phrase with no label may go on from the one before, as in `Att 1 × bite, 2 × claw`."""
    kept: list[Pair] = []
    rest, has_colon = [], False
    for at, phrase in enumerate(phrases):
        if at in pairs:
            kept.append(pairs[at])
            has_colon = bool(_WITH_COLON.fullmatch(phrase)) and not _is_number(pairs[at][1])
        elif kept and (at < runs_on_to or has_colon):
            kept[-1] = kept[-1][0], f"{kept[-1][1]}, {phrase}"
        else:
            rest.append(phrase)
    return LineStats(tuple(kept), True, ", ".join(rest))


def _lone_pair(line: str) -> LineStats | None:
    pair = _pair(line)
    if pair and len(pair[1]) <= _LONGEST_VALUE and (_is_stat(pair) or _WITH_COLON.match(line)):
        return LineStats((pair,), _is_stat(pair) and pair[0].isupper())
    return None


def _pair(phrase: str) -> Pair | None:
    phrase = _BOLD.sub(lambda bold: bold[1] + (bold[2] or ""), phrase, count=1)
    if found := _NUMBER_FIRST.fullmatch(phrase):
        # In `2 claws (d6)`, the number is no stat.
        is_attack = found["aside"] and found["label"].islower() and len(found["label"]) > 3
        return None if is_attack else (found["label"], found["value"] + found["aside"])
    for pattern in (_WITH_COLON, _LABEL_FIRST, _JOINED):
        if found := pattern.fullmatch(phrase):
            return found["label"], found["value"]
    return None


def _is_stat(pair: Pair) -> bool:
    """Whether it could hardly be anything else, as `3 goats` and `Spear d6` could."""
    label, value = pair
    if not _is_number(value):
        return False
    return len(label) <= 3 or (label.isupper() if _is_dice(value) else not _is_prose(label))


def _is_prose(label: str) -> bool:
    return label.islower() or label.count(" ") > 1


def _led_by_label(phrase: str, pair: Pair | None, is_within: bool) -> Pair | None:
    """A label whose value is more than a number, as in `AL Chaotic` or `Att 1 × gaff`."""
    if starts_with_number(phrase):
        return None
    if pair:
        return (
            pair
            if not pair[0].islower()
            and (is_within or pair[0].isupper() or (len(pair[0]) <= 3 and not _is_dice(pair[1])))
            else None
        )
    found = _WITH_WORDS.fullmatch(phrase)
    if not found or len(label := found["label"]) < 2:
        return None
    is_usual = label.isupper() or (is_within and not label.islower() and found["value"][0] != "(")
    return (label, found["value"]) if is_usual else None


def _split(line: str, pattern: re.Pattern[str]) -> list[str]:
    def parts() -> Iterator[str]:
        start = 0
        for mark in (each for each in pattern.finditer(line) if each["at"]):
            yield line[start : mark.start()]
            start = mark.end()
        yield line[start:]

    return [*filter(None, map(str.strip, parts()))] or [line]
