"""A booklet's two PDFs, from one layout."""

import unicodedata
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup

from wardenpress.model.printing.paper import Paper, paper_named
from wardenpress.model.printing.printables import booklet_copies
from wardenpress.model.project.library import Library
from wardenpress.model.settings import Settings
from wardenpress.press.booklet.chapters import LOOSE, Contents
from wardenpress.press.booklet.tables import fit_tables
from wardenpress.press.document import POINT, PdfBuilder, PdfSpec
from wardenpress.press.fetcher import address_of
from wardenpress.press.imposing import impose, saddle_order
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme

_TYPE = 9.75
"""In points; the margins are in millimetres."""
_SIDE_MARGIN, _HEAD_AND_FOOT = 14.0, 33.0


def typeset_booklet(library: Library, theme: Theme, folder: str, paper: Paper) -> Made:
    rule_set = library.catalog.settings.rule_set(folder)
    spec = PdfSpec(
        "booklet", rule_set.title, folder, "wardenpress.yaml", paper, margin=_SIDE_MARGIN
    )
    with PdfBuilder(library, theme, spec) as pdf:
        layout = pdf.lay_out(_html(pdf, folder, back_cover=True))
        if len(layout.document.pages) % 4 == 0:
            # The last sheet holds only notes and credits, which may fit on the page before it.
            tight = pdf.lay_out(_html(pdf, folder, back_cover=False))
            if len(tight.document.pages) == len(layout.document.pages) - 4:
                layout = tight
        if misfits := pdf.misfits(layout):
            return Made({}, (pdf.overflow(misfits[0]),))
        # A folded sheet has four pages, so only enough of the three spare ones are kept.
        pages = layout.document.pages
        surplus = {f"spare-{3 - number}" for number in range(len(pages) % 4)}
        book = layout.document.copy([page for page in pages if surplus.isdisjoint(page.anchors)])
        to_read, to_fold = booklet_copies(rule_set, paper.name)
        sheets = impose(book, paper_named(to_fold.paper), _labels(theme, len(book.pages)))
        # The imposed copy is written first. Writing the other one attaches its links to boxes that
        # the two share.
        return pdf.made({to_fold.url: sheets, to_read.url: book})


def _html(pdf: PdfBuilder, folder: str, back_cover: bool) -> Any:
    renderer, library = pdf.renderer, pdf.renderer.library
    contents = Contents(library, pdf.theme, folder)
    renderer.point_to = contents.point_to
    chapters = []
    for path, depth in contents.chapters:
        page = library.page(path)
        title = page.title if page.title != pdf.rule_set.title else pdf.theme.say("print.opening")
        sections = [(contents.name(path, h.anchor), h.text) for h in page.headings if h.level == 2]
        chapters.append((path, contents.name(path), title, depth, sections, renderer.prose(page)))
    if tables := Markup().join(map(renderer.table, contents.loose_tables())):
        chapters.append(
            (LOOSE, contents.name(LOOSE), pdf.theme.say("print.more_tables"), 1, [], tables)
        )
    settings = library.catalog.settings
    logo = settings.logo and library.catalog.link(settings.logo, "")
    sources = [*(each.path for each in contents.chapters), *contents.loose]
    rule_sets = [pdf.rule_set, *map(settings.rule_set, sources)]
    credits = {each.credit: f"{each.folder}/".lstrip("/") for each in rule_sets if each.credit}
    body = pdf.theme.render(
        "print/booklet.html",
        title=pdf.rule_set.title,
        description=pdf.rule_set.description,
        series=""
        if settings.root.title in (pdf.rule_set.title, Settings().root.title)
        else settings.root.title,
        logo=logo and logo.kind == "asset" and address_of(logo.key),
        chapters=chapters,
        index=_index(library, contents),
        credits=[renderer.inline(credit, origin) for credit, origin in credits.items()],
        address=settings.base_url,
        back_cover=back_cover,
    )
    em, height = _TYPE * POINT, pdf.size[1] - _HEAD_AND_FOOT
    html = pdf.parse(body, f"html {{ font-size: {_TYPE}pt; --page-height: {height}mm }}")
    for text in html.etree_element.iterfind(".//div[@data-path]"):
        contents.rename_ids(text, text.attrib["data-path"])
        fit_tables(text, pdf.width / em, height / em)
    _spell_out_links(html.etree_element)
    return html


def _index(library: Library, contents: Contents) -> list[tuple[str, str, str]]:
    tables = [table for table in map(library.table, contents.homes) if not table.helper]
    tables.sort(key=lambda table: (unicodedata.normalize("NFKD", table.title.casefold()), table.id))
    return [(contents.name_of_table(t.id), t.title, t.dice.text if t.dice else "") for t in tables]


def _spell_out_links(root: Element) -> None:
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


def _labels(theme: Theme, pages: int) -> list[str]:
    return [
        theme.say(
            "print.back" if side % 2 else "print.front",
            sheet=side // 2 + 1,
            left=left + 1,
            right=right + 1,
        )
        for side, (left, right) in enumerate(saddle_order(pages))
    ]
