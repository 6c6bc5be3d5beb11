"""A rule set's styles for paper, which PDFs and the browser's printing share."""

from wardenpress.model.look import SOURCE_SANS, Fonts
from wardenpress.model.settings import RuleSet
from wardenpress.render.colours import on_paper, shade
from wardenpress.render.fonts import family_list
from wardenpress.render.theme import Theme

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "figcaption")
_TINT = 0.88


def font_stacks(own: Fonts) -> Fonts:
    """Source Sans comes last, for the signs and alphabets that most fonts lack."""
    return Fonts(
        heading=(*own.heading, *own.text, SOURCE_SANS),
        text=(*own.text, *own.table, SOURCE_SANS),
        table=(*own.table, *own.text, SOURCE_SANS),
    )


def print_styles(theme: Theme, rule_set: RuleSet, kind: str) -> list[str]:
    """The variables, the default styles, the theme's, and last the project's custom.css."""
    look, accent = rule_set.look, on_paper(rule_set.accent)
    tint = shade(look.colours.paper or accent, _TINT)
    stacks = font_stacks(look.fonts).by_use().items()
    fonts = "".join(f"--{use}-font: {family_list(stack)}; " for use, stack in stacks)
    parts = [f":root {{ {fonts}--accent: {accent}; --tint: {tint} }}"]
    # A handout shows a whole page, with its pictures, boxes and maps, as a booklet does.
    borrowed = ("booklet_layout", "booklet_maps") * (kind == "handout")
    parts += [styles_at(theme, start) for start in ("base/", *borrowed, kind)]
    # A booklet may end in sheets.
    has_sheets = kind == "booklet"
    parts += [styles_at(theme, "sheet/parts/")] * has_sheets
    if look.colours.paper:
        parts.append(styles_at(theme, "options/tinted"))
    if theme.direction == "rtl":
        parts.append(styles_at(theme, "options/right-to-left"))
    themed = ("print", kind, *["sheet"] * has_sheets)
    parts += [theme.theme_styles(look.theme, f"{name}.css", accent) for name in themed]
    if look.colours.heading:
        parts.append(f"{', '.join(HEADINGS)} .title {{ color: {on_paper(look.colours.heading)} }}")
    return [*parts, styles_at(theme, "custom")]


def styles_at(theme: Theme, start: str) -> str:
    """Every style sheet in templates/print/ whose path there starts so."""
    paths = (path for path in theme.folder("print") if path.endswith(".css"))
    return "\n".join(theme.files[path] for path in paths if path.startswith(f"print/{start}"))
