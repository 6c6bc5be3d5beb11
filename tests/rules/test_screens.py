"""A Warden can play each rule set from its screen and one insert, with no other page."""

import pytest

from wardenpress.model.print.inserts import has_choice, inserts_of, narrowed
from wardenpress.model.print.screen import Screen
from wardenpress.model.print.screen_blocks import Excerpt, open_block, tables_in
from wardenpress.model.rolls.nodes import TableRoll
from wardenpress.model.rolls.rows import resolve_row, sole_node, tables_named
from wardenpress.pipeline.project import open_project

EVENTS = {"bdp": "bdp/events", "cairn": "cairn/events", "hex": "hex/hazard"}
GAMES = pytest.mark.parametrize("game", EVENTS)


@pytest.fixture(scope="module")
def library(shipped):
    return open_project(shipped.root).library


def reached(start, option, library):
    found, waiting = {}, [start]
    while waiting:
        if (name := waiting.pop()) not in found:
            table = library.table(name)
            found[name] = narrowed(table, option) if has_choice(table, "terrain") else table
            waiting += tables_named(found[name], library.catalog)
    return found.values()


@GAMES
def test_every_table_that_an_event_reaches_is_on_the_screen_or_that_insert(library, game):
    screen = library.play_aid(Screen, f"{game}/wilderness")
    wardens = [block for panel in screen.panels if not panel.players for block in panel.blocks]
    for insert in inserts_of(screen, library).panels:
        blocks = [*wardens, *insert.blocks]
        shown = {table.id for block in blocks for table in tables_in(block, screen.id, library)}
        # A section stands in for the table of its name.
        opened = (open_block(block, screen.id, library) for block in blocks)
        sections = {each.title for each in opened if isinstance(each, Excerpt)}
        needed = reached(EVENTS[game], insert.title, library)
        assert len(needed) > 5
        assert [t.id for t in needed if t.id not in shown and t.title not in sections] == []
        assert "If it comes to a fight" in sections


@GAMES
def test_no_printed_table_is_only_cross_references(library, game):
    screen = library.play_aid(Screen, f"{game}/wilderness")
    for block in (*screen.blocks, *inserts_of(screen, library).blocks):
        for summary in tables_in(block, screen.id, library):
            table = library.table(summary.id)
            cells = (
                c for row in table.row_indexes for c in resolve_row(table, row, library.catalog)
            )
            assert not all(isinstance(sole_node(cell), TableRoll) for cell in cells), table.id


@pytest.mark.parametrize("game", ["bdp", "cairn"])
def test_a_sign_leads_with_its_clue(library, game):
    (sign,) = (row for row in library.table(EVENTS[game]).rows if row.cells[0] == "Sign")
    assert sign.cells[1].startswith("((signs))")
