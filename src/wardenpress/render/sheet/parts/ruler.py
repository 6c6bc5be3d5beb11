"""How much room words take on a sheet. Lengths are in millimetres."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wardenpress.render.glyphs import Glyphs

# As templates/print/sheet/parts/ sets them.
ROW = 7.1
SMALL_TYPE, WRITTEN_TYPE, LABEL_TYPE = 2.65, 3.2, 3.5
SMALL_LINE, WRITTEN_LINE, LABEL_LINE = 3.2, 3.4, 4.4

_BOLDER = 1.1
_AFTER_LABEL = 1.0


@dataclass(frozen=True)
class Ruler:
    text: Glyphs
    heading: Glyphs
    height_of: Callable[[str, float], float]
    """The height of some HTML at a width."""

    def width(self, words: str, size: float) -> float:
        return self.text.width(words) * size * _BOLDER

    def label_width(self, words: str, size: float = LABEL_TYPE) -> float:
        """A theme may set labels in small capitals, which are wider than lower case."""
        as_typed, capitals = self.heading.width(words), self.heading.width(words.upper())
        return max(as_typed * 1.04, capitals * 0.92) * size + _AFTER_LABEL * bool(words)

    def longest_word(self, words: str, size: float) -> float:
        return max((self.width(word, size) for word in words.split()), default=0)

    def wrap(self, words: str, width: float, size: float = WRITTEN_TYPE) -> list[str]:
        return list(_wrapped(words, width, lambda text: self.width(text, size)))

    def label_lines(self, words: str, width: float, size: float = LABEL_TYPE) -> int:
        return len(list(_wrapped(words, width, lambda text: self.label_width(text, size))))


def _wrapped(text: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    """A word that is wider than the line is broken."""
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            if line and measure(f"{line} {word}") > width:
                yield line
                line = ""
            if measure(word) <= width:
                line = f"{line} {word}".lstrip()
                continue
            for letter in word:
                if line and measure(line + letter) > width:
                    yield line
                    line = ""
                line += letter
        yield line
