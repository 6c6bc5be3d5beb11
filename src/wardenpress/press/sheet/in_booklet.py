"""The sheets at the back of a booklet."""

from markupsafe import Markup

from wardenpress.model.print.booklet import Booklet
from wardenpress.model.print.sheet import Sheet
from wardenpress.press.document import PdfBuilder
from wardenpress.press.sheet.form import Form

_HEAD_AND_FOOT = 33.6
"""In millimetres, a little more than the margins of a booklet's page."""


def booklet_sheets(pdf: PdfBuilder, booklet: Booklet) -> list[tuple[str, str, Markup]]:
    """The id, title and pages of those that ask to be in it, or that its `pages` list."""
    library, found = pdf.renderer.library, list[tuple[str, str, Markup]]()
    for aid in library.catalog.play_aids("sheet"):
        sheet = library.play_aid(Sheet, aid.id)
        is_own = library.catalog.settings.rule_set(sheet.id) == pdf.rule_set
        if (is_own and sheet.in_booklet) or sheet.file.removeprefix("content/") in booklet.pages:
            form = Form(pdf, sheet, pdf.width - booklet.gutter, pdf.size[1] - _HEAD_AND_FOOT)
            name, sides = f"sheet-{len(found)}", form.sides({})
            pages = pdf.theme.render(
                "print/sheet/in-booklet.html", medium="book", sides=sides, id=name
            )
            found.append((name, sheet.title, pages))
    return found
