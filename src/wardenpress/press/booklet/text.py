"""A booklet's HTML: its chapters, and what comes before and after them."""

import unicodedata
from collections.abc import Iterable
from functools import partial
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup

from wardenpress.model.entries.entry import Entry
from wardenpress.model.print.booklet import Booklet
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table
from wardenpress.press.booklet.chapters import LOOSE, Contents
from wardenpress.press.booklet.maps import PrintedMapKeys
from wardenpress.press.document import PdfBuilder
from wardenpress.press.fetcher import address_of
from wardenpress.press.references_only import in_words, is_only_references
from wardenpress.press.renderer import PrintRenderer
from wardenpress.press.sheet.in_booklet import sheet_pages, sheets_in


def booklet_body(pdf: PdfBuilder, booklet: Booklet, contents: Contents) -> str:
    renderer, library, rule_set = pdf.renderer, pdf.renderer.library, pdf.rule_set
    renderer.point_to, renderer.breaks_pages = contents.point_to, True
    renderer.point_to_entry = contents.point_to_entry
    renderer.shown_otherwise = partial(_shown_otherwise, renderer, contents)
    renderer.explain_map = PrintedMapKeys(renderer).under
    sheets = sheets_in(pdf, booklet)
    contents.sheets = {sheet.id: name for name, sheet in sheets.items()}
    chapters: list[tuple[Any, ...]] = []
    for path, depth, folder_title in contents.chapters:
        if folder_title:
            chapters.append((path, contents.name(path), folder_title, depth, [], ""))
            continue
        page = library.page(path)
        title = page.title if page.title != rule_set.title else pdf.theme.say("print.opening")
        sections = [(contents.name(path, h.anchor), h.text) for h in page.headings if h.level == 2]
        chapters.append((path, contents.name(path), title, depth, sections, renderer.prose(page)))
    forms = [(n, each.title, sheet_pages(pdf, booklet, n, each)) for n, each in sheets.items()]
    if tables := _with_titles(renderer, contents, contents.loose_tables()):
        chapters.append(
            (LOOSE, contents.name(LOOSE), pdf.theme.say("print.more_tables"), 1, [], tables)
        )
    settings = library.catalog.settings
    logo = settings.logo and library.catalog.link(settings.logo, "")
    sources = [*(each.path for each in contents.chapters), *contents.loose]
    rule_sets = [rule_set, *map(settings.rule_set, sources)]
    credits = {each.credit: each for each in rule_sets if each.credit}
    is_series = settings.root.title not in (rule_set.title, pdf.theme.say("site.untitled"))
    return pdf.theme.render(
        "print/booklet.html",
        title=rule_set.title,
        description=rule_set.description,
        author=rule_set.author,
        series=settings.root.title if is_series else "",
        logo=logo and logo.kind == "asset" and address_of(logo.key),
        cover=booklet.cover and address_of(booklet.cover),
        bleed=booklet.is_for_shop,
        cover_title=booklet.cover_title,
        back_picture=booklet.back_cover and address_of(booklet.back_cover),
        chapters=chapters,
        sheets=forms,
        index=_index(library, contents),
        index_title=pdf.theme.say(
            "print.whole_index" if _entries(library, contents) else "print.index"
        ),
        credits=list(map(renderer.credit, credits.values())),
        address=settings.base_url,
        # A project's own copy of the template may ask.
        back_cover=True,
        ruled_lines=int((pdf.size[1] - 50) / 7.8),
        size=pdf.size,
        has_hexes=bool(library.catalog.play_aids("journey") or library.catalog.play_aids("map")),
    )


def _shown_otherwise(renderer: PrintRenderer, contents: Contents, table: Table) -> Markup | None:
    if is_only_references(table, renderer.catalog):
        return in_words(table, renderer)
    if table.is_collection and table.id in contents.loose and contents.has_chapters_for(table):
        return renderer.table(table)
    if beside := contents.beside.pop(table.id, None):
        return renderer.table(table) + _with_titles(renderer, contents, beside)
    return None


def _with_titles(renderer: PrintRenderer, contents: Contents, tables: Iterable[Table]) -> Markup:
    """Stat blocks that no page shows have no heading of the author's above them."""
    html = []
    for table in tables:
        if table.is_collection and not contents.has_chapters_for(table):
            html.append(Markup("<h2>{}</h2>").format(table.title))
        html.append(renderer.shown_whole(table))
    return Markup().join(html)


def _index(library: Library, contents: Contents) -> list[tuple[str, str, str]]:
    tables = [table for table in map(library.table, contents.homes) if not table.helper]
    tables.sort(key=lambda table: table.id)
    dice = {t.id: t.dice.text for t in tables if t.dice and not t.is_collection}
    lines = [(contents.name_of_table(t.id), t.title, dice.get(t.id, "")) for t in tables]
    lines += [(contents.name_of_entry(e), e.name, "") for e in _entries(library, contents)]
    return sorted(lines, key=lambda line: unicodedata.normalize("NFKD", line[1].casefold()))


def _entries(library: Library, contents: Contents) -> list[Entry]:
    tables = map(library.table, contents.homes)
    return [entry for table in tables if table.is_collection for entry in table.entries]


def spell_out_links(root: Element) -> None:
    """An address cannot be clicked on paper. Table cells have no room for one."""
    in_tables = {link for table in root.iter("table") for link in table.iter("a")}
    for link in root.iter("a"):
        scheme, _, address = unquote(link.get("href", "")).partition("://")
        address = address.removeprefix("www.").rstrip("/")
        if (
            scheme.startswith("http")
            and link not in in_tables
            and address not in "".join(link.itertext())
        ):
            SubElement(link, "span", {"class": "address"}).text = f" ({address})"
