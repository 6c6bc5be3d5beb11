"""Says what was most likely meant by a name that a roll or an embed could not find."""

import re
from collections.abc import Collection, Iterable

from wardenpress.check.rewording import as_options, reworded
from wardenpress.codes import Code
from wardenpress.dice import DICE_HINT
from wardenpress.model.problem import did_you_mean
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.rolls.nodes import Unreadable
from wardenpress.model.rolls.row_index import row_names
from wardenpress.model.table import Table, find_name


def table_hint(name: str, folder: str, catalog: Catalog) -> str:
    """Suggests the nearest id, spelt as it would be from `folder`."""
    near = [table.id.removeprefix(f"{folder}/") for table in catalog.tables_in(folder)]
    if hint := did_you_mean(name, near):
        return hint
    ids = [table.id for table in catalog.tables()]
    same_name = [each for each in ids if each.endswith(f"/{name}")]
    if same_name:
        return f"Did you mean {same_name[0]}?"
    for table in catalog.tables():
        if table.title.casefold() == name.casefold():
            return f"That is a title. Did you mean its id, {table.id}?"
    otherwise = as_options(name) or "A table's id is its path in tables/, without .yaml."
    return did_you_mean(name, ids, otherwise)


def explain_unreadable(
    node: Unreadable,
    folder: str,
    catalog: Catalog,
    remembered: Iterable[str] = (),
    in_row: tuple[str, ...] = (),
    suggest: bool = True,
) -> tuple[Code, str, str]:
    """Returns a code, a message and a hint for a roll that could not be read.

    `in_row` holds every name that the row remembers, even after this roll.
    """
    is_misworded = node.unknown_name or node.code == Code.BAD_DICE
    if suggest and is_misworded and (hint := reworded(node.text, folder, catalog, remembered)):
        return node.code, node.message, hint
    if not node.unknown_name:
        return node.code, node.message, node.hint or DICE_HINT * (node.code == Code.BAD_DICE)
    name, column, variant = re.findall(r"^([^.:]*)\.?([^:]*):?(.*)", node.unknown_name)[0]
    table = catalog.table(name, folder) if node.code == Code.UNKNOWN_TABLE else None
    if not table and find_name(name, in_row) is not None:
        return _used_too_early(name)
    if not table:
        hint = did_you_mean(name, remembered, node.hint)
        if suggest and not hint:
            hint = table_hint(node.unknown_name, folder, catalog)
        return node.code, node.message, hint
    if catalog.target(f"{name}.{column}", folder):
        kind, typed, known = "variant", variant, table.variants
    else:
        kind, typed, known = "column", column, table.columns
    hint = did_you_mean(typed, known, f"It has {', '.join(known) or 'none'}.")
    return Code.UNKNOWN_TABLE, f"'{table.id}' has no {kind} '{typed}'", hint


def explain_row_name(
    text: str,
    table: Table,
    folder: str,
    catalog: Catalog,
    remembered: Collection[str],
    in_row: tuple[str, ...],
) -> tuple[Code, str, str]:
    """Explains what follows `at`, when it is neither remembered nor the name of a row."""
    first = re.split(r"[\s.+*/]", text.lstrip("("))[0]
    if find_name(first, in_row) is not None and first.casefold() not in remembered:
        return _used_too_early(first)
    rows = row_names(table)
    hint = did_you_mean(text, [*remembered, *rows]) or did_you_mean(first, remembered)
    if catalog.target(text, folder):
        hint = f"To use that table's result, roll it first: (({text} as NAME))"
    examples = ", ".join(name[:40] for name in rows[:4])
    message = f"'{table.id}' has no row '{text}', and nothing is remembered under that name"
    return Code.UNKNOWN_NAME, message, hint or f"Its first rows are {examples}."


def _used_too_early(name: str) -> tuple[Code, str, str]:
    hint = "Rolls are made from left to right, and fields from the top. Move it further on."
    return Code.UNKNOWN_NAME, f"'{name}' is used before it is remembered", hint
