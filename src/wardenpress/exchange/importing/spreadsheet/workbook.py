"""The sheets of an xlsx or ods file, as text."""

import datetime
import io

from python_calamine import CalamineError, CalamineWorkbook

from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.spreadsheet.workbook_size import scan_workbook
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow, Worksheet


def read_workbook(data: bytes, warnings: FileWarnings) -> list[Worksheet]:
    errors, percentages = scan_workbook(data)
    for row in errors:
        message = "a cell here holds an error, such as #NAME?, in place of its text"
        hint = "A spreadsheet takes text such as +1 sword for a formula. Type a ' before it."
        warnings.warn(Code.NOT_IMPORTED, message, row, hint)
    sheets = []
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for name in workbook.sheet_names:
                sheet = workbook.get_sheet_by_name(name)
                top, left = sheet.start or (0, 0)
                lines = []
                for row, values in enumerate(sheet.to_python(), top + 1):
                    cells = enumerate(values, left + 1)
                    texts = [_text(each, (row, at, each) in percentages) for at, each in cells]
                    lines.append(SourceRow(row, texts))
                sheets.append(Worksheet(name, lines))
    except CalamineError as error:
        raise CannotImport.damaged(error) from error
    return sheets


def _text(value: object, is_percentage: bool) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float() | int() if is_percentage:
            return f"{value * 100:.12g}%"
        case float():
            return f"{value:.15g}"
        case datetime.datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case datetime.time():
            return f"{value.hour}:{value:%M:%S}".removesuffix("" if value.second else ":00")
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value)
