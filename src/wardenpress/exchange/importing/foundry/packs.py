"""Foundry's packs, in which a table may hold only the ids of results that are stored apart."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from wardenpress.codes import Code
from wardenpress.exchange.importing.foundry.tables import Json, is_roll_table, title_of
from wardenpress.exchange.importing.problems import CannotImport

_is_id = re.compile(r"[A-Za-z0-9]{16}").fullmatch


def documents(values: list[Any]) -> Iterator[Json]:
    """Tables and results at any depth, since exporters wrap them in lists, packs and adventures."""
    waiting: list[tuple[object, Any]] = [("", value) for value in values[::-1]]
    while waiting:
        key, value = waiting.pop()
        if is_roll_table(value) or (isinstance(value, dict) and {"_id", "range"} <= value.keys()):
            yield {"_key": key, **value}
        elif isinstance(value, dict | list):
            waiting += reversed([*(value.items() if isinstance(value, dict) else enumerate(value))])


def is_folder(value: object) -> bool:
    return isinstance(value, dict) and str(value.get("_key")).startswith("!folders!")


def result_keys(result: Json) -> list[str]:
    """Its id, and `TABLE.RESULT` too, since the copy of a table keeps the ids of its results."""
    return [str(result["_id"]), str(result["_key"]).rpartition("!")[2]]


def with_results(table: Json, results: Mapping[str, Json]) -> Json:
    def found(entry: object) -> object:
        if not isinstance(entry, str):
            return entry
        result = results.get(f"{table.get('_id')}.{entry}") or results.get(entry)
        if not result and _is_id(entry) and table.keys() & {"_id", "formula"}:
            message = f"'{title_of(table)}' holds only the id of a result ({entry}), not its text"
            hint = "Import its results' files with it, or use Export Data on the table in Foundry."
            raise CannotImport(Code.NOT_IMPORTED, message, hint)
        return result or entry

    return {**table, "results": list(map(found, table["results"]))}
