"""A screen's PDF, from its blocks to verified pages."""

import re
from itertools import accumulate

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.print.inserts import inserts_of
from wardenpress.model.print.paper import Paper
from wardenpress.model.print.screen import Screen
from wardenpress.model.print.screen_blocks import Excerpt, open_block
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.press import geometry
from wardenpress.press.document import PIXEL, POINT, Layout, PdfBuilder, PdfSpec
from wardenpress.press.finishing.imposing import places_on, tile_on_paper
from wardenpress.press.pictures import scale_pictures
from wardenpress.press.screen.content import BlockHtml
from wardenpress.press.screen.fitting import Fitter, PanelSpace
from wardenpress.press.screen.heights import HeightEstimator
from wardenpress.press.screen.measure import MeasuredBlock, measure
from wardenpress.press.screen.overflow import overflows
from wardenpress.press.screen.pages import ScreenPages, by_name
from wardenpress.press.screen.recipes import no_room, with_rolled_tables
from wardenpress.press.shared.trials import once_for_all_papers
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme

_POINTS_PER_PIXEL = 0.75
_PLANNED_SHARES = (0.993, 0.97, 0.93, 0.87, 0.78)
"""The share of a panel's height that each attempt plans to fill. Heights are estimates, so a plan
that overflows is made again with more to spare. The first nearly always works.
"""
_LEFT_FOR_PICTURES = 1 / 3
"""The least share of a panel's height."""
_CELLS = re.compile(r"<(?:t[dh]|p|li)\b")


def typeset_screen(library: Library, theme: Theme, screen: Screen, paper: Paper, url: str) -> Made:
    inserts = inserts_of(screen, library) if screen.inserts else None
    return _with_recipes(library, theme, screen, inserts, paper, url)


def typeset_inserts(library: Library, theme: Theme, screen: Screen, paper: Paper, url: str) -> Made:
    return _with_recipes(library, theme, inserts_of(screen, library), screen, paper, url)


def _with_recipes(
    library: Library, theme: Theme, screen: Screen, beside: Screen | None, paper: Paper, url: str
) -> Made:
    whole = with_rolled_tables(screen, library, beside)
    made = _typeset(library, theme, whole, beside, paper, url)
    if made.files or whole == screen:
        return made
    files, problems, _ = _typeset(library, theme, screen, beside, paper, url)
    return Made(files, (*problems, no_room(screen, whole, paper.name)) if files else problems)


def _typeset(
    library: Library, theme: Theme, screen: Screen, beside: Screen | None, paper: Paper, url: str
) -> Made:
    source = screen.id or _first_source(screen, library)
    spec = PdfSpec("screen", screen.title, source, screen.file, paper, not screen.portrait)
    with PdfBuilder(library, theme, spec) as pdf:
        if screen.print_on and not places_on(pdf.size, screen.print_on):
            message = f"a panel of {paper.name} does not go on {screen.print_on.name} paper"
            hint = "Print on larger paper, or choose a smaller one for the panels."
            return Made({}, (Problem(Code.BAD_VALUE, message, screen.file, 1, hint),))
        layout = _fit(pdf, screen, beside)
        if not isinstance(layout, Layout):
            return Made({}, layout)
        scale_pictures(layout.document)
        document = (
            tile_on_paper(layout.document, screen.print_on) if screen.print_on else layout.document
        )
        return pdf.made(url, document)


def _first_source(screen: Screen, library: Library) -> str:
    """A screen from the command line has no folder, so it takes its first block's rule set."""
    block = open_block(screen.blocks[0], screen.id, library)
    return block.page.path if isinstance(block, Excerpt) else block.id


def _fit(
    pdf: PdfBuilder, screen: Screen, beside: Screen | None = None
) -> Layout | tuple[Problem, ...]:
    pages, paper = ScreenPages(pdf, screen, beside), pdf.spec.paper.name
    blocks = pages.trial_blocks()
    if problem := _too_large(screen, blocks):
        return (problem,)
    estimator, whole_rooms = _measure(pdf, screen, pages, blocks)
    fitter = Fitter(estimator, screen.min_type)
    ends = list(accumulate(len(panel.blocks) for panel in screen.panels))
    groups = list(map(range, [0, *ends], ends))
    pieces = list(map(estimator.pieces, groups))
    players = [index for index, panel in enumerate(screen.panels) if panel.players]
    misfits = []
    for share in _PLANNED_SHARES:
        rooms = [PanelSpace(width, height * share) for width, height in whole_rooms]
        if screen.spread_over:
            fitted = fitter.spread(
                pieces[0], screen.spread_over - bool(screen.panels[0].pictures), rooms[0]
            )
        elif screen.choice:
            fitted = fitter.alike(pieces, rooms)
        else:
            fitted = fitter.named(pieces, rooms, players)
        if fitted:
            layout = pdf.lay_out(pages.fitted(fitted, estimator.measures, {}))
            if left := _room_for_pictures(pdf, layout):
                layout = pdf.lay_out(pages.fitted(fitted, estimator.measures, left))
            misfits = pdf.misfits(layout)
            if len(layout.document.pages) == len(pages.panels) and not misfits:
                return layout
        elif problems := tuple(overflows(screen, paper, fitter, groups, rooms)):
            return problems
    if misfits:
        return (pdf.overflow(misfits[0]),)
    message = f"the screen does not fit its panels on {paper} paper"
    hint = "Add a panel, or look in templates/print/ for a style with a fixed size."
    return (Problem(Code.OVERFLOW, message, screen.file, 1, hint),)


def _room_for_pictures(pdf: PdfBuilder, layout: Layout) -> dict[str, float]:
    """The height in millimetres that is left below each row of pictures, laid out with none."""
    rows = {row: name for name, row in by_name(layout.html).items() if name.startswith("pictures-")}
    left = {}
    for page in layout.document.pages if rows else ():
        top = geometry.page_box(page).content_box_y()
        for element, extent in geometry.extents(page).items():
            if element in rows:
                left[rows[element]] = pdf.height - (extent.bottom - top) * PIXEL - 0.2
    return left


def _too_large(screen: Screen, blocks: list[BlockHtml]) -> Problem | None:
    # A long paragraph costs as much to measure as many cells.
    sizes = [max(len(_CELLS.findall(html)), len(html) // 100) for _, html in blocks]
    if sum(sizes) <= limits.SCREEN_CELLS:
        return None
    block, most = screen.blocks[sizes.index(max(sizes))], limits.SCREEN_CELLS
    message = f"with '{block.text}', the screen has over {most:,} cells' worth of text"
    return Problem(Code.TOO_LARGE, message, screen.file, block.line, "Put it in a booklet.")


def _measure(
    pdf: PdfBuilder, screen: Screen, pages: ScreenPages, blocks: list[BlockHtml]
) -> tuple[HeightEstimator, list[PanelSpace]]:
    # A block that is the same on several inserts is measured once.
    distinct = tuple(dict.fromkeys(blocks))

    def measure_blocks() -> dict[BlockHtml, MeasuredBlock]:
        trial, em = pages.trial(distinct), screen.min_type / _POINTS_PER_PIXEL
        extents, named = geometry.extents(pdf.lay_out(trial).document.pages[0]), by_name(trial)
        return {each: measure(named[f"block-{n}"], extents, em) for n, each in enumerate(distinct)}

    measured = once_for_all_papers(pdf, (distinct, screen.min_type), measure_blocks)
    measures = [measured[each] for each in blocks]
    trial = pages.trial_of_heads()
    extents, named = geometry.extents(pdf.lay_out(trial).document.pages[0]), by_name(trial)
    heads = [extents[named[f"head-{n}"]] for n in range(len(screen.panels))]
    width, height = pdf.width / POINT, pdf.height / POINT
    shares = [
        1 - _LEFT_FOR_PICTURES * bool(each.pictures and not screen.spread_over)
        for each in screen.panels
    ]
    return HeightEstimator(measures), [
        PanelSpace(width, (height - (head.bottom - head.top) * _POINTS_PER_PIXEL) * share)
        for head, share in zip(heads, shares, strict=True)
    ]
