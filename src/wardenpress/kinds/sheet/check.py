"""A sheet names real tables and sections, and its labels agree with its generator's fields."""

from collections.abc import Iterator

from wardenpress.check.unknown_names import table_hint
from wardenpress.codes import Code
from wardenpress.kinds.screen.check import block_fault
from wardenpress.model.mention import Mention
from wardenpress.model.nearest import nearest
from wardenpress.model.print.screen import Block
from wardenpress.model.print.sheet import TAKE_TEXT, Sheet, label_key
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library

_LIKENESS = 0.7
_SHORTEST_ABBREVIATION = 3


def check_sheet(sheet: Sheet, library: Library) -> Iterator[Problem]:
    for part in (each for each in sheet.parts if each.kind in ("table", "section")):
        if fault := block_fault(Block(part.source, part.line), sheet.id, library):
            code, message, hint = fault
            yield Problem(code, message, sheet.file, part.line, hint)
    if sheet.fill:
        yield from _check_fill(sheet, sheet.fill, library.catalog)


def _check_fill(sheet: Sheet, fill: Mention, catalog: Catalog) -> Iterator[Problem]:
    table = catalog.table(fill.name, sheet.folder)
    if not table:
        hint = table_hint(fill.name, sheet.folder, catalog)
        message = f"no generator is named '{fill.name}'"
        yield Problem(Code.UNKNOWN_TABLE, message, sheet.file, fill.line, hint)
        return
    if table.roll != "generator" or not table.columns:
        message = f"'{table.id}' is not a generator with fields, so it cannot fill a sheet"
        hint = f"Make one that rolls it: fields: {{Name: (({fill.name}))}}"
        yield Problem(Code.BAD_VALUE, message, sheet.file, fill.line, hint)
        return
    fields = {label_key(name): name for name in table.columns}
    parts = [part for part in sheet.parts if part.kind in TAKE_TEXT and part.label]
    labels = {label_key(part.label) for part in parts}
    unused = [name for key, name in fields.items() if key not in labels]
    for part in (each for each in parts if label_key(each.label) not in fields):
        if near := nearest(part.label, unused, _LIKENESS) or _abbreviated(part.label, unused):
            message = f"'{part.label}' is left blank, because '{table.id}' calls its field '{near}'"
            hint = f"Did you mean {near}? A part is filled by the field with the same label."
            yield Problem(Code.UNKNOWN_NAME, message, sheet.file, part.line, hint, "warning")
    if sheet.rows and len(unused) == len(fields):
        message = f"no part has the label of a field of '{table.id}', so nothing is filled in"
        hint = f"Its fields are {', '.join(unused)}."
        yield Problem(Code.UNKNOWN_NAME, message, sheet.file, fill.line, hint, "warning")


def _abbreviated(label: str, fields: list[str]) -> str:
    """A field of which the label is the start, or the reverse, as with STR and Strength."""
    for field in fields:
        short, long = sorted((label_key(label), label_key(field)), key=len)
        if len(short) >= _SHORTEST_ABBREVIATION and " " not in long and long.startswith(short):
            return field
    return ""
