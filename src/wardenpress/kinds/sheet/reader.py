"""NAME.sheet.yaml."""

from collections.abc import Iterator

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.sheet.parts import ROWS, RowReader
from wardenpress.model.mention import Mention
from wardenpress.model.print.sheet import Sheet
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import Citation, PlayAidSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.papers import PAPER_NAMES
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys
from wardenpress.read.yaml.value_types import FLAG, TEXT, one_of, whole_number


class SheetFileKeys(Keys):
    """A NAME.sheet.yaml file in content/."""

    title = Key(TEXT, "This name heads the sheet.")
    rows = Key(
        ROWS, "Each row is a list of parts that stand side by side: `[Name, Trade]`.", required=True
    )
    fill = Key(TEXT, "The fields of this generator go to the parts of the same label.")
    orientation = Key(
        one_of(("portrait", "landscape"), "portrait"),
        "The sheet is `portrait`, which is the default, or `landscape`.",
    )
    per_page = Key(
        whole_number(1, 1, limits.SHEETS_PER_PAGE),
        "This many small sheets share a page, with lines to cut along.",
    )
    papers = Key(
        PAPER_NAMES, "The sheet is made for these papers in place of the project's, such as `[a5]`."
    )
    in_booklet = Key(FLAG, "`true` also prints the sheet at the back of its rule set's booklet.")
    secret = Key(FLAG, "`true` keeps the sheet out of the players' edition.")


def read_sheet(reader: FieldReader) -> Source:
    file = reader.file
    keys = SheetFileKeys(reader, reader.only_document())
    sheet_id = file.removeprefix("content/").rsplit(".", 2)[0]
    sheet = Sheet(
        id=sheet_id,
        title=keys.title or title_from_name(sheet_id),
        file=file,
        rows=RowReader(reader).rows(keys.rows),
        fill=Mention(keys.fill, keys.nodes["fill"].line) if keys.fill else None,
        landscape=keys.orientation == "landscape",
        per_page=keys.per_page,
        in_booklet=keys.in_booklet,
    )
    if keys.rows and _blanks(sheet) > limits.SHEET_BLANKS:
        message = f"a sheet may have {limits.SHEET_BLANKS:,} blanks and boxes at most"
        reader.report(Code.TOO_LARGE, keys.rows, message, "Make several sheets.")
    url = f"{sheet_id}-sheet.html"
    aid = PlayAidSummary("sheet", sheet_id, sheet.title, file, url, papers=keys.papers)
    return Source(Summary(file, citations=tuple(_citations(sheet)), play_aid=aid), play_aid=sheet)


def _blanks(sheet: Sheet) -> int:
    return sum(
        sum(month.days for month in part.months)
        or max(part.count, 1) * ((len(part.columns) or 1) + len(part.boxes))
        for part in sheet.parts
    )


def _citations(sheet: Sheet) -> Iterator[Citation]:
    for part in sheet.parts:
        yield from citations_in(part.hint, part.line, sheet.id)
        if part.kind == "text":
            yield from citations_in(part.source, part.line, sheet.id)
        elif part.kind == "picture":
            yield Citation("image", part.source, part.line, sheet.id)
