"""Other tools' files, as the YAML files that would hold their tables. Nothing is written here."""

import posixpath
import re
from pathlib import PurePath
from typing import Any, NamedTuple

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.importing import from_json
from wardenpress.exchange.importing.datasworn.package import FoundOracle, find_oracles, is_datasworn
from wardenpress.exchange.importing.datasworn.tables import OracleReader
from wardenpress.exchange.importing.dice_roller import block_address, rewrite_calls
from wardenpress.exchange.importing.foundry.packs import (
    documents,
    is_folder,
    result_keys,
    with_results,
)
from wardenpress.exchange.importing.foundry.tables import (
    FoundryReader,
    Json,
    aliases,
    is_roll_table,
    title_of,
)
from wardenpress.exchange.importing.from_markdown import read_markdown
from wardenpress.exchange.importing.kinds import is_workbook, kind_of_text
from wardenpress.exchange.importing.left_out import report_foreign_markup, report_left_out
from wardenpress.exchange.importing.options import ImportOptions
from wardenpress.exchange.importing.pasted.text import read_pasted
from wardenpress.exchange.importing.problems import (
    CannotImport,
    FileWarnings,
    require_importable_size,
)
from wardenpress.exchange.importing.roll_again import with_again
from wardenpress.exchange.importing.spreadsheet.entries import has_names
from wardenpress.exchange.importing.spreadsheet.separated import read_separated
from wardenpress.exchange.importing.spreadsheet.tables import worksheet_tables
from wardenpress.exchange.importing.spreadsheet.workbook import read_workbook
from wardenpress.exchange.importing.spreadsheet.worksheet import Worksheet, trimmed
from wardenpress.exchange.importing.to_yaml import to_yaml
from wardenpress.exchange.names import slug
from wardenpress.exchange.table_data import TableData
from wardenpress.markup.anchors import UniqueNames
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.wording import title_from_name
from wardenpress.read.text import decode

STANDARD_INPUT = "<stdin>"
_NO_TABLE = "there is no table to import here"
_FENCED = re.compile(r"```\w*+(\n[^`]*+)```\s*+")
"""Text that was copied from a chat or a forum, with the marks round it."""


class Imported(NamedTuple):
    id: str
    text: str
    data: TableData


class Importer:
    """Give it every file with `read`, then `finish`: tables may roll those of other files."""

    def __init__(self, options: ImportOptions) -> None:
        self.options = options
        self.problems: list[Problem] = []
        self.remarks: list[str] = []
        """What is worth telling, and is in no doubt."""
        self.encodings: dict[str, str] = {}
        self._names = UniqueNames(2, str.casefold)
        self._tables: list[tuple[str, TableData]] = []
        self._foundry: list[tuple[str, str, Json]] = []
        self._results: dict[str, Json] = {}
        """Foundry results that are stored apart from their tables."""
        self._pack_files: list[str] = []
        """Files of a Foundry pack that need no table of their own, such as results and folders."""
        self._oracles: list[tuple[str, FoundOracle]] = []
        self._as_written: set[str] = set()
        """The names of tables whose source says exactly what each row rolls."""

    def read(self, file: str, data: bytes) -> None:
        warnings = FileWarnings(file)
        known = len(self._names.taken)
        try:
            self._read(file, data, warnings)
            if known == len(self._names.taken) and file not in self._pack_files:
                raise CannotImport(Code.NOT_IMPORTED, _NO_TABLE)
        except (CannotImport, ProblemError) as error:
            warnings.problems.append(error.problem._replace(file=file))
        self.problems += warnings.problems

    def finish(self) -> list[Imported]:
        self._read_foundry_tables()
        self._read_oracles()
        self._rewrite_dice_roller_calls()
        imported = []
        for file, data in self._tables:
            if self.options.roll and not data.is_generator:
                data.keys["roll"] = self.options.roll
            if data.name not in self._as_written and with_again(data):
                self.remarks.append(f"In {data.name}, rows that say to roll again now do so.")
            if data.name not in self._as_written and has_names(data):
                self.remarks.append(f"To make {data.name} a bestiary or the like, add --entries.")
            report_foreign_markup(data, FileWarnings(file, self.problems))
            imported.append(Imported(data.name, to_yaml(data), data))
            if excess := _excess(imported[-1]):
                self.problems.append(CannotImport.too_large(excess).problem._replace(file=file))
        return imported

    def _read_foundry_tables(self) -> None:
        ids = {
            alias: self._id(name)
            for _, name, table in self._foundry[::-1]
            for alias in aliases(table)
        }
        for file, name, table in self._foundry:
            warnings = FileWarnings(file, self.problems)
            try:
                whole = with_results(table, self._results)
                self._tables.append((file, FoundryReader(whole, ids, warnings).read(name)))
            except CannotImport as error:
                self.problems.append(error.problem._replace(file=file))
        if self._pack_files and not self._foundry:
            hint = "If it holds a Foundry table's results, import the table's own file with it."
            self.problems.append(
                Problem(Code.NOT_IMPORTED, _NO_TABLE, self._pack_files[0], 1, hint)
            )

    def _read_oracles(self) -> None:
        known = {
            f.oracle.id: f._replace(name=self._id(f.name)) for _, f in self._oracles if f.oracle.id
        }
        for file, (name, oracle) in self._oracles:
            warnings = FileWarnings(file, self.problems)
            self._tables.append((file, OracleReader(oracle, known, warnings).read(name)))

    def _rewrite_dice_roller_calls(self) -> None:
        tables = [(f, data) for f, data in self._tables[::-1] if data.name not in self._as_written]
        blocks = {block_address(PurePath(f).stem, data.block): data for f, data in tables}
        for file, data in tables[::-1]:
            warnings = FileWarnings(file, self.problems)
            rewrite_calls(data, PurePath(file).stem, blocks, warnings)

    def _id(self, name: str) -> str:
        """How other imported tables name it. Only a name without a folder is found beside them."""
        return posixpath.join(self.options.folder, name) if "/" in name else name

    def _read(self, file: str, data: bytes, warnings: FileWarnings) -> None:
        require_importable_size(data)
        stem = self.options.name or ("" if file == STANDARD_INPUT else PurePath(file).stem)
        if is_workbook(data):
            self._add_sheets(stem, read_workbook(data, warnings), warnings)
            return
        text, self.encodings[file] = decode(file, data, self.options.encoding)
        if "\0" in text:
            hint = "Import takes CSV, TSV, xlsx, ods, text, Markdown and JSON."
            raise CannotImport(Code.NOT_IMPORTED, "this is neither text nor a workbook", hint)
        if fenced := _FENCED.fullmatch(text):
            text = fenced[1]
        kind = self.options.kind or kind_of_text(PurePath(file).suffix, text)
        if kind != "json" and text.count("\n") > limits.IMPORT_LINES:
            raise CannotImport.too_large(f"a file may have {limits.IMPORT_LINES:,} lines at most")
        match kind:
            case "json":
                self._add_json(stem, from_json.json_values(text), warnings)
            case "yaml":
                self._add_json(stem, from_json.yaml_values(text), warnings)
            case "markdown":
                self._add_markdown(stem, text, warnings)
            case "text":
                self._add_sheets(stem, read_pasted(text, warnings), warnings)
            case _:
                lines = read_separated(text, warnings, "\t" if kind == "tsv" else "")
                self._add_sheets(stem, [Worksheet("", lines)], warnings)

    def _add_sheets(self, stem: str, sheets: list[Worksheet], warnings: FileWarnings) -> None:
        tables = self._sheet_tables(stem, sheets, warnings)
        self._add(warnings.file, stem, tables)
        report_left_out(
            (line for sheet in sheets for line in trimmed(sheet.lines)), tables, warnings
        )

    def _sheet_tables(
        self, stem: str, sheets: list[Worksheet], warnings: FileWarnings
    ) -> list[TableData]:
        return [d for each in sheets for d in worksheet_tables(each, stem, self.options, warnings)]

    def _add_markdown(self, stem: str, text: str, warnings: FileWarnings) -> None:
        tables, others, lines = read_markdown(text, stem, warnings)
        if not tables or self.options.as_entries:
            tables, others = [*tables, *self._sheet_tables(stem, others, warnings)], []
        self._add(warnings.file, stem, tables)
        for other in others:
            head = " | ".join(other.lines[0].cells)
            message = f"the table '{head[:60]}' is not read as a dice table, so it is left out"
            hint = "If it is one, name its die in the header."
            warnings.warn(Code.NOT_IMPORTED, message, other.lines[0].number, hint)
        named = {line.number for other in others for line in other.lines}
        if tables:
            report_left_out((line for line in lines if line.number not in named), tables, warnings)

    def _add(self, file: str, stem: str, tables: list[TableData]) -> None:
        """One table is named after its file, and several after their titles."""
        for data in tables:
            alone = stem if len(tables) == 1 else ""
            untitled = title_from_name(alone or data.name or stem or "pasted")
            title = str(data.keys.pop("title", untitled))
            data.keys = {"title": title, **data.keys}
            data.name = self._names.take(slug(alone or title))
            self._tables.append((file, data))

    def _add_json(self, stem: str, values: list[Any], warnings: FileWarnings) -> None:
        file = warnings.file
        for document in filter(from_json.is_our_own, values):
            for data in from_json.own_tables(document):
                data.name = self._names.take(data.name)
                self._tables.append((file, data))
                self._as_written.add(data.name)
            for credit in from_json.credits_in(document):
                self.remarks.append(f"Give their credit in wardenpress.yaml: {credit}")
        for package in filter(is_datasworn, values):
            for name, oracle in find_oracles(package, self.options.name or "", warnings):
                claimed = self._names.take(name)
                self._oracles.append((file, FoundOracle(claimed, oracle)))
                self._as_written.add(claimed)
        others = [each for each in values if not (from_json.is_our_own(each) or is_datasworn(each))]
        found = list(documents(others))
        tables = list(filter(is_roll_table, found))
        results = [each for each in found if not is_roll_table(each)]
        self._results |= {key: result for result in results for key in result_keys(result)}
        if results or any(map(is_folder, others)):
            self._pack_files.append(file)
        for table in tables:
            if not table["results"]:
                warnings.warn(Code.NOT_IMPORTED, f"'{title_of(table)}' has no results")
                continue
            # Foundry's own names for its files are not worth keeping.
            alone = len(tables) == 1 and (self.options.name or not re.match("(?i)fvtt-", stem))
            alone = alone and (self.options.name or not stem.endswith(str(table.get("_id"))))
            wanted = (alone and stem) or title_of(table) or stem
            self._foundry.append((file, self._names.take(slug(wanted)), table))


def _excess(imported: Imported) -> str:
    """The limit that a table is over, if any. A project could not read such a table."""
    rows = imported.data.rows
    if len(rows) > limits.ROWS:
        return f"a table may have {limits.ROWS:,} rows at most"
    if any(len(row.cells) > limits.COLUMNS for row in rows):
        return f"a table may have {limits.COLUMNS} columns at most"
    if len(imported.text.encode()) > limits.FILE_BYTES:
        return f"a table's file may be {limits.FILE_BYTES // 10**6} MB at most"
    return ""
