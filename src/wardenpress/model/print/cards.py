"""A table's rows or rolls, printed as cards or as a list to tick off."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from wardenpress.markup.cells import cell_tokens
from wardenpress.model.mention import Mention
from wardenpress.model.print.paper import MILLIMETRES
from wardenpress.model.project.catalog import Catalog, Target
from wardenpress.model.table import Table, find_name

LISTED_ROLLS = 20
"""The length of a list, unless the author gives one."""
_SHORTEST, _LONGEST = 20, 1200
NAMED_SIZES = {"poker": "63x88mm", "tarot": "70x120mm", "mini": "44x63mm", "index": "5x3in"}
SIZE_HINT = (
    f"Use {', '.join(NAMED_SIZES)}, or a width and height such as 63x88mm or 5x3in, "
    f"with sides of {_SHORTEST} to {_LONGEST} mm."
)


class CardSize(NamedTuple):
    """In millimetres."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:.4g} × {self.height:.4g} mm"


USUAL_SIZE = CardSize(63, 88)


@dataclass(frozen=True, slots=True)
class Cards:
    """A NAME.cards.yaml, or the same from the command line, which leaves `id` empty."""

    id: str
    title: str
    """If this is empty, the title of the first table is used."""
    file: str
    tables: tuple[Mention, ...]
    is_list: bool = False
    rolls: int = 0
    """Each table is rolled this often.

    0 gives a card for each row, or one sheet for a generator.
    """
    seed: str = ""
    choices: tuple[tuple[Mention, str], ...] = ()
    size: CardSize = USUAL_SIZE
    picture: str = ""
    """The column or field that holds pictures."""
    backs: bool = False
    back_picture: str = ""
    lines: dict[str, int] = field(default_factory=dict)
    """The line on which each key was written."""

    @property
    def folder(self) -> str:
        return self.id.rpartition("/")[0]

    def targets(self, catalog: Catalog) -> list[Target]:
        found = (catalog.target(name, self.folder) for name, _ in self.tables)
        return [target for target in found if target]


def parse_size(text: str) -> CardSize | None:
    name = text.lower().replace("×", "x").replace(",", ".").replace(" ", "")
    side = r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"
    match = re.fullmatch(rf"{side}(mm|cm|in)?x{side}(mm|cm|in)", NAMED_SIZES.get(name, name))
    if not match:
        return None
    width = float(match[1]) * MILLIMETRES[match[2] or match[4]]
    size = CardSize(width, float(match[3]) * MILLIMETRES[match[4]])
    return size if min(size) >= _SHORTEST and max(size) <= _LONGEST else None


def picture_column(table: Table, named: str) -> int | None:
    """Finds the named column of pictures, or else the first that holds only Markdown images."""
    if named:
        return find_name(named, table.column_names)
    for index in range(len(table.columns)):
        cells = [row.cells[index] for row in table.rows if any(row.cells[index : index + 1])]
        if cells and all(map(image_in, cells)):
            return index
    return None


def image_in(cell: str) -> str:
    """Returns the image's address if the cell holds one Markdown image and nothing else."""
    tokens = cell_tokens(cell) if cell.startswith("![") else []
    shown = [token for token in tokens if token.type != "text" or token.content.strip()]
    return str(shown[0].attrs["src"]) if [token.type for token in shown] == ["image"] else ""


def find_picture(cell: str, origin: str, catalog: Catalog) -> str:
    """The path in content/ that a Markdown image or a bare path leads to, or nothing."""
    address = image_in(cell) or cell.replace("\\", "/")
    for each in (address, "/" + address.removeprefix("content/").lstrip("/")) if cell else ():
        if (found := catalog.link(each, origin)) and found.kind == "asset":
            return found.key
    return ""
