"""The print styles and papers, for pages that print from the browser.

templates/scripts/my-screen/layout/paper.js has the types.
"""

from wardenpress.model.print.paper import NAMED_PAPERS, paper_named
from wardenpress.model.project.library import Library
from wardenpress.model.settings import RuleSet
from wardenpress.render.fonts import font_faces, fonts_needed
from wardenpress.render.job import Made
from wardenpress.render.print_styles import print_styles
from wardenpress.render.theme import Theme
from wardenpress.web.assets.comments import without_comments
from wardenpress.web.assets.styles import font_address
from wardenpress.web.data.rolls import Data
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.printables import paper_title
from wardenpress.web.renderer import SiteRenderer

PRINT_STYLES = "wardenpress/print-styles.js"
_KINDS = ("screen", "sheet", "cards", "results")


def make_print_styles(library: Library, theme: Theme) -> Made:
    settings = library.catalog.settings
    renderer = SiteRenderer(library, theme, "index.html")
    # Most style sheets are the same for every rule set, so each is written once and numbered.
    sheets: dict[str, int] = {}

    def numbered(css: str) -> int:
        return sheets.setdefault(without_comments(css), len(sheets))

    def look(rule_set: RuleSet) -> Data:
        fonts = fonts_needed(rule_set.look.fonts)
        return {
            "folder": rule_set.folder,
            "title": rule_set.title,
            "credit": str(renderer.credit(rule_set)),
            "markOnce": "".join(rule_set.mark_once.split()),
            "fonts": numbered(font_faces(fonts, font_address, on_site=True)),
            "styles": {k: list(map(numbered, print_styles(theme, rule_set, k))) for k in _KINDS},
        }

    looks = [look(each) for each in (settings.root, *settings.rule_sets)]
    papers = [
        paper._asdict() | {"title": paper_title(paper.name, theme)}
        for paper in map(paper_named, dict.fromkeys((*settings.papers, *NAMED_PAPERS)))
    ]
    data = {"papers": papers, "looks": looks, "sheets": list(sheets)}
    return Made({PRINT_STYLES: f"wardenpress.print = {script_json(data)};\n"})
