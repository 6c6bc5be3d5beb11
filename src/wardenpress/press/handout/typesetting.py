"""A handout's PDF, from its page to a verified sheet."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.page import Page
from wardenpress.model.print.handout import FORMS, Form, Handout
from wardenpress.model.print.paper import Paper
from wardenpress.model.print.screen import SMALLEST_TYPE
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.press.booklet.artwork import leave_out_damaged, scale_for_print
from wardenpress.press.booklet.text import spell_out_links
from wardenpress.press.document import Layout, PdfBuilder, PdfSpec
from wardenpress.press.handout.blocks import Block
from wardenpress.press.handout.flow import Flow, smallest_pieces
from wardenpress.press.handout.folding import folded
from wardenpress.press.handout.heights import Measured, Size
from wardenpress.press.handout.overflow import too_long, too_many_breaks
from wardenpress.press.handout.pages import HandoutPages
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme

_STEP = 0.25
_WORTH_CUTTING = 8
"""In steps."""
_PLANNED_SHARES = (0.99, 0.96, 0.92, 0.86, 0.78)
"""The share of each panel that an attempt plans to fill, since heights are estimates."""


def typeset_handout(
    library: Library, theme: Theme, page: Page, paper: Paper, url: str, to_read: bool = False
) -> Made:
    """`to_read` leaves the panels as pages, in reading order."""
    assert page.handout
    handout, form = page.handout, FORMS[page.handout.form]
    spec = PdfSpec("handout", page.title, page.path, page.file, paper)
    with PdfBuilder(library, theme, spec) as pdf:
        pages = HandoutPages(pdf, page, handout)
        text = pdf.parse(pages.prose()).etree_element.find("body/main")
        if sum(map(len, text.itertext())) > limits.HANDOUT_LENGTH:
            message = f"the handout has over {limits.HANDOUT_LENGTH:,} characters"
            hint = "Cut it to a few thousand words, or put it in a booklet."
            return Made({}, (Problem(Code.TOO_LARGE, message, page.file, handout.line, hint),))
        warnings = list(leave_out_damaged(pdf, text))
        spell_out_links(text)
        blocks = pages.blocks(text)
        layout = too_many_breaks(page, handout, blocks) or _fit(pdf, pages, page, handout, blocks)
        if isinstance(layout, Problem):
            return Made({}, (layout,))
        document = layout.document
        warnings += scale_for_print(pdf, document, for_press=False)
        if form.is_folded and not to_read:
            document = folded(document, form, theme.direction == "rtl")
        files, problems, _ = pdf.made(url, document)
        return Made(files, (*warnings, *problems))


def _fit(
    pdf: PdfBuilder, pages: HandoutPages, page: Page, handout: Handout, blocks: list[Block]
) -> Layout | Problem:
    form, paper = FORMS[handout.form], pdf.spec.paper.name
    measured, whole_rooms = pages.measure(blocks)
    for share in _PLANNED_SHARES:
        flow = _largest(measured, [Size(w, h * share) for w, h in whole_rooms], form)
        if not flow.fits() and (excess := flow.excess()):
            return too_long(page, handout, paper, blocks, excess, flow.width)
        layout = pdf.lay_out(pages.fitted(blocks, flow))
        misfits = pdf.misfits(layout)
        if len(layout.document.pages) == form.panels and not misfits:
            return layout
    if misfits:
        return pdf.overflow(misfits[0])
    message = f"the handout does not fit its panels on {paper} paper"
    hint = "Shorten it, or look in templates/print/ for a style with a fixed size."
    return Problem(Code.OVERFLOW, message, page.file, handout.line, hint)


def _largest(blocks: Sequence[Measured], rooms: Sequence[Size], form: Form) -> Flow:
    """The flow in the largest type that fits, or else in the smallest.

    Boxes and short tables are cut only if that allows much larger type.
    """
    steps = range(int((form.largest_type - SMALLEST_TYPE) / _STEP) + 1)

    @cache
    def flow(step: int, anywhere: bool) -> Flow:
        return Flow(blocks, pieces(anywhere), rooms, SMALLEST_TYPE + step * _STEP)

    pieces = cache(lambda anywhere: smallest_pieces(blocks, anywhere, not form.is_folded))

    def fitting(anywhere: bool) -> int:
        """How many of the sizes fit."""
        return bisect_left(steps, True, key=lambda step: not flow(step, anywhere).fits())

    count = fitting(anywhere=False)
    larger = count + _WORTH_CUTTING
    if count and (larger not in steps or not flow(larger, True).fits()):
        return flow(count - 1, False)
    return flow(max(fitting(anywhere=True) - 1, 0), True)
