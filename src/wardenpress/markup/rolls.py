"""Finds ((rolls)) and plain dice in text, without a Markdown parser."""

import re
from collections.abc import Iterator

from wardenpress.dice import DiceError, parse_dice

has_markdown = re.compile(r"[*_`\[\\&<~\n]").search
may_have_rolls = re.compile(r"d[0-9%F]|D[0-9%]|\(\(").search
_DIE = (
    r"(?:[0-9]*[dD](?:[1-9][0-9]*|%)|[0-9]+dF)(?:r[0-9]+)?(?:[kd][hl][0-9]+)?(?:>=[0-9]+)?"
    r"(?: ?[x×*] ?[0-9]+(?:,[0-9]{3})*)?"
)
LONGEST_ROLL = 300
# A roll may hold brackets of its own, three deep, but not a whole ((roll)).
_GROUP = rf"\([^()\n]{{1,{LONGEST_ROLL}}}+\)"
for _ in range(2):
    _GROUP = rf"\((?!\([^()\n]{{1,{LONGEST_ROLL}}}+\)\))(?:[^()\n]|{_GROUP}){{1,{LONGEST_ROLL}}}+\)"
# In (((1d6))), the outer pair belongs to the sentence.
ROLL = re.compile(rf"\(\((?!{_GROUP}\))(?P<roll>(?:[^()\n]|{_GROUP}){{1,{LONGEST_ROLL}}}+)\)\)")
_MARKS = re.compile(
    rf"{ROLL.pattern}"
    rf"|(?<!\w)(?P<dice>{_DIE}(?:(?: \+ |[-+−])(?:{_DIE}|[0-9]+(?![.,][0-9]))){{0,9}})(?!\w)"
)
_OWN_WORDS = re.compile(r"""\sprinted\s+as\s+["'“‘](.+)["'”’]$""", re.IGNORECASE)


def split_rolls(text: str) -> Iterator[tuple[str, str]]:
    """Cuts text into `text`, `roll` (what stood in double brackets) and `dice` pieces."""
    start = 0
    for match in _MARKS.finditer(text) if may_have_rolls(text) else ():
        kind = "roll" if match["roll"] else "dice"
        if kind == "dice" and not _is_dice(match[0]):
            continue
        if match.start() > start:
            yield "text", text[start : match.start()]
        yield kind, match[kind].strip()
        start = match.end()
    if start < len(text):
        yield "text", text[start:]


def split_own_words(roll: str) -> tuple[str, str]:
    """Parts `gems printed as "a gem"` into the roll, and the words that stand for it on a page."""
    found = _OWN_WORDS.search(roll)
    return (roll[: found.start()].rstrip(), found[1].strip()) if found else (roll, "")


def _is_dice(text: str) -> bool:
    try:
        return parse_dice(text).terms[0].sides > 1
    except DiceError:
        return False
