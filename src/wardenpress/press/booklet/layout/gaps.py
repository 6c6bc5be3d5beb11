"""Ways to fill a page that ended early because the next block would not fit on it.

They rearrange WeasyPrint's boxes before layout, so that only that one page is made again.
"""

from collections.abc import Iterator
from typing import Any

from wardenpress.press import geometry
from wardenpress.press.booklet.layout.boxes import box_classes, restyle
from wardenpress.press.booklet.layout.pictures import Gap, fit_picture

_NEAR = 4
"""How many blocks may be held together, as a heading is with a paragraph and its table."""
_FEWEST_FOLDED_ROWS = 3
_ROW = 1.6
"""In ems."""


def remedies(parent: Any, index: int, gap: Gap) -> Iterator[Any]:
    """Changes the blocks from `parent.children[index]` on, and yields after each change.

    It yields a block if the change is worth keeping just to have that block on the page.
    """
    blocks = parent.children = list(parent.children)
    for at, block in enumerate(blocks[index : index + _NEAR], index):
        if {"picture", "map"} & {*box_classes(block)}:
            yield from fit_picture(blocks, at, gap)
            return
        if not _may_divide(block, gap):
            # It is what did not fit, so no change to what follows it can help.
            return
        if not gap.is_wide:
            continue
        if found := _folded_table(block):
            yield from _divide_folded(*found, gap.height)
            return
        if wholes := [box for box in _with_tables(block) if box.style["break_inside"] != "auto"]:
            for box in wholes:
                restyle(box, break_inside="auto")
            yield None


def _may_divide(block: Any, gap: Gap) -> bool:
    """A short table is divided only to save half a page, and blocks side by side never are."""
    names = {name for box in geometry.descendants(block) for name in box_classes(box)}
    return "pair" not in names and ("short" not in names or gap.height > gap.page_height / 2)


def _with_tables(block: Any) -> list[Any]:
    """A table with no title is itself held together, and not the block around it."""
    return [block, *(box for box in geometry.descendants(block) if box.element_tag == "table")]


def _folded_table(block: Any) -> tuple[Any, Any] | None:
    """Its parent, and itself."""
    for parent in (block, *geometry.children(block)):
        for child in geometry.children(parent):
            if "folded" in box_classes(child) and "folded" not in box_classes(parent):
                return parent, child
    return None


def _divide_folded(parent: Any, folded: Any, gap: float) -> Iterator[None]:
    """Deals the first rows into parts that fit the gap, and the rest into parts that follow."""
    siblings, bodies = list(parent.children), _bodies(folded)
    rows = [row for body in bodies for row in body.children]
    at, folds = siblings.index(folded), len(bodies)
    most = min(int(gap / folded.style["font_size"] / _ROW) - 3, len(rows) // folds - 2)
    for depth in range(most, _FEWEST_FOLDED_ROWS - 1, -2):
        first, rest = rows[: depth * folds], rows[depth * folds :]
        halves = [_dealt(folded, some, rows[:2]) for some in (first, rest)]
        parent.children = [*siblings[:at], *halves, *siblings[at + 1 :]]
        yield
    parent.children = siblings


def _bodies(folded: Any) -> list[Any]:
    return [
        box
        for box in geometry.descendants(folded)
        if box.element_tag == "tbody" and box.style["display"] == ("table-row-group",)
    ]


def _dealt(folded: Any, rows: list[Any], stripes: list[Any]) -> Any:
    copy = folded.deepcopy()
    bodies = _bodies(copy)
    depth, longer = divmod(len(rows), len(bodies))
    waiting = iter(rows)
    for number, body in enumerate(bodies):
        body.children = [next(waiting).deepcopy() for _ in range(depth + (number < longer))]
        for index, row in enumerate(body.children):
            restyle(row, background_color=stripes[index % 2].style["background_color"])
    return copy
