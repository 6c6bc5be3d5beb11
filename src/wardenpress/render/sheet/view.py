"""A journey's sheet as its templates see it, for one size of page."""

from typing import Any

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.journey.tables import find_table
from wardenpress.render.colours import on_paper
from wardenpress.render.fonts import face_bytes, family_list
from wardenpress.render.glyphs import Glyphs
from wardenpress.render.marks import mark_once
from wardenpress.render.print_styles import font_stacks
from wardenpress.render.renderer import Renderer
from wardenpress.render.sheet.defaults import complete_sheet
from wardenpress.render.sheet.log import Fill, Log, track_widths
from wardenpress.render.sheet.party import party_counters
from wardenpress.render.sheet.reminders import length_parts, table_key

# In millimetres.
ROW = 7.1
NARROWEST_UPRIGHT = 125
MAP_HEADING = 26
_MARGIN, _LEAST_WIDTH_WITH_MARGIN = 48, 180


class SheetView:
    """`size` is the width and height within the page's edges. A blank sheet has no `fill`."""

    def __init__(
        self,
        renderer: Renderer,
        journey: Journey,
        request: SheetRequest,
        size: tuple[float, float],
        fill: Fill | None,
    ) -> None:
        self._renderer, self._journey, self._request = renderer, journey, request
        self._width, self._height = size
        library = renderer.library
        self._rule_set = library.catalog.settings.rule_set(journey.id)
        self._fonts = font_stacks(self._rule_set.look.fonts)
        self._glyphs = Glyphs(face_bytes(library, f, f.faces[0]) for f in self._fonts.table)
        self.sheet = sheet = complete_sheet(library, renderer.theme, journey)
        self.log = Log(journey, sheet, self._glyphs, fill)
        self.tables = {
            column.roll.name: found[0]
            for column in (*sheet.each_day, *sheet.each_watch)
            if column.roll and (found := find_table(library, journey, column.roll.name))
        }
        # With no worksheet beside it, the procedure would leave a hole above a pre-rolled log.
        is_beside = not (fill and journey.kind == "hexcrawl")
        self.margin = _MARGIN if is_beside and self._width >= _LEAST_WIDTH_WITH_MARGIN else 0
        """The width beside the first page's log that the procedure takes."""

    def render(self, name: str, **context: Any) -> str:
        """One of templates/print/sheet/."""
        renderer, journey, sheet = self._renderer, self._journey, self.sheet
        wordy = {
            name
            for name, table in self.tables.items()
            if not table.options and len(table.columns) > 1
        }
        keys = (table_key(table) for table in self.tables.values())
        headings = renderer.theme.say("sheet.day"), renderer.theme.say("sheet.watch")
        shared = {
            "title": journey.title,
            "kind": journey.kind,
            "rule_set": self._rule_set.title,
            "seed": self._request.seed,
            "seasons": bool(journey.seasons),
            "sheet": sheet,
            "watches": journey.watches,
            "party": self._request.party or sheet.party,
            "width": self._width,
            "height": self._height,
            "margin": self.margin,
            "accent": on_paper(self._rule_set.accent),
            "fonts": {use: family_list(stack) for use, stack in self._fonts.by_use().items()},
            "margin_notes": 0,
            "row": ROW,
            "track_widths": track_widths(self._glyphs, sheet.tracks, self._width - self.margin),
            "widths": self.log.widths(self._width, wordy, *headings),
            "front_widths": self.log.widths(self._width - self.margin, wordy, *headings),
            "length_parts": list(length_parts(renderer.library, journey)),
            "procedure": [
                mark_once(
                    heading,
                    [renderer.inline(step.name, journey.id) for step in steps],
                    self._rule_set,
                )
                for heading, steps in sheet.procedure
            ],
            "keys": [key for key in keys if key],
            "counters": party_counters(renderer, journey, sheet, self._width - self.margin),
        }
        return renderer.theme.render(f"print/sheet/{name}.html", **(shared | context))
