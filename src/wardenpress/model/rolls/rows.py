"""A row's cells as text and nodes, each resolved with what the row has remembered so far."""

import re
from collections.abc import Iterable, Sequence

from wardenpress.markup.cells import pieces
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.nodes import Again, Article, Node, RowAt, TableRoll, walk
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.scope import Scope
from wardenpress.model.table import Table

ResolvedCell = tuple[str | Node, ...]
_ARTICLES = ("a(n) ", "A(n) ", "A(N) ")
_mentions_again = re.compile(r"again\b[^()]*\)\)", re.IGNORECASE).search


def resolve_cell(text: str, scope: Scope) -> ResolvedCell:
    cell: list[str | Node] = []
    for piece in pieces(text):
        if isinstance(piece, str):
            cell.append(piece)
            continue
        node = resolve_roll(piece.text, scope)
        if cell and isinstance(before := cell[-1], str) and _ends_with_article(before):
            cell[-1:] = filter(None, [before[: -len("a(n) ")]])
            node = Article(node, before[-len("a(n) ")] == "A")
        cell.append(node)
    return tuple(cell)


def resolve_row(table: Table, row: int, catalog: Catalog) -> list[ResolvedCell]:
    """Parses the rolls in each cell of a row. `row` is one of `table.row_indexes`."""
    scope = row_scope(table, catalog)
    if table.kind == "generator":
        return [_resolve_field(field.label, field.cells[0], scope) for field in table.rows]
    cells = table.rows[row].cells
    if table.read == "across":
        return [resolve_cell(cell, scope) for cell in cells]
    return [resolve_cell(cell, row_scope(table, catalog)) for cell in cells]


def row_scope(table: Table, catalog: Catalog) -> Scope:
    """Returns the empty scope in which a row starts, as does a cell that is read by itself."""
    return Scope(catalog, table.folder, has_rows=table.dice is not None)


def scope_at(table: Table, row: int, column: int, catalog: Catalog) -> Scope:
    """Returns the scope of one cell, with the names that earlier cells have remembered."""
    scope = row_scope(table, catalog)
    if table.kind == "generator":
        for field in table.rows[:row]:
            _resolve_field(field.label, field.cells[0], scope)
    elif table.read == "across":
        for cell in table.rows[row].cells[:column]:
            resolve_cell(cell, scope)
    return scope


def nodes_in(cells: Iterable[ResolvedCell]) -> Iterable[Node]:
    return (each for cell in cells for p in cell if not isinstance(p, str) for each in walk(p))


def tables_named(
    table: Table, catalog: Catalog, rows: Sequence[int] | None = None
) -> Iterable[str]:
    """The ids of the tables that a roll on this one may go on to."""
    cells = [cell for row in rows or table.row_indexes for cell in resolve_row(table, row, catalog)]
    if table.streak:
        cells.append(resolve_cell(table.streak.becomes, row_scope(table, catalog)))
    return (node.target.id for node in nodes_in(cells) if isinstance(node, TableRoll | RowAt))


def tables_reached(table_ids: Iterable[str], library: Library) -> Iterable[Table]:
    """Some tables, and every table that a roll on them can reach."""
    found: dict[str, Table] = {}
    waiting = list(table_ids)
    while waiting:
        table = library.table(waiting.pop())
        if table.id not in found:
            found[table.id] = table
            waiting += tables_named(table, library.catalog)
    return found.values()


def sole_node(cell: Sequence[str | Node]) -> Node | None:
    """Returns the cell's roll, if the cell holds one roll and nothing else."""
    return cell[0] if len(cell) == 1 and not isinstance(cell[0], str) else None


def rows_that_roll_again(table: Table, column: int | None, catalog: Catalog) -> frozenset[int]:
    """Finds the rows that say ((again)). If columns are read singly, only `column` counts."""
    wanted = slice(None) if column is None or table.read == "across" else slice(column, column + 1)
    return frozenset(
        index
        for index, row in enumerate(table.rows)
        if _mentions_again("".join(row.cells))
        and Again() in nodes_in(resolve_row(table, index, catalog)[wanted])
    )


def _resolve_field(label: str, text: str, scope: Scope) -> ResolvedCell:
    cell = resolve_cell(text, scope)
    if label:
        scope.remember(label, sole_node(cell), is_field=True)
    return cell


def _ends_with_article(text: str) -> bool:
    return text.endswith(_ARTICLES) and not text[: -len("a(n) ")][-1:].isalpha()
