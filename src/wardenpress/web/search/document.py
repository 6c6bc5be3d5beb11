"""A page's text and tables, as search shows and ranks them: one small script for each page."""

from base64 import b32encode
from collections.abc import Sequence
from hashlib import sha1
from typing import TYPE_CHECKING

from wardenpress.markup.cells import has_marks, plain
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table
from wardenpress.render.job import Job, Made
from wardenpress.web.search.index import FOLDER, as_script, from_script
from wardenpress.web.search.words import words_in

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

Entry = tuple[str, str, str, str]
"""An anchor, a title, text with a paragraph or row on each line, and an id if it can be rolled."""
_DOCUMENTS = f"{FOLDER}/pages/"
_IN_TITLE = "!"


def jobs(catalog: Catalog) -> list[Job]:
    alone = [table for table in catalog.tables() if not catalog.home(table.id).page]
    pieces = (*catalog.screens(), *catalog.journeys())
    return [
        *(Job(page_document, (page.path,), f"content/{page.path}") for page in catalog.pages()),
        *(Job(table_document, (table.id,), table.file) for table in alone),
        *(Job(title_document, (piece.url, piece.title), piece.file) for piece in pieces),
    ]


def page_document(library: Library, _: "Theme", path: str) -> Made:
    page = library.page(path)
    entries = [(*section, "") for section in page.sections()] if page.searched else []
    entries += [_entry(library.table(each)) for each in library.catalog.tables_at(path)]
    return _document(page.url, page.title, entries)


def table_document(library: Library, _: "Theme", table_id: str) -> Made:
    table = library.table(table_id)
    place = library.catalog.settings.rule_set(table_id).title
    return _document(library.catalog.home(table_id).url, place, [_entry(table)])


def title_document(library: Library, _: "Theme", url: str, title: str) -> Made:
    return _document(url, library.catalog.settings.rule_set(url).title, [("", title, "", "")])


def is_document(path: str) -> bool:
    return path.startswith(_DOCUMENTS)


def words_of(script: bytes) -> str:
    """What a document is indexed under. Words of titles are listed again, marked, to rank by."""
    entries = from_script(script)["entries"]
    titles = words_in(" ".join(entry[1] for entry in entries))
    words = words_in(" ".join(entry[2] for entry in entries))
    words |= titles
    return " ".join([*words, *(_IN_TITLE + word for word in titles)])


def _entry(table: Table) -> Entry:
    def line(label: str, cells: Sequence[str]) -> str:
        text = f"{label}: {' — '.join(cells)}"
        if has_marks(text):
            return f"{plain(label)}: {' — '.join(map(plain, cells))}".replace("\n", " ")
        return text

    # The first line is what a result shows when only the title matches.
    about = (table.dice.text if table.dice else "", plain(table.when), ", ".join(table.columns))
    lines = [" · ".join(filter(None, about))]
    lines += [line(row.label, row.cells) for row in table.rows]
    lines += [line(name, [meaning]) for name, meaning in table.legend]
    text = "\n".join(filter(None, [*lines, plain(table.note)]))
    return table.anchor, table.title, text, table.id if table.dice or table.choice else ""


def _document(url: str, title: str, entries: list[Entry]) -> Made:
    hashed = sha1(url.encode(), usedforsecurity=False).digest()
    name = b32encode(hashed)[:10].decode().lower()
    data = {"url": url, "title": title, "entries": entries}
    return Made({f"{_DOCUMENTS}{name}.js": as_script(f"pages/{name}", data)})
