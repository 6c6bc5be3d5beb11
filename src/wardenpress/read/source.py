"""Which reader a file goes to. Each is imported only when a file needs it."""

import re
from functools import lru_cache

from wardenpress.model.project.navigation import HOME_TITLE
from wardenpress.model.project.play_aids import PLAY_AID_KINDS
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import Summary
from wardenpress.read.table.file import read_tables
from wardenpress.read.table.summary import summarise_table, table_citations

_PATTERNS = {
    "table": r"tables/.*\.ya?ml",
    "page": r"content/.*\.(?:mdx?|markdown|mdown|mkdn?)",
    "old_site": r"(?:content/)?(?:mkdocs|_config)\.ya?ml",
    **{kind.name: f"content/(?:{kind.pattern})" for kind in PLAY_AID_KINDS},
    "asset": r"content/.*",
}
_KINDS = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()),
    re.IGNORECASE | re.DOTALL,
)


def kind_of(file: str) -> str | None:
    match = _KINDS.fullmatch(file)
    return match.lastgroup if match else None


@lru_cache(maxsize=256)
def read_source(file: str, text: str, home_title: str = HOME_TITLE) -> Source:
    """Remembered, since `serve` needs mostly the same files after each save."""
    match kind_of(file):
        case "page":
            from wardenpress.read.page.file import read_page

            return read_page(file, text, home_title)
        case "old_site":
            from wardenpress.read.old_site import read_old_site

            return Source(read_old_site(file, text))
        case "screen":
            from wardenpress.read.screen import read_screen

            return read_screen(file, text)
        case "cards":
            from wardenpress.read.cards import read_cards

            return read_cards(file, text)
        case "map":
            from wardenpress.read.hexmap.file import read_map

            return read_map(file, text)
        case "journey":
            from wardenpress.read.journey.file import read_journey

            return read_journey(file, text)
    tables, problems = read_tables(file, text)
    citations = tuple(each for table in tables for each in table_citations(table))
    summary = Summary(file, tuple(problems), citations, tuple(map(summarise_table, tables)))
    return Source(summary, tuple(tables))
