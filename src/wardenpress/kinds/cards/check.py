"""Cards name real tables, choices and pictures, and go on their paper."""

from collections.abc import Iterator, Sequence

from wardenpress import limits
from wardenpress.check.unknown_names import table_hint
from wardenpress.codes import Code
from wardenpress.markup.cells import plain
from wardenpress.model.print.card_sheet import arrange
from wardenpress.model.print.cards import Cards, find_picture, image_in, picture_column
from wardenpress.model.print.paper import paper_named
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table, find_name


def check_cards(cards: Cards, library: Library, papers: Sequence[str]) -> Iterator[Problem]:
    catalog, tables = library.catalog, []
    for name, line in cards.tables:
        target = catalog.target(name, cards.folder)
        if not target:
            hint = table_hint(name, cards.folder, catalog)
            yield Problem(Code.UNKNOWN_TABLE, f"no table is named '{name}'", cards.file, line, hint)
        elif cards.rolls and not target.rollable:
            message = f"'{target.id}' is a lookup table, which is not rolled"
            hint = "Print a card for each row, or give the table a roll, such as roll: d6"
            yield Problem(Code.BAD_VALUE, message, cards.file, line, hint)
        elif target.variant and not cards.rolls:
            message = f"'{target.variant}' is a way to roll, and these cards are not rolled"
            hint = "Give a number of rolls, or leave the variant out."
            yield Problem(Code.BAD_VALUE, message, cards.file, line, hint)
        else:
            tables.append(library.table(target.id))
    yield from _check_count(cards, tables)
    yield from _check_choices(cards, catalog)
    if tables and not cards.is_list:
        yield from _check_pictures(cards, tables, catalog)
        credit = plain(catalog.settings.rule_set(cards.id or tables[0].id).credit)
        for paper in (
            each for each in papers if not arrange(cards.size, paper_named(each), credit)
        ):
            message = f"a card of {cards.size} does not go on {paper} paper, with its margins"
            hint = "Use a smaller size, larger paper, or paper of the very size of the card."
            yield _at("size", cards, Code.BAD_VALUE, message, hint)


def _at(key: str, cards: Cards, code: Code, message: str, hint: str) -> Problem:
    line = cards.lines.get(key) or cards.lines.get("table", 1)
    return Problem(code, message, cards.file, line, hint)


def _check_count(cards: Cards, tables: list[Table]) -> Iterator[Problem]:
    count = sum(cards.rolls or len(table.rows) for table in tables)
    most, what = (limits.PRINTED_ROLLS, "results") if cards.is_list else (limits.CARDS, "cards")
    if count > most:
        message = f"this makes {count:,} {what}, and a PDF may have {most:,} at most"
        yield _at("rolls", cards, Code.TOO_LARGE, message, "Ask for a smaller number of rolls.")


def _check_choices(cards: Cards, catalog: Catalog) -> Iterator[Problem]:
    for (name, line), option in cards.choices:
        if not (options := catalog.options_of(name)):
            message, typed = f"no table has the choice '{name}'", name
            known = tuple(dict.fromkeys(t.choice for t in catalog.tables() if t.choice))
        elif find_name(option, options) is None:
            message, typed, known = f"{name} has no option '{option}'", option, options
        else:
            continue
        hint = did_you_mean(typed, known, f"There is {', '.join(known) or 'none'}.")
        yield Problem(Code.UNKNOWN_NAME, message, cards.file, line, hint)


def _check_pictures(cards: Cards, tables: list[Table], catalog: Catalog) -> Iterator[Problem]:
    if cards.back_picture and not find_picture(cards.back_picture, cards.id, catalog):
        yield _at("back_picture", cards, *_no_picture(cards.back_picture, catalog))
    columns = [(table, picture_column(table, cards.picture)) for table in tables]
    if cards.picture and all(column is None for _, column in columns):
        known = tables[0].column_names
        hint = did_you_mean(cards.picture, known, f"It has {', '.join(known) or 'none'}.")
        message = f"'{tables[0].id}' has no column '{cards.picture}'"
        yield _at("picture", cards, Code.UNKNOWN_NAME, message, hint)
    for table, column in columns:
        if column is None or table.kind == "generator":
            continue
        for row in table.rows:
            # A Markdown image is checked with the table's other links.
            path = "".join(row.cells[column : column + 1])
            if path and not (image_in(path) or find_picture(path, table.origin, catalog)):
                code, message, hint = _no_picture(path, catalog)
                yield Problem(code, message, table.file, row.line, hint, "warning")


def _no_picture(path: str, catalog: Catalog) -> tuple[Code, str, str]:
    near = catalog.nearest_file(path)
    hint = f"Did you mean {near}?" if near else "Give its path in content/, such as art/wolf.png"
    return Code.BROKEN_LINK, f"there is no picture '{path}'", hint
