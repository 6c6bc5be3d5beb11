"""The values in a JSON or YAML file, and the tables of our own export."""

import json
import re
from typing import Any

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.exporting import to_json
from wardenpress.exchange.importing.foundry.tables import Json
from wardenpress.exchange.importing.problems import CannotImport
from wardenpress.exchange.names import slug
from wardenpress.exchange.table_data import RowData, TableData, YamlValue
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.read.table.keys import TableKeys
from wardenpress.read.yaml.nodes import Items, Node, Text
from wardenpress.read.yaml.parser import parse_yaml

_SPACE = re.compile(r"\s*")
_KEPT_ID = re.compile(r"\w[\w '-]{0,100}(?<=\w)")


def json_values(text: str) -> list[Any]:
    """One value, or one to a line, as in the .db packs of older Foundry versions."""
    # Tabs and line ends within a text are not strictly JSON, but their meaning is plain.
    decoder, values, position = json.JSONDecoder(strict=False), [], 0
    try:
        while (space := _SPACE.match(text, position)) and space.end() < len(text):
            value, position = decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        is_cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        hint = "It may have been cut short. " if is_cut else "Look at the commas and quotes there. "
        hint += "If you have not edited it, export it again."
        cause = re.sub(r"(?: starting)? at$", "", error.msg)
        message = f"this is not valid JSON, at column {error.colno}: {cause}"
        raise CannotImport(Code.NOT_IMPORTED, message, hint, error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise CannotImport(
            Code.TOO_LARGE, "this JSON nests too deep, or has an endless number"
        ) from error
    return values


def yaml_values(text: str) -> list[Any]:
    """A Foundry pack that was unpacked as YAML, as if it were JSON."""
    problems: list[Problem] = []
    if (documents := parse_yaml("", text, problems)) is None:
        raise ProblemError(problems[-1])
    values = list(map(_as_json, documents))
    if any(isinstance(each, dict) and each.keys() & {"rows", "fields"} for each in values):
        raise CannotImport(Code.NOT_IMPORTED, "this YAML needs no import", "Put it in tables/.")
    return values


def _as_json(node: Node) -> Any:
    if isinstance(node, Text):
        return None if node.value == "null" else node.value
    if isinstance(node, Items):
        return list(map(_as_json, node.items))
    return {key.value: _as_json(value) for key, value in node.pairs if isinstance(key, Text)}


def is_our_own(value: object) -> bool:
    return isinstance(value, dict) and value.get("format") == to_json.FORMAT


def own_tables(document: Json) -> list[TableData]:
    if document.get("version") != to_json.VERSION:
        hint = "Update Wardenpress, or export the tables again."
        raise CannotImport(
            Code.NOT_IMPORTED, "this export is of a version that is not known here", hint
        )
    try:
        return [_table_data(table) for table in document["tables"]]
    except (LookupError, TypeError, AttributeError) as error:
        message = f"this is not laid out as an export is ({error!r})"
        raise CannotImport(Code.NOT_IMPORTED, message, "Export it again.") from error


def credits_in(document: Json) -> list[str]:
    return [
        *dict.fromkeys(str(each["credit"]) for each in document["tables"] if each.get("credit"))
    ]


def _table_data(table: Json) -> TableData:
    keys = {
        key: _value(value) for key, value in table.items() if key in TableKeys.declared and value
    }
    key = {"weighted": "weight", "listed": None}.get(table["kind"], "range")
    rows = [
        RowData(key and str(row[key]), tuple(str(cell) for cell in row["cells"]))
        for row in table["rows"]
        if "entries" not in keys
    ]
    given = ("id", "rows", *(("columns", "roll") if "entries" in keys else ()))
    # Ids are kept where they can be, since cells refer to them.
    parts = (p if _KEPT_ID.fullmatch(p) else slug(p) for p in table["id"].split("/"))
    return TableData("/".join(parts), {k: v for k, v in keys.items() if k not in given}, rows)


def _value(value: Any, depth: int = 0) -> YamlValue:
    if depth > limits.YAML_DEPTH:
        raise CannotImport(Code.TOO_LARGE, f"JSON may nest {limits.YAML_DEPTH} deep at most")
    if isinstance(value, dict):
        return {key: _value(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_value(item, depth + 1) for item in value]
    return value if isinstance(value, int) else str(value)
