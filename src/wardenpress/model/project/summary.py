"""The little that other files need to know of each source file.

Summaries are cached as JSON, so they hold only text, whole numbers, flags, and tuples of those.
"""

import posixpath
from typing import NamedTuple

from wardenpress.model.entries.entry import Entry
from wardenpress.model.problem import Problem
from wardenpress.model.project.secrecy import Secret


class Citation(NamedTuple):
    """Something that a file expects to find elsewhere."""

    kind: str
    """`roll` for ((text)), `embed` for ![[text]], `link` or `image`."""
    text: str
    line: int
    origin: str
    """The page path or table id that it is relative to."""


class OnwardRolls(NamedTuple):
    """A way of reading a table in which every row has a ((roll)), which could form a loop."""

    option: str
    rows: tuple[tuple[str, ...], ...]
    line: int


class TableSummary(NamedTuple):
    id: str
    title: str
    file: str
    line: int
    roll: str | None
    columns: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    choice: str = ""
    options: tuple[str, ...] = ()
    page: str = ""
    onward: tuple[OnwardRolls, ...] = ()
    read: str = "across"
    why: str = ""
    block: str = ""
    helper: bool = False
    likely_roll: str = ""
    """For a table with no roll, the dice that its rows are numbered like."""
    row_lines: tuple[int, int] = (0, 0)
    """The lines of its first and last rows."""
    is_secret: bool = False
    derives: str = ""
    """`from` or `pages`, if that key gives it its rows."""
    entries: tuple[tuple[str, str], ...] = ()
    """The name of each entry, and its page if it has one."""

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.page or self.id)

    @property
    def reading(self) -> str:
        """Its dice and columns in a line: `d6, pick: Day | Night`."""
        columns = f", {self.read}: {' | '.join(self.columns)}" if len(self.columns) > 1 else ""
        return f"{self.roll or 'no dice'}{columns}"


class PageSummary(NamedTuple):
    path: str
    url: str
    title: str
    description: str
    anchors: tuple[str, ...]
    embeds: tuple[str, ...]
    order: str = ""
    parent: str = ""
    grand_parent: str = ""
    listed: bool = True
    """False keeps it out of the navigation."""
    aliases: tuple[str, ...] = ()
    """Other names by which a wikilink finds it."""
    redirects: tuple[str, ...] = ()
    """Files in the output that should lead here; `Catalog.redirects` settles their clashes."""
    menu_place: int = 0
    """Its place, from 1, in the menu of the tool that the site was written for."""
    menu_sections: tuple[str, ...] = ()
    is_secret: bool = False
    handout: str = ""
    """The form in which it is printed, if it is."""


class MenuEntry(NamedTuple):
    """A page in another tool's menu, and the titles of the sections that it is within."""

    path: str
    title: str
    sections: tuple[str, ...]
    parent: str = ""
    """The title of the page that it is listed under, if any."""


class PrintableKind(NamedTuple):
    """A PDF that is made for each paper. The interface string `site.pdf_NAME` is its label."""

    name: str
    ending: str
    """Follows the play aid's id in the PDF's name."""
    for_each_season: bool = False


class PlayAidSummary(NamedTuple):
    """A screen, a journey or another YAML file in content/."""

    kind: str
    id: str
    """Its path in content/, without the endings."""
    title: str
    file: str
    url: str
    seasons: tuple[str, ...] = ()
    papers: tuple[str, ...] = ()
    """Its own papers, in place of the project's."""
    printables: tuple[PrintableKind, ...] = ()
    """The PDFs that its reader chose. If it chose none, all the PDFs of its kind are made."""
    place: int = 0
    """Where its kind comes in a list of play aids."""
    stock: str = ""
    """For a map, the table that stocks it, as typed."""
    is_secret: bool = False


class Summary(NamedTuple):
    """One source file. Problems that need no other file are found as it is read."""

    file: str
    problems: tuple[Problem, ...] = ()
    citations: tuple[Citation, ...] = ()
    tables: tuple[TableSummary, ...] = ()
    page: PageSummary | None = None
    play_aid: PlayAidSummary | None = None
    asset: str = ""
    """For a file that may be copied as it is, its path in content/."""
    is_draft: bool = False
    hidden_links: tuple[str, ...] = ()
    """The addresses in a draft, a comment or a secret, whose files are not to be copied."""
    excludes: tuple[str, ...] = ()
    """Patterns, as in .gitignore, for other files in content/ that are not to be published."""
    menu: tuple[MenuEntry, ...] = ()
    serves_folders: bool = False
    """Whether the tool that the site was written for served `rules.md` at `rules/`."""
    uses: tuple[str, ...] = ()
    """The addresses in a copied file, such as an HTML page's pictures."""
    is_copied: bool = False
    secret: Secret | None = None
    """Why the file itself says that all of it is secret."""
    secrets: tuple[Secret, ...] = ()
    """The parts of it that are marked as secret."""
    opts_in: bool = False
    """Whether it is a page that asks to be published, which makes secrets of those that do not."""
    entry: Entry | None = None
    """For a page, what it is to a table with `pages`."""
    typed_links: tuple[Citation, ...] = ()
    """Links in plain text, such as a title. They are not checked, but may not name a secret."""

    @property
    def noun(self) -> str:
        """What the file is, or nothing if no edition has it."""
        if self.play_aid:
            return "set of cards" if self.play_aid.kind == "cards" else self.play_aid.kind
        return "page" if self.page else "table" if self.tables else "file" * bool(self.asset)

    def as_secret(self, why: str, line: int = 1) -> Secret:
        return Secret(self.file, line, self.noun, "", why)

    def table_at(self, line: int) -> TableSummary | None:
        """In a file of tables, every line belongs to one."""
        above = (each for each in reversed(self.tables) if each.line <= line)
        return next((each for each in above if not self.page or line <= each.row_lines[1]), None)

    def table_with_row(self, line: int) -> TableSummary | None:
        return next((t for t in self.tables if t.row_lines[0] <= line <= t.row_lines[1]), None)

    def marked_beside(self, public: "Summary") -> "Summary":
        """With `is_secret` on whatever the players' summary of this file lacks."""
        lines = {table.line for table in public.tables}
        return self._replace(
            tables=tuple(t if t.line in lines else t._replace(is_secret=True) for t in self.tables),
            page=self.page and self.page._replace(is_secret=not public.page),
            play_aid=self.play_aid and self.play_aid._replace(is_secret=not public.play_aid),
        )
