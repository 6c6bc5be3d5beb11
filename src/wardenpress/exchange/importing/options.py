"""What the user has said about the files, where the importer would otherwise guess."""

from typing import NamedTuple


class ImportOptions(NamedTuple):
    kind: str | None = None
    encoding: str | None = None
    name: str | None = None
    folder: str = ""
    """Where the tables go, within tables/."""
    roll: str = ""
    header: bool | None = None
    weights: str | None = None
    """The heading of the column that holds the odds. Empty if no column does."""
    as_entries: bool = False
