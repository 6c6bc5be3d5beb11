"""A journey's sheet, blank or pre-rolled, filling whatever paper it is given."""

from itertools import count
from typing import Any, NamedTuple

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.journey.tables import find_table
from wardenpress.model.printing.paper import parse_paper
from wardenpress.model.project.library import Library
from wardenpress.press.document import PdfBuilder, PdfSpec
from wardenpress.press.marks import mark_once
from wardenpress.press.sheet.defaults import complete_sheet
from wardenpress.press.sheet.figures import clock_face, hex_grid
from wardenpress.press.sheet.log import Log, track_widths
from wardenpress.press.sheet.reminders import length_parts, table_key
from wardenpress.press.sheet.rolls import Preroller
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme

# In millimetres.
_ROW, _ROOMIEST_ROW = 7.1, 9.5
_MARGIN, _LEAST_WIDTH_WITH_MARGIN = 48, 180
_NARROWEST_UPRIGHT = 125
_LEAST_NOTES = 16
_MAP_HEADING = 26
_SPARE = 1.0
_PIXEL = 25.4 / 96


class _Room(NamedTuple):
    """Heights, from a trial layout."""

    front: float
    """The height left for days on the first page."""
    later: float
    """The same on a continuation page."""
    day: float
    margin: float
    """The height left under the procedure, or 0 if the procedure does not fit the margin."""


def make_sheet(library: Library, theme: Theme, request: SheetRequest, url: str) -> Made:
    journey, paper = library.play_aid(Journey, request.journey), parse_paper(request.paper)
    assert paper
    kind = "sheet.title" if request.seed is None else "sheet.title_prerolled"
    title = theme.say(kind, journey=journey.title)
    landscape = paper.width < _NARROWEST_UPRIGHT
    spec = PdfSpec("sheet", title, journey.id, journey.file, paper, landscape, forms=True)
    with PdfBuilder(library, theme, spec) as pdf:
        pages = _Pages(pdf, journey, request)
        body = pages.blank() if request.seed is None else pages.prerolled()
        layout = pdf.lay_out(pdf.parse(body))
        if misfits := pdf.misfits(layout):
            return Made({}, (pdf.overflow(misfits[0]),))
        return pdf.made({url: layout.document})


class _Pages:
    def __init__(self, pdf: PdfBuilder, journey: Journey, request: SheetRequest) -> None:
        self._pdf, self._journey, self._request = pdf, journey, request
        self._library = pdf.renderer.library
        self._sheet = sheet = complete_sheet(self._library, pdf.theme, journey)
        rolled = request.seed is not None
        self._preroller = Preroller(pdf.renderer, journey, request) if rolled else None
        self._log = Log(journey, sheet, self._preroller)
        self._tables = {
            column.roll.name: found[0]
            for column in (*sheet.each_day, *sheet.each_watch)
            if column.roll and (found := find_table(self._library, journey, column.roll.name))
        }
        self._margin = _MARGIN if pdf.width >= _LEAST_WIDTH_WITH_MARGIN else 0

    def prerolled(self) -> str:
        assert self._preroller
        if self._journey.kind == "hexcrawl":
            # With no worksheet beside it, the procedure would leave a hole above the log.
            self._margin = 0
        days = self._log.days(range(1, (self._request.days or self._sheet.prerolled_days) + 1))
        return self._render("prerolled", days=days, choices=self._preroller.choices, keys=[])

    def blank(self) -> str:
        room = self._measure()
        if self._margin and not room.margin:
            self._margin = 0
            room = self._measure()
        fits, later = int(room.front // room.day), max(int(room.later // room.day), 1)
        days = self._request.days or self._sheet.days or fits or later
        first = min(days, fits)
        row = self._row(room.front, first, room)
        notes = room.front - first * (room.day + (row - _ROW) * len(self._journey.watches))
        # The last page has no numbers, so that it can be printed again and again.
        runs = [
            range(start, min(start + later, days + 1))
            for start in range(first + 1, days + 1, later)
        ]
        return self._render(
            "blank",
            days=self._log.days(range(1, first + 1)),
            row=row,
            notes=notes if notes >= _LEAST_NOTES else 0,
            margin_notes=room.margin if self._margin and notes < _LEAST_NOTES <= room.margin else 0,
            later=[self._log.days(run, later - len(run)) for run in (*runs, range(0))],
            later_row=self._row(room.later, later, room),
            grid=hex_grid(self._pdf.width - 1, self._pdf.height - _MAP_HEADING)
            if self._journey.kind == "hexcrawl"
            else None,
            clock=clock_face(self._journey.watches),
        )

    def _row(self, height: float, days: int, room: _Room) -> float:
        """The row height that fills the page, up to a limit."""
        spare = (height - days * room.day) / (days * len(self._journey.watches) or 1)
        return min(_ROW + max(spare, 0), _ROOMIEST_ROW)

    def _measure(self) -> _Room:
        pdf = self._pdf
        body = self._render("trial", days=self._log.days(range(1, 2)))
        pages = pdf.lay_out(pdf.parse(body)).document.pages
        boxes = {name: box for page in pages for name, box in page.anchors.items()}
        top = boxes["front"][1]

        def left_below(y: float) -> float:
            return max(pdf.height - (y - top) * _PIXEL - _SPARE, 0)

        day = boxes["front-day"]
        brief = boxes["brief-end"][1] if "brief-end" in pages[0].anchors else None
        return _Room(
            front=left_below(day[1]),
            later=left_below(boxes["later-day"][1]),
            day=max((day[3] - day[1]) * _PIXEL, _ROW),
            margin=0 if brief is None else left_below(brief),
        )

    def _render(self, name: str, **context: Any) -> str:
        pdf, journey, sheet = self._pdf, self._journey, self._sheet
        wordy = {
            name
            for name, table in self._tables.items()
            if not table.options and len(table.columns) > 1
        }
        keys = (table_key(table, pdf.renderer) for table in self._tables.values())
        headings = pdf.theme.say("sheet.day"), pdf.theme.say("sheet.watch")
        shared = {
            "title": journey.title,
            "kind": journey.kind,
            "rule_set": pdf.rule_set.title,
            "seed": self._request.seed,
            "seasons": bool(journey.seasons),
            "sheet": sheet,
            "watches": journey.watches,
            "party": self._request.party or sheet.party,
            "width": pdf.width,
            "height": pdf.height,
            "margin": self._margin,
            "accent": pdf.look.accent,
            "fonts": pdf.look.families,
            "margin_notes": 0,
            "row": _ROW,
            "track_widths": track_widths(sheet.tracks, pdf.width - self._margin),
            "widths": self._log.widths(pdf.width, wordy, *headings),
            "front_widths": self._log.widths(pdf.width - self._margin, wordy, *headings),
            "length_parts": list(length_parts(self._library, journey)),
            "procedure": [
                mark_once(
                    heading,
                    [pdf.renderer.inline(step.name, journey.id) for step in steps],
                    pdf.rule_set,
                )
                for heading, steps in sheet.procedure
            ],
            "keys": [key for key in keys if key],
            "serial": count(1).__next__,
        }
        return pdf.theme.render(f"print/sheet/{name}.html", **(shared | context))
