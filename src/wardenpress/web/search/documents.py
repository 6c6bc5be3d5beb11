"""Each page's text and tables, as search ranks and quotes them. Neighbouring pages share a file."""

import posixpath
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.markup.cells import plain
from wardenpress.model.entries.entry import Entry
from wardenpress.model.maps.contents import load_map
from wardenpress.model.maps.region import Map
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table
from wardenpress.render.job import Job, Made
from wardenpress.roll.stocking import map_key
from wardenpress.web.search.files import FOLDER, as_script, path_for, runs
from wardenpress.web.search.wording import Wording

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

SOURCE_BYTES_IN_FILE = 64_000
"""Larger files make a search load more. Smaller ones soon pass a host's limit on their number."""


class Passage(NamedTuple):
    """What one result can lead to: a table, or the text under a heading."""

    anchor: str
    title: str
    text: str
    """A paragraph or row on each line, with tabs between cells."""
    table: str = ""
    """The id of a table that can be rolled."""


class Document(NamedTuple):
    url: str
    title: str
    place: str
    """The names of its rule set and folders, which count as words of every passage."""
    passages: list[Passage]


class _Source(NamedTuple):
    url: str
    key: str
    """`kind:name`, since a job's arguments are text."""
    files: list[str]


def jobs(catalog: Catalog, size_of: Callable[[str], int]) -> Iterator[Job]:
    """The text is not read yet, so its size is judged by that of its source files."""
    sources = sorted(_sources(catalog))
    sizes = [sum(map(size_of, source.files)) for source in sources]
    for run in runs([source.url for source in sources], sizes, SOURCE_BYTES_IN_FILE):
        keys = tuple(source.key for source in sources[run])
        yield Job(make_documents, keys, sources[run.start].files[0])


def holds_documents(path: str) -> bool:
    return path.startswith(f"{FOLDER}/pages/")


def make_documents(library: Library, theme: "Theme", *keys: str) -> Made:
    documents = [_document(library, theme, key) for key in keys]
    path = path_for("pages", documents[0].url)
    return Made({path: as_script(path, documents)})


def _sources(catalog: Catalog) -> Iterator[_Source]:
    table_files = {table.id: table.file for table in catalog.tables()}
    for page in catalog.pages():
        files = [f"content/{page.path}", *(table_files[t] for t in catalog.tables_at(page.path))]
        yield _Source(page.url, f"page:{page.path}", list(dict.fromkeys(files)))
    for table in catalog.tables():
        if not (table.helper or (home := catalog.home(table.id)).page):
            yield _Source(home.url, f"table:{table.id}", [table.file])
    for aid in catalog.play_aids():
        key = f"map:{aid.id}" if aid.kind == "map" else f"title:{aid.url}"
        yield _Source(aid.url, key, [aid.file])


def _document(library: Library, theme: "Theme", key: str) -> Document:
    catalog, wording = library.catalog, Wording(library, theme)
    kind, _, name = key.partition(":")
    url, title = name, catalog.settings.rule_set(name).title
    if kind == "page":
        page = library.page(name)
        url, title = catalog.trail(name)[-1].url, page.title
        sections = page.sections(partial(wording.roll, page.folder))
        passages = [Passage(*section) for section in sections] if page.searched else []
        if passages and (place := catalog.entry_at(name)):
            stats = _entry_text(library.table(place.table).entries[place.row], wording)
            passages[0] = passages[0]._replace(text=f"{stats}\n{passages[0].text}".strip())
        tables = map(library.table, catalog.tables_at(name))
        passages += [each for table in tables for each in _passages_of(table, wording)]
    elif kind == "table":
        url, passages = catalog.home(name).url, list(_passages_of(library.table(name), wording))
    elif kind == "map":
        url = next(aid.url for aid in catalog.play_aids(kind) if aid.id == name)
        passages = list(_map_passages(load_map(library, name), library, theme))
    else:
        passages = [Passage("", aid.title, "") for aid in catalog.play_aids() if aid.url == url]
    above = [each.title for each in catalog.trail(name) if each.url != url]
    return Document(url, title, " ".join([*above, posixpath.dirname(name)]), passages)


def _map_passages(region: Map, library: Library, theme: "Theme") -> Iterator[Passage]:
    yield Passage("", region.title, "")
    for at, number, _, name, text, _ in map_key(region, library, theme.strings):
        if name or text:
            title = f"{name or region.title} ({number})"
            yield Passage(region.anchor(at), title, plain(text))


def _passages_of(table: Table, wording: Wording) -> Iterator[Passage]:
    """Each entry is a result of its own. One that has a page is found as that page."""
    if not table.is_collection:
        yield _table_passage(table, wording)
        return
    yield Passage(table.anchor, table.title, wording.text(table.folder, table.note), table.id)
    for entry in (each for each in table.entries if not each.page):
        yield Passage(entry.anchor, entry.name, _entry_text(entry, wording))


def _entry_text(entry: Entry, wording: Wording) -> str:
    """It starts with the short form, which a result shows when only the name matches."""
    rest = (f"{f.label}: {f.text}" for f in entry.fields if f.text not in entry.short_form)
    lines = filter(None, (entry.short_form, *rest, entry.text.text if entry.text else ""))
    return "\n".join(wording.text(posixpath.dirname(entry.origin), each) for each in lines)


def _table_passage(table: Table, wording: Wording) -> Passage:
    def line(label: str, cells: Iterable[str]) -> str:
        return label + ": " + "\t".join(cells)

    shown = partial(wording.text, table.folder)
    # The first line is what a result shows when only the title matches.
    about = (table.dice.text if table.dice else "", shown(table.when), ", ".join(table.columns))
    lines = [line(row.label, row.cells) for row in table.rows]
    is_plain = table.dice and not table.dice.deck
    for index in table.marked_rows if is_plain else range(len(lines)):
        lines[index] = line(wording.label(table, index), wording.cells(table, index))
    lines += [line(shown(name), [shown(meaning)]) for name, meaning in table.legend]
    text = "\n".join(filter(None, [" · ".join(filter(None, about)), *lines, shown(table.note)]))
    is_rolled = table.dice or table.choice or table.kind == "generator"
    return Passage(table.anchor, table.title, text, table.id if is_rolled else "")
