"""Ways to fill the gap before a picture or a map that would not fit on its page.

Each makes a change and yields, and undoes the change if it is asked for another.
"""

from collections.abc import Iterator
from itertools import accumulate, takewhile
from math import ceil
from typing import Any, NamedTuple

from weasyprint.css.properties import Dimension

from wardenpress.press import geometry
from wardenpress.press.booklet.layout.boxes import box_classes, restyle
from wardenpress.render.maps.geometry import WIDTH as HEX_WIDTH

_WIDE_GAP = 0.24
"""Of the page."""
_FARTHEST = 8
"""How many blocks a picture may be moved past."""
_NOT_PASSED = {"page-break", "picture", "lone-picture", "map", "columns", "h2", "h3", "h4"}
"""Classes and tags. Under the next heading, a picture would seem to show something else."""
_SIDE_SCALES, _SIDE_SCALE_FOR_WIDE_GAP = (0.87, 0.74), 0.6
_LEAST_SCALE, _LEAST_HEIGHT = 0.7, 0.2
"""A picture keeps this much of its size, or else this much of the page's height."""
_LEAST_SCALE_IF_ALONE = 0.5
_LEAST_HEX = 14 * 96 / 25.4
"""In CSS pixels. The numbers in a narrower hex cannot be read."""
_ALLOWANCES = (1.2, 3, 5.5, 8, 11)
"""In ems: what a margin, a caption, a heading and a legend may take of the gap."""
_LETTER, _LINE = 0.45, 1.3
"""In ems, and near enough to choose what to try."""


class Gap(NamedTuple):
    """What was left empty at the foot of a page, in CSS pixels."""

    width: float
    height: float
    page_height: float

    @property
    def is_wide(self) -> bool:
        """For less, a picture is moved or a side one narrowed, but nothing is divided."""
        return self.height > _WIDE_GAP * self.page_height


def fit_picture(blocks: list[Any], at: int, gap: Gap) -> Iterator[Any]:
    """Yields a block if it is enough that it now fits, or None if the page must be full."""
    picture = blocks[at]
    if "map" in box_classes(picture):
        yield from _shortened(picture, gap)
        if gap.is_wide:
            yield from _after_key(blocks, at, gap)
    elif picture.is_floated():
        yield from _narrowed(picture, gap)
        if gap.is_wide:
            yield from _moved(blocks, at, _spare_text(blocks, at, gap))
    else:
        yield from _moved(blocks, at, _passable(blocks, at))
        if any("page-break" in box_classes(each) for each in blocks[at + 1 : at + 2]):
            # It would be all that there is on the next page.
            yield from _shortened(picture, gap, _LEAST_SCALE_IF_ALONE)
        elif gap.is_wide:
            yield from _shortened(picture, gap)


def _moved(blocks: list[Any], at: int, passed: list[Any]) -> Iterator[None]:
    """The text that follows comes before it, as in any book."""
    as_written = list(blocks)
    for place, block in enumerate(passed, at):
        blocks[place : place + 2] = block, blocks[place]
        if block.style["break_after"] != "avoid":
            yield
    blocks[:] = as_written


def _passable(blocks: list[Any], at: int) -> list[Any]:
    def may_pass(block: Any) -> bool:
        return _NOT_PASSED.isdisjoint([block.element_tag, *box_classes(block)])

    return list(takewhile(may_pass, blocks[at + 1 : at + 1 + _FARTHEST]))


def _spare_text(blocks: list[Any], at: int, gap: Gap) -> list[Any]:
    """What a side picture may pass, and still have text beside most of its height."""
    picture, following = blocks[at], _passable(blocks, at)
    width = _width_of(picture, gap)
    height = min(_height_of(_image_in(picture), width), gap.page_height / 2)
    depths = accumulate(_depth(block, gap.width - width) for block in reversed(following))
    kept = 1 + sum(depth < 0.6 * height for depth in depths)
    return following[:-kept]


def _after_key(blocks: list[Any], at: int, gap: Gap) -> Iterator[Any]:
    """Only as much of a long key as fills the gap comes first, so that the map stays near."""
    as_written = list(blocks)
    for key in blocks[at + 1 : at + 2]:
        if "map-key" in box_classes(key):
            entries = list(key.children)
            depths = accumulate(_depth(entry, gap.width) for entry in entries)
            count = max(sum(depth < gap.height for depth in depths), 2)
            if count < len(entries) - 1:
                parts = entries[:count], entries[count:]
                blocks[at + 1 : at + 2] = map(key.copy_with_children, parts)
    following = _passable(blocks, at)
    for _ in _moved(blocks, at, following):
        # Even if all that follows leaves a gap, it is a smaller one.
        yield following[-1] if blocks[at + len(following) - 1] is following[-1] else None
    blocks[:] = as_written


def _narrowed(picture: Any, gap: Gap) -> Iterator[Any]:
    style, width = picture.style, _width_of(picture, gap)
    if (image := _image_in(picture)) is None:
        return
    image_style, height = image.style, min(_height_of(image, width), gap.page_height / 2)
    for scale in (*_SIDE_SCALES, *[_SIDE_SCALE_FOR_WIDE_GAP] * gap.is_wide):
        if height * scale < gap.height:
            restyle(picture, width=Dimension(width * scale, "px"))
            restyle(image, max_height=Dimension(height * scale, "px"))
            yield picture
    picture.style, image.style = style, image_style


def _shortened(picture: Any, gap: Gap, least_scale: float = _LEAST_SCALE) -> Iterator[Any]:
    if (image := _image_in(picture)) is None:
        return
    style, height = image.style, _height_of(image, _width_of(picture, gap))
    least = min(least_scale * height, _LEAST_HEIGHT * gap.page_height)
    if "map" in box_classes(picture):
        least = float(image.element.get("viewBox").split()[3]) / HEX_WIDTH * _LEAST_HEX
    for allowance in _ALLOWANCES:
        room = gap.height - allowance * style["font_size"]
        if least <= room < height:
            restyle(image, max_height=Dimension(room, "px"))
            yield picture
    image.style = style


def _image_in(picture: Any) -> Any:
    """None if its description is printed instead."""
    return next((box for box in geometry.descendants(picture) if hasattr(box, "replacement")), None)


def _width_of(picture: Any, gap: Gap) -> float:
    width = picture.style["width"]
    if not isinstance(width, Dimension):
        return gap.width
    return float(min(width.value * (gap.width / 100 if width.unit == "%" else 1), gap.width))


def _height_of(image: Any, width: float) -> float:
    if image is None:
        return 0
    ratio = image.replacement.get_intrinsic_size(1, image.style["font_size"])[2]
    return float(width / (ratio or 1))


def _depth(block: Any, width: float) -> float:
    """About how tall its text is, in that width."""
    em = block.style["font_size"]
    lines = ceil(len("".join(block.element.itertext())) * _LETTER * em / max(width, em))
    # Each item of a list, such as a room's exits, starts a line of its own.
    lines += len(block.element.findall(".//li"))
    return float(lines * _LINE * em)
