"""Tidy YAML, as a person would type it: a row to a line, and quotes only where they are needed."""

import re
from collections.abc import Iterator

from wardenpress.exchange.table_data import RowData, TableData, YamlValue

_WIDTH = 100
_LONGEST_KEY = 250
"""YAML looks 1,024 bytes ahead for the colon after a key."""
_AFTER_ROWS = ("streak", "variants", "ladder", "legend", "note")
_NOT_PLAIN = re.compile(
    r"""\A(?:[\s!"#%&'*,:>?@\[\]`{|}]|-(?:\s|--|\Z)|\.\.\.|\Z)|:\s|\s#|[:\s]\Z"""
)
# An open quotation or bracket would make the comma after it look like a part of the text.
_NOT_PLAIN_IN_LIST = re.compile(r'[,:?\[\]{}"“„«‘]|-\Z')
_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\"}


def to_yaml(data: TableData) -> str:
    before = {key: value for key, value in data.keys.items() if key not in _AFTER_ROWS}
    after = {key: value for key, value in data.keys.items() if key in _AFTER_ROWS}
    rows = (f"  {line}" for row in data.rows for line in _row(data, row))
    body = () if data.is_generator else ("rows:", *rows)
    return "".join(f"{line}\n" for line in (*_pairs(before), *body, *_pairs(after)))


def _row(data: TableData, row: RowData) -> Iterator[str]:
    columns = data.keys.get("columns")
    cells: YamlValue = [*row.cells] if len(row.cells) != 1 else row.cells[0]
    if row.key is not None and data.keys.get("roll") == "weighted":
        yield from _pair(_inline(cells), row.key)
        return
    names = [name for name in columns if isinstance(name, str)] if isinstance(columns, list) else []
    distinct = len({name.casefold() for name in names}) == len(names) == len(row.cells) > 1
    if distinct and all(names) and len(_inline(cells)) > _WIDTH:
        cells = dict(zip(names, row.cells, strict=True))
    if row.key is not None:
        yield from _pair(_inline(row.key), cells)
    elif isinstance(cells, dict):
        yield from (f"{' ' if i else '-'} {line}" for i, line in enumerate(_pairs(cells)))
    else:
        yield f"- {_inline(cells)}"


def _pairs(pairs: dict[str, YamlValue]) -> Iterator[str]:
    for key, value in pairs.items():
        yield from _pair(_inline(key), value)


def _pair(key: str, value: YamlValue) -> Iterator[str]:
    if len(key) > _LONGEST_KEY:
        yield f"? {key}"
        key = ""
    if isinstance(value, dict) and value:
        yield f"{key}:"
        yield from (f"  {line}" for line in _pairs(value))
    else:
        yield f"{key}: {_inline(value)}"


def _inline(value: YamlValue, in_list: bool = False) -> str:
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, list):
        return f"[{', '.join(_inline(item, True) for item in value)}]"
    if isinstance(value, dict):
        pairs = (f"{_inline(key, True)}: {_inline(item, True)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if not value.replace("\xa0", " ").isprintable():
        return f'"{"".join(map(_escape, value))}"'
    is_open = value.count("(") > value.count(")")
    if not (
        _NOT_PLAIN.search(value) or (in_list and (is_open or _NOT_PLAIN_IN_LIST.search(value)))
    ):
        return value
    if '"' in value or "\\" in value:
        return "'" + value.replace("'", "''") + "'"
    return f'"{value}"'


def _escape(character: str) -> str:
    if character in _ESCAPES or character.isprintable():
        return _ESCAPES.get(character, character)
    code = 0xFFFD if "\ud800" <= character <= "\udfff" else ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
