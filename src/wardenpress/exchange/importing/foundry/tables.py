"""Foundry VTT RollTables, of every version."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import Any

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Span, format_spans
from wardenpress.dice.ranges import merge
from wardenpress.exchange.importing.foundry.formulas import dice_over, roll_of
from wardenpress.exchange.importing.foundry.html import markdown_of
from wardenpress.exchange.importing.literal import literal
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings, some_of
from wardenpress.exchange.table_data import RowData, TableData, YamlValue

Json = dict[str, Any]
_TEXT_TYPES = (0, "0", "text", None)
_SOURCES = ("flags.core.sourceId", "_stats.exportSource.uuid", "_stats.compendiumSource")


def is_roll_table(value: object) -> bool:
    return isinstance(value, dict) and isinstance(value.get("results"), list)


def aliases(table: Json) -> list[str]:
    """The ids and the name by which other Foundry tables may refer to this one."""
    ids = (_text(table, path).rpartition(".")[2] for path in ("_id", *_SOURCES))
    return [each for each in (*ids, title_of(table)) if each]


def title_of(table: Json) -> str:
    return _text(table, "name")


class FoundryReader:
    """`ids` has our id for each alias of every table in the import."""

    def __init__(self, table: Json, ids: dict[str, str], warnings: FileWarnings) -> None:
        self._table = table
        self._ids = ids
        self._warnings = warnings
        self._unlinked: dict[str, None] = {}
        self._reworded: dict[str, str] = {}

    def read(self, name: str) -> TableData:
        results = [r if isinstance(r, dict) else {"text": r} for r in self._table["results"]]
        spans = [_span(result) for result in results]
        texts = [self._wording(result) for result in results]
        roll = roll_of(_text(self._table, "formula"))
        ranged = sorted(filter(None, spans))
        # Without a formula, Foundry goes by weight; ranges that make a whole die say the same.
        tiled = len(ranged) == len(spans) and all(a[1] < b[0] for a, b in pairwise(ranged))
        if ranged and (roll or (tiled and ranged[0][0] == 1 and len(merge(ranged)) == 1)):
            roll, rows = dice_over(roll, ranged) or f"d0{ranged[-1][1]}", _ranged(spans, texts)
            if both := next((b[0] for a, b in pairwise(ranged) if a[0] < b[0] <= a[1] < b[1]), 0):
                message = f"in {name}, two ranges cross at {both}, so that roll gives both results"
                self._warnings.warn(Code.GUESSED, message)
        else:
            weights = (_text(result, "weight") or "1" for result in results)
            roll, rows = "weighted", list(map(RowData, weights, zip(texts, strict=True)))
        modifier = _find(self._table, "flags.wardenpress.modifier")
        keys: dict[str, YamlValue] = {
            "title": title_of(self._table),
            "roll": re.sub(r"^d0(?!666?$)", "d", roll),
            "modifier": [*map(str, modifier)]
            if isinstance(modifier, list) and any(modifier)
            else [],
            "unique": self._table.get("replacement") in (False, "false"),
            "note": self._markdown(_text(self._table, "description")),
        }
        if self._unlinked:
            message = f"in {name}, what stays behind in Foundry is only named: "
            message += some_of(self._unlinked)
            hint = "Tables that are imported together keep their links to each other."
            self._warnings.warn(Code.NOT_IMPORTED, message, hint=hint)
        if self._reworded:
            said = some_of(f"{command} as '{words}'" for command, words in self._reworded.items())
            self._warnings.warn(Code.GUESSED, f"in {name}, commands are put into words: {said}")
        return TableData(name, {key: value for key, value in keys.items() if value}, rows)

    def _wording(self, result: Json) -> str:
        name, text = _text(result, "name"), _text(result, "text")
        if result.get("type") in _TEXT_TYPES:
            head = literal(name)
            body = self._markdown(_text(result, "description") or text)
        else:
            places = (_text(result, key) for key in ("documentUuid", "documentId", "resultId"))
            kind = _text(result, "documentCollection") or _text(result, "collection")
            head = self._link(f"{kind}.{next(filter(None, places), '')}", name or text)
            body = self._markdown(_text(result, "description"))
        return f"{head}: {body}" if head and body and head != body else head or body

    def _markdown(self, html: str) -> str:
        return markdown_of(html, self._link, self._reworded)

    def _link(self, address: str, label: str) -> str:
        last = address.partition("#")[0].rpartition(".")[2]
        by_name = label if "table" in address.lower() else ""
        if table_id := self._ids.get(last) or self._ids.get(by_name):
            return f"(({table_id}))"
        self._unlinked[label or address] = None
        return literal(label or address)


def _ranged(spans: list[Span | None], texts: list[str]) -> list[RowData]:
    """Foundry gives every result whose range holds the total, so those make one row together."""
    edges: dict[int, set[int]] = defaultdict(set)
    faulty = []
    for index, span in enumerate(spans):
        if span and span[0] <= span[1]:
            edges[span[0]].add(index)
            edges[span[1] + 1].add(index)
        else:
            faulty.append(RowData(format_spans([span]) if span else "?", (texts[index],)))
    rows, size = [], 0
    drawn: set[int] = set()
    for low, following in pairwise(sorted(edges)):
        drawn ^= edges[low]
        if drawn:
            text = "; ".join(filter(None, (texts[index] for index in sorted(drawn))))
            rows.append(RowData(format_spans([(low, following - 1)]), (text,)))
            if (size := size + len(text) + len(drawn)) > limits.FILE_BYTES:
                raise CannotImport.too_large("too many of this table's ranges overlap")
    return rows + faulty


def _span(result: Json) -> Span | None:
    ends = result.get("range")
    ends = ends if isinstance(ends, list) else [result.get("rangeL"), result.get("rangeH")]
    whole = [re.fullmatch(r"(-?[0-9]{1,12})(\.0)?", str(end)) for end in ends]
    numbers = [int(match[1]) for match in whole if match]
    return (numbers[0], numbers[1]) if len(numbers) == len(ends) == 2 else None


def _find(value: Any, path: str) -> object:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: Json, path: str) -> str:
    found = _find(value, path)
    return str(found).strip() if isinstance(found, str | int | float) else ""
