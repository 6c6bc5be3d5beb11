"""A screen's PDF, from its blocks to verified pages."""

import re
from itertools import accumulate
from typing import Any

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.printing.paper import Paper
from wardenpress.model.printing.screen import Screen
from wardenpress.model.printing.screen_blocks import Excerpt, open_block
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.press import geometry
from wardenpress.press.document import POINT, Order, Press, Proof
from wardenpress.press.imposing import gang_up, places_on
from wardenpress.press.screen.fitting import Fitter, Room
from wardenpress.press.screen.measure import measure
from wardenpress.press.screen.overflow import overflows
from wardenpress.press.screen.pages import Pages, by_name
from wardenpress.press.screen.shapes import Shaper
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme

_PIXEL = 0.75
"""In points."""
_TRUSTED = (0.993, 0.97, 0.93, 0.87, 0.78)
"""How much of a panel is planned for, at each attempt. The first nearly always holds."""
_CELLS = re.compile(r"<(?:t[dh]|p|li)\b")


def typeset_screen(library: Library, theme: Theme, screen: Screen, paper: Paper, url: str) -> Made:
    source = screen.id or _first_source(screen, library)
    order = Order("screen", screen.title, source, screen.file, paper, not screen.portrait)
    with Press(library, theme, order) as press:
        if screen.print_on and not places_on(press.size, screen.print_on):
            message = f"a panel of {paper.name} does not go on {screen.print_on.name} paper"
            hint = "Print on larger paper, or choose a smaller one for the panels."
            return Made({}, (Problem(Code.BAD_VALUE, message, screen.file, 1, hint),))
        proof = _fit(press, screen)
        if not isinstance(proof, Proof):
            return Made({}, proof)
        document = gang_up(proof.document, screen.print_on) if screen.print_on else proof.document
        return press.made({url: document})


def _first_source(screen: Screen, library: Library) -> str:
    """A screen from the command line has no folder, so it takes its first block's rule set."""
    block = open_block(screen.blocks[0], screen.id, library)
    return block.page.path if isinstance(block, Excerpt) else block.id


def _fit(press: Press, screen: Screen) -> Proof | tuple[Problem, ...]:
    pages, paper = Pages(press, screen), press.order.paper.name
    blocks = pages.loose_blocks()
    if refusal := _too_large(screen, blocks):
        return (refusal,)
    shaper, whole_rooms = _measure(press, screen, pages.galley(blocks))
    fitter = Fitter(shaper, screen.min_type)
    ends = list(accumulate(len(panel.blocks) for panel in screen.panels))
    groups = list(map(range, [0, *ends], ends))
    pieces = list(map(shaper.pieces, groups))
    players = [index for index, panel in enumerate(screen.panels) if panel.players]
    faults = []
    for trusted in _TRUSTED:
        rooms = [Room(width, height * trusted) for width, height in whole_rooms]
        if screen.spread_over:
            fitted = fitter.spread(pieces[0], screen.spread_over, rooms[0])
        else:
            fitted = fitter.named(pieces, rooms, players)
        if fitted:
            proof = press.lay_out(pages.fitted(fitted, shaper.measures))
            faults = press.faults(proof)
            if len(proof.document.pages) == len(pages.panels) and not faults:
                return proof
        elif problems := tuple(overflows(screen, paper, fitter, groups, rooms)):
            return problems
    if faults:
        return (press.overflow(faults[0]),)
    message = f"the screen does not fit its panels on {paper} paper"
    hint = "Add a panel, or look in templates/print/ for a style with a fixed size."
    return (Problem(Code.OVERFLOW, message, screen.file, 1, hint),)


def _too_large(screen: Screen, blocks: list[str]) -> Problem | None:
    # A long paragraph costs as much to measure as many cells.
    sizes = [max(len(_CELLS.findall(html)), len(html) // 100) for html in blocks]
    if sum(sizes) <= limits.SCREEN_CELLS:
        return None
    block, most = screen.blocks[sizes.index(max(sizes))], limits.SCREEN_CELLS
    message = f"with '{block.text}', the screen has over {most:,} cells' worth of text"
    return Problem(Code.TOO_LARGE, message, screen.file, block.line, "Put it in a booklet.")


def _measure(press: Press, screen: Screen, galley: Any) -> tuple[Shaper, list[Room]]:
    extents, named = geometry.extents(press.lay_out(galley).document.pages[0]), by_name(galley)
    em = screen.min_type / _PIXEL
    measures = [measure(named[f"block-{n}"], extents, em) for n in range(len(screen.blocks))]
    heads = [extents[named[f"head-{n}"]] for n in range(len(screen.panels))]
    width, height = press.width / POINT, press.height / POINT
    return Shaper(measures), [Room(width, height - (h.bottom - h.top) * _PIXEL) for h in heads]
