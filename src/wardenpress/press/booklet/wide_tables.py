"""Splits a table that is too wide for the page into several, one under another."""

import re
from collections.abc import Sequence
from copy import deepcopy
from statistics import median
from xml.etree.ElementTree import Element, SubElement

from wardenpress import limits

_SQUEEZE = 0.06
"""Type may be this much smaller to make the parts even, as with six months and six."""
_NUMBERS = re.compile(r"[\W\d_]*")
_LONGEST_NAME = 4
"""In words."""


def grid_of(table: Element) -> list[list[Element]]:
    """Each row's cells. A merged cell stands in every place that it covers."""
    rows = _rows(table)
    places: list[dict[int, Element]] = [{} for _ in rows]
    for index, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in places[index]:
                column += 1
            for covered in places[index : index + span(cell, "rowspan")]:
                covered.update(dict.fromkeys(range(column, column + span(cell, "colspan")), cell))
    width = max((max(row, default=-1) + 1 for row in places), default=0)
    return [[row.get(column, Element("td")) for column in range(width)] for row in places]


def span(cell: Element, name: str) -> int:
    typed = cell.get(name, "")
    return min(max(int(typed), 1), limits.COLUMNS) if typed.isdecimal() else 1


def key_columns(table: Element, may_have_names: bool) -> int:
    """How many columns say which row is which: the ranges or numbers, and then any names."""
    body = grid_of(table)[len(table.findall("thead/tr")) :]
    columns = list(zip(*body, strict=True))
    texts = [["".join(cell.itertext()).strip() for cell in column] for column in columns]
    for at, column in enumerate(columns):
        is_numbers = all(map(_NUMBERS.fullmatch, texts[at]))
        is_ranges = all("data-range" in cell.attrib for cell in column)
        if not (is_ranges or (is_numbers and (not at or column[0].tag == "th"))):
            others = {text for each in texts[at + 1 :] for text in each}
            has_names = may_have_names and not is_numbers and _are_names(texts[at], others)
            return at + (has_names or not at)
    return 1


def _are_names(texts: Sequence[str], others: set[str]) -> bool:
    """Names are short, and are seldom found again in their own column or in the `others`."""
    is_short = median(len(text.split()) for text in texts) <= _LONGEST_NAME
    return is_short and len({*texts} - others) > 0.7 * len(texts)


def column_groups(least: Sequence[float], width: float, key_count: int) -> list[list[int]]:
    """As few and as even as can be. The key columns are in each, as far as they leave room."""
    keys = [n for n in range(key_count) if sum(least[: n + 1]) <= width / 2]
    columns, room = range(len(keys), len(least)), width - sum(least[key] for key in keys)

    def filled(most: int, room: float) -> list[list[int]]:
        groups: list[list[int]] = []
        for column in columns:
            last = groups[-1] if groups else None
            if last and len(last) < most and sum(least[n] for n in (*last, column)) <= room:
                last.append(column)
            else:
                groups.append([column])
        return groups

    fewest = len(filled(len(least), room))
    ways = (filled(most, room + _SQUEEZE * width) for most in range(1, len(least) + 1))
    even = next(groups for groups in ways if len(groups) <= fewest)
    return [[*keys, *group] for group in even]


def split_table(table: Element, groups: Sequence[Sequence[int]]) -> list[Element]:
    """Its element becomes a <div> around the parts, which are returned."""
    grid, heads = grid_of(table), len(table.findall("thead/tr"))
    captions, attributes = table.findall("caption"), dict(table.attrib)
    table[:], table.tag, table.attrib = [], "div", {"class": "split"}
    parts = [SubElement(table, "table", attributes) for _ in groups]
    parts[0].extend(captions)
    for part, group in zip(parts, groups, strict=True):
        for tag, rows in (("thead", grid[:heads]), ("tbody", grid[heads:])):
            section = SubElement(part, tag)
            for cells in rows:
                SubElement(section, "tr").extend([_single(cells[column]) for column in group])
    return parts


def _rows(table: Element) -> list[Element]:
    return [row for tag in ("thead", "tbody", "tfoot") for row in table.iterfind(f"{tag}/tr")]


def _single(cell: Element) -> Element:
    copy = deepcopy(cell)
    for name in ("colspan", "rowspan"):
        copy.attrib.pop(name, None)
    return copy
