"""Measures a workbook before it is read.

A file of a few kilobytes can unpack to gigabytes, repeat one long text a million times, or have
a cell so far from the others that the rectangle around them fills all memory.
"""

import io
import re
import zlib
from collections import Counter
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport
from wardenpress.exchange.importing.spreadsheet.worksheet import TOO_MANY_CELLS

_PLACE = re.compile(r"([A-Z]{1,7})([0-9]{1,10})")
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?")
_ROWS, _CELLS = ("row", "table-row"), ("c", "table-cell", "covered-table-cell")
_DAMAGE = (
    BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
)
_BLOCK = 2**16


class WorkbookScan(NamedTuple):
    """Facts about cells that calamine, the workbook reader, does not report."""

    errors: list[int]
    """The rows with an error cell, which reads as empty."""
    percentages: set[tuple[int, int, float]]
    """The row, column and value of each cell that is shown as a percentage."""


def scan_workbook(data: bytes) -> WorkbookScan:
    """Scans a workbook's XML, and raises `CannotImport` if it is damaged or too large."""
    measure = _Scanner()
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
                most = limits.UNPACKED_BYTES // 10**6
                raise CannotImport.too_large(f"a workbook may unpack to {most} MB at most")
            if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
                raise BadZipFile("it has no sheets")
            for member in sorted(members, key=lambda each: each.filename != "xl/styles.xml"):
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise BadZipFile("it is packed in an unusual way")
                # Reading stops at the stated size, and fails the checksum if that was a lie.
                with archive.open(member) as stream:
                    content = b"".join(iter(lambda: stream.read(_BLOCK), b""))
                if content and member.filename.lower().endswith(".xml"):
                    measure.read(content)
    except _DAMAGE as error:
        raise CannotImport.damaged(error) from error
    measure.check_text(sum(measure.uses[i] * size for i, size in enumerate(measure.shared)))
    return WorkbookScan(sorted(measure.errors), measure.percentages)


class _Scanner:
    """Counts cells and text in xlsx and ods alike: their XML differs mainly in its names."""

    def __init__(self) -> None:
        self.shared: list[int] = []
        self.errors: set[int] = set()
        self.uses: Counter[int] = Counter()
        self.percentages: set[tuple[int, int, float]] = set()
        self._percent_formats = {"9", "10"}
        self._styles: list[bool] = []
        self._seen = self._cells = self._characters = 0
        self._row = self._column = self._height = self._width = 0
        self._down = self._across = 1
        self._inside = ""

    def read(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        self._inside = ""
        parser.Parse(xml, True)

    def check_text(self, more: int) -> None:
        self._characters += more
        if self._characters > limits.FILE_BYTES:
            raise CannotImport.too_large(
                f"a workbook may hold {limits.FILE_BYTES:,} characters at most"
            )

    def _start(self, name: str, given: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        if name in _CELLS:
            self._seen += 1
            if self._seen > limits.SHEET_CELLS:
                raise CannotImport.too_large(TOO_MANY_CELLS)
            self._across = abs(int(given.get("table:number-columns-repeated", 1)))
            self._column += self._across
            self._inside = "shared" if given.get("t") == "s" else "cell"
            if place := _PLACE.fullmatch(given.get("r", "").upper()):
                digits = enumerate(reversed(place[1]))
                self._column = sum((ord(letter) - 64) * 26**power for power, letter in digits)
                self._row = int(place[2])
            if given.get("t") == "e" or given.get("calcext:value-type") == "error":
                self.errors.add(self._row)
            if "office:value-type" in given or "table:formula" in given:
                self._fill(len(given.get("office:string-value", "")))
            self._note_format(given)
        elif name in _ROWS:
            self._down = abs(int(given.get("table:number-rows-repeated", 1)))
            self._row, self._column = int(given.get("r", self._row + self._down)), 0
        elif name in ("sheetData", "table"):
            self._cells += self._height * self._width
            self._row = self._height = self._width = 0
        elif name == "si":
            self._inside = name
            self.shared.append(0)
        elif name in ("v", "is", "s") and self._inside:
            self._fill(abs(int(given.get("text:c", 0))))
        elif name == "numFmt" and "%" in re.sub(r'"[^"]*"|\\.', "", given.get("formatCode", "")):
            self._percent_formats.add(given["numFmtId"])
        elif name == "cellXfs":
            self._styles.clear()
        elif name == "xf":
            self._styles.append(given.get("numFmtId") in self._percent_formats)

    def _note_format(self, cell: dict[str, str]) -> None:
        style = int(cell.get("s", 0))
        if cell.get("office:value-type") == "percentage":
            self._note_percentage(cell["office:value"])
        elif cell.get("t", "n") == "n" and any(self._styles[style : style + 1]):
            self._inside = "percentage"

    def _note_percentage(self, value: str) -> None:
        self.percentages.update(
            (self._row - up, self._column - back, float(value))
            for up in range(self._down)
            for back in range(self._across)
        )

    def _text(self, text: str) -> None:
        if self._inside == "si":
            self.shared[-1] += len(text)
        elif self._inside == "shared" and text.strip().isdecimal():
            self.uses[int(text)] += 1
        elif self._inside == "percentage" and _NUMBER.fullmatch(text):
            self._note_percentage(text)
        elif self._inside and not text.isspace():
            self.check_text(len(text) * self._down * self._across)

    def _fill(self, characters: int) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._cells + self._height * self._width > limits.SHEET_CELLS:
            hint = f"Look for a stray cell, in row {self._row:,} and column {self._column:,}."
            raise CannotImport(Code.TOO_LARGE, TOO_MANY_CELLS, hint, self._row)
        self.check_text(characters * self._down * self._across)
