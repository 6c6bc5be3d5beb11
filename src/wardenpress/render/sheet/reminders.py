"""What a sheet repeats from the tables, so that the two cannot disagree."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from wardenpress.dice import format_spans
from wardenpress.dice.ranges import merge
from wardenpress.markup.cells import plain
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.tables import option_length
from wardenpress.model.project.library import Library
from wardenpress.model.table import Row, Table
from wardenpress.render.table_view import typeset_range

_MOST_RESULTS, _MOST_COLUMNS, _LONGEST_NAME = 8, 4, 16


def length_parts(library: Library, journey: Journey) -> Iterator[dict[str, Any]]:
    """The lines of the length worksheet: what adds to it, then what multiplies it."""
    for choice in journey.choices:
        lengths = [option_length(library, journey, choice, each) for each in choice.options]
        if choice.section == "route" and any(lengths):
            signed = (f"{length:+}".replace("-", "−") if length else "0" for length in lengths)
            titles = (option.title for option in choice.options)
            yield {
                "title": choice.title,
                "options": [*zip(titles, signed, strict=True)],
                "note": "",
            }
    for choice in journey.choices:
        if options := [each for each in choice.options if each.times != 1]:
            factors = [(o.title, f"×{Fraction(o.times).limit_denominator(100)}") for o in options]
            yield {"title": choice.title, "options": factors, "note": choice.note}


def table_key(table: Table) -> dict[str, Any] | None:
    """A table in short, for the margin: each result once, with its range in each column."""
    columns = table.options or ("",)
    found: dict[str, list[list[Row]]] = {}
    for row in table.rows:
        for index, cell in enumerate(row.cells[: len(columns)]):
            found.setdefault(plain(cell), [[] for _ in columns])[index].append(row)
    # A flower's ranges are hexes, which the dice alone do not give.
    too_many = table.flower or len(found) > _MOST_RESULTS or len(columns) > _MOST_COLUMNS
    if not table.dice or table.read == "each" or too_many or max(map(len, found)) > _LONGEST_NAME:
        return None
    return {
        "title": table.title,
        "dice": table.dice.text,
        "heads": [name[:3] if len(columns) > 2 else name for name in table.options],
        "rows": [(name, list(map(_range, rows))) for name, rows in found.items()],
    }


def _range(rows: list[Row]) -> str:
    if len(rows) == 1:
        return typeset_range(rows[0].label)
    return typeset_range(format_spans(merge(span for row in rows for span in row.spans))) or "–"
