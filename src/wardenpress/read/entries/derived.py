"""The one place where a table with `from` or `pages` gets its rows.

Everything else is given the result, which is an ordinary table.
"""

import posixpath
from collections.abc import Sequence
from dataclasses import replace
from math import gcd, lcm

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import format_spans
from wardenpress.dice.notation import die_of
from wardenpress.model.entries.entry import Entry, Field
from wardenpress.model.entries.index import name_key
from wardenpress.model.entries.inheritance import inherited
from wardenpress.model.entries.selection import Selection
from wardenpress.model.entries.values import matches, words_in
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.row_odds import row_chances
from wardenpress.model.table import Row, Table, find_name
from wardenpress.read.entries import collection
from wardenpress.read.table.secrets import without_secret_columns

_MOST_NAMED = 8


class Derivation:
    def __init__(self, stub: Table, selection: Selection) -> None:
        self._stub, self._selection = stub, selection
        self.faults: list[Problem] = []
        """These leave it without rows. In the players' edition, they make it secret."""
        self.slips: list[Problem] = []
        """These count only in the whole project, since taking out secrets can cause them."""

    def of(self, source: Table | tuple[Entry, ...] | Problem) -> Table:
        if isinstance(source, Problem):
            self.faults.append(source)
            return replace(self._stub, dice=None)
        return self._of_table(source) if isinstance(source, Table) else self._of_pages(source)

    def _of_pages(self, pages: Sequence[Entry]) -> Table:
        by_name = {name_key(each.name): each for each in pages}
        entries = [inherited(each, lambda name: by_name.get(name_key(name))) for each in pages]
        if len(collection.labels_of(entries)) > limits.COLUMNS:
            entries = collection.with_common_fields(entries, self._stub.secret_columns)
        if len(collection.labels_of(entries)) > limits.COLUMNS:
            message = f"a table may have {limits.COLUMNS} fields at most"
            return self._refuse(Code.TOO_LARGE, self._selection.source, message, "")
        self.slips += collection.check_spelling(entries, self._stub.file)
        origin = posixpath.join(
            posixpath.commonpath([posixpath.dirname(e.page) for e in entries]), ""
        )
        return self._of_entries(replace(self._stub, rows_origin=origin), entries)

    def _of_table(self, source: Table) -> Table:
        stub = replace(self._stub, rows_origin=source.origin)
        if source.kind == "generator":
            message = f"'{source.id}' is a generator, and has no rows to take"
            return self._refuse(Code.BAD_VALUE, self._selection.source, message, "Name a table.")
        if not source.rows:
            # Its own fault is reported where it stands.
            return replace(stub, dice=None)
        if not source.entries:
            return _with_secret_marks(self._of_rows(stub, source), source)
        short_form, track = stub.short_form or source.short_form, stub.track or source.track
        table = self._of_entries(replace(stub, short_form=short_form, track=track), source.entries)
        return _with_secret_marks(table, source)

    def _refuse(self, code: Code, key: Field, message: str, hint: str) -> Table:
        self.faults.append(Problem(code, message, self._stub.file, key.line, hint))
        return replace(self._stub, dice=None)

    def _of_entries(self, stub: Table, entries: Sequence[Entry]) -> Table:
        all_labels = collection.labels_of(entries)
        secret = self._known(self._selection.secret, (*all_labels, *collection.BESIDE_FIELDS))
        # Secrets go first, so that which entries `where` picks cannot betray one.
        if self._selection.hides_secrets:
            stub, entries = collection.without_fields(stub, entries, secret)
            stub = replace(stub, secret_columns=())
        labels = collection.labels_of(entries)
        names = (*labels, *["Name"] * (find_name("name", labels) is None))
        values = [
            [f.values if (f := each.field(label)) else () for label in labels] + [(each.name,)]
            for each in (entries if self._selection.where else ())
        ]
        kept = self._matching(names, values) if values else range(len(entries))
        self.slips += collection.check_keys(stub, all_labels, len(kept))
        columns = self._known(self._selection.columns, names)
        shown = [each for each in columns if each in labels] if self._selection.columns else None
        return collection.with_entries(stub, [entries[index] for index in kept], shown)

    def _of_rows(self, stub: Table, source: Table) -> Table:
        secret = self._known(self._selection.secret, source.columns)
        if self._selection.hides_secrets:
            source = without_secret_columns(replace(source, secret_columns=secret))
        names = (*(source.columns or ["Result"]), source.label or source.choice)
        values = [[(each,) for each in (*row.cells, row.label)] for row in source.rows]
        kept = self._matching(names, values)
        wanted = self._selection.columns
        columns = self._known(wanted, source.columns) if wanted else source.columns
        if (wanted or secret) and not columns:
            key = wanted or self._selection.source
            return self._refuse(Code.BAD_VALUE, key, "this table is left with no column", "")
        if not kept:
            return replace(stub, dice=None)
        places = [source.columns.index(each) for each in columns] or [0]
        rows = [
            Row(row.label, row.spans, tuple(row.cells[at] for at in places), stub.line)
            for row in map(source.rows.__getitem__, kept)
        ]
        self.slips += collection.check_keys(stub, (), len(rows))
        table = replace(
            source,
            **{key: getattr(stub, key) for key in _OWN},
            **{key: getattr(stub, key) or getattr(source, key) for key in _INHERITED},
            rows=tuple(rows),
            columns=columns,
            secret_columns=() if self._selection.hides_secrets else secret,
            is_sparse=source.is_sparse and len(columns) > 1,
        )
        if not stub.dice and (len(rows) == len(source.rows) or not source.dice):
            return table
        return _renumbered(table, stub, source, kept)

    def _matching(
        self, names: tuple[str, ...], rows: Sequence[Sequence[tuple[str, ...]]]
    ) -> list[int]:
        """Returns the rows that meet every condition. A row has some values for each name."""
        kept = list(range(len(rows)))
        for condition in self._selection.where:
            label, wanted = condition.label, condition.values
            if (at := find_name(label, names)) is None:
                self.faults.append(self._unknown(label, condition, names))
                return []
            met = {n for n, row in enumerate(rows) if any(matches(row[at], w) for w in wanted)}
            known = [*dict.fromkeys(word for row in rows for word in words_in(row[at]))]
            for each in (w for w in wanted if not any(matches(row[at], w) for row in rows)):
                some = ", ".join(known[:_MOST_NAMED]) + " and more" * (len(known) > _MOST_NAMED)
                hint = did_you_mean(each, known, f"It has {some}. A range is like 2-5 or 7+.")
                message = f"'{label}: {each}' matches nothing in '{self._selection.source.text}'"
                problem = Problem(
                    Code.UNKNOWN_RESULT, message, self._stub.file, condition.line, hint
                )
                (self.slips if met else self.faults).append(
                    problem.as_warning() if met else problem
                )
            if not (kept := [index for index in kept if index in met]):
                if not self.faults:
                    message = f"nothing in '{self._selection.source.text}' matches all of 'where'"
                    self._refuse(
                        Code.UNKNOWN_RESULT, condition, message, "Widen or remove a condition."
                    )
                break
        return kept

    def _known(self, key: Field | None, names: tuple[str, ...]) -> tuple[str, ...]:
        """The names under a key, as the source spells them."""
        found = []
        for name in key.values if key else ():
            if (at := find_name(name, names)) is not None:
                found.append(names[at])
            elif key:
                self.slips.append(self._unknown(name, key, names))
        return tuple(found)

    def _unknown(self, name: str, key: Field, names: tuple[str, ...]) -> Problem:
        message = f"'{self._selection.source.text}' has no column or field '{name}'"
        hint = did_you_mean(name, names, f"It has {', '.join(filter(None, names)) or 'none'}.")
        return Problem(Code.UNKNOWN_NAME, message, self._stub.file, key.line, hint)


_OWN = (
    *("id", "title", "file", "line", "page", "why", "block", "helper", "is_secret", "when"),
    *("note", "selection", "rows_origin"),
)
_INHERITED = ("label", "legend", "unique")


def _with_secret_marks(table: Table, source: Table) -> Table:
    """The Warden must see which columns the players lack, wherever they are shown."""
    secret = {name.casefold() for name in source.secret_columns}
    taken = (name for name in table.columns if name.casefold() in secret)
    return replace(table, secret_columns=tuple(dict.fromkeys((*table.secret_columns, *taken))))


def _renumbered(table: Table, stub: Table, source: Table, kept: Sequence[int]) -> Table:
    """Unless it names its own dice, a row that was twice as likely as another still is."""
    table = replace(table, flower=None, variants=(), modifier=(0, 0), clamp=False, label=stub.label)
    weights = [1] * len(kept)
    if source.dice and not stub.dice:
        chances = [*map(row_chances(source, None, source.usual_modifier).__getitem__, kept)]
        scale = lcm(*(each.denominator for each in chances))
        ways = [
            max(1, round(each * 100)) if source.flower else int(each * scale) for each in chances
        ]
        if all(ways) and sum(ways) // gcd(*ways) <= limits.SIDES:
            weights = [each // gcd(*ways) for each in ways]
    if max(weights) == 1:
        cells, lines = [row.cells for row in table.rows], [stub.line] * len(kept)
        dice, numbered = collection.numbered(stub.dice, cells, lines)
        return replace(table, kind="listed", dice=dice, rows=numbered)
    rows, top = [], 0
    for row, weight in zip(table.rows, weights, strict=True):
        spans = ((top + 1, top := top + weight),)
        rows.append(Row(format_spans(spans), spans, row.cells, row.line))
    return replace(table, kind="ranged", dice=die_of(top), rows=tuple(rows))
