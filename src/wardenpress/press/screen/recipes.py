"""Adds to a screen the tables that its generators roll."""

from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.model.print.screen import Block, Screen
from wardenpress.model.print.screen_blocks import open_block
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table
from wardenpress.press.rolled_tables import tables_for_recipe


def with_rolled_tables(screen: Screen, library: Library) -> Screen:
    """Each table that the screen lacks follows the first block that needs it."""
    held = {block: _tables_in(block, screen, library) for block in screen.blocks}
    shown = {table.id for tables in held.values() for table in tables}
    panels = []
    for panel in screen.panels:
        blocks = []
        for block in panel.blocks:
            blocks.append(block)
            for needed in (t for each in held[block] for t in tables_for_recipe(each, library)):
                if needed.id not in shown:
                    shown.add(needed.id)
                    blocks.append(Block(f"/{needed.id}", block.line))
        panels.append(panel._replace(blocks=tuple(blocks)))
    return replace(screen, panels=tuple(panels))


def no_room(screen: Screen, whole: Screen, paper: str) -> Problem:
    added = [block for block in whole.blocks if block not in screen.blocks]
    names = ", ".join(f"'{block.text[1:]}'" for block in added)
    message = f"on {paper} paper, the screen has no room for what its generators roll: {names}"
    hint = "Add a panel and list those tables on it, or keep the booklet at hand."
    return Problem(Code.LEFT_OUT, message, screen.file, added[0].line, hint, "warning")


def _tables_in(block: Block, screen: Screen, library: Library) -> list[Table]:
    found = open_block(block, screen.id, library)
    if isinstance(found, Table):
        return [found]
    return [library.table(each.id) for each in found.tables(library.catalog)]
