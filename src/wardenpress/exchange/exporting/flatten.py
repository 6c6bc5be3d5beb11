"""Cuts a project's tables into flat ones: one for each column, variant and option."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import lcm

from wardenpress.exchange.exporting.flat import (
    FlatRow,
    FlatTable,
    Losses,
    RichText,
    TableLink,
    TextPart,
    closed_ranges,
    countable,
    joined,
    on_one_die,
    one_die,
)
from wardenpress.exchange.exporting.row_source import RowSources
from wardenpress.exchange.exporting.row_wording import labelled, row_wording
from wardenpress.exchange.exporting.wording import (
    Cut,
    Lost,
    Spelt,
    Wording,
    with_article,
    with_capital,
)
from wardenpress.exchange.names import slug
from wardenpress.markup.anchors import UniqueNames
from wardenpress.markup.cells import plain
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table


class Flattener:
    """`words` are the project's interface strings."""

    def __init__(self, library: Library, words: Mapping[str, str], losses: Losses) -> None:
        self._library = library
        self._words = words
        self._losses = losses
        self._sources = RowSources(library, words)
        self._names = UniqueNames(2, str.casefold)
        self._links: dict[Cut | Spelt, TableLink] = {}
        self._waiting: deque[tuple[Cut | Spelt, Table]] = deque()

    def flatten(self, tables: list[Table]) -> list[FlatTable]:
        """These tables, and every one that they roll."""
        for table in tables:
            for cut in self._cuts(table):
                self._link(cut, table)
        flats = []
        while self._waiting:
            source, table = self._waiting.popleft()
            flat = FlatTable(*self._links[source], table, one_die(1), [])
            if isinstance(source, Cut):
                self._fill(flat, source)
            else:
                flat.is_part = True
                self._fill_with(flat, (source,))
            flats.append(flat)
        return flats

    def _cuts(self, table: Table) -> Iterator[Cut]:
        if table.dice:
            columns = table.columns if table.read != "across" else ()
            for variant in ("", *(each.name for each in table.variants)):
                yield from (Cut(table.id, column, variant) for column in columns or ("",))
        elif table.kind == "generator":
            yield Cut(table.id)
        elif table.choice:
            yield from (Cut(table.id, option=option) for option in table.options)
        else:
            self._losses.add(table, "it is a lookup table with no roll, so it is left out")

    def _link(self, source: Cut | Spelt, owner: Table) -> TableLink:
        if source not in self._links:
            table = self._library.table(source.id) if isinstance(source, Cut) else owner
            if isinstance(source, Cut):
                name, title = _name(source), _title(source, table)
            else:
                name = f"{table.id} {source.name or 'part'}"
                title = f"{table.title} ({source.name or 'part'})"
            self._links[source] = TableLink(self._names.take(slug(name)), title)
            self._waiting.append((source, table))
        return self._links[source]

    def _fill(self, flat: FlatTable, cut: Cut) -> None:
        table = flat.table
        flat.is_part = bool(_adaptations(cut))
        if cut.row is not None or not table.dice:
            chosen = table.options.index(cut.option) if cut.option else 0
            self._fill_with(flat, self._row(cut, chosen if cut.row is None else cut.row))
        elif table.read == "each" and table.columns and not cut.column:
            alone = replace(cut, is_capital=False, article="")
            self._fill_with(flat, labelled({c: (replace(alone, column=c),) for c in table.columns}))
        else:
            variant, passed_over = table.variant(cut.variant), self._sources.rows_passed_over(cut)
            flat.dice, spans = closed_ranges(
                table, variant, self._losses, cut.modifier, passed_over
            )
            for row, own in enumerate(spans):
                if own:
                    is_row = row < len(table.rows)
                    wording = self._row(cut, row) if is_row else (self._words["table.nothing"],)
                    flat.entries.append(FlatRow(own, self._linked(wording, table)))
        legend = [f"**{result}**: {meaning}" for result, meaning in table.legend]
        notes = filter(None, (table.when, *legend, table.note))
        flat.notes = [self._note(note, table, cut) for note in notes]
        credit = self._library.catalog.settings.rule_set(table.origin).credit
        flat.credit = self._note(credit, table, cut)
        self._note_losses(table, cut)

    def _fill_with(self, flat: FlatTable, wording: Wording) -> None:
        """A table of one row, or of every outcome if that row is spelt out."""
        only = wording[0] if len(wording) == 1 else None
        chances, rows = (
            zip(*only.rows, strict=True) if isinstance(only, Spelt) else ((1,), (wording,))
        )
        scale = lcm(*(chance.denominator for chance in chances))
        counts = countable([int(chance * scale) for chance in chances], flat.table, self._losses)
        flat.dice, spans = on_one_die(counts)
        flat.entries = [
            FlatRow(own, self._linked(row, flat.table))
            for own, row in zip(spans, rows, strict=True)
        ]

    def _note_losses(self, table: Table, cut: Cut) -> None:
        if streak := table.streak:
            what = f"its streak is not counted ({streak.result} never becomes {streak.becomes})"
            self._losses.add(table, what)
        if table.modifier != (0, 0) and cut.modifier is None:
            self._losses.add(table, f"its modifier is fixed at {table.usual_modifier:+}")
        if table.dice and table.dice.deck and (table.read != "across" or _adaptations(cut)):
            self._losses.add(table, "each table made from it has a deck of its own")
        if table.ladder:
            self._losses.add(table, "its ladder is left out")

    def _row(self, cut: Cut, row: int) -> Wording:
        wording = row_wording(self._sources.row(cut, row), self._sources)
        wording = with_capital(wording) if cut.is_capital else wording
        return with_article(wording, cut.article) if cut.article else wording

    def _note(self, text: str, table: Table, cut: Cut) -> RichText:
        return self._linked(row_wording(self._sources.note(table, cut, text), self._sources), table)

    def _linked(self, wording: Wording, table: Table) -> RichText:
        parts: list[TextPart] = []
        for part in wording:
            if isinstance(part, Lost):
                self._losses.add(table, part.what)
            else:
                parts.append(self._link(part, table) if isinstance(part, Cut | Spelt) else part)
        return joined(parts)


def _name(cut: Cut) -> str:
    words = (each.replace("+", "plus ").replace("-", "minus ") for each in _adaptations(cut))
    return " ".join((cut.id, cut.column, cut.variant, cut.option, *words))


def _title(cut: Cut, table: Table) -> str:
    variant = table.variant(cut.variant)
    details = (cut.option, cut.column, variant.title if variant else "", *_adaptations(cut))
    detail = ", ".join(map(plain, filter(None, details)))
    return f"{table.title} ({detail})" if detail else table.title


def _adaptations(cut: Cut) -> list[str]:
    """How a cut differs from the table as it is written, to suit a row that rolls it."""
    words = (
        "" if cut.row is None else f"row {cut.row + 1}",
        "" if cut.modifier is None else f"{cut.modifier:+}",
        "again" if cut.is_again else "",
        "plural" if cut.is_plural else "",
        "capital" if cut.is_capital else "",
        cut.article and f"{cut.article}/{cut.article}n",
    )
    return list(filter(None, words))
