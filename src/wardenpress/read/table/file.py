"""A YAML file of tables."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Dice
from wardenpress.dice.notation import die_of
from wardenpress.markup.rolls import ROLL
from wardenpress.model.flower import HEXES
from wardenpress.model.flower import ROLL as FLOWER
from wardenpress.model.problem import Problem
from wardenpress.model.project.secrecy import Secret
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import Summary
from wardenpress.model.table import Kind, Reading, Row, Table, is_id
from wardenpress.model.wording import title_from_name
from wardenpress.read.table.generator import is_generator, read_generator_rows
from wardenpress.read.table.groups import read_groups
from wardenpress.read.table.keys import ROW_SOURCES, TableKeys
from wardenpress.read.table.layout_hints import rows_are_readable, table_keys
from wardenpress.read.table.rows import RowReader
from wardenpress.read.table.secrets import (
    drop_secret_rows,
    read_secret,
    secrets_of,
    without_secret_columns,
)
from wardenpress.read.table.stated_odds import stated_odds
from wardenpress.read.table.summary import summarise_table, table_citations, typed_links
from wardenpress.read.table.variants import read_dice, read_streak, read_variants
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text

_NO_ROWS: tuple[Kind, Dice | None, list[Row]] = ("lookup", None, [])
_find_open_roll = re.compile(r"(?<![\\`(])\(\([^\n]*+").search


def read_table_file(reader: FieldReader, text: str) -> Source:
    file, cut = reader.file, reader.cut
    if cut:
        drop_secret_rows(reader)
    tables, problems = read_tables(reader, text)
    secrets = [*reader.secrets, *(secret for table in tables for secret in secrets_of(table))]
    if cut:
        public = (each for each in tables if not (each.is_secret or each.line in cut.lines))
        tables = list(map(without_secret_columns, public))
    citations = tuple(each for table in tables for each in table_citations(table))
    summary = Summary(file, tuple(problems), citations, tuple(map(summarise_table, tables)))
    summary = summary._replace(typed_links=typed_links(reader, summary))
    emptied = Secret(file, 1, "table", "", "all of it is secret") if cut and not tables else None
    return Source(summary._replace(secret=emptied, secrets=tuple(secrets)), tuple(tables))


def read_tables(reader: FieldReader, text: str) -> tuple[list[Table], list[Problem]]:
    """A table with errors is still returned, so that references to it are not reported too."""
    file = reader.file
    file_id = posixpath.splitext(file.removeprefix("tables/"))[0]
    if reader.documents is None:
        names = re.findall(r"(?m)^id: *(\w[\w -]*)$", text) or [posixpath.basename(file_id)]
        ids = [posixpath.join(posixpath.dirname(file_id), name) for name in names]
        return [Table(each, each, file, 1, "lookup", None, ()) for each in ids], reader.problems
    if not reader.documents:
        hint = "Give it a title and rows, or delete it."
        return [], [Problem(Code.MISSING_KEY, "this file holds no table", file, 1, hint, "warning")]
    tables = [_table(reader, node, file_id) for node in reader.documents]
    return tables, [*reader.problems, *stated_odds(tables, text)]


def _table(reader: FieldReader, node: Node, file_id: str) -> Table:
    keys = table_keys(reader, node)
    table_id = _id(keys, file_id)
    columns, modifier, clamp, zero_based = keys.columns, keys.modifier, keys.clamp, keys.zero_based
    is_collection = not keys.nodes.keys().isdisjoint(ROW_SOURCES)
    kind, dice, rows = _NO_ROWS if is_collection else _rows(keys)
    usual = "pick" if keys.choice and kind != "lookup" else "across"
    table = Table(
        id=table_id,
        title=keys.title or title_from_name(table_id),
        file=reader.file,
        line=node.line,
        kind=kind,
        dice=dice,
        rows=tuple(rows),
        columns=columns,
        read=cast(Reading, keys.read or usual),
        choice=keys.choice,
        modifier=modifier,
        clamp=clamp,
        unique=keys.unique,
        label=keys.label,
        when=keys.when,
        note=keys.note,
        legend=tuple((result.value, meaning) for result, meaning in keys.legend),
        ladder=keys.ladder,
        helper=keys.helper,
        unread_roll="" if dice or kind == "lookup" else keys.roll,
    )
    if is_collection:
        if node_of_groups := keys.nodes.get("groups"):
            message = "'groups' needs a table with 'rows'"
            reader.report(Code.BAD_VALUE, node_of_groups, message, "Remove this key.")
        from wardenpress.read.entries.keys import read_collection

        return read_collection(keys, table)
    if "groups" in keys.nodes:
        table = replace(table, groups=read_groups(keys, table))
    table = read_secret(keys, table)
    _check_keys_apply(reader, keys.nodes, table)
    reader.problems += _open_rolls(table)
    if dice and keys.roll.lower() == FLOWER:
        from wardenpress.read.table.flower import read_flower

        return read_flower(keys, table)
    for key in keys.nodes.keys() & {"start", "moves", "move_dice", "edges"}:
        reader.report(Code.BAD_VALUE, keys.nodes[key], f"'{key}' needs roll: {FLOWER}")
    if not dice or not keys.nodes.keys() & {"streak", "variants"}:
        return table
    return replace(
        table,
        streak=read_streak(keys.streak, table),
        variants=read_variants(reader, keys.variants, table, zero_based),
    )


def _rows(keys: TableKeys) -> tuple[Kind, Dice | None, list[Row]]:
    if is_generator(keys):
        return "generator", None, read_generator_rows(keys)
    reader, node, roll, columns = keys.reader, keys.rows, keys.roll, keys.columns
    weighted = roll.lower() == "weighted"
    dice = die_of(len(HEXES)) if roll.lower() == FLOWER else None
    if roll and not (weighted or dice):
        dice = read_dice(reader, keys.nodes["roll"], keys.zero_based)
    if not (node and rows_are_readable(reader, node, weighted, columns)) or isinstance(node, Text):
        return "ranged" if roll else "lookup", dice, []
    if len(node.items) // (2 if isinstance(node, Pairs) else 1) > limits.ROWS:
        reader.report(Code.TOO_LARGE, node, f"a table may have {limits.ROWS:,} rows at most")
        return "ranged", dice, []
    rows = RowReader(reader, columns)
    if weighted:
        return "weighted", *rows.weighted(node)
    if isinstance(node, Items):
        dice = dice if roll else die_of(len(node.items), keys.zero_based)
        modifier = keys.modifier if roll and not keys.clamp else (0, 0)
        return "listed", dice, rows.listed(node, dice, modifier)
    if roll:
        return "ranged", dice, rows.ranged(node, dice, keys.modifier)
    return "lookup", None, rows.labelled(node)


def _id(keys: TableKeys, file_id: str) -> str:
    name, node = keys.id, keys.nodes.get("id")
    if node and not is_id(name):
        hint = "An id is letters, digits and hyphens; the file's folder is put before it."
        keys.reader.report(Code.BAD_VALUE, node, f"'{name}' cannot be an id", hint)
        return file_id
    return posixpath.join(posixpath.dirname(file_id), name) if name else file_id


def _open_rolls(table: Table) -> Iterator[Problem]:
    for row in map(table.rows.__getitem__, table.marked_rows):
        for cell in row.cells:
            if "((" in cell and (opened := _find_open_roll(ROLL.sub("\n", cell))):
                message = f"'{opened[0][:40]}' is never closed, so it is not rolled"
                hint = r"End it with )), or write \(( for the brackets themselves."
                yield Problem(Code.GUESSED, message, table.file, row.line, hint, "warning")


def _check_keys_apply(reader: FieldReader, keys: dict[str, Node], table: Table) -> None:
    """Reports a key that would have no effect, since the author must have expected one."""
    for key, needed in (("where", "from"), ("line", "entries"), ("track", "entries")):
        if key in keys and table.kind != "generator":
            message = f"'{key}' needs a table with '{needed}'"
            reader.report(Code.BAD_VALUE, keys[key], message, "Remove this key.")
    if table.kind == "lookup" and table.rows:
        for key in ("modifier", "clamp", "zero_based", "unique", "streak", "variants"):
            if key in keys:
                hint = "Add a roll, such as roll: d6"
                reader.report(Code.BAD_VALUE, keys[key], f"'{key}' needs a table with dice", hint)
    elif table.dice and table.dice.deck:
        for key in keys.keys() & {"modifier", "clamp", "zero_based", "unique", "variants"}:
            message = f"'{key}' is for dice, and this table draws cards"
            reader.report(Code.BAD_VALUE, keys[key], message, "Remove this key.")
    if table.choice and table.rows and not table.options:
        hint = "Give it columns with read: pick, or named rows without a roll."
        reader.report(Code.BAD_VALUE, keys["choice"], "there is nothing here to choose from", hint)
