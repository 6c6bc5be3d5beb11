"""Tidy YAML, as a person would type it: a row to a line, and quotes only where they are needed."""

import re
from collections.abc import Iterable, Mapping
from math import inf

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from wardenpress.exchange.table_data import RowData, TableData, YamlValue

_WIDTH = 100
_AFTER_ROWS = ("groups", "streak", "variants", "ladder", "legend", "note")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_IN_DOUBLE_QUOTES = re.compile('["\\\\\xa0\U00010000-\U0010ffff]')
# An open quotation would make the comma after it look like a part of the text.
_UNCLEAR_IN_LIST = re.compile(r'["“„«‘]|\([^)]*\Z|-\Z')


class _Dumper(yaml.BaseDumper):
    """Sets three matters of style that PyYAML has no option for."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def check_simple_key(self) -> bool:
        return bool(getattr(self.event, "flow_style", False) or super().check_simple_key())

    def choose_scalar_style(self) -> str:
        assert isinstance(self.event, yaml.ScalarEvent)
        style, text = super().choose_scalar_style(), self.event.value
        is_unclear = text != text.strip() or (self.flow_level and _UNCLEAR_IN_LIST.search(text))
        if style == "|" or not (style or is_unclear or not text):
            return str(style)
        is_tidier = style != '"' and "\n" not in text and _ESCAPED_IN_DOUBLE_QUOTES.search(text)
        return "'" if is_tidier and text.isprintable() else '"'


def to_yaml(data: TableData) -> str:
    before = {key: value for key, value in data.keys.items() if key not in _AFTER_ROWS}
    after = {key: value for key, value in data.keys.items() if key in _AFTER_ROWS}
    return yaml_text(
        {
            **before,
            **({} if data.is_generator or "entries" in data.keys else {"rows": _rows(data)}),
            **after,
        }
    )


def yaml_text(keys: Mapping[str, YamlValue | Node]) -> str:
    return str(yaml.serialize(mapping(keys.items()), Dumper=_Dumper, width=inf, allow_unicode=True))


def mapping(pairs: Iterable[tuple[YamlValue | Node, YamlValue | Node]], flow: bool = False) -> Node:
    """Unlike a dict, it may repeat a key, as a faulty table does."""
    nodes = [(_node(key), _node(value)) for key, value in pairs]
    return MappingNode(_Dumper.DEFAULT_MAPPING_TAG, nodes, flow_style=flow)


def sequence(items: Iterable[YamlValue | Node], flow: bool = False) -> Node:
    return SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, list(map(_node, items)), flow_style=flow)


def scalar(text: str, style: str | None = None) -> Node:
    return ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, _LONE_SURROGATE.sub("\ufffd", text), style=style)


def _node(value: YamlValue | Node) -> Node:
    match value:
        case Node():
            return value
        case dict():
            return mapping(value.items())
        case list():
            return sequence(value, flow=True)
        case _:
            return scalar(value if isinstance(value, str) else str(value).lower())


def _rows(data: TableData) -> Node:
    if all(row.key is None for row in data.rows):
        return sequence(_cells(data, row) for row in data.rows)
    if data.keys.get("roll") == "weighted":
        return mapping((_cells(data, row), row.key or "") for row in data.rows)
    return mapping((row.key or "", _cells(data, row)) for row in data.rows)


def _cells(data: TableData, row: RowData) -> Node:
    """A row that is too long for one line has a line for each cell, named if it can be."""
    if len(row.cells) == 1:
        return scalar(row.cells[0])
    if len(", ".join(row.cells)) <= _WIDTH:
        return sequence(row.cells, flow=True)
    columns = data.keys.get("columns")
    names = [str(name) for name in columns] if isinstance(columns, list) else []
    distinct = len({name.casefold() for name in names if name}) == len(names) == len(row.cells)
    if distinct and data.keys.get("roll") != "weighted":
        return mapping(zip(names, row.cells, strict=True))
    return sequence(row.cells)
