"""The sheets at the back of a booklet."""

from markupsafe import Markup

from wardenpress.model.print.booklet import Booklet
from wardenpress.model.print.sheet import Sheet
from wardenpress.press.document import PdfBuilder
from wardenpress.press.sheet.form import Form

_HEAD_AND_FOOT = 33.6
"""In millimetres, a little more than the margins of a booklet's page."""


def sheets_in(pdf: PdfBuilder, booklet: Booklet) -> dict[str, Sheet]:
    """Those that ask to be in it, or that its `pages` list, by their ids in its HTML."""
    library, found = pdf.renderer.library, dict[str, Sheet]()
    for aid in library.catalog.play_aids("sheet"):
        sheet = library.play_aid(Sheet, aid.id)
        is_own = library.catalog.settings.rule_set(sheet.id) == pdf.rule_set
        if (is_own and sheet.in_booklet) or sheet.file.removeprefix("content/") in booklet.pages:
            found[f"sheet-{len(found)}"] = sheet
    return found


def sheet_pages(pdf: PdfBuilder, booklet: Booklet, name: str, sheet: Sheet) -> Markup:
    form = Form(pdf, sheet, pdf.width - booklet.gutter, pdf.size[1] - _HEAD_AND_FOOT)
    sides = form.sides({})
    return pdf.theme.render("print/sheet/in-booklet.html", medium="book", sides=sides, id=name)
