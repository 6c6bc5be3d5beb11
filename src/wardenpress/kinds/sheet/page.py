"""A sheet as a web page, to fill in by touch."""

from markupsafe import Markup

from wardenpress.model.print.sheet import TAKE_TEXT, Sheet, label_key
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.sheet.parts.layout import unpaged
from wardenpress.render.sheet.parts.shapes import Shapes
from wardenpress.render.theme import Theme
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.printables import printables_view
from wardenpress.web.renderer import SiteRenderer

_USUAL_WIDTH = 190
"""In millimetres."""


def make_sheet_page(library: Library, theme: Theme, sheet_id: str, url: str) -> Made:
    sheet, renderer = library.play_aid(Sheet, sheet_id), SiteRenderer(library, theme, url)
    return document(
        renderer,
        "sheet-page.html",
        title=sheet.title,
        path=sheet.id,
        bundles=("sheet",),
        wide=True,
        medium="site",
        rows=unpaged(Shapes(renderer, sheet.id).rows(sheet.rows, {}), _USUAL_WIDTH),
        landscape=sheet.landscape,
        data=Markup(script_json(_data(sheet, library))),
        printables=printables_view(renderer, sheet.id),
    )


def _data(sheet: Sheet, library: Library) -> dict[str, object]:
    """templates/scripts/sheet/start.js has the type."""
    catalog = library.catalog
    table = catalog.table(sheet.fill.name, sheet.folder) if sheet.fill else None
    fields = {label_key(name): name for name in table.columns} if table else {}
    parts = [
        {
            "key": part.key,
            "kind": part.kind,
            "field": fields[label_key(part.label)],
            "hasMax": part.has_max,
        }
        for part in sheet.parts
        if part.kind in TAKE_TEXT and label_key(part.label) in fields
    ]
    fill = table and {"table": table.id, "home": catalog.home(table.id).url}
    return {"id": sheet.id, "fill": fill, "parts": parts}
