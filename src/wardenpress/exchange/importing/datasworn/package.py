"""The oracles of one Datasworn file, wherever they stand in its tree."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, field

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.names import slug

_BRANCHES = ("oracles", "contents", "collections", "options", "table")
"""Keys that only hold the tree together, and so are no part of an id."""
_DECORATION = ("type", "oracle_type", "canonical_name", "icon", "images", "color", "tags")


class Author(Struct):
    name: str = ""


class Source(Struct):
    title: str = ""
    authors: list[Author] = []
    page: int | None = None
    url: str | None = None
    license: str | None = None


class Bounds(Struct):
    min: int | None = None
    max: int | None = None


class Texts(Struct):
    text: str | None = None
    text2: str | None = None
    text3: str | None = None


class FurtherRoll(Struct):
    oracle: str | None = None
    """None for the table that the row is in."""
    dice: str | None = None
    auto: bool = False
    duplicates: str = "reroll"
    number_of_rolls: int = 1


class OracleRow(Texts):
    """Version 0.0 has the range in `min` and `max`, and 0.1 in `roll`."""

    min: int | None = None
    max: int | None = None
    roll: Bounds | None = None
    template: Texts | None = None
    oracle_rolls: list[FurtherRoll] | None = None
    embed_table: str | None = None
    suggestions: list[str] | dict[str, list[str]] | None = None


class Oracle(Struct):
    rows: list[OracleRow]
    id: str = field(default="", name="_id")
    name: str = ""
    dice: str = "1d100"
    summary: str | None = None
    description: str | None = None
    column_labels: Texts | None = None
    match: Texts | None = None
    recommended_rolls: Bounds | None = None
    suggestions: list[str] | dict[str, list[str]] | None = None
    source: Source | None = field(default=None, name="_source")
    unread: list[str] = []
    """The keys of the oracle and its rows that say something, and have no place here."""


class FoundOracle(NamedTuple):
    name: str
    """The id that it should get."""
    oracle: Oracle


def is_datasworn(value: object) -> bool:
    return isinstance(value, dict) and "datasworn_version" in value


def find_oracles(package: dict[str, Any], name: str, warnings: FileWarnings) -> list[FoundOracle]:
    """Each has the name, source and headings that it inherits from what holds it."""
    folder = slug(name or str(package.get("_id") or package.get("title") or "oracles"))
    root = {"_source": {key: package[key] for key in Source.__struct_fields__ if key in package}}
    found: list[FoundOracle] = []
    for key, part in package.items():
        found += _find(part, (folder, key), root, 0)
    parts = [
        key.replace("_", " ")
        for key, part in package.items()
        if isinstance(part, dict) and part and key not in ("oracles", "_source")
    ]
    if _has_described_collection(package.get("oracles")):
        parts.append("the descriptions of collections")
    if parts:
        message = f"only oracle tables are imported, and not the other text of: {', '.join(parts)}"
        warnings.warn(Code.NOT_IMPORTED, message)
    return found


def _find(
    value: Any, path: tuple[str, ...], holder: dict[str, Any], depth: int
) -> Iterator[FoundOracle]:
    if depth > limits.YAML_DEPTH:
        raise CannotImport(Code.TOO_LARGE, f"JSON may nest {limits.YAML_DEPTH} deep at most")
    if isinstance(value, list):
        value = {str(number): item for number, item in enumerate(value, 1)}
    if not isinstance(value, dict):
        return
    if isinstance(value.get("rows"), list):
        parts = (slug(part) for part in path[1:] if part not in _BRANCHES)
        name = "/".join([path[0], *(part for part, _ in groupby(parts))])
        yield FoundOracle(name, _oracle(value, holder, name))
        return
    inherited = {key: holder[key] for key in ("name", "_source") if key in holder}
    is_entry = isinstance(value.get("name"), str)
    for key, part in value.items():
        yield from _find(part, (*path, key), inherited | value if is_entry else holder, depth + 1)


def _oracle(table: dict[str, Any], holder: dict[str, Any], name: str) -> Oracle:
    keys = ["name", "_source"]
    if _is_shared_table(holder):
        keys += ["summary", "description", "column_labels"]
        # A column's own name, such as "Land", says little without its table's.
        table = table | {"name": f"{holder['name']}: {table.get('name', '')}"}
    rows = (row for row in table["rows"] if isinstance(row, dict))
    unread = [*_unread(table, Oracle), *(key for row in rows for key in _unread(row, OracleRow))]
    inherited = {key: holder[key] for key in keys if key in holder}
    try:
        return msgspec.convert(inherited | table | {"unread": unread}, Oracle)
    except msgspec.ValidationError as error:
        message = f"the oracle {name} is not laid out as in Datasworn: {error}"
        raise CannotImport(Code.NOT_IMPORTED, message) from error


def _unread(given: dict[str, Any], kind: type[Struct]) -> list[str]:
    known = (*kind.__struct_fields__, *_DECORATION)
    return [key for key, value in given.items() if value and key[:1] != "_" and key not in known]


def _is_shared_table(collection: dict[str, Any]) -> bool:
    """Whether its oracles are the columns of one printed table."""
    return str(collection.get("oracle_type")).startswith("table_shared")


def _has_described_collection(collections: object) -> bool:
    return isinstance(collections, dict) and any(
        (not _is_shared_table(each) and (each.get("summary") or each.get("description")))
        or _has_described_collection(each.get("collections"))
        for each in collections.values()
        if isinstance(each, dict) and "rows" not in each
    )
