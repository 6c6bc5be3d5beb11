"""An oracle as a table: its rows, the rolls that they lead to, and its credit."""

import re
from collections.abc import Iterator, Mapping

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Span, format_spans
from wardenpress.exchange.importing.datasworn.package import (
    FoundOracle,
    FurtherRoll,
    Oracle,
    OracleRow,
    Source,
    Texts,
)
from wardenpress.exchange.importing.foundry.formulas import dice_over, roll_of
from wardenpress.exchange.importing.literal import literal
from wardenpress.exchange.importing.problems import FileWarnings, some_of
from wardenpress.exchange.importing.roll_again import times_rolled_again
from wardenpress.exchange.table_data import RowData, TableData, YamlValue

_INNER_LINK = re.compile(r"!?\[([^][]*)\]\((?!https?:|mailto:)(?:id:|datasworn:)?([^()\s]*)\)")
_PLACE = re.compile(r"\{\{(\w+)[:>]([^{}]*)\}\}")
_CREATIVE_COMMONS = re.compile(r"https?://creativecommons\.org/licenses/([a-z-]+)/([0-9.]+)/?")


class OracleReader:
    """`known` has every oracle of the import by its Datasworn id, named as rolls must name it."""

    def __init__(
        self, oracle: Oracle, known: Mapping[str, FoundOracle], warnings: FileWarnings
    ) -> None:
        self._oracle = oracle
        self._known = known
        self._warnings = warnings
        self._missing: dict[str, None] = {}
        self._moved: dict[str, str] = {}

    def read(self, name: str) -> TableData:
        oracle, columns = self._oracle, _columns(self._oracle)
        rows = [RowData(_range(row), self._cells(row, list(columns))) for row in oracle.rows]
        notes = [*self._advice(), *self._suggested(), _unrolled(rows), _credit(oracle.source)]
        keys: dict[str, YamlValue] = {
            "title": oracle.name,
            "roll": dice_over(roll_of(oracle.dice), [*filter(None, map(_span, oracle.rows))]),
            "columns": [] if [*columns.values()] == ["Result"] else [*columns.values()],
            "note": " ".join(" ".join(notes).split()),
        }
        for old, new in self._moved.items():
            self._warnings.warn(Code.GUESSED, f"in {name}, no oracle is {old}, so {new} is rolled")
        if self._missing:
            message = f"in {name}, these are only named, and not rolled: {', '.join(self._missing)}"
            hint = "Oracles keep their rolls on each other if their files are imported together."
            self._warnings.warn(Code.NOT_IMPORTED, message, hint=hint)
        if oracle.unread:
            message = f"in {name}, these keys are left out: {some_of(oracle.unread)}"
            self._warnings.warn(Code.NOT_IMPORTED, message)
        given = {key: value for key, value in keys.items() if value}
        return TableData(name, given, [row for row in rows if row.key])

    def _cells(self, row: OracleRow, keys: list[str]) -> tuple[str, ...]:
        templates = [getattr(row.template or Texts(), key) for key in keys]
        pairs = zip(templates, keys, strict=True)
        cells = [re.sub(r"\((?=\()", r"\\(", own or getattr(row, key) or "") for own, key in pairs]
        placed = {place[2] for cell in cells for place in _PLACE.finditer(cell)}
        added = []
        rolls = list(row.oracle_rolls or ())
        if row.embed_table and all(roll.oracle != row.embed_table for roll in rolls):
            rolls.append(FurtherRoll(row.embed_table, auto=True))
        for roll in rolls:
            if roll.auto and roll.oracle not in placed and (text := self._roll(roll)):
                added += [] if self._put_in_place(cells, roll, text) else [text]
        cells = [self._text(_PLACE.sub(self._filled, cell)) for cell in cells]
        if added:
            lead = cells[0] + (" " if re.search(r"[.:!?…]$", cells[0]) else ": ")
            cells[0] = (lead if cells[0] else "") + ", ".join(added)
        return tuple(cells)

    def _put_in_place(self, cells: list[str], roll: FurtherRoll, text: str) -> bool:
        """Replaces the words that ask for the roll: a link to its oracle, or "Roll twice"."""
        if self._is_again(roll) and times_rolled_again(cells[0]) == roll.number_of_rolls:
            cells[0] = text
            return True
        for index, cell in enumerate(cells):
            for link in _INNER_LINK.finditer(cell):
                if link[2] == roll.oracle:
                    cells[index] = cell[: link.start()] + text + cell[link.end() :]
                    return True
        return False

    def _is_again(self, roll: FurtherRoll) -> bool:
        return roll.oracle in (None, self._oracle.id) and not roll.dice

    def _roll(self, roll: FurtherRoll) -> str:
        if self._is_again(roll):
            name = "again"
        elif found := self._find(roll.oracle or self._oracle.id):
            name = found.name
        else:
            return ""
        if roll.dice:
            return ", ".join(
                [f"(({name} at {roll_of(roll.dice)}))"] * min(roll.number_of_rolls, limits.REPEATS)
            )
        word = "different" if roll.duplicates == "reroll" else "x"
        return (
            f"(({name}))"
            if roll.number_of_rolls == 1
            else f"(({roll.number_of_rolls} {word} {name}))"
        )

    def _filled(self, place: re.Match[str]) -> str:
        if not (found := self._find(place[2])):
            return self._title(place[2])
        columns = _columns(found.oracle)
        column = columns.get(place[1]) if len(columns) > 1 else ""
        return f"(({found.name}.{column}))" if column else f"(({found.name}))"

    def _find(self, oracle_id: str) -> FoundOracle | None:
        if oracle_id in self._known:
            return self._known[oracle_id]
        # Published files have ids that were not updated when an oracle moved to a sub-collection.
        folder, _, name = oracle_id.rpartition("/")
        near = [k for k in self._known if k.startswith(f"{folder}/") and k.endswith(f"/{name}")]
        if len(near) == 1:
            self._moved[oracle_id] = near[0]
            return self._known[near[0]]
        self._missing[oracle_id] = None
        return None

    def _title(self, oracle_id: str) -> str:
        found = self._known.get(oracle_id)
        return literal(
            found.oracle.name if found else oracle_id.rpartition("/")[2].replace("_", " ")
        )

    def _text(self, markdown: str) -> str:
        """Links within the game lead to nothing here, so they keep only their words."""
        return _INNER_LINK.sub(
            r"\1", _PLACE.sub(lambda place: self._title(place[2]), markdown)
        ).strip()

    def _advice(self) -> Iterator[str]:
        oracle, times = self._oracle, self._oracle.recommended_rolls
        texts = (oracle.summary, oracle.description, (oracle.match or Texts()).text)
        yield from (self._text(text or "").replace("((", "\\((") for text in dict.fromkeys(texts))
        if times and times.min and times.max and times.max > 1:
            yield f"Roll {format_spans([(times.min, times.max)])} times."

    def _suggested(self) -> Iterator[str]:
        """Rolls that are left to the player. Those that a row's own text links to need no line."""
        if ids := _oracle_ids(self._oracle.suggestions):
            yield f"See also {', '.join(map(self._title, ids))}."
        for row in self._oracle.rows:
            rolls = (roll.oracle for roll in row.oracle_rolls or () if not roll.auto)
            texts = f"{row.text} {row.text2} {row.template and row.template.text}"
            named = {match[2] for each in (_INNER_LINK, _PLACE) for match in each.finditer(texts)}
            ids = [
                each
                for each in (*rolls, *_oracle_ids(row.suggestions))
                if each and each not in named
            ]
            if ids and (label := _range(row)):
                yield f"After {label}, you may roll {', '.join(map(self._title, ids))}."


def _columns(oracle: Oracle) -> dict[str, str]:
    """The heading for each of `text`, `text2` and `text3` that is used."""
    labels = oracle.column_labels or Texts()
    return {
        key: getattr(labels, key) or usual
        for key, usual in (("text", "Result"), ("text2", "Details"), ("text3", "More"))
        if key == "text" or any(getattr(row, key) for row in oracle.rows)
    }


def _span(row: OracleRow) -> Span | None:
    """None for a row that cannot come up."""
    ends = row.roll or row
    return None if ends.min is None or ends.max is None else (ends.min, ends.max)


def _range(row: OracleRow) -> str:
    return format_spans(filter(None, [_span(row)]))


def _oracle_ids(suggestions: list[str] | dict[str, list[str]] | None) -> list[str]:
    if isinstance(suggestions, dict):
        return suggestions.get("oracles", [])
    return [each for each in suggestions or () if "oracle" in each.partition(":")[0]]


def _unrolled(rows: list[RowData]) -> str:
    texts = (" — ".join(filter(None, row.cells)) for row in rows if not row.key)
    listed = "; ".join(filter(None, texts))
    return listed and f"Not rolled here: {listed}."


def _credit(source: Source | None) -> str:
    if not source:
        return ""
    title, authors = literal(source.title), ", ".join(literal(a.name) for a in source.authors)
    parts = [
        title and f"From {_link(title, source.url)}",
        f"p. {source.page}" if source.page else "",
        authors and f"by {authors}",
    ]
    if source.license:
        short = _CREATIVE_COMMONS.fullmatch(source.license)
        name = f"CC {short[1].upper()} {short[2]}" if short else literal(source.license)
        parts.append(f"under {_link(name, source.license)}")
    return f"{', '.join(filter(None, parts))}." if any(parts) else ""


def _link(text: str, address: str | None) -> str:
    return f"[{text}]({address})" if re.fullmatch(r"https?://[^\s()<>]+", address or "") else text
