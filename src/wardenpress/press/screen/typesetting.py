"""A screen's PDF, from its blocks to verified pages."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from wardenpress import limits
from wardenpress.model.blocks import Excerpt, open_block
from wardenpress.model.library import Library
from wardenpress.model.paper import Paper
from wardenpress.model.problem import Problem
from wardenpress.model.screen import Screen
from wardenpress.model.settings import Settings
from wardenpress.press import geometry
from wardenpress.press.document import POINT, Order, Press, Proof
from wardenpress.press.imposing import gang_up, places_on
from wardenpress.press.screen.content import Content
from wardenpress.press.screen.fitting import Fitted, Fitter, Room
from wardenpress.press.screen.measure import measure
from wardenpress.press.screen.overflow import overflows
from wardenpress.press.screen.packing import GUTTER, Band, Placed, Stack
from wardenpress.press.screen.parts import cut, parts_of, title_of
from wardenpress.press.screen.shapes import TEXT_GAP, Shaper
from wardenpress.press.tables import set_table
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
            return Made({}, (Problem("bad-value", message, screen.file, 1, hint),))
        proof = _Typesetter(press, screen).fit()
        if not isinstance(proof, Proof):
            return Made({}, proof)
        document = gang_up(proof.document, screen.print_on) if screen.print_on else proof.document
        return Made({url: press.write(document)}, tuple(press.warnings(proof)))


def _first_source(screen: Screen, library: Library) -> str:
    """A screen from the command line has no folder, so it takes its first block's rule set."""
    block = open_block(screen.blocks[0], screen.id, library)
    return block.page.path if isinstance(block, Excerpt) else block.id


class _Typesetter:
    def __init__(self, press: Press, screen: Screen) -> None:
        self.press, self.screen = press, screen
        self.content = Content(screen, press.renderer)
        ends = list(accumulate(len(panel.blocks) for panel in screen.panels))
        self.groups = list(map(range, [0, *ends], ends))
        self.panels = screen.panels * (screen.spread_over or 1)
        self.macros: Any = press.theme.template("print/screen.html").module

    def fit(self) -> Proof | tuple[Problem, ...]:
        screen, press = self.screen, self.press
        blocks = self._blocks_to_measure()
        if refusal := self._too_large(blocks):
            return (refusal,)
        shaper, whole_rooms = self._measure(blocks)
        fitter = Fitter(shaper, screen.min_type)
        for trusted in _TRUSTED:
            rooms = [Room(width, height * trusted) for width, height in whole_rooms]
            if screen.spread_over:
                fitted = fitter.spread(screen.spread_over, rooms[0])
            else:
                pieces = [[shaper.whole(block) for block in group] for group in self.groups]
                fitted = fitter.named(pieces, rooms, [panel.players for panel in self.panels])
            if not fitted:
                paper = press.order.paper.name
                return tuple(overflows(screen, paper, fitter, self.groups, rooms)) or (
                    self._misfit(),
                )
            proof = press.lay_out(self._pages(fitted))
            faults = press.faults(proof)
            if len(proof.document.pages) == len(self.panels) and not faults:
                return proof
        return (press.overflow(faults[0]) if faults else self._misfit(),)

    def _misfit(self) -> Problem:
        message = f"the screen does not fit its panels on {self.press.order.paper.name} paper"
        hint = "Add a panel, or look in templates/print/ for a style with a fixed size."
        return Problem("overflow", message, self.screen.file, 1, hint)

    def _blocks_to_measure(self) -> list[str]:
        """Until blocks are shared out, any reference may need to name a panel."""
        spread = self.screen.spread_over
        panels = {block: spread or n for n, group in enumerate(self.groups, 1) for block in group}
        return [
            self.macros.block(
                f"block-{block}", self.content.write(block, None if spread > 1 else panel, panels)
            )
            for block, panel in panels.items()
        ]

    def _too_large(self, blocks: list[str]) -> Problem | None:
        # A long paragraph costs as much to measure as many cells.
        sizes = [max(len(_CELLS.findall(html)), len(html) // 100) for html in blocks]
        if sum(sizes) <= limits.SCREEN_CELLS:
            return None
        block = self.screen.blocks[sizes.index(max(sizes))]
        message = (
            f"with '{block.text}', the screen has over {limits.SCREEN_CELLS:,} cells' worth of text"
        )
        return Problem("too-large", message, self.screen.file, block.line, "Put it in a booklet.")

    def _measure(self, blocks: list[str]) -> tuple[Shaper, list[Room]]:
        press, floor = self.press, self.screen.min_type
        heads = [self._head(number) for number in range(1, len(self.screen.panels) + 1)]
        proof = press.lay_out(press.parse(self.macros.galley(heads, blocks, press.width, floor)))
        extents, named = geometry.extents(proof.document.pages[0]), _by_name(proof.html)
        measures = [
            measure(named[f"block-{n}"], extents, floor / _PIXEL) for n in range(len(blocks))
        ]
        tops = [extents[named[f"head-{n}"]] for n in range(len(heads))]
        width, height = press.width / POINT, press.height / POINT
        return Shaper(measures), [Room(width, height - (t.bottom - t.top) * _PIXEL) for t in tops]

    def _head(self, number: int) -> Any:
        panel = self.panels[number - 1]
        title, game = panel.title, self.press.rule_set.title
        names = [] if game == Settings().root.title else [game]
        if title and self.screen.title not in game:
            names.append(self.screen.title)
        title = title or self.screen.title
        shown = number if len(self.panels) > 1 else None
        return self.macros.head(
            shown, title, " · ".join(n for n in names if n != title), panel.players
        )

    def _pages(self, fitted: list[Fitted]) -> Any:
        placed = [(n, each) for n, (_, stack) in enumerate(fitted, 1) for each in _placed(stack)]
        panels = {each.piece.block: number for number, each in reversed(placed)}
        names = {each.piece: f"block-{index}" for index, (_, each) in enumerate(placed)}

        def view(item: Stack | Band | Placed, number: int) -> dict[str, Any]:
            if isinstance(item, Stack):
                inside = [view(each, number) for each in item.items]
                return {"width": item.width, "gap": item.gap, "items": inside}
            if isinstance(item, Band):
                return {"sides": [view(side, number) for side in item], "gutter": GUTTER}
            written = self.content.write(item.piece.block, number, panels)
            options = item.shape.text_columns, TEXT_GAP
            return {"block": self.macros.block(names[item.piece], written, *options)}

        pages = [
            self.macros.panel(self._head(n), size, view(stack, n), self.panels[n - 1].players)
            for n, (size, stack) in enumerate(fitted, 1)
        ]
        spare = range(len(fitted) + 1, len(self.panels) + 1)
        pages += [self.macros.spare_panel(self._head(n), self.press.height) for n in spare]
        air = {names[each.piece]: each.air for _, each in placed}
        css = self.macros.styles(air, self.screen.bleed and not self.screen.print_on)
        html = self.press.parse("".join(pages), css)
        named = _by_name(html)
        for _, each in placed:
            _set_block(named[names[each.piece]], each, self.press.theme.say("print.continued"))
        return html


def _set_block(block: Element, placed: Placed, continued: str) -> None:
    cut(block, placed.piece.parts)
    if placed.piece.parts.start and (title := title_of(block)) is not None:
        SubElement(title, "span", {"class": "continued"}).text = f" {continued}"
    parts = set(parts_of(block))
    tables = [table for table in block.iter("table") if table.find("tbody/tr") in parts]
    for table, setting in zip(tables, placed.shape.tables, strict=True):
        set_table(table, setting)


def _placed(stack: Stack) -> Iterator[Placed]:
    for item in stack.items:
        if isinstance(item, Placed):
            yield item
        else:
            yield from (each for side in item for each in _placed(side))


def _by_name(html: Any) -> dict[str, Element]:
    """Not by id, since an author's heading may have any id."""
    return {each.get("data-name"): each for each in html.etree_element.iterfind(".//*[@data-name]")}
