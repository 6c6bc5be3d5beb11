"""The party's own counters, as parts of its journey's sheet."""

from wardenpress import limits
from wardenpress.model.journey.procedure import Counter, Journey
from wardenpress.model.journey.sheet import Sheet
from wardenpress.model.print.sheet import USAGE_DICE, Part
from wardenpress.render.renderer import Renderer
from wardenpress.render.sheet.defaults import counter_boxes
from wardenpress.render.sheet.parts.layout import compact
from wardenpress.render.sheet.parts.shape import View
from wardenpress.render.sheet.parts.shapes import Shapes


def party_counters(renderer: Renderer, journey: Journey, sheet: Sheet, width: float) -> list[View]:
    """Those that the sheet does not already have as a track or a column."""
    placed = {column.title for column in (*sheet.each_day, *sheet.each_watch)}
    placed |= {track.title for track in sheet.tracks}
    parts = tuple(
        counter_part(each)
        for each in journey.counters
        if each.section == "counters" and each.title and not (each.personal or each.title in placed)
    )
    return compact(Shapes(renderer, journey.id).rows((parts,), {}), width) if parts else []


def counter_part(counter: Counter) -> Part:
    """Boxes to tick, if it has few enough values, and otherwise a line to write on."""
    is_short = counter.least == 0 and 0 < (counter.most or 0) <= limits.SHEET_BOXES
    if not (counter.levels or is_short):
        return Part("field", counter.title)
    boxes = counter_boxes(counter)
    if counter.is_clock:
        return Part("clock", counter.title, boxes=boxes)
    return Part("usage" if set(boxes) <= set(USAGE_DICE) else "track", counter.title, boxes=boxes)
