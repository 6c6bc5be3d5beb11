"""Every block of a screen is a table, a page, or a section under a heading."""

import posixpath
import re
from collections.abc import Iterator

from wardenpress import limits
from wardenpress.check.unknown_names import table_hint
from wardenpress.codes import Code
from wardenpress.model.print.inserts import options_of
from wardenpress.model.print.screen import Block, Inserts, Screen
from wardenpress.model.print.screen_blocks import find_block, tables_in
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination


def check_screen(screen: Screen, library: Library) -> Iterator[Problem]:
    is_sound = True
    for block in (*screen.blocks, *screen.insert_blocks):
        if fault := block_fault(block, screen.id, library):
            code, message, hint = fault
            is_sound = False
            yield Problem(code, message, screen.file, block.line, hint)
    if is_sound and screen.inserts:
        yield from _check_choice(screen, screen.inserts, library)


def _check_choice(screen: Screen, inserts: Inserts, library: Library) -> Iterator[Problem]:
    count, choice, most = len(options_of(screen, library)), inserts.choice, limits.SCREEN_PANELS
    if count > most:
        message = f"'{choice}' has {count} options, and there may be {most} inserts at most"
        yield Problem(Code.TOO_LARGE, message, screen.file, inserts.line, "Put them in a booklet.")
    elif not count:
        tables = (t for block in screen.insert_blocks for t in tables_in(block, screen.id, library))
        advice = f"Add choice: {choice} to each table that has a column or a row for every option."
        hint = did_you_mean(choice, [table.choice for table in tables if table.choice], advice)
        message = f"none of the inserts' tables has the choice '{choice}'"
        yield Problem(Code.UNKNOWN_NAME, message, screen.file, inserts.line, hint)


def block_fault(block: Block, screen_id: str, library: Library) -> tuple[Code, str, str] | None:
    catalog, folder = library.catalog, posixpath.dirname(screen_id)
    found = find_block(block, screen_id, catalog)
    if isinstance(found, Destination) and found.anchor:
        anchors = [heading.anchor for heading in library.page(found.key).headings]
        if found.anchor not in anchors:
            hint = did_you_mean(
                found.anchor, anchors, f"It has {', '.join(anchors[:12]) or 'none'}."
            )
            return Code.BROKEN_LINK, f"{found.key} has no heading '{found.anchor}'", hint
    if found:
        return None
    if not re.search(r"#|\.(md|markdown)$", block.text, re.IGNORECASE):
        hint = table_hint(block.text, folder, catalog)
        return Code.UNKNOWN_TABLE, f"no table is named '{block.text}'", hint
    path = block.text.partition("#")[0]
    near = catalog.nearest_file(posixpath.join(folder, path)).removeprefix(f"{folder}/")
    hint = f"Did you mean {near}?" if near else "Write a section as page.md#heading."
    return Code.BROKEN_LINK, f"there is no page '{path}'", hint
