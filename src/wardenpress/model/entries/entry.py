"""One creature, spell or item."""

from typing import NamedTuple

UNLABELLED = ""
"""The label of an entry's text when that is what is left of its stat line."""


class Field(NamedTuple):
    label: str
    values: tuple[str, ...]
    """Inline Markdown. There are several if the author wrote a list."""
    line: int

    @property
    def text(self) -> str:
        return ", ".join(self.values)


class Entry(NamedTuple):
    name: str
    """Plain text."""
    origin: str
    """The page path or table id that its links and its picture are relative to."""
    line: int
    fields: tuple[Field, ...] = ()
    text: Field | None = None
    picture: Field | None = None
    page: str = ""
    """The page that it was read from, whose prose is its text."""
    is_secret: bool = False
    secret_fields: tuple[str, ...] = ()
    """Labels in lower case. The players' edition has neither these nor a secret entry."""
    short_form: str = ""
    """Inline Markdown. Its table fills in this and the rest."""
    tracked: Field | None = None
    """The field that is counted down in play."""
    collection: str = ""
    """The id of the table that has its stat block."""
    row: int = 0
    """Its place in that table."""
    parent: str = ""
    """The name of the entry from which it takes the fields that it lacks."""
    on_page: tuple[str, ...] = ()
    """In lower case, the labels that its page's own text shows."""

    def field(self, label: str) -> Field | None:
        wanted = label.strip().casefold()
        return next((each for each in self.fields if each.label.casefold() == wanted), None)

    @property
    def anchor(self) -> str:
        return entry_anchor(self.collection, self.name)

    def without(self, labels: tuple[str, ...]) -> "Entry":
        """`labels` are in lower case, and may include `text` and `picture`."""
        return self._replace(
            fields=tuple(each for each in self.fields if each.label.casefold() not in labels),
            text=None if "text" in labels else self.text,
            picture=None if "picture" in labels else self.picture,
            secret_fields=(),
        )


class EntryPlace(NamedTuple):
    """Where to find an entry: `library.table(place.table).entries[place.row]`."""

    table: str
    row: int
    name: str


def entry_anchor(table_id: str, name: str) -> str:
    return f"entry-{table_id.replace('/', '--')}--{name}".replace(" ", "_")
