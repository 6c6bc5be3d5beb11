"""A journey's sheet, blank or pre-rolled, filling whatever paper it is given."""

from typing import Any, NamedTuple

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.print.paper import paper_named
from wardenpress.model.project.library import Library
from wardenpress.press.document import PIXEL, Layout, PdfBuilder, PdfSpec
from wardenpress.press.sheet.rolls import Preroller
from wardenpress.render.job import Made
from wardenpress.render.maps.for_sheet import sheet_map
from wardenpress.render.sheet.figures import clock_face, hex_grid
from wardenpress.render.sheet.view import MAP_HEADING, NARROWEST_UPRIGHT, ROW, SheetView
from wardenpress.render.theme import Theme

# In millimetres.
_ROOMIEST_ROW = 9.5
_LEAST_NOTES = 16
_SPARE = 1.0

_CLOSER = "body .rolled { padding-top: 0.1mm; padding-bottom: 0.1mm; line-height: 1.1 }"


class _Room(NamedTuple):
    """Heights, from a trial layout."""

    front: float
    """The height left for days on the first page."""
    later: float
    """The same on a continuation page."""
    day: float
    margin: float
    """The height left under the procedure, or 0 if the procedure does not fit the margin."""


def typeset_sheet(library: Library, theme: Theme, request: SheetRequest, url: str) -> Made:
    journey, paper = library.play_aid(Journey, request.journey), paper_named(request.paper)
    kind = "sheet.title" if request.seed is None else "sheet.title_prerolled"
    title = theme.say(kind, journey=journey.title)
    landscape = paper.width < NARROWEST_UPRIGHT
    spec = PdfSpec("sheet", title, journey.id, journey.file, paper, landscape, forms=True)
    with PdfBuilder(library, theme, spec) as pdf:
        pages = _Pages(pdf, journey, request)
        if request.seed is None:
            return pdf.typeset(url, pages.blank())
        return pdf.checked(url, _without_lone_day(pdf, pages.prerolled()))


def _without_lone_day(pdf: PdfBuilder, body: str) -> Layout:
    """If the last day has a page to itself, the rolls are set closer where that saves the page."""
    layout = pdf.lay_out(pdf.parse(body))
    pages = layout.document.pages
    if not any("last-but-one" in page.anchors for page in pages[:-1]):
        return layout
    closer = pdf.lay_out(pdf.parse(body, _CLOSER))
    return closer if len(closer.document.pages) < len(pages) else layout


class _Pages:
    def __init__(self, pdf: PdfBuilder, journey: Journey, request: SheetRequest) -> None:
        self._pdf, self._journey, self._request = pdf, journey, request
        rolled = request.seed is not None
        self._preroller = Preroller(pdf.renderer, journey, request) if rolled else None
        fill = self._preroller.fill if self._preroller else None
        self._view = view = SheetView(pdf.renderer, journey, request, (pdf.width, pdf.height), fill)
        self._sheet, self._log = view.sheet, view.log
        pdf.renderer.origins.tables.update((table.id, table) for table in view.tables.values())

    def prerolled(self) -> str:
        assert self._preroller
        days = self._log.days(range(1, (self._request.days or self._sheet.prerolled_days) + 1))
        return self._view.render("prerolled", days=days, choices=self._preroller.choices, keys=[])

    def blank(self) -> str:
        room = self._measure()
        if self._view.margin and not room.margin:
            self._view.margin = 0
            room = self._measure()
        fits, later = int(room.front // room.day), max(int(room.later // room.day), 1)
        days = self._request.days or self._sheet.days or fits or later
        first = min(days, fits)
        row = self._row(room.front, first, room)
        notes = room.front - first * (room.day + (row - ROW) * len(self._journey.watches))
        # The last page has no numbers, so that it can be printed again and again.
        runs = [
            range(start, min(start + later, days + 1))
            for start in range(first + 1, days + 1, later)
        ]
        return self._view.render(
            "blank",
            days=self._log.days(range(1, first + 1)),
            row=row,
            notes=notes if notes >= _LEAST_NOTES else 0,
            margin_notes=room.margin
            if self._view.margin and notes < _LEAST_NOTES <= room.margin
            else 0,
            later=[self._log.days(run, later - len(run)) for run in (*runs, range(0))],
            later_row=self._row(room.later, later, room),
            grid=self._map(),
            clock=clock_face(self._journey.watches),
        )

    def _map(self) -> dict[str, Any] | None:
        room = self._pdf.width - 1, self._pdf.height - MAP_HEADING
        own = sheet_map(self._journey.id, self._pdf.renderer, *room)
        return own or (hex_grid(*room) if self._journey.kind == "hexcrawl" else None)

    def _row(self, height: float, days: int, room: _Room) -> float:
        """The row height that fills the page, up to a limit."""
        spare = (height - days * room.day) / (days * len(self._journey.watches) or 1)
        return min(ROW + max(spare, 0), _ROOMIEST_ROW)

    def _measure(self) -> _Room:
        pdf = self._pdf
        body = self._view.render("trial", days=self._log.days(range(1, 2)))
        pages = pdf.lay_out(pdf.parse(body)).document.pages
        boxes = {name: box for page in pages for name, box in page.anchors.items()}
        top = boxes["front"][1]

        def left_below(y: float) -> float:
            return max(pdf.height - (y - top) * PIXEL - _SPARE, 0)

        day = boxes["front-day"]
        brief = boxes["brief-end"][1] if "brief-end" in pages[0].anchors else None
        return _Room(
            front=left_below(day[1]),
            later=left_below(boxes["later-day"][1]),
            day=max((day[3] - day[1]) * PIXEL, ROW),
            margin=0 if brief is None else left_below(brief),
        )
