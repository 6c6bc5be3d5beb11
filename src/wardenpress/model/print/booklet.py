"""What the settings say of a booklet."""

from dataclasses import dataclass

from wardenpress.model.print.paper import Paper, paper_named

_MOST_STAPLED, _SIGNATURE = 64, 16


@dataclass(frozen=True, slots=True)
class Booklet:
    size: str = ""
    """A paper's name. Without one, the sizes follow the project's papers."""
    landscape: bool = False
    columns: int = 1
    cover: str = ""
    """A picture's path in content/, like `back_cover`."""
    back_cover: str = ""
    cover_title: bool = True
    pages: tuple[str, ...] = ()
    """Paths in content/ of pages and folders. With none, the navigation decides."""
    bleed: bool = False
    gutter: int = 0
    """Millimetres added to the inner margin."""
    signature: int = 0
    spine: float | None = None
    """Its thickness in millimetres, if the cover is also wanted in one piece."""

    @property
    def is_for_shop(self) -> bool:
        return self.bleed or self.spine is not None

    def trim(self, size: str) -> tuple[float, float]:
        """A page's width and height, in millimetres."""
        paper = paper_named(size)
        return (paper.height, paper.width) if self.landscape else (paper.width, paper.height)

    def fits_on(self, sheet: Paper, size: str) -> bool:
        """Says whether two facing pages fit on the sheet."""
        width, height = self.trim(size)
        short, long = sorted((2 * width, height))
        return short <= sheet.width + 0.1 and long <= sheet.height + 0.1

    def signature_of(self, pages: int) -> int:
        """How many pages are folded together. A thick book will not fold as one."""
        return min(self.signature or (pages if pages <= _MOST_STAPLED else _SIGNATURE), pages)
