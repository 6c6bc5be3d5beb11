"""Advice for a table that is valid YAML, but has its rows in the wrong place or form."""

import re

from wardenpress.codes import Code
from wardenpress.model.table import find_name
from wardenpress.read.table.keys import TableKeys
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.quoting import correct_row

_ROWS_HINT = "Under rows:, write indented lines like '1-3: Coins' or '- Coins'."
_RANGE = re.compile(r"([0-9]{1,4})(?: ?[-–] ?([0-9]{1,4}))?\+?(?=[.):\s]|$)")


def table_keys(reader: FieldReader, node: Node) -> TableKeys:
    """Reads a table's keys. Rows typed outside `rows:` are reported once, and left out."""
    keys = TableKeys(reader, node)
    pairs = node.pairs if isinstance(node, Pairs) else []
    strays = [key for key, _ in pairs if _start(key)] if isinstance(node, Pairs) else [node]
    if not strays:
        return keys
    reader.report(Code.BAD_VALUE, strays[0], "rows belong under a line that says rows:", _ROWS_HINT)
    others = [part for pair in pairs if not _start(pair[0]) for part in pair]
    keys.nodes = reader.fields(Pairs(others, node.line), TableKeys.declared)
    keys.nodes.pop("rows", None)
    return keys


def rows_are_readable(
    reader: FieldReader, node: Node, weighted: bool, columns: tuple[str, ...]
) -> bool:
    """Says whether the rows have a form that we know, and reports once if they do not."""
    if isinstance(node, Text) or not node.items:
        message, hint = "there are no rows here", _ROWS_HINT
        if correction := correct_row(_line(reader, node).removeprefix("rows:")):
            message, hint = correction.message, correction.hint
    elif isinstance(node, Pairs):
        return True
    elif weighted:
        message = "weighted rows have a weight, and no dash"
        hint = "Write lines like 'Coins: 3'. For equal chances, keep the dashes and remove roll:."
    elif all(_is_ranged_row(each, columns) for each in node.items):
        message = "rows with a range have no dash"
        hint = f"Did you mean {_line(reader, node).lstrip('- ')[:200]}?"
    else:
        _warn_of_ranges(reader, node)
        return True
    reader.report(Code.BAD_VALUE, node, message, hint)
    return False


def _is_ranged_row(node: Node, columns: tuple[str, ...]) -> bool:
    start = _start(node.items[0]) if isinstance(node, Pairs) and node.items else None
    return start is not None and find_name(start.string, columns) is None


def _warn_of_ranges(reader: FieldReader, node: Items) -> None:
    """Warns of ranges in a list, where `- 1-5 Rain` is no likelier than `- 6 Snow`."""
    following = 1
    for start in map(_start, node.items):
        if not start or int(start[1]) != following:
            return
        following = int(start[2] or start[1]) + 1
    if following - 1 > len(node.items) > 1:
        message = "these rows start with ranges, but in a list each row has one total"
        hint = "Name the die with roll:, and write the rows like '1-3: Coins', without a dash."
        reader.warn(Code.BAD_VALUE, node, message, hint)


def _start(node: Node) -> re.Match[str] | None:
    return _RANGE.match(node.value) if isinstance(node, Text) else None


def _line(reader: FieldReader, node: Node) -> str:
    return reader.lines[min(node.line, len(reader.lines)) - 1].strip()
