"""A screen's HTML: first a trial layout to measure, and then the fitted panels."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from wardenpress.model.print.screen import Panel, Picture, Screen
from wardenpress.model.wording import capitalised
from wardenpress.press.document import PdfBuilder
from wardenpress.press.elements import add_class
from wardenpress.press.screen.content import BlockHtml, ScreenContent
from wardenpress.press.screen.fitting import FittedPanel
from wardenpress.press.screen.heights import TEXT_GAP
from wardenpress.press.screen.measure import MeasuredBlock
from wardenpress.press.screen.packing import GUTTER, Placed, SideBySide, Stack
from wardenpress.press.screen.parts import cut, parts_of, title_of
from wardenpress.press.tables import set_table
from wardenpress.press.titles import drop_repeated_titles


class ScreenPages:
    def __init__(self, pdf: PdfBuilder, screen: Screen, beside: Screen | None = None) -> None:
        self._pdf, self._screen = pdf, screen
        self._content = ScreenContent(screen, pdf.renderer, beside)
        self._macros = pdf.theme.macros("print/screen.html")
        self._pictures = pdf.theme.macros("print/screen_pictures.html")
        before = (screen.panels[0]._replace(pictures=()),) * (screen.spread_over - 1)
        self.panels = (*before, *screen.panels)

    def trial_blocks(self) -> list[BlockHtml]:
        """Each block's HTML. If panels are not yet assigned, references name the last one."""
        spread, panels = self._screen.spread_over, enumerate(self._screen.panels, 1)
        numbers = [number for number, panel in panels for _ in panel.blocks]
        return [
            self._content.write(block, number, lambda holder, _: spread or numbers[holder])
            for block, number in enumerate(numbers)
        ]

    def trial(self, written: Sequence[BlockHtml]) -> Any:
        """No line wraps in it, so it is the same on any paper."""
        blocks = [self._macros.block(f"block-{n}", each) for n, each in enumerate(written)]
        return self._parse(self._macros.galley([], blocks, 0, self._screen.min_type))

    def trial_of_heads(self) -> Any:
        heads = [self._head(number) for number in range(1, len(self._screen.panels) + 1)]
        return self._parse(self._macros.galley(heads, [], self._pdf.width, self._screen.min_type))

    def fitted(
        self,
        panels: Sequence[FittedPanel],
        measures: Sequence[MeasuredBlock],
        rooms: Mapping[str, float],
    ) -> Any:
        """`rooms` has the height in millimetres for each panel's pictures, once that is known."""
        pdf, macros = self._pdf, self._macros
        placed = [(n, each) for n, (_, stack) in enumerate(panels, 1) for each in placed_in(stack)]
        names = {each.piece: f"block-{index}" for index, (_, each) in enumerate(placed)}
        starts = defaultdict(list)
        for number, each in placed:
            starts[each.piece.block].append((each.piece.parts.start, number))

        def panel_of(block: int, anchor: str) -> int:
            part = max(measures[block].anchors.get(anchor, 0), 0)
            return max(number for start, number in starts[block] if start <= part)

        def view(item: Stack | SideBySide | Placed, number: int) -> dict[str, Any]:
            if isinstance(item, Stack):
                inside = [view(each, number) for each in item.items]
                return {"width": item.width, "gap": item.gap, "items": inside}
            if isinstance(item, SideBySide):
                return {"sides": [view(side, number) for side in item], "gutter": GUTTER}
            written = self._content.write(item.piece.block, number, panel_of)
            return {
                "block": macros.block(
                    names[item.piece], written, item.estimate.text_columns, TEXT_GAP
                )
            }

        def page(number: int, panel: Panel) -> Any:
            size, stack = panels[number - 1] if number <= len(panels) else (0, Stack(0, ()))
            if not (stack.items or panel.pictures):
                return macros.spare_panel(self._head(number), pdf.height)
            if not panel.pictures:
                return macros.panel(self._head(number), size, view(stack, number))
            name, is_bare = f"pictures-{number}", not (stack.items or panel.title)
            head = "" if is_bare and panel.players else self._head(number)
            shown = list(filter(None, map(self._picture, panel.pictures)))
            pictures = self._pictures.row(
                name, shown, pdf.width, rooms.get(name, 0), bool(stack.items)
            )
            return self._pictures.panel(head, size, macros.stack(view(stack, number)), pictures)

        pages = [page(*each) for each in enumerate(self.panels, 1)]
        padding = sorted({padding_of(each) for _, each in placed})
        bleed = self._screen.bleed and not self._screen.print_on
        html = self._parse("".join(pages), macros.styles(padding, bleed))
        blocks = by_name(html)
        for _, each in placed:
            set_block(blocks[names[each.piece]], each, pdf.theme.say("print.continued"))
        return html

    def _parse(self, body: str, css: str = "") -> Any:
        html = self._pdf.parse(body, css)
        for block in html.etree_element.findall(".//div[@class='block']"):
            for text in block.findall("div"):
                drop_repeated_titles(block.find("h2"), text)
        return html

    def _picture(self, picture: Picture) -> tuple[str, str, bool] | None:
        """None if it is not there, which the check has reported."""
        renderer = self._pdf.renderer
        found = renderer.catalog.link(picture.address, self._screen.id)
        address = found and found.kind == "asset" and renderer.image_address(found)
        return (address, picture.description, picture.is_art) if address else None

    def _head(self, number: int) -> Any:
        panel, screen, game = self.panels[number - 1], self._screen, self._pdf.rule_set.title
        title = panel.title or screen.title
        names = [] if game == self._pdf.theme.say("site.untitled") else [game]
        names += [] if screen.title in game else [screen.title]
        if screen.choice:
            say, choice = self._pdf.theme.say, capitalised(screen.choice)
            names.append(say("print.insert"))
            title = say("print.insert_title", choice=choice, option=title)
        beside = " · ".join(name for name in names if name != title)
        style = " ".join(["players"] * panel.players + ["small"] * self._pdf.is_small)
        is_numbered = len(self.panels) > 1 and not (panel.players or screen.choice)
        return self._macros.head(number * is_numbered, title, beside, style, panel.note)


def by_name(html: Any) -> dict[str, Element]:
    """Elements by `data-name`. Ids are not used, since an author's heading may have any id."""
    return {each.get("data-name"): each for each in html.etree_element.iterfind(".//*[@data-name]")}


def set_block(block: Element, placed: Placed, continued: str) -> None:
    piece, parts = placed.piece, parts_of(block)
    kept = set(parts[piece.parts.start : piece.parts.stop])
    if piece.is_continued:
        SubElement(title_of(block), "span", {"class": "continued"}).text = f" {continued}"
    elif not piece.titled:
        add_class(parts[piece.parts.start], "leading")
    cut(block, piece.parts, piece.titled)
    tables = [table for table in block.iter("table") if table.find("tbody/tr") in kept]
    for table, folding in zip(tables, placed.estimate.tables, strict=True):
        set_table(table, folding.setting())
    # A class on each is matched far faster than a selector for each block.
    for part in kept:
        for each in {"tr": list(part), "li": [part]}.get(part.tag, ()):
            add_class(each, f"air-{padding_of(placed)}")


def padding_of(placed: Placed) -> int:
    """The extra padding of a piece's rows, in hundredths of an em."""
    return int(placed.padding * 50) * 2


def placed_in(stack: Stack) -> Iterator[Placed]:
    for item in stack.items:
        if isinstance(item, Placed):
            yield item
        else:
            yield from (each for side in item for each in placed_in(side))
