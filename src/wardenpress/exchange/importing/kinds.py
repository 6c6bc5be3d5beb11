"""Tells what kind of file it is: by its extension if that settles it, or else by its content."""

import re

from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport

_ENDINGS = {".csv": "csv", ".tsv": "csv", ".md": "markdown", ".markdown": "markdown"}
_ENDINGS |= {".json": "json", ".db": "json", ".yaml": "yaml", ".yml": "yaml"}
_UNREAD = {
    b"%PDF-": ("a PDF cannot be imported whole", "Copy a table's text, and import that."),
    b"\xd0\xcf\x11\xe0": (
        "this is an old .xls workbook, or one with a password",
        "Save it as .xlsx or .csv, without a password.",
    ),
}
_LEVELDB_END = bytes.fromhex("57fb808b247547db")
_RULED = re.compile(r"(?m)^ *(?=.*\|)[|: ]*-[-|: ]*$")
_SEPARATED = re.compile(r'\s*"?[-–\d+ ]{1,20}"?[,;](?! ?\d{1,2}[, ])')
_SAMPLE = 100_000


def is_workbook(data: bytes) -> bool:
    for signature, (message, hint) in _UNREAD.items():
        if data.startswith(signature):
            raise CannotImport(Code.NOT_IMPORTED, message, hint)
    if data.endswith(_LEVELDB_END):
        hint = "Use Export Data on the table in Foundry, or unpack the pack with Foundry's own CLI."
        raise CannotImport(Code.NOT_IMPORTED, "this is a part of a packed database", hint)
    return data.startswith(b"PK\x03\x04")


def kind_of_text(ending: str, text: str) -> str:
    if kind := _ENDINGS.get(ending.lower()):
        return kind
    if re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return "json"
    lines = [line[:1000] for line in text[:_SAMPLE].split("\n") if line.strip()]
    if any(map(_RULED.match, lines)):
        return "markdown"
    # Cells copied from a spreadsheet have tabs in every line below their title.
    tabbed = "".join("t" if "\t" in line else "-" for line in lines)
    if re.fullmatch("-{0,3}t{2,}", tabbed):
        return "tsv"
    return "csv" if sum(bool(_SEPARATED.match(line)) for line in lines) * 2 > len(lines) else "text"
