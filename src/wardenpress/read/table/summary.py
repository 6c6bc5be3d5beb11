"""What the rest of a project needs to know about a table."""

import re
from collections.abc import Iterator

from wardenpress.markup.cells import Roll, cell_tokens, pieces
from wardenpress.markup.rolls import split_own_words
from wardenpress.model.entries.entry import Entry
from wardenpress.model.project.summary import Citation, OnwardRolls, Summary, TableSummary
from wardenpress.model.table import Table
from wardenpress.read.table.missing_roll import likely_roll
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.secrets import texts_in

_is_name = re.compile(r"!?\[\[[^\[\]|]*\]\]").fullmatch
"""As in `from: "[[bestiary]]"`."""


def summarise_table(table: Table) -> TableSummary:
    # A roll in an entry's field is like one in a page's text, and does not make its table secret.
    has_own_rows = not (table.entries or table.selection)
    first_line = min((row.line for row in table.rows), default=0)
    return TableSummary(
        id=table.id,
        title=table.title,
        file=table.file,
        line=table.line,
        roll=table.roll,
        columns=table.column_names,
        variants=tuple(variant.name for variant in table.variants),
        choice=table.choice,
        options=table.options if table.choice or table.dice else (),
        page=table.page,
        helper=table.helper,
        read=table.read,
        why=table.why,
        block=table.block,
        onward=tuple(_onward_rolls(table)) if has_own_rows else (),
        likely_roll=likely_roll(table) if has_own_rows else "",
        row_lines=(first_line, table.lines[-1]) if has_own_rows else (0, 0),
        derives=table.selection.source.label if table.selection else "",
        entries=tuple((each.name, each.page) for each in table.entries),
    )


def table_citations(table: Table) -> Iterator[Citation]:
    for entry in table.entries:
        yield from entry_citations(entry)
    # A lookup table's labels are text too.
    rows = map(table.rows.__getitem__, table.marked_rows) if table.dice else table.rows
    for row in () if table.entries else rows:
        if "(" in (typed := row.label + "".join(row.cells)) or "[[" in typed:
            for cell in (row.label, *row.cells):
                yield from citations_in(cell, row.line, table.id)
    becomes = table.streak.becomes if table.streak else ""
    meanings = (meaning for _, meaning in table.legend)
    for text in (table.when, table.note, table.short_form, becomes, *meanings):
        yield from citations_in(text, table.line, table.id)


def entry_citations(entry: Entry) -> Iterator[Citation]:
    for field in filter(None, (*entry.fields, entry.text)):
        for value in field.values:
            yield from citations_in(value, field.line, entry.origin)
    if entry.picture:
        yield Citation("image", entry.picture.text, entry.picture.line, entry.origin)


def citations_in(text: str, line: int, origin: str) -> Iterator[Citation]:
    """The rolls, links and images in some inline Markdown."""
    if "((" in text:
        for piece in dict.fromkeys(pieces(text)):
            if isinstance(piece, Roll):
                yield Citation("roll", piece.text, line, origin)
    if "](" in text or "[[" in text:
        for token in cell_tokens(text):
            if token.type == "link_open":
                yield Citation("link", str(token.attrs["href"]), line, origin)
            elif token.type == "image":
                yield Citation("image", str(token.attrs["src"]), line, origin)


def typed_links(reader: FieldReader, summary: Summary) -> tuple[Citation, ...]:
    """The links in a YAML file that its reader has not cited."""
    if not any("](" in line or "[[" in line for line in reader.lines):
        return ()
    origin, cited = reader.file.partition("/")[2], {(c.kind, c.text) for c in summary.citations}
    texts = (each for each in texts_in(reader.documents or []) if not _is_name(each.value))
    found = (link for each in texts for link in citations_in(each.value, each.line, origin))
    return tuple(c for c in found if c.kind == "link" and (c.kind, c.text) not in cited)


def _onward_rolls(table: Table) -> Iterator[OnwardRolls]:
    if table.unique or not table.rows:
        return
    readings: list[tuple[str, Iterator[tuple[str, ...]], int]]
    first = table.rows[0].line
    if table.kind == "generator":
        readings = [("", iter([tuple(row.cells[0] for row in table.rows)]), first)]
    elif table.kind == "lookup" and table.choice:
        readings = [(row.label, iter([row.cells]), row.line) for row in table.rows]
    elif table.read == "across" or not table.columns:
        readings = [("", (row.cells for row in table.rows), first)]
    else:
        columns = zip(*(row.cells for row in table.rows), strict=False)
        named = zip(table.columns, columns, strict=False)
        readings = [(name, zip(cells, strict=True), first) for name, cells in named]
    for option, rows, line in readings:
        needs: dict[tuple[str, ...], None] = {}
        for cells in rows:
            rolls = tuple(_rolls(cells))
            if not rolls:
                break
            needs[rolls] = None
        else:
            yield OnwardRolls("" if table.read == "each" else option, tuple(needs), line)


def _rolls(cells: tuple[str, ...]) -> Iterator[str]:
    for cell in cells:
        for piece in pieces(cell) if "((" in cell else ():
            if isinstance(piece, Roll):
                yield split_own_words(piece.text)[0]
