"""What a drawing of any map gives to the pages and PDFs that show it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from zlib import crc32

from markupsafe import Markup

from wardenpress.model.maps.region import KeyEntry
from wardenpress.model.maps.symbols import Symbol
from wardenpress.model.settings import RuleSet
from wardenpress.render.colours import on_paper
from wardenpress.render.fonts import family_list
from wardenpress.render.maps.geometry import Box
from wardenpress.render.print_styles import font_stacks
from wardenpress.render.theme import Theme


class MapDrawing(ABC):
    frame: Box

    def __init__(self, theme: Theme, rule_set: RuleSet) -> None:
        self._theme = theme
        self._font = family_list(font_stacks(rule_set.look.fonts).table)
        self._accent = on_paper(rule_set.accent)

    @abstractmethod
    def svg(self, scale: float = 0, key_address: str | None = None) -> Markup:
        """The whole map. A `scale` is in millimetres for each unit.

        With the address of the page that has the key, each point links to its entry there.
        """

    def unnamed(self) -> list[KeyEntry]:
        """The numbers and names that the players need beside the drawing, if it lacks any."""
        return []

    def legend(self) -> Markup:
        macros = self._theme.macros("map.html")
        return Markup(macros.legend(self._legend)) if self.legend_length else Markup()

    @cached_property
    def legend_length(self) -> int:
        parts = self._legend.values()
        return sum(len(each) if isinstance(each, list) else bool(each) for each in parts)

    @cached_property
    def _legend(self) -> dict[str, object]:
        return self._legend_view()

    @abstractmethod
    def _legend_view(self) -> dict[str, object]: ...


def printed_size(frame: Box, scale: float) -> dict[str, str]:
    size = {"width": f"{frame.width * scale:.1f}mm", "height": f"{frame.height * scale:.1f}mm"}
    return size if scale else {}


def listed(locations: Iterable[object]) -> str:
    return " ".join(dict.fromkeys(map(str, locations)))


def with_ids(symbols: Iterable[Symbol | None]) -> dict[str, Symbol]:
    return {content_id(symbol): symbol for symbol in symbols if symbol}


def content_id(*content: object) -> str:
    """The same for the same content, so that two maps on one page cannot mix theirs up."""
    return f"map-{crc32(repr(content).encode()):x}"
