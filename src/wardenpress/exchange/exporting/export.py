"""The tools that tables can be exported to. Each writer is imported only when it is used."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from wardenpress.exchange.exporting.flat import FlatTable, Losses
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table


class ExportRequest(NamedTuple):
    tables: list[Table]
    library: Library
    words: Mapping[str, str]
    """The interface strings."""
    foundry_version: int


class Export(NamedTuple):
    files: dict[str, str]
    tables: int
    problems: list[Problem]
    advice: str


def _foundry(request: ExportRequest) -> Export:
    from wardenpress.exchange.exporting.to_foundry import MACRO, to_foundry

    flats, losses = _flatten(request)
    files = to_foundry(flats, losses, request.foundry_version)
    advice = f"In Foundry, paste {MACRO} into a Script macro and run it."
    return Export(files, len(flats), losses.problems(), advice)


def _roll20(request: ExportRequest) -> Export:
    from wardenpress.exchange.exporting.to_roll20 import FILE, to_roll20

    flats, losses = _flatten(request)
    files = to_roll20(flats, losses)
    advice = (
        f"In Roll20, with a Pro account, add the TableExport script and paste {FILE} into chat. "
        "Rolls within a result need the RecursiveTable script."
    )
    return Export(files, len(flats), losses.problems(), advice)


def _obsidian(request: ExportRequest) -> Export:
    from wardenpress.exchange.exporting.to_obsidian import to_obsidian

    flats, losses = _flatten(request)
    files = to_obsidian(flats, losses, request.words["table.result"])
    advice = "Put the notes in your vault, and turn on the Dice Roller or Randomness plug-in."
    return Export(files, len(flats), losses.problems(), advice)


def _json(request: ExportRequest) -> Export:
    from wardenpress.exchange.exporting.to_json import to_json

    files = to_json(request.tables, request.library.catalog.settings)
    return Export(files, len(request.tables), [], "")


def _flatten(request: ExportRequest) -> tuple[list[FlatTable], Losses]:
    from wardenpress.exchange.exporting.flatten import Flattener

    losses = Losses()
    return Flattener(request.library, request.words, losses).flatten(request.tables), losses


EXPORTERS: dict[str, Callable[[ExportRequest], Export]] = {
    "foundry": _foundry,
    "roll20": _roll20,
    "obsidian": _obsidian,
    "json": _json,
}
"""By the name that `export --to` takes."""
