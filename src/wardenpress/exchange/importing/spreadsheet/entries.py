"""A sheet with a name and some fields on each row, as entries."""

import re

from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.exchange.table_data import TableData, YamlValue
from wardenpress.markup.anchors import UniqueNames
from wardenpress.model.entries.index import name_key

is_name_heading = re.compile(
    r"(?i)(?:\w+ )?(?:name|nom|nombre|nome|naam|namn|navn|nimi|nazwa|název|név|имя|название|назва"
    r"|名前|名称|名稱|이름)"
).fullmatch
_TICKS = dict.fromkeys("xy1✓✔☑✅", "true") | dict.fromkeys("n0-☐", "false")


def has_names(data: TableData) -> bool:
    """Whether a table that was imported as a plain list could be entries."""
    columns = data.keys.get("columns")
    is_list = isinstance(columns, list) and all(row.key is None for row in data.rows)
    return is_list and isinstance(columns, list) and any(is_name_heading(str(c)) for c in columns)


def entries_table(lines: list[SourceRow], warnings: FileWarnings) -> TableData:
    """The first line is the header. Without a column of names, the first column has them."""
    (first, header), rows = lines[0], lines[1:]
    if not rows:
        raise CannotImport(Code.NOT_IMPORTED, "there are no rows under this header", line=first)
    taken = UniqueNames(2, str.casefold)
    labels = [taken.take(each or str(number)) for number, each in enumerate(header, 1)]
    named = [at for at, each in enumerate(header) if is_name_heading(each)]
    column = min(named, key=lambda at: len(header[at]), default=0)
    entries: dict[str, YamlValue] = {}
    names = UniqueNames(2, name_key)
    for number, cells in rows:
        typed = cells[column]
        wanted = " ".join(typed.translate(str.maketrans("[]|", "()/")).split())
        name = names.take(wanted or f"{labels[column]} {number}")
        if name != " ".join(typed.split()):
            message = f"this row is named '{name}', since each entry needs a plain name of its own"
            warnings.warn(Code.GUESSED, message, number, "Rename it in the table's file.")
        fields = enumerate(zip(labels, cells, strict=True))
        entries[name] = {
            label: _TICKS.get(cell.lower(), cell) if label.lower() == "secret" else cell
            for at, (label, cell) in fields
            if cell and at != column
        }
    return TableData("", {"entries": entries})
