"""Says how much of a handout must be cut."""

from math import ceil

from wardenpress.codes import Code
from wardenpress.model.page import Page
from wardenpress.model.print.handout import FORMS, Handout
from wardenpress.model.print.screen import SMALLEST_TYPE
from wardenpress.model.problem import Problem
from wardenpress.model.wording import counted
from wardenpress.press.handout.blocks import Block
from wardenpress.press.handout.flow import Excess
from wardenpress.press.screen.parts import parts_of
from wardenpress.press.workarounds import untied

_LINE, _WORD = 1.25, 3.0
"""In ems."""


def too_many_breaks(page: Page, handout: Handout, blocks: list[Block]) -> Problem | None:
    panels, breaks = FORMS[handout.form].panels, sum(each.starts_panel for each in blocks)
    if breaks < panels:
        return None
    message = (
        f"the page breaks make {breaks + 1} panels, and handout: {handout.form} has only {panels}"
    )
    lines = [token.map[0] + 1 for token in page.tokens if token.map and "page_break" in token.meta]
    hint = f"Remove {counted(breaks + 1 - panels, 'page break')}, or choose another form."
    line = next(iter(lines[panels - 1 :]), handout.line)
    return Problem(Code.OVERFLOW, message, page.file, line, hint)


def too_long(
    page: Page, handout: Handout, paper: str, blocks: list[Block], excess: Excess, width: float
) -> Problem:
    """`width` is a panel's, in ems."""
    words: list[str] = []
    for piece in excess.pieces:
        element = blocks[piece.block].element()
        parts = parts_of(element)[piece.parts.start : piece.parts.stop]
        for part in [element[0]] * piece.titled + parts:
            words += untied(" ".join(part.itertext())).split()
    where = f"on {paper} paper, even at {SMALLEST_TYPE:g} pt"
    start = f"'{' '.join(words[:6])}'" if words else "a picture"
    if excess.is_too_large:
        message = f"{start} is in a part too large for one panel {where}"
        hint = "Shorten or divide it, drop some columns of a table, or choose larger panels."
        return Problem(Code.OVERFLOW, message, page.file, handout.line, hint)
    has_picture = any(blocks[p.block].picture is not None and p.titled for p in excess.pieces)
    count = max(len(words), has_picture * excess.height / _LINE * width / _WORD, 1)
    is_last = excess.panel == FORMS[handout.form].panels
    what = "the handout" if is_last else f"panel {excess.panel} of the handout"
    message = f"{what} is too long {where}: cut about {ceil(count / 10) * 10:,} words"
    other = "choose a larger form or paper" if is_last else "move a page break"
    hint = f"The room runs out at {start}. You could also narrow a picture, or {other}."
    return Problem(Code.OVERFLOW, message, page.file, handout.line, hint)
