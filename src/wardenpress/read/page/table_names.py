"""Ids and titles for a page's tables."""

import posixpath
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wardenpress.markup.anchors import UniqueNames, slug
from wardenpress.markup.cells import plain
from wardenpress.model.table import Table
from wardenpress.read.grid import words
from wardenpress.read.grid.instruction import sentences
from wardenpress.read.grid.named_dice import without_dice
from wardenpress.read.page.grids import GridBlock

_NAME_LENGTH = 60
_RESULT_LENGTH = 20


class Unnamed(NamedTuple):
    block: GridBlock
    table: Table


def name_tables(found: Sequence[Unnamed], path: str) -> list[Table]:
    titles = _titles(found)
    prefix = _prefix(path)
    names, tables = UniqueNames(2), []
    for (block, table), title, shown in zip(found, titles, _told_apart(found, titles), strict=True):
        given, made = block.comment.id, f"{prefix}/{_name(title) or 'table'}"
        table_id = names.take(posixpath.join(posixpath.dirname(path), given) if given else made)
        tables.append(replace(table, id=table_id, title=shown, page=path))
    return tables


def name_helpers(found: Sequence[Unnamed], path: str, others: Sequence[Table]) -> list[Table]:
    """Named by their block ids, so that they change the id of no other table."""
    taken, tables = {table.id for table in others} if found else set(), []
    for block, table in found:
        table_id = f"{_prefix(path)}/{_name(table.block.replace('/', '-')) or 'table'}"
        while table_id in taken:
            table_id += "-list"
        title = without_dice(block.hints.context[0]) or table.roll or ""
        tables.append(replace(table, id=table_id, title=title, page=path, helper=True))
    return tables


def _prefix(path: str) -> str:
    return "/".join(_name(part) or "page" for part in posixpath.splitext(path)[0].split("/"))


def _titles(found: Sequence[Unnamed]) -> list[str]:
    """Titles each table by its nearest caption or heading. Ids are made from these.

    Where two would be the same, the first column's name or the next heading up is added.
    """
    options = []
    for block, table in found:
        # The line above an ordinary pipe table introduces it. Above any other form, it names it.
        label = block.label if block.token.markup else ""
        context = map(without_dice, (label, *block.hints.context))
        around = filter(None, (block.comment.title, table.title, *context))
        own, above = next(around, table.roll or ""), next(around, "")
        column = without_dice("".join(table.columns[:1]))
        is_telling = column.casefold() not in own.casefold() and not words.heads_number(column)
        by_column = f"{own}: {column}" if is_telling else own
        options.append((own, by_column, f"{above}: {own}" if above else own))
    counts = [Counter(each) for each in zip(*options, strict=True)]
    return [
        next(
            (title for title, count in zip(each, counts, strict=True) if count[title] == 1), each[1]
        )
        for each in options
    ]


def _told_apart(found: Sequence[Unnamed], titles: list[str]) -> list[str]:
    """Adds to titles that are still alike the first thing in which their tables all differ."""
    alike: dict[str, list[int]] = {}
    for index, title in enumerate(titles):
        alike.setdefault(title.casefold(), []).append(index)
    distinct = list(titles)
    for indexes in (each for each in alike.values() if len(each) > 1):
        marks = zip(*(_marks(found[index]) for index in indexes), strict=True)
        differing = (each for each in marks if all(each) and len(set(each)) == len(each))
        numbers = tuple(str(number) for number in range(1, len(indexes) + 1))
        for index, mark in zip(indexes, next(differing, numbers), strict=True):
            distinct[index] = f"{titles[index]} ({mark})"
    return distinct


def _marks(each: Unnamed) -> tuple[str, ...]:
    table = each.table
    said = [
        without_dice(text).strip(" .") for text in sentences("".join(each.block.hints.intro[-1:]))
    ]
    results = [plain(row.cells[0]).strip() for row in table.rows[:1]]
    return (
        next((text for text in said[::-1] if len(text) <= _NAME_LENGTH), ""),
        ", ".join(table.columns)[:_NAME_LENGTH],
        table.roll or "",
        f"{results[0][:_RESULT_LENGTH].strip()}…" if any(results) else "",
    )


def _name(text: str) -> str:
    name = re.sub("-+", "-", slug(text)).strip("-")
    return name if len(name) <= _NAME_LENGTH else name[:_NAME_LENGTH].rsplit("-", 1)[0]
