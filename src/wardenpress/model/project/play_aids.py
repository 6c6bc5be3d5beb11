"""The kinds of play aid: a YAML file in content/ that becomes a page of its own, and PDFs.

A new kind is declared here. Since imports go one way, each layer then names its own function for
it: the reader in `read/source.py`, the checks in `check/project.py`, the page in `web/site.py`
and the PDFs in `press/jobs.py`.
"""

from typing import NamedTuple


class PrintableKind(NamedTuple):
    """A PDF that is made for each paper. The interface string `site.pdf_NAME` is its label."""

    name: str
    ending: str
    """Follows the play aid's id in the PDF's name."""
    for_each_season: bool = False


class PlayAidKind(NamedTuple):
    name: str
    pattern: str
    """A regular expression for its file's path in content/."""
    printables: tuple[PrintableKind, ...]


PLAY_AID_KINDS = (
    PlayAidKind("screen", r".*\.screen\.ya?ml", (PrintableKind("screen", "screen"),)),
    PlayAidKind(
        "journey",
        r"(?:.*/)?journey\.ya?ml",
        (
            PrintableKind("sheet", "sheet"),
            PrintableKind("prerolled", "sheet-prerolled", for_each_season=True),
        ),
    ),
    PlayAidKind(
        "cards",
        r".*\.cards\.ya?ml",
        (PrintableKind("cards", "cards"), PrintableKind("list", "list")),
    ),
    PlayAidKind(
        "map",
        r".*\.map\.ya?ml",
        (PrintableKind("map", "map"), PrintableKind("map_players", "map-players")),
    ),
)
