"""The sheets of an xlsx or ods file, as text."""

import datetime
import io

from python_calamine import CalamineError, CalamineWorkbook

from wardenpress.exchange.importing.refusal import Refusal, Remarks
from wardenpress.exchange.importing.sheet import Line, Sheet
from wardenpress.exchange.importing.workbook_survey import survey


def read_workbook(data: bytes, remarks: Remarks) -> list[Sheet]:
    for row in survey(data):
        message = "a cell here holds an error, such as #NAME?, in place of its text"
        hint = "A spreadsheet takes text such as +1 sword for a formula. Type a ' before it."
        remarks.warn("not-imported", message, row, hint)
    sheets = []
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for name in workbook.sheet_names:
                sheet = workbook.get_sheet_by_name(name)
                first = sheet.start[0] + 1 if sheet.start else 1
                rows = enumerate(sheet.to_python(), first)
                sheets.append(Sheet(name, [Line(n, list(map(_text, row))) for n, row in rows]))
    except CalamineError as error:
        raise Refusal.damaged(error) from error
    return sheets


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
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
