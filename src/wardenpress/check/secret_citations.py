"""Finds the citations that do not lead to the same thing in both editions."""

import posixpath
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from wardenpress.check.embeds import check_embed
from wardenpress.check.links import check_link
from wardenpress.model.maps.contents import embedded_map
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.summary import Citation, TableSummary
from wardenpress.model.rolls.nodes import Node, RowAt, RowName, TableMention, TableRoll, walk
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.scope import Scope


class Cited(NamedTuple):
    """A file, or a table or a column in it. A folder has no file."""

    name: str
    file: str
    line: int = 0
    column: str = ""


class SecretCitations:
    def __init__(self, whole: Catalog) -> None:
        self._in_whole = cache(lambda *citation: _cited(whole, *citation))

    def in_whole(self, citation: Citation) -> tuple[Cited, ...]:
        return self._in_whole(citation.kind, citation.text, citation.origin)

    def lost(self, citation: Citation, players: Catalog, changed: Collection[str]) -> Cited | None:
        """What it cites that the players lack. `changed` has the files that differ for them."""
        cited = self.in_whole(citation)
        if not any(each.file in changed or not each.file for each in cited):
            return None
        # A table in a page is named by its place, so its id may differ between the editions.
        found = {
            each[1:] for each in _cited(players, citation.kind, citation.text, citation.origin)
        }
        lost = next((each for each in cited if each[1:] not in found), None)
        check = {"link": check_link, "embed": check_embed}.get(citation.kind)
        is_broken = check and check(citation, "", players, suggest=False)
        return lost or (cited[0] if is_broken else None)


def _cited(catalog: Catalog, kind: str, text: str, origin: str) -> tuple[Cited, ...]:
    folder = posixpath.dirname(origin)
    if kind == "roll":
        nodes = list(walk(resolve_roll(text, Scope(catalog, folder))))
        targets = (n.target for n in nodes if isinstance(n, TableRoll | RowAt | TableMention))
        tables = ((catalog.table(each.id), each.column) for each in targets)
        named = (each for node in nodes for each in _entry_read(catalog, node))
        return (*(_table(table, column) for table, column in tables if table), *named)
    if kind == "embed":
        if table := catalog.table(text, folder):
            return (_table(table),)
        if region := embedded_map(text, folder, catalog):
            return (Cited(region.aid.id, region.aid.file),)
        text = f"[[{text.partition('|')[0]}]]"
    found = catalog.link(text, origin)
    if not found or found.kind == "external":
        return ()
    if found.kind == "entry" and found.entry and (table := catalog.table(found.key)):
        return (_table(table, found.entry.name),)
    if found.kind in ("page", "asset"):
        return (Cited(found.key, f"content/{found.key}"),)
    files = (aid.file for aid in catalog.play_aids(found.kind) if aid.id == found.key)
    return (Cited(found.key, next(files, "")),)


def _entry_read(catalog: Catalog, node: Node) -> list[Cited]:
    """The entry that ((bestiary at Ghoul)) names, which is cited as if it were a column."""
    if not (isinstance(node, RowAt) and isinstance(node.key, RowName)):
        return []
    table, wanted = catalog.table(node.target.id), node.key.text.casefold()
    return [_table(table, n) for n, _ in table.entries if n.casefold() == wanted] if table else []


def _table(table: TableSummary, column: str = "") -> Cited:
    return Cited(f"{table.id}.{column}" if column else table.id, table.file, table.line, column)
