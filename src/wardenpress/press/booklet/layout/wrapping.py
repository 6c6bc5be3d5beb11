"""Sets boxes and list items beside a picture that text runs round.

WeasyPrint moves only their lines aside, and leaves their frames and bullets under the picture.
"""

from typing import Any

from weasyprint.css.properties import Dimension
from weasyprint.layout.block import block_level_layout

from wardenpress.press.booklet.layout.boxes import box_classes, restyle

_NARROWEST_BOX, _NARROWEST_ITEM, _LEAST_DEPTH = 12, 6, 3
"""In ems. A box goes under a picture that has less than `_LEAST_DEPTH` left to run."""


def lay_out_block(
    context: Any, box: Any, bottom_space: float, skip: Any, parent: Any, *rest: Any, **named: Any
) -> Any:
    """Takes the place of `block_level_layout`."""
    style = box.style
    if context.excluded_shapes and (changes := _making_way(box, parent, context.excluded_shapes)):
        restyle(box, **changes)
    laid_out = block_level_layout(context, box, bottom_space, skip, parent, *rest, **named)
    # It may be laid out again on the next page, where there is no picture.
    box.style = style
    return laid_out


def _making_way(box: Any, parent: Any, floats: list[Any]) -> dict[str, Any]:
    if box.element_tag == "p":
        # Two short lines beside a picture make only one at the top of the next page.
        is_beside = any(each.position_y + each.margin_height() > box.position_y for each in floats)
        return {"widows": 3} if is_beside else {}
    is_box = "callout" in box_classes(box)
    if not (is_box or box.element_tag in ("li", "blockquote")):
        return {}
    em, left = box.style["font_size"], parent.content_box_x()
    top = box.position_y + (_LEAST_DEPTH * em if is_box else 0)
    margins = {
        f"margin_{each.style['float']}": each.margin_width()
        for each in floats
        if "picture" in box_classes(each)
        and each.position_y + each.margin_height() > top
        and left - each.margin_width() + 1 < each.position_x < left + parent.width - 1
    }
    if not margins:
        return {}
    narrowest = _NARROWEST_BOX if is_box else _NARROWEST_ITEM
    # A table's columns were measured for the whole width.
    has_table = box.element.find(".//table") is not None
    if has_table or parent.width - sum(margins.values()) < narrowest * em:
        return {"clear": "both"}
    return {"clear": "none", **{side: Dimension(width, "px") for side, width in margins.items()}}
