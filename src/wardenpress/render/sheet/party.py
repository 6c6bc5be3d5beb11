"""The party's own counters, as parts of its journey's sheet."""

from wardenpress import limits
from wardenpress.model.journey.procedure import Counter, Journey
from wardenpress.model.journey.sheet import Sheet
from wardenpress.model.print.sheet import USAGE_DICE, Part
from wardenpress.render.renderer import Renderer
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
    # Levels are labelled in the order in which they are reached.
    levels = counter.levels[1:] if counter.start == counter.least else counter.levels[:0:-1]
    if levels:
        kind = "usage" if set(levels) <= set(USAGE_DICE) else "track"
        return Part(kind, counter.title, boxes=levels)
    if counter.least == 0 and 0 < (counter.most or 0) <= limits.SHEET_BOXES:
        return Part("track", counter.title, boxes=("",) * (counter.most or 0))
    return Part("field", counter.title)
