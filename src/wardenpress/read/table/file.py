"""A YAML file of tables."""

import posixpath
import re
from dataclasses import replace
from typing import cast

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Dice
from wardenpress.model.problem import Problem
from wardenpress.model.table import Kind, Reading, Row, Table
from wardenpress.read.table.layout_hints import rows_are_readable, table_keys
from wardenpress.read.table.rows import RowReader, die_of
from wardenpress.read.table.variants import read_dice, read_streak, read_variants
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text

KEYS = (
    *("id", "title", "roll", "rows", "columns", "read", "choice", "modifier", "clamp"),
    *("zero_based", "unique", "streak", "variants", "label", "when", "note", "legend", "ladder"),
)
READINGS = ("across", "pick", "each")


def read_tables(file: str, text: str) -> tuple[list[Table], list[Problem]]:
    """A table with faults is still returned, so that what refers to it is not blamed too."""
    reader = FieldReader(file, text)
    file_id = posixpath.splitext(file.removeprefix("tables/"))[0]
    if reader.documents is None:
        names = re.findall(r"(?m)^id: *(\w[\w -]*)$", text) or [posixpath.basename(file_id)]
        ids = [posixpath.join(posixpath.dirname(file_id), name) for name in names]
        return [Table(each, each, file, 1, "lookup", None, ()) for each in ids], reader.problems
    if not reader.documents:
        hint = "Give it a title and rows, or delete it."
        return [], [Problem(Code.MISSING_KEY, "this file holds no table", file, 1, hint, "warning")]
    return [_table(reader, node, file_id) for node in reader.documents], reader.problems


def title_from_name(name: str) -> str:
    words = re.sub(r"[-_]+", " ", posixpath.basename(name)).strip() or name
    return words[:1].upper() + words[1:]


def _table(reader: FieldReader, node: Node, file_id: str) -> Table:
    keys = table_keys(reader, node, KEYS)
    table_id = _id(reader, keys.get("id"), file_id)
    columns = _columns(reader, keys.get("columns"))
    modifier = _modifier(reader, keys.get("modifier"))
    clamp = reader.flag(keys.get("clamp"))
    zero_based = reader.flag(keys.get("zero_based"))
    kind, dice, rows = _rows(reader, keys, columns, modifier, clamp, zero_based)
    choice = reader.text(keys.get("choice"))
    usual = "pick" if choice and kind != "lookup" else "across"
    table = Table(
        id=table_id,
        title=reader.text(keys.get("title")) or title_from_name(table_id),
        file=reader.file,
        line=node.line,
        kind=kind,
        dice=dice,
        rows=tuple(rows),
        columns=columns,
        read=cast(Reading, reader.word(keys.get("read"), READINGS, usual)),
        choice=choice,
        modifier=modifier,
        clamp=clamp,
        unique=reader.flag(keys.get("unique")),
        label=reader.text(keys.get("label")),
        when=reader.text(keys.get("when")),
        note=reader.text(keys.get("note")),
        legend=tuple((k.value, reader.text(v)) for k, v in reader.pairs(keys.get("legend"))),
        ladder=reader.texts(keys.get("ladder")),
        unread_roll="" if dice or kind == "lookup" else reader.text(keys.get("roll")),
    )
    _check_keys_apply(reader, keys, table)
    if not dice or not keys.keys() & {"streak", "variants"}:
        return table
    return replace(
        table,
        streak=read_streak(reader, keys.get("streak"), table),
        variants=read_variants(reader, keys.get("variants"), table, zero_based),
    )


def _rows(
    reader: FieldReader,
    keys: dict[str, Node],
    columns: tuple[str, ...],
    modifier: tuple[int, int],
    clamp: bool,
    zero_based: bool,
) -> tuple[Kind, Dice | None, list[Row]]:
    node, roll = keys.get("rows"), reader.text(keys.get("roll"))
    weighted = roll.lower() == "weighted"
    dice = read_dice(reader, keys["roll"], zero_based) if roll and not weighted else None
    if not (node and rows_are_readable(reader, node, weighted, columns)) or isinstance(node, Text):
        return "ranged" if roll else "lookup", dice, []
    if len(node.items) // (2 if isinstance(node, Pairs) else 1) > limits.ROWS:
        reader.report(Code.TOO_LARGE, node, f"a table may have {limits.ROWS:,} rows at most")
        return "ranged", dice, []
    rows = RowReader(reader, columns)
    if weighted:
        return "weighted", *rows.weighted(node)
    if isinstance(node, Items):
        dice = dice if roll else die_of(len(node.items), zero_based)
        return "listed", dice, rows.listed(node, dice, modifier if roll and not clamp else (0, 0))
    if roll:
        return "ranged", dice, rows.ranged(node, dice, modifier)
    return "lookup", None, rows.labelled(node)


def _id(reader: FieldReader, node: Node | None, file_id: str) -> str:
    name = reader.text(node)
    if node and not re.fullmatch(r"\w([\w .'-]{0,100}\w)?", name):
        hint = "An id is letters, digits and hyphens; the file's folder is put before it."
        reader.report(Code.BAD_VALUE, node, f"'{name}' cannot be an id", hint)
        return file_id
    return posixpath.join(posixpath.dirname(file_id), name) if name else file_id


def _columns(reader: FieldReader, node: Node | None) -> tuple[str, ...]:
    columns = reader.texts(node)
    if isinstance(node, Text) and "," in node.value:
        hint = f"For several, add brackets: columns: [{node.value[:200]}]"
        reader.warn(Code.BAD_VALUE, node, "this names one column, commas and all", hint)
    if node and len(columns) > limits.COLUMNS:
        reader.report(Code.TOO_LARGE, node, f"a table may have {limits.COLUMNS} columns at most")
        return ()
    if node and len({name.casefold() for name in columns}) < len(columns):
        reader.report(Code.BAD_VALUE, node, "two columns have the same name", "Rename one.")
    return columns


def _modifier(reader: FieldReader, node: Node | None) -> tuple[int, int]:
    if node is None:
        return 0, 0
    items = node.items if isinstance(node, Items) else []
    ends = [reader.number(item, least=-(10**9), most=10**9) for item in items]
    if len(ends) != 2 or ends[0] > ends[1]:
        hint = "Give the lowest and then the highest, such as modifier: [-3, 0]"
        reader.report(Code.BAD_VALUE, node, "a modifier is two numbers", hint)
    elif max(map(abs, ends)) > limits.MODIFIER:
        reader.report(Code.TOO_LARGE, node, f"a modifier may be ±{limits.MODIFIER:,} at most")
    else:
        return ends[0], ends[1]
    return 0, 0


def _check_keys_apply(reader: FieldReader, keys: dict[str, Node], table: Table) -> None:
    """A key that would do nothing is a misunderstanding, and worth saying so."""
    if table.kind == "lookup" and table.rows:
        for key in ("modifier", "clamp", "zero_based", "unique", "streak", "variants"):
            if key in keys:
                hint = "Add a roll, such as roll: d6"
                reader.report(Code.BAD_VALUE, keys[key], f"'{key}' needs a table with dice", hint)
    elif table.choice and table.rows and not table.options:
        hint = "Give it columns with read: pick, or named rows without a roll."
        reader.report(Code.BAD_VALUE, keys["choice"], "there is nothing here to choose from", hint)
