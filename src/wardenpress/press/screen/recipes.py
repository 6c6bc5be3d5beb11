"""Adds to a screen the tables that its generators roll."""

from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.model.print.inserts import has_choice
from wardenpress.model.print.screen import Block, Screen
from wardenpress.model.print.screen_blocks import tables_in
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.press.rolled_tables import tables_for_recipe


def with_rolled_tables(screen: Screen, library: Library, beside: Screen | None = None) -> Screen:
    """Each table that the screen lacks follows the first block that needs it.

    `beside` is a screen's inserts, or the screen of some inserts, whose tables are at hand too.
    """
    others = beside.blocks if beside else ()
    held = {block: tables_in(block, screen.id, library) for block in (*screen.blocks, *others)}
    shown = {table.id for tables in held.values() for table in tables}
    panels = []
    for panel in screen.panels:
        blocks = []
        if screen.choice:
            # Only one insert is in use at a time.
            shown = {table.id for block in (*panel.blocks, *others) for table in held[block]}
        for block in panel.blocks:
            blocks.append(block)
            tables = (library.table(each.id) for each in held[block])
            for needed in (t for each in tables for t in tables_for_recipe(each, library)):
                if needed.id not in shown:
                    shown.add(needed.id)
                    option = panel.title if has_choice(needed, screen.choice) else ""
                    blocks.append(Block(f"/{needed.id}", block.line, option))
        panels.append(panel._replace(blocks=tuple(blocks)))
    return replace(screen, panels=tuple(panels))


def no_room(screen: Screen, whole: Screen, paper: str) -> Problem:
    added = [block for block in whole.blocks if block not in screen.blocks]
    names = ", ".join(dict.fromkeys(f"'{block.text[1:]}'" for block in added))
    message = f"on {paper} paper, the screen has no room for what its generators roll: {names}"
    hint = "Add a panel and list those tables on it, or keep the booklet at hand."
    return Problem(Code.LEFT_OUT, message, screen.file, added[0].line, hint, "warning")
