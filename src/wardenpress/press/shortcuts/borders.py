"""Draws each shape of border once, and passes quickly over boxes that have no background."""

from operator import attrgetter
from typing import Any

import pydyf
from weasyprint.draw import border
from weasyprint.draw.color import get_color
from weasyprint.layout import background

_draw_border, _lay_out_backgrounds = border.draw_border, background.layout_box_backgrounds

_widths = attrgetter(*(f"border_{side}_width" for side in ("top", "right", "bottom", "left")))
_SQUARE = {f"border_{y}_{x}_radius": (0, 0) for y in ("top", "bottom") for x in ("left", "right")}
_NOTHING_YET: tuple[Any, Any] = None, None


def draw_border(stream: Any, box: Any) -> None:
    style = box.style
    if style["column_rule_width"] or style["border_image_source"][0] != "none":
        _draw_border(stream, box)
        return
    if not any(widths := _widths(box)):
        return
    # A drawing refers to the resources of the PDF, or of the transparent group, that it is in.
    resources, drawings = getattr(style, "borders", _NOTHING_YET)
    if resources is not stream._resources:
        style.borders = _, drawings = stream._resources, {}
    left, top, *shape = box.rounded_border_box()
    if (key := (widths, *shape)) not in drawings:
        at_origin, scratch = box.copy(), stream.clone()
        at_origin.position_x -= left
        at_origin.position_y -= top
        _draw_border(scratch, at_origin)
        drawings[key] = b"\n".join(map(pydyf._to_bytes, scratch.stream))
    stream.stream.append(b"q 1 0 0 1 %f %f cm\n%b\nQ" % (left, top, drawings[key]))


def layout_box_backgrounds(
    page: Any, box: Any, get_image_from_uri: Any, layout_children: bool = True, style: Any = None
) -> None:
    if style is not None or box is page or not layout_children or not _is_bare(box.style):
        _lay_out_backgrounds(page, box, get_image_from_uri, layout_children, style)
        return
    for name, radius in _SQUARE.items():
        setattr(box, name, radius)
    box.background = None
    for child in box.all_children():
        layout_box_backgrounds(page, child, get_image_from_uri)


def _is_bare(style: Any) -> bool:
    if not hasattr(style, "is_bare"):
        images = style["border_image_source"], style["mask_border_source"]
        style.is_bare = (
            all(kind == "none" for kind, _ in (*images, *style["background_image"]))
            and all((0, "px") in style[corner] for corner in _SQUARE)
            and not (get_color(style, "background_color").alpha or style["box_shadow"])
        )
    return bool(style.is_bare)


SHORTCUTS = (
    (border, "draw_border", draw_border),
    (background, "layout_box_backgrounds", layout_box_backgrounds),
)
