"""Finds the stats among a page's blocks, and gives the blocks without them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from markdown_it.token import Token

from wardenpress.markup.cells import cell_tokens, plain
from wardenpress.markup.text.secret_marks import SPAN_OPENING, is_secret_name
from wardenpress.markup.to_cell import cell_markdown
from wardenpress.model.entries.entry import Field
from wardenpress.read.entries.stats.lines import LONGEST_LINE, LineStats, line_stats
from wardenpress.read.entries.stats.tables import table_stats

Position = tuple[int, int]
"""The index of a token, and of a line within it."""
_MOST_BLOCKS = 12
"""A page's stats are near its top, so the rest of a long page costs nothing."""
_is_break = re.compile(r"(?i)<br\s*/?>").fullmatch
_may_have_stats = re.compile(r"(?m)^(?:\*\*|__|<|[^\d:：\n]{0,40}+[\d:：])").search


class Found(NamedTuple):
    """The stats of one line or table."""

    at: Position
    line: int
    stats: LineStats
    is_secret: bool
    block: int
    """Lines of one paragraph or list have the same number here."""
    is_item: bool = False

    @property
    def fields(self) -> Iterator[Field]:
        return (Field(plain(label), (value,), self.line) for label, value in self.stats.pairs)


def find_stats(tokens: Sequence[Token], start: int, end: int, is_box: bool) -> list[Found]:
    """Stats end at the next heading. A label's second use belongs to some other creature."""
    found: list[Found] = []
    labels: set[str] = set()
    candidates = [*_candidates(tokens, start, end, is_box)]
    for _, run in groupby(candidates, lambda each: each.block):
        lines = list(run)
        is_beside = bool(found) and "**" in tokens[lines[0].at[0]].content[:2]
        # Bullets under the stats are special rules, though they may have bold names.
        if not is_box and lines[0].is_item and any(len(f.stats.pairs) > 1 for f in found):
            continue
        if is_box or is_beside or len(lines) > 1 or lines[0].stats.is_sure or len(candidates) > 2:
            for each in lines:
                own = [label.casefold() for label, _ in each.stats.pairs]
                if labels.isdisjoint(own) and len(set(own)) == len(own):
                    labels.update(own)
                    found.append(each)
    return found


def _candidates(tokens: Sequence[Token], start: int, end: int, is_box: bool) -> Iterator[Found]:
    opened: list[Token] = []
    block, count, has_sure = 0, 0, False
    for index in range(start, end):
        token = tokens[index]
        block += token.nesting >= 0 and not opened
        if token.type == "heading_open" and (has_sure or count > 1):
            return
        if (block > _MOST_BLOCKS and not (is_box or has_sure)) or block > 4 * _MOST_BLOCKS:
            return
        if token.nesting > 0:
            opened.append(token)
        elif token.nesting < 0:
            opened.pop()
        elif not any(each.tag in ("ol", "dd") or each.type == "heading_open" for each in opened):
            for row, stats, is_marked in stats_in(tokens, index):
                is_secret = is_marked or any(is_secret_name(each.info) for each in opened)
                is_item = any(each.tag == "li" for each in opened)
                line = (token.map or [0])[0] + row + 1
                count, has_sure = count + 1, has_sure or stats.is_sure
                yield Found((index, row), line, stats, is_secret, block, is_item)


def stats_in(tokens: Sequence[Token], index: int) -> Iterator[tuple[int, LineStats, bool]]:
    token = tokens[index]
    if (
        token.type == "pipe_table"
        and "tables" not in token.meta
        and (stats := table_stats(token.meta["table"]))
    ):
        yield 0, stats, False
    elif token.type != "inline" or "title_of" in token.meta:
        return
    elif tokens[index - 1].type == "dt_open":
        if definition := _definition(tokens, index):
            term = cell_markdown(token.children or ()).strip("*: ")
            if stats := line_stats(f"**{term}:** {cell_markdown(definition.children or ())}"):
                yield 0, stats, SPAN_OPENING in definition.content
    elif len(token.content) < 4 * LONGEST_LINE and _may_have_stats(token.content):
        goes_on = False
        for row, line in enumerate(lines_of(token)):
            text = cell_markdown(line)
            if stats := line_stats(text, goes_on) if text else None:
                yield row, stats, len(stats.pairs) == 1 and _has_secret(line)
            goes_on = bool(stats) and text.endswith(",")


def _has_secret(line: list[Token]) -> bool:
    return any(each.content == SPAN_OPENING for each in line)


def _definition(tokens: Sequence[Token], term: int) -> Token | None:
    """The text that defines a term, if that is one paragraph."""
    after = [each.type for each in tokens[term + 5 : term + 8]]
    is_single = after[:2] == ["paragraph_close", "dd_close"] and after[2] != "dd_open"
    return tokens[term + 4] if is_single else None


def lines_of(inline: Token) -> list[list[Token]]:
    lines: list[list[Token]] = [[]]
    for token in inline.children or ():
        if token.type in ("softbreak", "hardbreak") or _is_break(token.content):
            lines += [[]] * bool(lines[-1])
        elif token.type == "text" and "\n" in token.content:
            first, *others = (token.copy(content=each) for each in token.content.split("\n"))
            lines[-1].append(first)
            lines += ([each] for each in others)
        elif token.type != "text" or token.content:
            lines[-1].append(token)
    return lines


def rewritten(tokens: Sequence[Token], texts: Mapping[Position, str]) -> list[Token]:
    """The blocks with other text for some lines and tables. What is left empty goes."""
    changed = {index for index, _ in texts}
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        if index - 4 in changed and tokens[index - 5].type == "dt_open":
            continue  # This is the definition of a term that was rewritten with it.
        if index in changed:
            kept += _replacement(token, {row: t for (at, row), t in texts.items() if at == index})
        elif token.nesting < 0 and kept[-1].nesting > 0:
            kept.pop()
        else:
            kept.append(token)
    return kept


def _replacement(token: Token, texts: Mapping[int, str]) -> list[Token]:
    is_table = token.type == "pipe_table"
    children: list[Token] = []
    for row, line in enumerate([[]] if is_table else lines_of(token)):
        if row in texts:
            # A tag may have its other half on another line.
            tags = [each for each in line if each.type == "html_inline"]
            line = [*cell_tokens(texts[row]), *tags] if texts[row] or token.info else []
        if line:
            children += [Token("hardbreak", "br", 0)] * bool(children) + line
    if not children:
        return []
    if not is_table:
        return [token.copy(children=children)]
    inline = Token("inline", "", 0, map=token.map, children=children)
    return [Token("paragraph_open", "p", 1), inline, Token("paragraph_close", "p", -1)]
