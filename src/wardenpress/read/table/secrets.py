"""A table's `secret` key, and the table that players get."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.markup.cells import Roll, pieces, plain
from wardenpress.markup.rolls import split_own_words
from wardenpress.markup.text.secret_marks import SPAN_CLOSING, SPAN_OPENING
from wardenpress.model.problem import did_you_mean
from wardenpress.model.project.secrecy import Secret
from wardenpress.model.table import Row, Table, find_name
from wardenpress.read.table.keys import TableKeys
from wardenpress.read.yaml.fields import FLAGS, FieldReader
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.secrets import texts_in

_SECRET_SPAN = re.compile(f"{SPAN_OPENING}.*?{SPAN_CLOSING}", re.DOTALL)


def read_secret(keys: TableKeys, table: Table) -> Table:
    """A name that fits no column is an error, and makes the whole table secret meanwhile."""
    reader, node, names = keys.reader, keys.secret, table.column_names
    if node is None:
        return table
    if isinstance(node, Text) and node.value.strip().lower() in FLAGS:
        return replace(table, is_secret=reader.flag(node))
    found = []
    for item in reader.items(node):
        found.append(find_name(name := reader.text(item), names))
        if found[-1] is None:
            hint = did_you_mean(name, names, "Write secret: true for the whole table.")
            reader.report(Code.UNKNOWN_NAME, item, f"no column or field is named '{name}'", hint)
    if not found and isinstance(node, Text):
        reader.report(Code.BAD_VALUE, node, "'secret' is empty", "Write secret: true")
    columns = tuple(name for index, name in enumerate(names) if index in found)
    table = replace(table, secret_columns=columns)
    return replace(table, is_secret=None in found or (bool(found) and _needs_its_secrets(table)))


def drop_secret_rows(reader: FieldReader) -> None:
    """A plain list closes up round a row that was all secret, and gets a smaller die."""
    lines = {each.line for each in reader.secrets}

    def was_secret(row: Node) -> bool:
        cells = list(texts_in([row]))
        return any(c.line in lines for c in cells) and not any(c.value.strip() for c in cells)

    for table in (each for each in reader.documents or () if lines and isinstance(each, Pairs)):
        keys = {key.value.lower(): value for key, value in table.pairs if isinstance(key, Text)}
        if "roll" not in keys and isinstance(rows := keys.get("rows"), Items):
            rows.items = [each for each in rows.items if not was_secret(each)]


def secrets_of(table: Table) -> Iterator[Secret]:
    if table.is_secret:
        why = "it needs its secret columns" if table.secret_columns else "it says secret: true"
        yield Secret(table.file, table.line, "table", table.id, why)
    for name in () if table.is_secret else table.secret_columns:
        kind = "field" if table.kind in ("generator", "entries") else "column"
        yield Secret(
            table.file, table.line, kind, f"{table.id}.{name}", "it is listed under secret"
        )


def without_secret_columns(table: Table) -> Table:
    secret = table.secret_columns
    if not secret or table.selection:
        return table
    if table.kind == "generator":
        rows = tuple(row for row in table.rows if row.label not in secret)
        return replace(table, rows=rows, secret_columns=())
    public = [index for index, name in enumerate(table.columns) if name not in secret]
    rows = tuple(
        Row(row.label, row.spans, tuple(row.cells[index] for index in public), row.line)
        for row in table.rows
    )
    # A legend and a streak name results, which may have been in a secret column.
    gone = _results(table.rows) - _results(rows) | {name.casefold() for name in secret}
    return replace(
        table,
        rows=rows,
        columns=tuple(table.columns[index] for index in public),
        secret_columns=(),
        legend=tuple(each for each in table.legend if plain(each[0]).casefold() not in gone),
        streak=table.streak
        if table.streak and table.streak.result.casefold() not in gone
        else None,
    )


def _results(rows: tuple[Row, ...]) -> set[str]:
    return {plain(cell).casefold() for row in rows for cell in row.cells}


def _needs_its_secrets(table: Table) -> bool:
    """Without a field, a roll that names it might roll a table of the same name instead."""
    if table.kind != "generator":
        return len(table.secret_columns) == len(table.columns)
    first = next(n for n, row in enumerate(table.rows) if row.label in table.secret_columns)
    public = [(n, row) for n, row in enumerate(table.rows) if row.label not in table.secret_columns]
    names = "|".join(map(re.escape, table.secret_columns))
    names_one = re.compile(rf"(?<![\w./-])(?:{names})(?![\w/-])", re.IGNORECASE).search
    texts = (_SECRET_SPAN.sub("", row.cells[0]) for n, row in public if n > first)
    later = (piece for text in texts for piece in pieces(text))
    rolls = (each.text for each in later if isinstance(each, Roll))
    return not public or any(names_one(split_own_words(each)[0]) for each in rolls)
