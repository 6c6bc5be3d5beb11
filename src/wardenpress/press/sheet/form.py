"""A sheet of parts on paper: blank or filled in, alone, several to a page, or in a booklet."""

from collections.abc import Sequence
from functools import cache, partial
from math import ceil, gcd, log, sqrt

from markupsafe import Markup

from wardenpress.codes import Code
from wardenpress.model.print.paper import Paper
from wardenpress.model.print.sheet import Part, Sheet
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.library import Library
from wardenpress.press.document import PIXEL, PdfBuilder, PdfSpec
from wardenpress.render.job import Made
from wardenpress.render.sheet.parts.layout import TooTall, arrange
from wardenpress.render.sheet.parts.ruler import SMALL_TYPE
from wardenpress.render.sheet.parts.shape import View
from wardenpress.render.sheet.parts.shapes import Shapes, Values
from wardenpress.render.theme import Theme

# In millimetres.
_BETWEEN_SHEETS = 10.0
_LEAST_SIDE = 32.0
_SPARE = 0.6


def typeset_form(
    library: Library,
    theme: Theme,
    sheet: Sheet,
    paper: Paper,
    url: str,
    copies: Sequence[Values] = (),
) -> Made:
    """`copies` has what is written on each. Without any, blank ones fill a page."""
    landscape, across, down = _division(sheet, paper)
    spec = PdfSpec("sheet", sheet.title, sheet.id, sheet.file, paper, landscape, forms=True)
    with PdfBuilder(library, theme, spec) as pdf:
        width = (pdf.width - _BETWEEN_SHEETS * (across - 1)) / across
        height = (pdf.height - _SPARE - _BETWEEN_SHEETS * (down - 1)) / down
        try:
            form = Form(pdf, sheet, width, height)
            sides = [side for values in copies or [{}] for side in form.sides(values)]
        except ProblemError as error:
            return Made({}, (error.problem,))
        sides *= 1 if copies else sheet.per_page // gcd(sheet.per_page, len(sides))
        pages = [sides[n : n + sheet.per_page] for n in range(0, len(sides), sheet.per_page)]
        body = theme.render(
            "print/sheet/form.html",
            pages=pages,
            across=across,
            down=down,
            width=width,
            height=height,
            gap=_BETWEEN_SHEETS,
        )
        return pdf.typeset(url, body)


def _division(sheet: Sheet, paper: Paper) -> tuple[bool, int, int]:
    """Whether the paper is turned, and the sheets across and down it, for their best shape."""
    count, wanted = sheet.per_page, sqrt(2 if sheet.landscape else 0.5)

    def distortion(division: tuple[bool, int, int]) -> float:
        is_turned, across, down = division
        shape = paper.height / paper.width if is_turned else paper.width / paper.height
        return abs(log(shape * down / across / wanted))

    divisions = [
        (is_turned, across, count // across)
        for is_turned in (sheet.landscape, not sheet.landscape)
        for across in range(1, count + 1)
        if count % across == 0
    ]
    return min(divisions, key=distortion)


class Form:
    """A sheet in a space of this size. It raises a ProblemError for what cannot fit there."""

    def __init__(self, pdf: PdfBuilder, sheet: Sheet, width: float, height: float) -> None:
        self._pdf, self._sheet, self._width, self._height = pdf, sheet, width, height
        self._shapes = Shapes(pdf.renderer, sheet.id, cache(partial(_height_of, pdf)))
        game = pdf.rule_set.title
        self._game = "" if game in (sheet.title, pdf.theme.say("site.untitled")) else game
        if min(width, height) < _LEAST_SIDE:
            raise self._overflow("the sheet is too small to write on", 1)

    def sides(self, values: Values) -> list[View]:
        head = self._head()
        notes = self._shapes.of(Part("lines", self._pdf.theme.say("sheet.notes")), {})
        try:
            rows = self._shapes.rows(self._sheet.rows, values)
            pages = arrange(rows, self._width, self._height - head["height"], notes)
        except TooTall as error:
            name = error.part.label or error.part.source[:40] or error.part.kind
            room = self._height - head["height"]
            message = f"'{name}' needs {ceil(error.height)} mm of height, and has {room:.0f} mm"
            raise self._overflow(message, error.part.line) from error
        size = {"width": self._width, "height": self._height}
        return [{"head": head, "rows": rows, **size} for rows in pages]

    def _head(self) -> View:
        """The title, as large as the width allows, and the game's name if it fits beside that."""
        ruler, title, width = self._shapes.ruler, self._sheet.title, self._width
        largest = min(7.4, 2.4 + min(width, self._height) / 36)
        size = max(
            min(largest, largest * (width - 2) / (ruler.label_width(title, largest) or 1)), 3.8
        )
        beside = width - ruler.label_width(title, size) - 4
        lines = ruler.label_lines(title, width, size)
        return {
            "title": title,
            "game": self._game if ruler.width(self._game, SMALL_TYPE * 1.1) <= beside else "",
            "size": size,
            "height": lines * size * 1.2 + 5,
        }

    def _overflow(self, message: str, line: int) -> ProblemError:
        message += f" on {self._pdf.spec.paper.name} paper"
        hint = "Shorten it, use larger paper, or put fewer sheets on a page."
        return ProblemError(Problem(Code.OVERFLOW, message, self._sheet.file, line, hint))


def _height_of(pdf: PdfBuilder, html: str, width: float) -> float:
    sample = Markup(
        '<div class="form" style="width: {}mm"><div id="sample" class="printed">{}</div></div>'
    )
    page = "@page { size: 1500mm 100000mm }"
    layout = pdf.lay_out(pdf.parse(sample.format(width, Markup(html)), page))
    _, top, _, bottom = layout.document.pages[0].anchors["sample"]
    return float(bottom - top) * PIXEL
