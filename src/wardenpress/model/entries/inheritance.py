"""An entry that says it is like another, but for some fields."""

from collections.abc import Callable

from wardenpress import limits
from wardenpress.markup.cells import plain
from wardenpress.model.entries.entry import Entry


def inherited(entry: Entry, named: Callable[[str], Entry | None]) -> Entry:
    """Its own fields replace those of the other, and keep their places."""
    parent: Entry | None = entry
    for _ in range(limits.DERIVED_DEPTH):
        if not (parent and parent.parent and (parent := named(plain(parent.parent)))):
            break
        fields = {each.label.casefold(): each for each in (*parent.fields, *entry.fields)}
        entry = entry._replace(
            name=entry.name or parent.name,
            fields=tuple(fields.values()),
            text=entry.text or parent.text,
            secret_fields=(*parent.secret_fields, *entry.secret_fields),
        )
    return entry
