"""What is on the face of each card, from a table's rows or from rolls."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup, escape

from wardenpress.dice import SeededRandom
from wardenpress.markup.cells import plain
from wardenpress.model.print.cards import find_picture, image_in, picture_column
from wardenpress.model.project.catalog import Target
from wardenpress.model.rolls.arithmetic import whole_number
from wardenpress.model.table import find_name
from wardenpress.press.fetcher import address_of
from wardenpress.press.renderer import IN_SHORT, PrintRenderer
from wardenpress.press.tallies import tallies_of, tally
from wardenpress.render.table_view import table_view, typeset_range
from wardenpress.roll import Result
from wardenpress.roll.result import text_of

_LONGEST_TITLE, _LONGEST_STAT, _LONGEST_STAT_LABEL = 48, 5, 8

Fields = list[tuple[str, Markup]]


class CardFace(NamedTuple):
    """As the `face` macro of templates/print/cards.html takes it."""

    deck: str
    corner: str
    """The row's range, or the roll's number."""
    picture: str
    fields: Fields
    text: list[Markup]
    file: str
    line: int
    title: Markup = Markup()
    title_label: str = ""
    stats: tuple[tuple[str, Markup], ...] = ()
    """Fields that are short enough to stand side by side."""
    tallies: Markup = Markup()
    description: Markup = Markup()
    """An entry's text, in paragraphs."""

    @property
    def words(self) -> str:
        values = (value for _, value in (*self.stats, *self.fields))
        return Markup(" ").join([self.title, *values, *self.text, self.description]).striptags()


class CardFaces:
    """Those of one table."""

    def __init__(self, renderer: PrintRenderer, target: Target, picture: str) -> None:
        self._renderer, self._library, self._column = renderer, renderer.library, target.column
        self._table = table = renderer.library.table(target.id)
        self._picture = picture_column(table, picture)
        self._picture_label = None if self._picture is None else table.column_names[self._picture]
        renderer.origins.tables[table.id] = table

    def for_rows(self) -> list[CardFace]:
        table, faces = self._table, []
        if table.entries and not self._column:
            rows = enumerate(table.rows)
            corners = (
                (n, typeset_range(row.label) * (table.kind != "weighted")) for n, row in rows
            )
            return self._arranged([self._entry_face(*each) for each in corners])
        view = table_view(table, self._renderer)
        for row, (_, labels, cells) in zip(table.rows, view["rows"], strict=True):
            fields = [] if table.dice else [("", labels[0])]
            fields += [
                (name, Markup(cell))
                for name, cell in zip(table.columns or ("",), cells, strict=True)
                if name != self._picture_label and self._column in ("", name)
            ]
            # Short forms go under the title, and not in it.
            parted = [(name, value.partition(IN_SHORT)) for name, value in fields]
            fields = [(name, value) for name, (value, _, _) in parted]
            short = Markup().join(Markup(mark) + rest for _, (_, mark, rest) in parted)
            text = self._meanings([value.striptags().casefold() for _, value in fields])
            corner = labels[0] if table.dice and table.kind != "weighted" else ""
            picture = "" if self._picture is None else row.cells[self._picture]
            address = self._address(picture, self._table.origin)
            face = CardFace(table.title, corner, address, fields, text, table.file, row.line)
            faces.append(face._replace(tallies=short))
        return self._arranged(faces)

    def for_rolls(self, results: Iterable[Result], seed: str) -> list[CardFace]:
        table, faces = self._table, []
        for number, result in enumerate(results, 1):
            if table.entries and not self._column and result.row is not None:
                faces.append(self._entry_face(result.row, str(number), f"{seed} {number}"))
                continue
            said = self._fields_of(result)
            has_text = table.kind == "generator" and not (table.shows_fields or self._column)
            text = [escape(each) for each in (result.text * has_text, result.meaning) if each]
            fields = [(name, escape(value)) for name, value in said if name != self._picture_label]
            line = table.line if result.row is None else table.rows[result.row].line
            picture = self._rolled_picture(result, dict(said))
            face = CardFace(table.title, str(number), picture, fields, text, table.file, line)
            faces.append(face._replace(tallies=tallies_of(result, self._renderer, seed)))
        return self._arranged(faces)

    def _entry_face(self, row: int, corner: str, seed: str = "") -> CardFace:
        table, renderer = self._table, self._renderer
        entry = table.entries[row]
        view = renderer.entry_view(entry)
        shown = {each["label"].casefold(): each for each in (*view["stats"], *view["fields"])}
        fields = [
            (each["secret_tag"] + each["label"], Markup("<br>").join(each["lines"]))
            for each in (shown.get(label.casefold()) for label in table.columns[1:])
            if each
        ]
        name = view["secret_tag"] + escape(entry.name)
        face = CardFace(
            table.title, corner, view["picture"] or "", fields, [], table.file, entry.line
        )
        boxes = tally(entry, 1, SeededRandom(seed) if seed else None)
        return face._replace(title=name, tallies=boxes, description=view["text"])

    def _meanings(self, results: list[str]) -> list[Markup]:
        """What the legend says of a row's cells. Each is named, unless it is the card's title."""
        meanings = []
        for name, meaning in self._table.legend:
            if (key := plain(name).casefold()) in results:
                is_title = key == results[0] and (self._table.read == "across" or len(results) == 1)
                named = Markup() if is_title else Markup("<b>{}:</b> ").format(plain(name))
                meanings.append(named + self._renderer.inline(meaning, self._table.origin))
        return meanings

    def _fields_of(self, result: Result) -> list[tuple[str, str]]:
        table = self._table
        if table.kind == "generator" and not self._column:
            return list(result.fields.items())
        if table.read == "each" and len(table.columns) > 1 and not self._column:
            return [(each.option, each.text) for each in result.parts if isinstance(each, Result)]
        if table.read == "across" and result.row is not None:
            # A result leaves out its empty cells, which are nearly always those written empty.
            written = dict(zip(table.columns, table.rows[result.row].cells, strict=False))
            texts = iter(map(text_of, result.cells))
            if sum(bool(plain(cell)) for cell in written.values()) == len(result.cells):
                return [(name, plain(cell) and next(texts)) for name, cell in written.items()]
        return [("", result.text)]

    def _rolled_picture(self, result: Result, said: dict[str, str]) -> str:
        if self._picture is None or self._picture_label is None:
            return ""
        if self._table.kind != "generator" and result.row is not None:
            return self._address(
                self._table.rows[result.row].cells[self._picture], self._table.origin
            )
        # Rolled text is plain, so a Markdown image is sought in the rows that came up.
        text = said.get(self._picture_label, "")
        found = (
            self._address(cell, origin)
            for cell, origin in self._cells_behind(result)
            if plain(cell) == text and (text or image_in(cell))
        )
        return next(filter(None, found), "") or self._address(text, self._table.origin)

    def _cells_behind(self, result: Result) -> Iterator[tuple[str, str]]:
        if (own := find_name(self._picture_label or "", self._table.column_names)) is not None:
            yield self._table.rows[own].cells[0], self._table.origin
        for _, roll in result.rolls():
            if roll.table and roll.row is not None:
                table = self._library.table(roll.table)
                yield from ((cell, table.origin) for cell in table.rows[roll.row].cells)

    def _address(self, cell: str, origin: str) -> str:
        path = find_picture(cell, origin, self._library.catalog)
        return path and address_of(path)

    def _arranged(self, faces: list[CardFace]) -> list[CardFace]:
        """Titles and stats are chosen for all of a table's cards together, so that they match."""
        table = self._table
        firsts = [face.fields[0][1].striptags() for face in faces if face.fields]
        has_title = (
            (table.read == "across" or table.kind == "lookup")
            and not any(face.title for face in faces)
            and any(len(f.fields) + len(f.text) + bool(f.picture or f.tallies) > 1 for f in faces)
            and all(len(each) <= _LONGEST_TITLE for each in firsts)
            and any(whole_number(each) is None for each in firsts)
        )
        wordy = {
            name
            for face in faces
            for name, value in face.fields
            if len(value.striptags()) > _LONGEST_STAT or not 0 < len(name) <= _LONGEST_STAT_LABEL
        }
        return [self._arranged_face(face, has_title, wordy) for face in faces]

    def _arranged_face(self, face: CardFace, has_title: bool, wordy: set[str]) -> CardFace:
        if has_title and face.fields:
            (label, title), *rest = face.fields
            label = label if self._table.kind == "generator" else ""
            face = face._replace(title=title, title_label=label, fields=rest)
        said = [(name, value) for name, value in face.fields if value]
        if len(face.fields) == 1 and not face.title and self._table.kind != "generator":
            said = [("", value) for _, value in said]
        return face._replace(
            stats=tuple((name, value) for name, value in said if name and name not in wordy),
            fields=[(name, value) for name, value in said if name and name in wordy],
            text=[*(value for name, value in said if not name), *face.text],
        )
