"""Foundry VTT RollTables, of every version."""

import re
from collections import defaultdict
from contextlib import suppress
from itertools import islice, pairwise
from typing import Any

from wardenpress.codes import Code
from wardenpress.dice import DiceError, Span, format_spans, odds_of, parse_dice
from wardenpress.dice.ranges import intersect, invert, merge
from wardenpress.exchange.importing.foundry.formulas import roll_of
from wardenpress.exchange.importing.foundry.html import markdown_of
from wardenpress.exchange.importing.literal import literal
from wardenpress.exchange.importing.problems import FileWarnings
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

    def read(self, name: str) -> TableData:
        results = [r if isinstance(r, dict) else {"text": r} for r in self._table["results"]]
        spans = [_span(result) for result in results]
        texts = [self._wording(result) for result in results]
        roll = roll_of(_text(self._table, "formula"))
        ranged = sorted(filter(None, spans))
        # Without a formula, Foundry goes by weight; ranges that make a whole die say the same.
        tiled = len(ranged) == len(spans) and all(a[1] < b[0] for a, b in pairwise(ranged))
        if ranged and (roll or (tiled and ranged[0][0] == 1 and len(merge(ranged)) == 1)):
            roll, rows = _digit_dice(roll, ranged) or f"d0{ranged[-1][1]}", _ranged(spans, texts)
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
            "unique": self._table.get("replacement") is False,
            "note": markdown_of(_text(self._table, "description"), self._link),
        }
        if self._unlinked:
            named = ", ".join(islice(self._unlinked, 5)) + (
                ", …" if len(self._unlinked) > 5 else ""
            )
            message = f"in {name}, what stays behind in Foundry is only named: {named}"
            hint = "Tables that are imported together keep their links to each other."
            self._warnings.warn(Code.NOT_IMPORTED, message, hint=hint)
        return TableData(name, {key: value for key, value in keys.items() if value}, rows)

    def _wording(self, result: Json) -> str:
        name, text = _text(result, "name"), _text(result, "text")
        if result.get("type") in _TEXT_TYPES:
            head = literal(name)
            body = markdown_of(_text(result, "description") or text, self._link)
        else:
            places = (_text(result, key) for key in ("documentUuid", "documentId", "resultId"))
            kind = _text(result, "documentCollection") or _text(result, "collection")
            head = self._link(f"{kind}.{next(filter(None, places), '')}", name or text)
            body = markdown_of(_text(result, "description"), self._link)
        return f"{head}: {body}" if head and body and head != body else head or body

    def _link(self, address: str, label: str) -> str:
        last = address.partition("#")[0].rpartition(".")[2]
        by_name = label if "table" in address.lower() else ""
        if table_id := self._ids.get(last) or self._ids.get(by_name):
            return f"(({table_id}))"
        self._unlinked[label or address] = None
        return literal(label or address)


def _ranged(spans: list[Span | None], texts: list[str]) -> list[RowData]:
    """Results with the same range are drawn together, so they make one row."""
    together = defaultdict(list)
    for span, text in zip(spans, texts, strict=True):
        if span:
            together[span].append(text)
    rows = [
        RowData(format_spans([span]), ("; ".join(filter(None, together[span])),))
        for span in sorted(together)
    ]
    return rows + [RowData("?", (t,)) for span, t in zip(spans, texts, strict=True) if not span]


def _digit_dice(roll: str, spans: list[Span]) -> str:
    """Foundry rolls again on a gap, so 1d66 over rows 11 to 66 is a common way to get a d66."""
    with suppress(DiceError):
        digits = parse_dice(roll.replace("1d0", "d").replace("d0", "d"))
        if "d066" in roll and not intersect(spans, invert(odds_of(digits).spans)):
            return digits.text
    return roll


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
