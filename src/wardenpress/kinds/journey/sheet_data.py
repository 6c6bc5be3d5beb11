"""A journey's sheet, for the browser to roll, fill in and break into pages.

templates/scripts/journey-sheet/parts.js has the types.
"""

from markupsafe import Markup

from wardenpress import limits
from wardenpress.dice import Dice
from wardenpress.kinds.journey.page_data import journey_data
from wardenpress.model.journey.procedure import SEASON, Journey
from wardenpress.model.journey.sheet import Column, SheetRequest
from wardenpress.model.journey.tables import legend_rolls
from wardenpress.model.print.paper import paper_named
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination
from wardenpress.model.rolls.nodes import Node
from wardenpress.render.print_styles import styles_at
from wardenpress.render.printed import printed_dice, printed_reference
from wardenpress.render.sheet.defaults import complete_sheet
from wardenpress.render.sheet.figures import clock_face, hex_grid
from wardenpress.render.sheet.log import Rolled
from wardenpress.render.sheet.view import MAP_HEADING, NARROWEST_UPRIGHT, ROW, SheetView
from wardenpress.render.theme import Theme
from wardenpress.web.data.rolls import Data
from wardenpress.web.data.tables import reachable_data
from wardenpress.web.renderer import SiteRenderer

_LAYOUTS = {"letter": 10, "a4": 10, "a5": 7}
"""Papers, widest first, with their edges in millimetres. Any other takes the nearest layout."""
_FOOT = 16


class _PaperRenderer(SiteRenderer):
    """The procedure's text as a PDF has it, with nothing to click."""

    def link(self, destination: Destination) -> tuple[str, str]:
        return "", ""

    def dice(self, dice: Dice, rolled: bool) -> str:
        return printed_dice(dice, self.theme, rolled)

    def reference(self, target: Target, words: str) -> str:
        return printed_reference(words)

    def roll_alone(self, node: Node, html: str) -> str:
        return html


def sheet_data(library: Library, theme: Theme, journey: Journey, url: str) -> Data:
    sheet = complete_sheet(library, theme, journey)
    columns = [each for each in (*sheet.each_day, *sheet.each_watch) if each.roll]
    rolls = [_column_rolls(library, journey, each) for each in columns]
    rules = journey_data(library, theme, journey)
    # The tables that only the tracker rolls are not needed here.
    listed = [roll for each in rolls for roll in each]
    listed += [r for each in rolls for further in each[0]["legend"].values() for r in further]
    rules["tables"] = reachable_data(library, (roll["table"] for roll in listed))
    renderer, season = _PaperRenderer(library, theme, url), journey.choice(SEASON)
    return {
        "rules": rules,
        "rolls": rolls,
        "seasons": journey.seasons,
        "seasonChoice": season.answers if season else "",
        "party": sheet.party,
        "days": sheet.days or 1,
        "prerolledDays": sheet.prerolled_days,
        "tracks": [track.title for track in sheet.tracks],
        "mostParty": limits.SHEET_PARTY,
        "mostDays": limits.SHEET_DAYS,
        "narrowestUpright": NARROWEST_UPRIGHT,
        "layouts": [_layout(renderer, journey, paper, columns) for paper in _LAYOUTS],
        "styles": styles_at(theme, "browser/pages") + styles_at(theme, "browser/sheet"),
    }


def _column_rolls(library: Library, journey: Journey, column: Column) -> list[Data]:
    """The column's own roll, then those that a Night Watch adds."""
    assert column.roll
    rolls: list[Data] = []
    for label, reference in (("", column.roll), *column.at_night):
        target = library.catalog.target(reference.name, journey.folder)
        assert target, reference
        variant = library.table(target.id).variant(target.variant)
        is_same_table = bool(rolls) and rolls[0]["table"] == target.id
        rolls.append(
            {
                "label": label,
                "table": target.id,
                "column": target.column,
                "variant": target.variant,
                "sameDie": bool(is_same_table and variant and not (variant.dice or variant.reroll)),
                "legend": {
                    meaning: [
                        {"table": t.id, "column": t.column, "variant": t.variant} for t in targets
                    ]
                    for meaning, targets in legend_rolls(library, library.table(target.id)).items()
                },
            }
        )
    return rolls


def _layout(renderer: SiteRenderer, journey: Journey, name: str, columns: list[Column]) -> Data:
    """The pages with one day and one character, which the browser repeats."""

    def sample(column: Column, night: bool) -> list[Rolled]:
        place = Markup('<span data-rolls="{}"{}></span>')
        text = place.format(columns.index(column), " data-night" if night else "")
        return [Rolled("-", 0, text, "-")]

    paper, edge = paper_named(name), _LAYOUTS[name]
    size = width, height = paper.width - 2 * edge, paper.height - edge - _FOOT
    request = SheetRequest(journey.id, name, party=1)
    blank = SheetView(renderer, journey, request, size, None)
    rolled = SheetView(renderer, journey, request._replace(seed="1"), size, sample)
    day = blank.log.days(range(1, 2))
    blank_html = blank.render(
        "blank",
        days=day,
        notes=0,
        later=[day],
        later_row=ROW,
        grid=hex_grid(width - 1, height - MAP_HEADING) if journey.kind == "hexcrawl" else None,
        clock=clock_face(journey.watches),
    )
    rolled_html = rolled.render("prerolled", days=rolled.log.days(range(1, 2)), choices={}, keys=[])
    return {"width": width, "blank": str(blank_html), "prerolled": str(rolled_html)}
