"""Cards as a PDF: sheets of faces with cut marks, each followed by its backs."""

from collections.abc import Callable, Iterator
from functools import partial

from wardenpress.codes import Code
from wardenpress.markup.cells import plain
from wardenpress.model.print.card_sheet import SMALLEST_TYPE, CardSheet, arrange, largest_type
from wardenpress.model.print.cards import Cards, find_picture
from wardenpress.model.print.paper import Paper
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.press.cards.faces import CardFace, CardFaces
from wardenpress.press.cards.fitting import Fit, fit_cards
from wardenpress.press.cards.results import roll_target
from wardenpress.press.document import POINT, PdfBuilder, PdfSpec
from wardenpress.press.fetcher import address_of
from wardenpress.press.shared.trials import once_for_all_papers
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme

_LEAST_LETTER = 0.25 * (SMALLEST_TYPE * POINT) ** 2
"""In square millimetres. Text that has less for each letter is not worth laying out."""


def typeset_cards(library: Library, theme: Theme, cards: Cards, paper: Paper, url: str) -> Made:
    """For cards that have passed the check."""
    first = cards.targets(library.catalog)[0]
    title, source = cards.title or first.title, cards.id or first.id
    rule_set = library.catalog.settings.rule_set(source)
    sheet = arrange(cards.size, paper, plain(rule_set.credit))
    assert sheet
    spec = PdfSpec("cards", title, source, cards.file, paper, sheet.width > sheet.height)
    with PdfBuilder(library, theme, spec) as pdf:
        faces, warnings = _faces(pdf, cards, sheet)
        most = cards.size.width * cards.size.height / _LEAST_LETTER
        if crowded := [face for face in faces if len(face.words) > most]:
            return Made({}, tuple(_too_long(crowded, cards)))
        macros = theme.macros("print/cards.html")
        largest = largest_type(cards.size)
        css = macros.styles(sheet, largest)
        credit = pdf.renderer.credit(rule_set)
        own_credit = credit if sheet.credit_at == "card" else ""
        makers: list[Callable[[Fit], str]] = [partial(macros.face, f, own_credit) for f in faces]
        picture = find_picture(cards.back_picture, cards.id, library.catalog)
        behind = [cards.title or face.deck for face in faces if cards.backs]
        titles = list(dict.fromkeys(behind))
        makers += [partial(macros.back, each, picture and address_of(picture)) for each in titles]
        content = cards.size, *(make(Fit(largest)) for make in makers)
        fits = once_for_all_papers(pdf, content, partial(fit_cards, pdf, makers, largest, css))
        if crowded := [face for face, fit in zip(faces, fits, strict=False) if not fit]:
            return Made({}, tuple(_too_long(crowded, cards)))
        # A title that is too long for the back is reported with any other misfit, below.
        html = [make(fit or Fit(SMALLEST_TYPE)) for make, fit in zip(makers, fits, strict=True)]
        backs = [html[len(faces) + titles.index(each)] for each in behind]
        sides = _sides(sheet, html[: len(faces)], backs)
        pages = "".join(macros.sheet(sheet, *side, credit) for side in sides)
        files, problems, _ = pdf.typeset(url, pages, css)
        return Made(files, (*warnings, *problems))


def _faces(pdf: PdfBuilder, cards: Cards, sheet: CardSheet) -> tuple[list[CardFace], list[Problem]]:
    library, faces, warnings = pdf.renderer.library, [], []
    for target in cards.targets(library.catalog):
        table, own = library.table(target.id), CardFaces(pdf.renderer, target, cards.picture)
        times = cards.rolls or (sheet.holds if table.kind == "generator" else 0)
        if not times:
            faces += own.for_rows()
            continue
        results = roll_target(cards, target, times, library, pdf.theme)
        rolled = own.for_rolls((each for each in results if each.status != "empty"), cards.seed)
        faces += rolled
        if len(rolled) < times:
            message = f"'{table.id}' runs out after {len(rolled)} of the {times} cards"
            hint = "Ask for fewer, or add rows."
            warnings.append(
                Problem(Code.LEFT_OUT, message, table.file, table.line, hint, "warning")
            )
    return faces, warnings


def _sides(
    sheet: CardSheet, faces: list[str], backs: list[str]
) -> Iterator[tuple[list[tuple[float, float, str]], bool]]:
    """Each page's cards, as left, top and HTML, and whether they are backs."""
    for start in range(0, len(faces), sheet.holds):
        for side, is_back in ((faces, False), (backs, True)):
            if some := side[start : start + sheet.holds]:
                yield [(*sheet.place(n, is_back), html) for n, html in enumerate(some)], is_back


def _too_long(faces: list[CardFace], cards: Cards) -> Iterator[Problem]:
    for face in {(each.file, each.line): each for each in faces}.values():
        start = face.words[:40].rstrip()
        message = f"'{start}…' does not fit a card of {cards.size}, even at {SMALLEST_TYPE:g} pt"
        yield Problem(
            Code.OVERFLOW, message, face.file, face.line, "Shorten it, or use larger cards."
        )
