"""A project's tables as another tool's files."""

from collections.abc import Mapping
from typing import NamedTuple

from wardenpress.exchange.exporting import to_foundry, to_json, to_obsidian, to_roll20
from wardenpress.exchange.exporting.flat import Losses
from wardenpress.exchange.exporting.flatten import Flattener
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table

_SIGNATURES = (b'"wardenpress"', b"---\nwardenpress: ", b"by wardenpress.", b"!import-table --")


class Export(NamedTuple):
    files: dict[str, str]
    tables: int
    problems: list[Problem]
    advice: str


def export_tables(
    tables: list[Table], library: Library, words: Mapping[str, str], tool: str, version: int
) -> Export:
    """`version` is Foundry's."""
    if tool == "json":
        return Export(to_json.to_json(tables, library.catalog.settings), len(tables), [], "")
    losses = Losses()
    flats = Flattener(library, words, losses).flatten(tables)
    if tool == "foundry":
        files = to_foundry.to_foundry(flats, losses, version)
        advice = f"In Foundry, paste {to_foundry.MACRO} into a Script macro and run it."
    elif tool == "roll20":
        files = to_roll20.to_roll20(flats, losses)
        advice = (
            f"In Roll20, add the TableExport script and paste {to_roll20.FILE} into chat. "
            "Rolls within a result need the RecursiveTable script."
        )
    else:
        files = to_obsidian.to_obsidian(flats, losses, words["table.result"])
        advice = "Put the notes in your vault, and turn on the Dice Roller plug-in."
    return Export(files, len(flats), losses.problems(), advice)


def is_export(data: bytes) -> bool:
    """Whether a file came from an earlier export, and so may be replaced."""
    return any(signature in data for signature in _SIGNATURES)
