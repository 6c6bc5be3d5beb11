"""Warns of a dice table that Markdown does not see: rows in paragraphs or code of their own."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.dice import Spans, odds_of
from wardenpress.model.problem import Problem
from wardenpress.read.grid.dice_in_words import with_notation
from wardenpress.read.grid.named_dice import named_dice, without_amounts
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.page.outline import first_line

_ROW = re.compile(r"^[ |*_(]{0,9}([0-9]{1,3}(?: ?[-–—] ?[0-9]{1,3})?)[ \t|*_.):–—-]++\S", re.M)
_LATER_ROW = re.compile(r"\n[ |*_(]{0,9}[0-9]")
_LEAD_LENGTH = 600
_HINT = (
    "Write it as a pipe table or a list, with no empty lines, "
    "or put <!-- roll: off --> above its first row."
)


def loose_rows(tokens: list[Token], file: str, reported: Iterable[int]) -> Iterator[Problem]:
    """At most one for each section, and none for a section with a line in `reported`."""
    if not any(_may_have_rows(token.content) for token in tokens if token.content):
        return
    lines = set(reported)
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    for start, end in pairwise([0, *starts, len(tokens)]):
        section = tokens[start:end]
        rows = list(_rows(section))
        if len(rows) < 2 or all(section[at].type == "list_item_open" for at, _ in rows):
            continue
        is_settled = any(each.type == "comment" and "roll" in each.content for each in section)
        if is_settled or any(each.map and first_line(each) in lines for each in section):
            continue
        first = rows[0][0]
        above = [each.content for each in section[:first] if each.content]
        own = _ROW.split(section[first].content, maxsplit=1)[0]
        lead = " ".join(text[-_LEAD_LENGTH:] for text in (*above[:1], *above[-2:], own))
        if _cover_a_die([spans for _, spans in rows], lead):
            message = "these lines look like a dice table, but they get no roller"
            yield Problem(Code.GUESSED, message, file, first_line(section[first]), _HINT)


def _may_have_rows(text: str) -> bool:
    """Looks only at the starts of lines, since most text has no rows."""
    return bool(_ROW.match(text) or _LATER_ROW.search(text))


def _rows(section: list[Token]) -> Iterator[tuple[int, Spans]]:
    """The range that starts each line, with the index of its token."""
    for at, token in enumerate(section):
        if token.type == "list_item_open":
            labels = [token.info]
        # Code in a named language is an example.
        elif token.type in ("inline", "fence", "code_block") and not token.info:
            labels = _ROW.findall(token.content)
        else:
            continue
        for label in () if "in_table" in token.meta else labels:
            if (found := recognise_range(label)) and found.spans:
                yield at, found.spans


def _cover_a_die(rows: list[Spans], lead: str) -> bool:
    totals = [total for spans in rows for low, high in spans for total in range(low, high + 1)]
    named = named_dice(without_amounts(with_notation(lead)))
    return any(list(odds_of(each.dice).totals) == totals for each in named)
