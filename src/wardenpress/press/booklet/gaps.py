"""Ways to fill a page that ended early because the next block would not fit on it.

They rearrange WeasyPrint's boxes before layout, so that only that one page is made again.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from weasyprint.css.properties import Dimension

from wardenpress.press import geometry
from wardenpress.press.elements import classes

_WIDE_GAP = 0.24
"""Of the page. For less, a picture is moved, but nothing is divided or made smaller."""
_NEAR = 4
"""How many blocks may be held together, as a heading is with a paragraph and its table."""
_FARTHEST = 8
"""How many blocks a picture may be moved past."""
_NOT_PASSED = {"page-break", "picture", "columns", "h2", "h3", "h4"}
"""Classes and tags. Under the next heading, a picture would seem to show something else."""
_FEWEST_FOLDED_ROWS = 3
_ROW, _CAPTION = 1.6, 4.0
"""In ems."""


def box_classes(box: Any) -> list[str]:
    return [] if box.element is None else classes(box.element)


def restyle(box: Any, **values: Any) -> None:
    """Other boxes may share its style."""
    box.style = box.style.copy()
    box.style.update(values)


def remedies(parent: Any, index: int, gap: float, page: float) -> Iterator[None]:
    """Changes the blocks from `parent.children[index]` on, and yields after each change.

    `gap` is the height left empty and `page` that of the whole, in CSS pixels.
    """
    is_wide_gap = gap > _WIDE_GAP * page
    blocks = parent.children = list(parent.children)
    for at, block in enumerate(blocks[index : index + _NEAR], index):
        if "picture" in box_classes(block) and (is_wide_gap or not block.is_floated()):
            yield from _fit_picture(blocks, at, gap, may_shrink=is_wide_gap)
            return
        if not is_wide_gap:
            continue
        if found := _folded_table(block):
            yield from _divide_folded(*found, gap)
            return
        if block.style["break_inside"] != "auto":
            restyle(block, break_inside="auto")
            yield


def _fit_picture(blocks: list[Any], at: int, gap: float, may_shrink: bool) -> Iterator[None]:
    """The text that follows comes before it, as in any book. With none, it is made smaller."""
    picture, as_written = blocks[at], list(blocks)
    following = list(takewhile(_may_pass, blocks[at + 1 : at + 1 + _FARTHEST]))
    # A side picture keeps the last block, to stand beside.
    for _ in following[:-1] if picture.is_floated() else following:
        blocks[at : at + 2] = blocks[at + 1], picture
        at += 1
        if blocks[at - 1].style["break_after"] != "avoid":
            yield
    blocks[:] = as_written
    images = [box for box in geometry.descendants(picture) if box.element_tag == "img"]
    for image in (each for each in images if may_shrink and hasattr(each, "replacement")):
        style = image.style
        for captions in (1, 2):
            room = max(gap - captions * _CAPTION * style["font_size"], gap / 2)
            restyle(image, max_height=Dimension(room, "px"))
            yield
        image.style = style


def _may_pass(block: Any) -> bool:
    return _NOT_PASSED.isdisjoint([block.element_tag, *box_classes(block)])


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
