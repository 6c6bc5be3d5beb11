"""A screen's inserts: its tables, cut down to one option of a choice on each page."""

from collections.abc import Iterator
from dataclasses import replace

from wardenpress.markup.cells import plain
from wardenpress.model.print.screen import Block, Screen
from wardenpress.model.print.screen_blocks import open_block, tables_in
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.nodes import TableMention, TableRoll
from wardenpress.model.rolls.rows import nodes_in, resolve_row, sole_node
from wardenpress.model.table import Row, Table, find_name


def inserts_of(screen: Screen, library: Library) -> Screen:
    """The inserts as a screen of their own, with a panel for each option."""
    assert screen.inserts
    choice, _, panel = screen.inserts
    pages = {
        option: _page(screen, choice, option, library) for option in options_of(screen, library)
    }
    # A table that every row leads to is not printed again if the screen has it.
    held = {table.id for block in screen.blocks for table in tables_in(block, screen.id, library)}
    repeated = {each for each in held if all((each, "") in page for page in pages.values())} - {
        table.id for block in panel.blocks for table in tables_in(block, screen.id, library)
    }
    panels = (
        panel._replace(
            title=plain(option),
            blocks=tuple(block for (name, _), block in page.items() if name not in repeated),
        )
        for option, page in pages.items()
    )
    return replace(screen, panels=tuple(panels), spread_over=0, inserts=None, choice=choice)


def options_of(screen: Screen, library: Library) -> list[str]:
    """The options that the inserts' own tables have, in the order in which they first appear."""
    found: dict[str, str] = {}
    for block in screen.insert_blocks:
        for summary in tables_in(block, screen.id, library):
            table = library.table(summary.id)
            if screen.inserts and has_choice(table, screen.inserts.choice):
                for option in table.options:
                    found.setdefault(option.casefold(), option)
    return list(found.values())


def has_choice(table: Table, choice: str) -> bool:
    return bool(choice) and table.choice.casefold() == choice.casefold()


def narrowed(table: Table, option: str) -> Table:
    """The table with only that option's row or column. One that lacks the option stays whole."""
    index = find_name(option, table.options) if option else None
    if index is None:
        return table
    if table.kind == "lookup":
        short = replace(table, rows=table.rows[index : index + 1], groups=())
    else:
        short = replace(
            table,
            rows=tuple(
                Row(row.label, row.spans, (row.cells[index],), row.line) for row in table.rows
            ),
            columns=(),
            read="across",
            is_secret=table.is_secret or table.columns[index] in table.secret_columns,
            secret_columns=(),
        )
    gone = _names(table) - _names(short) - {plain(option).casefold()}
    if table.streak and table.streak.result.casefold() in gone:
        gone.add(plain(table.streak.becomes).casefold())
        short = replace(short, streak=None)
    return replace(
        short, legend=tuple(x for x in table.legend if plain(x[0]).casefold() not in gone)
    )


def _names(table: Table) -> set[str]:
    """All that a line of the table's legend may explain."""
    cells = (cell for row in table.rows for cell in (row.label, *row.cells))
    return {plain(each).casefold() for each in (*table.columns, *cells)}


def _page(
    screen: Screen, choice: str, option: str, library: Library
) -> dict[tuple[str, str], Block]:
    """One option's blocks, each under its name and the option that it is cut down to."""
    page: dict[tuple[str, str], Block] = {}
    for block in screen.insert_blocks:
        opened = open_block(block, screen.id, library)
        if not isinstance(opened, Table):
            page[block.text, option] = block._replace(option=option)
            continue
        for name, shown in _tables_for(opened, choice, option, library):
            page.setdefault((name, shown), Block(f"/{name}", block.line, shown))
    return page


def _tables_for(
    first: Table, choice: str, option: str, library: Library
) -> Iterator[tuple[str, str]]:
    """The id of each table that stands for `first` on an option's page, and what it shows."""
    seen, waiting = set(), [Target(first.id, first.title)]
    while waiting:
        if (target := waiting.pop()) in seen:
            continue
        seen.add(target)
        table = library.table(target.id)
        if target.column and table.read == "pick":
            yield table.id, target.column
        elif not has_choice(table, choice):
            yield table.id, ""
        elif (row := find_name(option, table.options)) is None:
            continue
        elif table.kind != "lookup":
            yield table.id, option
        else:
            cells = [cell for cell in resolve_row(table, row, library.catalog) if any(cell)]
            if not all(_only_points(sole_node(cell)) for cell in cells):
                yield table.id, option
            named = (n for n in nodes_in(cells) if isinstance(n, TableRoll | TableMention))
            waiting += reversed([node.target for node in named])


def _only_points(node: object) -> bool:
    """Whether a cell says nothing but which table to roll. A modifier or a variant says more."""
    if isinstance(node, TableRoll):
        return not (node.modifier or node.target.variant)
    return isinstance(node, TableMention)
