"""Works out a box's margins, padding and size once for each style and containing block."""

from math import inf
from operator import itemgetter
from typing import Any

from weasyprint.formatting_structure.boxes import Box, InlineBlockBox, PageBox, ReplacedBox
from weasyprint.layout import percent, preferred

_resolve, _shrink = percent.resolve_percentages, preferred.shrink_to_fit

_SIDES = ("top", "right", "bottom", "left")
_LENGTHS = (
    *(
        form.format(side)
        for form in ("margin_{}", "padding_{}", "border_{}_width")
        for side in _SIDES
    ),
    *(bound + axis for bound in ("", "min_", "max_") for axis in ("width", "height")),
)
_declared = itemgetter("border_collapse", "box_sizing", *_LENGTHS)
_NOTHING_YET: tuple[Any, Any] = None, None


def resolve_percentages(box: Any, containing_block: Any) -> None:
    declared = _declared(style := box.style)
    # A collapsed border's width depends on the neighbouring cells.
    if declared[0] == "collapse" or type(box) is PageBox:
        _resolve(box, containing_block)
        return
    earlier, by_size = getattr(style, "used_lengths", _NOTHING_YET)
    # Flex and grid layout change styles in place.
    if earlier != declared:
        style.used_lengths = _, by_size = declared, {}
    block = containing_block
    size = (block.width, block.height) if isinstance(block, Box) else tuple(block)
    if used := by_size.get(size):
        box.__dict__.update(used)
    else:
        _resolve(box, containing_block)
        by_size[size] = {name: getattr(box, name) for name in _LENGTHS}


def shrink_to_fit(context: Any, box: Any, available_content_width: float) -> Any:
    """A sheet has hundreds of tick boxes, with only a few labels among them."""
    inside = list(box.descendants()) if type(box) is InlineBlockBox else []
    if not inside or any(isinstance(each, ReplacedBox) or each.is_table_wrapper for each in inside):
        return _shrink(context, box, available_content_width)
    key = tuple((id(each.style), len(each.children), getattr(each, "text", "")) for each in inside)
    known = vars(context).setdefault("content_widths", {})
    if key not in known:
        # The boxes are kept so that no other style takes the id of one of theirs.
        known[key] = _shrink(context, box, 0), _shrink(context, box, inf), inside
    least, most, _ = known[key]
    return min(max(least, available_content_width), most)


SHORTCUTS = (
    (percent, "resolve_percentages", resolve_percentages),
    (preferred, "shrink_to_fit", shrink_to_fit),
)
