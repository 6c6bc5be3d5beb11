"""Other tools' files, as the YAML files that would hold their tables. Nothing is written here."""

import re
from collections.abc import Iterable
from pathlib import PurePath
from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.draft import Draft
from wardenpress.exchange.importing import from_json
from wardenpress.exchange.importing.foundry.tables import FoundryReader, Json, aliases, title_of
from wardenpress.exchange.importing.from_markdown import read_markdown
from wardenpress.exchange.importing.kinds import is_workbook, kind_of_text
from wardenpress.exchange.importing.pasted.text import read_pasted
from wardenpress.exchange.importing.refusal import Refusal, Remarks
from wardenpress.exchange.importing.spreadsheet.separated import read_separated
from wardenpress.exchange.importing.spreadsheet.tables import sheet_drafts
from wardenpress.exchange.importing.spreadsheet.workbook import read_workbook
from wardenpress.exchange.importing.spreadsheet.worksheet import Sheet
from wardenpress.exchange.importing.to_yaml import to_yaml
from wardenpress.exchange.names import Names, slug
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.read.table.file import title_from_name
from wardenpress.read.text import decode

STANDARD_INPUT = "<stdin>"


class Options(NamedTuple):
    kind: str | None = None
    encoding: str | None = None
    name: str | None = None
    roll: str = ""
    header: bool | None = None


class Imported(NamedTuple):
    id: str
    text: str
    draft: Draft


class Importer:
    """Give it every file with `read`, then `finish`: Foundry tables link across files."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.problems: list[Problem] = []
        self.encodings: dict[str, str] = {}
        self._names = Names()
        self._drafts: list[tuple[str, Draft]] = []
        self._foundry: list[tuple[str, str, Json]] = []

    def read(self, file: str, data: bytes) -> None:
        remarks = Remarks(file)
        known = len(self._drafts) + len(self._foundry)
        try:
            self._read(file, data, remarks)
            if known == len(self._drafts) + len(self._foundry):
                raise Refusal(Code.NOT_IMPORTED, "there is no table to import here")
        except (Refusal, ProblemError) as refusal:
            remarks.problems.append(refusal.problem._replace(file=file))
        self.problems += remarks.problems

    def finish(self) -> list[Imported]:
        ids = {alias: name for _, name, table in self._foundry[::-1] for alias in aliases(table)}
        for file, name, table in self._foundry:
            remarks = Remarks(file)
            self._drafts.append((file, FoundryReader(table, ids, remarks).draft(name)))
            self.problems += remarks.problems
        imported = []
        for file, draft in self._drafts:
            if self.options.roll:
                draft.keys["roll"] = self.options.roll
            imported.append(Imported(draft.name, to_yaml(draft), draft))
            if excess := _excess(imported[-1]):
                self.problems.append(Refusal.too_large(excess).problem._replace(file=file))
        return imported

    def _read(self, file: str, data: bytes, remarks: Remarks) -> None:
        if len(data) > limits.FILE_BYTES:
            raise Refusal.too_large(f"a file may be {limits.FILE_BYTES // 10**6} MB at most")
        stem = self.options.name or ("" if file == STANDARD_INPUT else PurePath(file).stem)
        if is_workbook(data):
            self._add_sheets(stem, read_workbook(data, remarks), remarks)
            return
        text, self.encodings[file] = decode(file, data, self.options.encoding)
        if "\0" in text:
            hint = "Import takes CSV, TSV, xlsx, ods, text, Markdown and JSON."
            raise Refusal(Code.NOT_IMPORTED, "this is neither text nor a workbook", hint)
        kind = self.options.kind or kind_of_text(PurePath(file).suffix, text)
        if kind != "json" and text.count("\n") > limits.IMPORT_LINES:
            raise Refusal.too_large(f"a file may have {limits.IMPORT_LINES:,} lines at most")
        match kind:
            case "json":
                self._add_json(stem, text, remarks)
            case "markdown":
                self._add_markdown(stem, text, remarks)
            case "text":
                self._add_sheets(stem, read_pasted(text, remarks), remarks)
            case _:
                lines = read_separated(text, remarks, "\t" if kind == "tsv" else "")
                self._add_sheets(stem, [Sheet("", lines)], remarks)

    def _add_sheets(self, stem: str, sheets: Iterable[Sheet], remarks: Remarks) -> None:
        roll, header = self.options.roll, self.options.header
        drafts = [d for sheet in sheets for d in sheet_drafts(sheet, stem, roll, header, remarks)]
        self._add(remarks.file, stem, drafts)

    def _add_markdown(self, stem: str, text: str, remarks: Remarks) -> None:
        drafts, others = read_markdown(text, stem, remarks)
        if not drafts:
            self._add_sheets(stem, others, remarks)
            return
        self._add(remarks.file, stem, drafts)
        for other in others:
            message = "this is not read as a dice table, so it is left out"
            hint = "If it is one, name its die in the header."
            remarks.warn(Code.NOT_IMPORTED, message, other.lines[0].number, hint)

    def _add(self, file: str, stem: str, drafts: list[Draft]) -> None:
        """One table is named after its file, and several after their titles."""
        for draft in drafts:
            alone = stem if len(drafts) == 1 else ""
            untitled = title_from_name(alone or draft.name or stem or "pasted")
            title = str(draft.keys.pop("title", untitled))
            draft.keys = {"title": title, **draft.keys}
            draft.name = self._names.claim(slug(alone or title))
            self._drafts.append((file, draft))

    def _add_json(self, stem: str, text: str, remarks: Remarks) -> None:
        file, values = remarks.file, from_json.json_values(text)
        for document in filter(from_json.is_our_own, values):
            for draft in from_json.own_drafts(document):
                draft.name = self._names.claim(draft.name)
                self._drafts.append((file, draft))
        tables = list(from_json.roll_tables([v for v in values if not from_json.is_our_own(v)]))
        for table in tables:
            if not table["results"]:
                remarks.warn(Code.NOT_IMPORTED, f"'{title_of(table)}' has no results")
                continue
            # Foundry's own names for its files are not worth keeping.
            alone = len(tables) == 1 and (self.options.name or not re.match("(?i)fvtt-", stem))
            wanted = (alone and stem) or title_of(table) or stem
            self._foundry.append((file, self._names.claim(slug(wanted)), table))


def _excess(imported: Imported) -> str:
    """A table is refused here if a project could not read it."""
    rows = imported.draft.rows
    if len(rows) > limits.ROWS:
        return f"a table may have {limits.ROWS:,} rows at most"
    if any(len(row.cells) > limits.COLUMNS for row in rows):
        return f"a table may have {limits.COLUMNS} columns at most"
    if len(imported.text.encode()) > limits.FILE_BYTES:
        return f"a table's file may be {limits.FILE_BYTES // 10**6} MB at most"
    return ""
