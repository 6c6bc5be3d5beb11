"""The smallest xlsx and ods files, made from rows of values."""

import datetime
import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_OFFICE = "http://schemas.openxmlformats.org"
_ODF = "urn:oasis:names:tc:opendocument:xmlns"


class Percent(float):
    """A number in a cell that is formatted as a percentage."""


def packed(files):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(sheets, shared=""):
    """A sheet is rows of values, or the XML of its rows."""

    def cell(value):
        if isinstance(value, datetime.date):
            return f'<c s="1"><v>{(value - datetime.date(1899, 12, 30)).days}</v></c>'
        if isinstance(value, Percent):
            return f'<c s="2"><v>{value / 100}</v></c>'
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    files, listed, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        if not isinstance(rows, str):
            rows = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        files[f"xl/worksheets/s{n}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        listed += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
        kind = f"{_OFFICE}/officeDocument/2006/relationships/worksheet"
        links += f'<Relationship Id="r{n}" Type="{kind}" Target="worksheets/s{n}.xml"/>'
    names = f'xmlns:r="{_OFFICE}/officeDocument/2006/relationships"'
    main = f'Type="{_OFFICE}/officeDocument/2006/relationships/officeDocument"'
    formats = '<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="10"/></cellXfs>'
    return packed(
        {
            "_rels/.rels": f'<Relationships><Relationship Id="r" {main} Target="xl/workbook.xml"/>'
            "</Relationships>",
            "xl/workbook.xml": f"<workbook {names}><sheets>{listed}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/styles.xml": f"<styleSheet>{formats}</styleSheet>",
            "xl/sharedStrings.xml": shared or "<sst></sst>",
            **files,
        }
    )


def ods(sheets):
    def cell(value):
        if isinstance(value, datetime.date):
            return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
        if isinstance(value, Percent):
            shown = f'office:value-type="percentage" office:value="{value / 100}"'
            return f"<table:table-cell {shown}/>"
        if isinstance(value, str):
            text = f"<text:p>{escape(value)}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    body = ""
    for name, rows in sheets.items():
        if not isinstance(rows, str):
            rows = "".join(
                f"<table:table-row>{''.join(map(cell, r))}</table:table-row>" for r in rows
            )
        body += f'<table:table table:name="{name}">{rows}</table:table>'
    names = " ".join(f'xmlns:{each}="{_ODF}:{each}:1.0"' for each in ("office", "table", "text"))
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {names}><office:body><office:spreadsheet>"
            f"{body}</office:spreadsheet></office:body></office:document-content>",
        }
    )
