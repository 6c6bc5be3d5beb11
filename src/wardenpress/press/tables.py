"""Sets the column widths of tables in parsed HTML, whatever template wrote them.

To "fold" a long, narrow table is to print it in several parts, side by side.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple, TypeVar
from xml.etree.ElementTree import Element, SubElement

from wardenpress.press.elements import add_class

FOLD_GAP = 0.8
"""In ems."""
_FEWEST_FOLDED = 4
_MOST_FOLDS = 10

Item = TypeVar("Item")


class Setting(NamedTuple):
    """How a table is set: in how many parts side by side, and the columns of each, in ems."""

    folds: int
    widths: Sequence[float]


def plain_rows(table: Element) -> tuple[list[Element], list[Element]] | None:
    """Its header and body rows, unless cells are merged, missing, or hold tables themselves."""
    head, body = table.findall("thead/tr"), table.findall("tbody/tr")
    rows = [*head, *body]
    merged = any({"colspan", "rowspan"} & cell.attrib.keys() for row in rows for cell in row)
    irregular = len(table.findall(".//tr")) != len(rows) or len({len(row) for row in rows}) != 1
    return None if merged or irregular or not body or not len(body[0]) else (head, body)


def fold_counts(rows: int) -> range:
    return range(1, min(max(rows // _FEWEST_FOLDED, 1), _MOST_FOLDS) + 1)


def fold_width(width: float, folds: int) -> float:
    return (width - FOLD_GAP * (folds - 1)) / folds


def fold(rows: Sequence[Item], folds: int) -> list[Sequence[Item]]:
    each = -(-len(rows) // folds)
    return [rows[start : start + each] for start in range(0, len(rows), each)]


def set_table(table: Element, setting: Setting) -> None:
    """Applies a setting. If the table is folded, its element becomes a <div> around the parts."""
    whole = sum(setting.widths)
    columns = Element("colgroup")
    for width in setting.widths:
        SubElement(columns, "col", style=f"width: {100 * width / whole:.3f}%")
    table.insert(0, columns)
    add_class(table, "set")
    if setting.folds == 1:
        return
    rows, shared = table.findall("tbody/tr"), [each for each in table if each.tag != "tbody"]
    attributes = {"class": table.attrib["class"]}
    table[:], table.tag, table.attrib["class"] = [], "div", "folded"
    for index, some in enumerate(fold(rows, setting.folds)):
        # The parts' cells are equally wide, so each gives up an equal share of the gaps.
        before, after = (FOLD_GAP * n / setting.folds for n in (index, setting.folds - 1 - index))
        style = f"padding-inline: {before:.3f}em {after:.3f}em"
        part = SubElement(SubElement(table, "div", style=style), "table", attributes)
        part.extend(map(deepcopy, shared))
        SubElement(part, "tbody").extend(some)
