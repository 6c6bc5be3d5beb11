"""Makes a table of entries, wherever they were read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.dice import Dice, odds_of
from wardenpress.dice.decks import deck_named
from wardenpress.dice.notation import die_of
from wardenpress.markup.to_cell import escape_cell
from wardenpress.model.entries.entry import Entry, Field
from wardenpress.model.entries.short_form import labels_in, short_form, without_labels
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.table import Row, Table, find_name
from wardenpress.model.wording import counted

BESIDE_FIELDS = ("text", "picture")


def labels_of(entries: Sequence[Entry]) -> tuple[str, ...]:
    """Each label once, spelt as it first is. A new one goes before the next that is known."""
    order: list[str] = []
    spelt: dict[str, str] = {}
    for labels in dict.fromkeys(tuple(f.label for f in entry.fields) for entry in entries):
        at = len(order)
        for label in reversed(labels):
            if (key := label.casefold()) in spelt:
                at = order.index(key)
            else:
                spelt[key] = label
                order.insert(at, key)
    return tuple(spelt[key] for key in order)


def without_fields(
    table: Table, entries: Sequence[Entry], labels: Sequence[str]
) -> tuple[Table, list[Entry]]:
    """Takes these fields from every entry, and from the table's `line` and `track`."""
    gone = tuple(label.casefold() for label in labels)
    track = "" if table.track.casefold() in gone else table.track
    table = replace(table, short_form=without_labels(table.short_form, gone), track=track)
    return table, [each.without((*gone, *each.secret_fields)) for each in entries]


def with_common_fields(entries: Sequence[Entry], secret: Sequence[str]) -> list[Entry]:
    """A label that only one page's text has is a special rule, and joins that entry's text."""
    uses = Counter(field.label.casefold() for entry in entries for field in entry.fields)
    uses.update(label.casefold() for label in secret)

    def trimmed(entry: Entry) -> Entry:
        rare = {label for label in entry.on_page if uses[label] == 1} - {*entry.secret_fields}
        moved = [f"**{f.label}:** {f.text}" for f in entry.fields if f.label.casefold() in rare]
        text = Field("text", (*(entry.text.values if entry.text else ()), *moved), entry.line)
        fields = tuple(each for each in entry.fields if each.label.casefold() not in rare)
        return entry._replace(fields=fields, text=text) if moved else entry

    return [*map(trimmed, entries)]


def with_entries(
    table: Table, entries: Sequence[Entry], labels: Sequence[str] | None = None
) -> Table:
    """Its rows have the name and then a cell for each field, or for each of `labels`."""
    labels = labels_of(entries) if labels is None else labels
    keys = [label.casefold() for label in labels]
    cells, filled = [], []
    for index, entry in enumerate(entries):
        fields = {each.label.casefold(): each for each in entry.fields}
        cells.append(
            (escape_cell(entry.name), *(fields[k].text if k in fields else "" for k in keys))
        )
        shown = entry._replace(fields=tuple(fields[key] for key in keys if key in fields))
        filled.append(
            shown._replace(
                short_form=short_form(entry if table.short_form else shown, table.short_form),
                tracked=fields.get(table.track.casefold()),
                collection=entry.collection or table.id,
                row=entry.row if entry.collection else index,
            )
        )
    lines = [table.line if table.selection else entry.line for entry in entries]
    dice, rows = numbered(table.dice, cells, lines)
    columns = ("Entry" if "name" in keys else "Name", *labels)
    return replace(
        table, kind="entries", dice=dice, rows=rows, columns=columns, entries=tuple(filled)
    )


def numbered(
    wanted: Dice | None, cells: Sequence[tuple[str, ...]], lines: Sequence[int]
) -> tuple[Dice | None, tuple[Row, ...]]:
    """A row for each total of the dice that are wanted, or else of the die that fits."""
    if not cells:
        return None, ()
    dice = wanted if wanted and total_count(wanted) == len(cells) else die_of(len(cells))
    totals = (total for low, high in odds_of(dice).spans for total in range(low, high + 1))
    names = dict(enumerate(deck_named(dice.deck).cards, 1)) if dice.deck else {}
    return dice, tuple(
        Row(names.get(total) or str(total), ((total, total),), each, line)
        for total, each, line in zip(totals, cells, lines, strict=True)
    )


def total_count(dice: Dice) -> int:
    return sum(high - low + 1 for low, high in odds_of(dice).spans)


def check_keys(table: Table, labels: Sequence[str], count: int) -> Iterator[Problem]:
    """Checks `line`, `track` and `roll` against the fields and the number of the rows."""
    lines = dict(table.key_lines)
    named = [("line", label) for label in labels_in(table.short_form)]
    for key, label in (*named, *[("track", table.track)] * bool(table.track)):
        known = (*labels, "name", "text") if key == "line" else tuple(labels)
        if key in lines and count and find_name(label, known) is None:
            hint = did_you_mean(label, labels, f"The fields are {', '.join(labels) or 'none'}.")
            message = f"no entry has a field '{label}'"
            yield Problem(Code.UNKNOWN_NAME, message, table.file, lines[key], hint)
    if table.dice and count and total_count(table.dice) != count:
        message = f"{table.dice.text} does not fit {counted(count, 'row')}"
        hint = "Leave out roll:, and the table gets a die that fits."
        yield Problem(Code.GAP, message, table.file, lines["roll"], hint)


def check_spelling(entries: Sequence[Entry], file: str) -> Iterator[Problem]:
    """Warns of a label that is one letter from a commoner one, if no entry has both."""
    users: dict[str, set[int]] = defaultdict(set)
    for index, entry in enumerate(entries):
        for label in (each.label.casefold() for each in entry.fields):
            users[label].add(index)
    spelt = {label.casefold(): label for label in labels_of(entries)}
    ranked = sorted(users, key=lambda label: -len(users[label]))
    for rank, label in enumerate(ranked):
        # Short labels, such as HP and HD, are often meant to differ by a letter.
        least = len(users[label]) * (1 if len(label) > 3 else 2)
        usual = (o for o in ranked[:rank] if len(users[o]) >= least and not users[o] & users[label])
        others = (*usual, *BESIDE_FIELDS[len(label) < 5 :])
        meant = next((each for each in others if is_one_letter_off(label, each)), "")
        for entry in (entries[index] for index in sorted(users[label])) if meant else ():
            field, usual_label = entry.field(label), spelt.get(meant, meant)
            assert field
            message = (
                f"'{entry.name}' has '{field.label}', which is one letter from '{usual_label}'"
            )
            at = f"content/{entry.page}" if entry.page else file
            hint = f"Did you mean {usual_label}?"
            yield Problem(Code.GUESSED, message, at, field.line, hint, "warning")


def is_one_letter_off(first: str, second: str) -> bool:
    """Whether a letter was added, lost, changed or swapped with its neighbour."""
    if abs(len(first) - len(second)) > 1 or re.sub(r"\d", "", first) == re.sub(r"\d", "", second):
        return False
    pairs = enumerate(zip(first, second, strict=False))
    same = next((at for at, (a, b) in pairs if a != b), min(len(first), len(second)))
    a, b = first[same:], second[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1:2] + a[:1] + a[2:] == b
