"""Traces something seen in a PDF back to the file and line where it was written."""

from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

from wardenpress.model.page import Page
from wardenpress.model.settings import RuleSet
from wardenpress.model.table import Table


class FileLine(NamedTuple):
    file: str
    line: int


class Origins:
    """The tables and pages that went into one PDF."""

    def __init__(self, file: str, rule_set: RuleSet) -> None:
        self.tables: dict[str, Table] = {}
        self.pages: dict[str, Page] = {}
        self._file = file
        self._rule_set = rule_set

    def find(self, text: str) -> FileLine:
        """Where the text first occurs, or else the file that the PDF is made from."""
        for written, file, line in self._passages():
            # A character may have been written as an entity, such as &harr;
            written = unescape(written)
            if (at := written.find(text)) >= 0:
                return FileLine(file, line + written.count("\n", 0, at))
        return FileLine(self._file, 1)

    def _passages(self) -> Iterator[tuple[str, str, int]]:
        for table in self.tables.values():
            for row in table.rows:
                yield _one_line(row.label, *row.cells), table.file, row.line
            legend = (text for pair in table.legend for text in pair)
            heads = (table.title, table.label, *table.columns, *(v.title for v in table.variants))
            yield _one_line(*heads, table.when, table.note, *legend), table.file, table.line
        for page in self.pages.values():
            line = 1
            for token in page.tokens:
                line = token.map[0] + 1 if token.map else line
                yield token.content, page.file, line
                if token.type == "pipe_table":
                    pipes = token.meta["table"]
                    for cells, number in zip(pipes.rows, pipes.lines, strict=True):
                        yield _one_line(*cells), page.file, number
            yield page.title, page.file, 1
        about = self._rule_set
        yield _one_line(about.title, about.description, about.credit), "wardenpress.yaml", 1


def _one_line(*texts: str) -> str:
    return " ".join(texts).replace("\n", " ")
