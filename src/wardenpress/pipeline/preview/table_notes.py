"""The note that the preview shows beside each table of a page, saying how it was read."""

import re
from collections.abc import Iterable
from html import escape, unescape

from wardenpress.model.project.summary import TableSummary

_ROLLER = re.compile(rb'<\w+ [^<>]*\bdata-roller="([^"]*)"')
_STYLE = (
    "margin: 0 0 .4rem; padding: .3rem .6rem; border: 1px dashed; border-radius: 4px; "
    "font: 12px/1.4 ui-monospace, Consolas, monospace; overflow-wrap: anywhere; opacity: .8"
)


class TableNotes:
    def __init__(self, tables: Iterable[TableSummary] = ()) -> None:
        self._tables = {table.id: table for table in tables if table.why}

    def added_to(self, html: bytes) -> bytes:
        return _ROLLER.sub(lambda roller: self._note(roller[1]).encode() + roller[0], html)

    def _note(self, table_id: bytes) -> str:
        table = self._tables.get(unescape(table_id.decode(errors="replace")))
        if not table:
            return ""
        read = f"<b>{escape(table.id)}</b>: {escape(table.reading)}. {escape(table.why)}"
        return f'<p role="note" lang="en" dir="ltr" style="{_STYLE}">Preview only. {read}</p>'
