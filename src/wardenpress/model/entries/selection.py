"""What a table with `from` or `pages` asks of other files."""

from typing import NamedTuple

from wardenpress.model.entries.entry import Field


class Selection(NamedTuple):
    """Each part keeps its key's line. `read/entries/derived.py` works out the table."""

    source: Field
    """Its label is `from` or `pages`."""
    where: tuple[Field, ...] = ()
    columns: Field | None = None
    secret: Field | None = None
    hides_secrets: bool = False
    """True in the players' edition."""
