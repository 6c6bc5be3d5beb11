"""A procedure's sheet: turns to tick, blank or pre-rolled."""

from math import ceil

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.print.paper import paper_named
from wardenpress.model.project.library import Library
from wardenpress.press.document import PIXEL, PdfBuilder, PdfSpec
from wardenpress.press.sheet.rolls import Preroller
from wardenpress.render.job import Made
from wardenpress.render.sheet.turns import TurnsView
from wardenpress.render.sheet.view import NARROWEST_UPRIGHT
from wardenpress.render.theme import Theme

_PREROLLED_TURNS = 36
# In millimetres.
_LEAST_ROW, _TALLEST_ROW = 19.0, 34.0
_HEAD, _LINE = 8.0, 3.8
_SPARE = 1.5


def typeset_turns(library: Library, theme: Theme, request: SheetRequest, url: str) -> Made:
    procedure, paper = library.play_aid(Journey, request.journey), paper_named(request.paper)
    kind = "sheet.title" if request.seed is None else "sheet.title_prerolled"
    title, landscape = theme.say(kind, journey=procedure.title), paper.width < NARROWEST_UPRIGHT
    spec = PdfSpec("sheet", title, procedure.id, procedure.file, paper, landscape, forms=True)
    with PdfBuilder(library, theme, spec) as pdf:
        view, count = TurnsView(pdf.renderer, procedure, pdf.width), request.turns
        count = count or procedure.sheet.turns
        game = pdf.rule_set.title

        def render(**context: object) -> str:
            return theme.render(
                "print/sheet/turns.html",
                title=procedure.title,
                game="" if game == theme.say("site.untitled") else game,
                turn=view.turn,
                seed=request.seed,
                party=request.party or procedure.sheet.party,
                view=view,
                **context,
            )

        if request.seed is not None:
            preroller = Preroller(pdf.renderer, procedure, request)
            turns = list(view.turns(count or _PREROLLED_TURNS, preroller.follow))
            return pdf.typeset(url, render(turns=turns, choices=preroller.choices))

        anchors = pdf.lay_out(pdf.parse(render(turns=[], row=0))).document.pages[-1].anchors
        top = anchors["front"][1] if "front" in anchors else 0
        room = pdf.height - (anchors["turns"][1] - top) * PIXEL - _SPARE
        most_due = max(map(view.lines_in, view.turns(count or 60, None)))
        least = max(_LEAST_ROW, _HEAD + most_due * _LINE)
        rows = (
            ceil(count / view.across) if count else int(room // least) or int(pdf.height // least)
        )
        row = min(max(room / rows, least), max(_TALLEST_ROW, least))
        turns = list(view.turns(count or rows * view.across, None))
        return pdf.typeset(url, render(turns=turns, row=row))
