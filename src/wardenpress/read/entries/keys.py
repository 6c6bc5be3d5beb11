"""A table's `entries`, and the keys that take its rows from elsewhere."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.entries.entry import Entry, Field
from wardenpress.model.entries.index import name_key
from wardenpress.model.entries.selection import Selection
from wardenpress.model.problem import did_you_mean
from wardenpress.model.project.secrecy import Secret
from wardenpress.model.table import Table, find_name
from wardenpress.read.entries import collection
from wardenpress.read.table.keys import ROW_SOURCES, TableKeys
from wardenpress.read.table.variants import read_dice
from wardenpress.read.yaml.fields import FLAGS, FieldReader, wikilink_in
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text

_SHARED = (
    *("id", "title", "roll", "helper", "secret", "unique"),
    *("label", "when", "note", "line", "track"),
)
_HIDING = ("secret", "hidden", "private", "gm-only", "gm_only", "dm-only", "dm_only")


def read_collection(keys: TableKeys, table: Table) -> Table:
    """Gives a table its entries, or the selection from which its rows are worked out later."""
    reader, nodes = keys.reader, keys.nodes
    source = next(key for key in ROW_SOURCES if key in nodes)
    allowed = (*_SHARED, source, *(() if source == "entries" else ("where", "columns")))
    for key in (key for key in nodes if key not in allowed):
        hint = "Remove one of them."
        if key in ("where", "columns"):
            hint = f"Move it to another table, which says from: {table.id}"
        reader.report(Code.BAD_VALUE, nodes[key], f"'{key}' does not go with '{source}'", hint)
    table = replace(
        table,
        dice=read_dice(reader, nodes["roll"], False) if keys.roll else None,
        columns=(),
        unread_roll="",
        short_form=keys.line,
        track=keys.track,
        key_lines=tuple((key, node.line) for key, node in nodes.items()),
    )
    is_secret, secret = _secrecy(reader, keys.secret)
    table = replace(table, is_secret=is_secret, secret_columns=secret.values if secret else ())
    if source == "entries":
        return _with_own_entries(keys, table)
    where = tuple(
        Field(key.value, reader.texts(wanted), key.line) for key, wanted in reader.pairs(keys.where)
    )
    columns = Field("columns", keys.columns, nodes["columns"].line) if keys.columns else None
    name = reader.text(nodes[source]).removeprefix("[[").removesuffix("]]")
    named = Field(source, (name,), nodes[source].line)
    return replace(table, selection=Selection(named, where, columns, secret, bool(reader.cut)))


def _with_own_entries(keys: TableKeys, table: Table) -> Table:
    reader, node = keys.reader, keys.nodes["entries"]
    entries = list(_entries(reader, node, table.id))
    labels = collection.labels_of(entries)
    if len(entries) > limits.ROWS or len(labels) > limits.COLUMNS:
        message = f"a table may have {limits.ROWS:,} entries and {limits.COLUMNS} fields at most"
        reader.report(Code.TOO_LARGE, node, message)
        return table
    if not entries:
        hint = "Under entries:, write a name and a colon, and indent its fields below it."
        reader.report(Code.BAD_VALUE, node, "there are no entries here", hint)
    if keys.secret and not _are_fields(reader, keys.secret, table.secret_columns, labels):
        table = replace(table, is_secret=True)
    reader.secrets += _secrets(table, entries)
    if reader.cut:
        public = [each for each in entries if not each.is_secret]
        table, entries = collection.without_fields(table, public, table.secret_columns)
        table = replace(table, secret_columns=(), is_secret=table.is_secret or not entries)
        lost = reader.cut.citations
        entries = [
            each._replace(picture=None)
            if each.picture and ("image", each.picture.text) in lost
            else each
            for each in entries
        ]
    else:
        reader.problems += collection.check_keys(table, labels, len(entries))
        reader.problems += collection.check_spelling(entries, reader.file)
    return collection.with_entries(table, entries)


def _entries(reader: FieldReader, node: Node, origin: str) -> Iterator[Entry]:
    seen: dict[str, int] = {}
    for name, body in _named(reader, node):
        if not name.value.strip() or any(mark in name.value for mark in "[]|\n"):
            hint = "Links name an entry, so give it a name without square brackets or a bar."
            reader.report(Code.BAD_VALUE, name, f"'{name.value}' cannot be an entry's name", hint)
        elif first := seen.get(name_key(name.value)):
            message = f"two entries are named '{name.value}'; the other is on line {first}"
            reader.report(Code.OVERLAP, name, message, "Rename one of them.")
        else:
            seen[name_key(name.value)] = name.line
            yield _entry(reader, Entry(name.value.strip(), origin, name.line), body)


def _named(reader: FieldReader, node: Node) -> Iterator[tuple[Text, Node]]:
    """Entries may also be a list, each with a dash."""
    for item in node.items if isinstance(node, Items) else [node]:
        if isinstance(item, Text):
            yield from [(item, Text("", item.line))] * (item is not node)
            continue
        pairs = reader.pairs(item)
        name = next((value for key, value in pairs if key.value.lower() == "name"), None)
        if isinstance(name, Text) and item is not node:
            yield name, Pairs([n for pair in pairs if pair[1] is not name for n in pair], item.line)
        else:
            yield from pairs


def _entry(reader: FieldReader, entry: Entry, body: Node) -> Entry:
    if not isinstance(body, Pairs):
        return entry._replace(text=_field(reader, Text("text", body.line), body))
    fields: dict[str, Field | None] = {}
    hidden: list[tuple[Node, Field]] = []
    for key, value in reader.pairs(body):
        label = key.value.strip().casefold()
        is_flag = isinstance(value, Text) and value.value.strip().lower() in FLAGS
        if label == "secret" or (is_flag and label in _HIDING):
            is_secret, names = _secrecy(reader, value)
            entry = entry._replace(is_secret=entry.is_secret or is_secret)
            hidden += [(value, names)] if names else []
        elif collection.is_one_letter_off(label, "secret") and is_flag:
            message = f"'{key.value}' would be shown as a field, and hide nothing"
            reader.report(Code.UNKNOWN_KEY, key, message, "Did you mean secret?")
        elif _lacks_colon(reader, key, value):
            message = f"'{key.value[:80]}' has no colon, so it is no field of '{entry.name}'"
            hint = 'In braces, a comma ends a field. Put its text in quotes: Attack: "claws, bite"'
            reader.report(Code.CUT_TEXT, key, message, hint)
        elif label in fields:
            message = f"'{entry.name}' has '{key.value}' twice"
            reader.report(Code.BAD_YAML, key, message, "Keep one, or write a list: [first, second]")
        else:
            fields[label] = _field(reader, key, value)
    text, picture = fields.pop("text", None), fields.pop("picture", None)
    entry = entry._replace(fields=tuple(filter(None, fields.values())), text=text, picture=picture)
    for node, names in hidden:
        is_known = _are_fields(reader, node, names.values, tuple(fields))
        secret_fields = tuple(name.casefold() for name in names.values)
        entry = entry._replace(
            secret_fields=secret_fields, is_secret=entry.is_secret or not is_known
        )
    return entry


def _lacks_colon(reader: FieldReader, key: Text, value: Node) -> bool:
    """YAML reads the last word of `{Attack: claws, bite}` as a key with no value."""
    if not isinstance(value, Text) or value.value:
        return False
    return not re.search(rf"{re.escape(key.value)}['\"]?\s*:", reader.lines[key.line - 1])


def _field(reader: FieldReader, key: Text, node: Node) -> Field | None:
    values = tuple(filter(None, _values(reader, node)))
    return Field(key.value.strip(), values, key.line) if values else None


def _values(reader: FieldReader, node: Node) -> Iterator[str]:
    if isinstance(node, Text) or wikilink_in(node):
        yield reader.text(node)
    elif isinstance(node, Items):
        yield from (value for item in node.items for value in _values(reader, item))
    else:
        for key, inner in reader.pairs(node):
            yield f"{key.value}: {', '.join(_values(reader, inner))}".removesuffix(": ")


def _secrecy(reader: FieldReader, node: Node | None) -> tuple[bool, Field | None]:
    """Whether all of it is secret, and otherwise the fields that are."""
    if node is None or (isinstance(node, Text) and node.value.strip().lower() in FLAGS):
        return reader.flag(node), None
    if not (names := reader.texts(node)) and isinstance(node, Text):
        reader.report(Code.BAD_VALUE, node, "'secret' is empty", "Write secret: true")
    return False, Field("secret", names, node.line) if names else None


def _are_fields(
    reader: FieldReader, node: Node, names: tuple[str, ...], labels: tuple[str, ...]
) -> bool:
    known = (*labels, *collection.BESIDE_FIELDS)
    unknown = [name for name in names if find_name(name, known) is None]
    for name in unknown:
        hint = "Write secret: true, or list the fields to keep back: secret: [Truth]"
        message = f"no field is named '{name[:80]}'"
        reader.report(Code.UNKNOWN_NAME, node, message, did_you_mean(name, labels, hint))
    return not unknown


def _secrets(table: Table, entries: list[Entry]) -> Iterator[Secret]:
    for each in () if table.is_secret else entries:
        if each.is_secret:
            yield Secret(table.file, each.line, "entry", each.name, "it says secret: true")
        for label in () if each.is_secret else each.secret_fields:
            name = f"{each.name}.{label}"
            yield Secret(table.file, each.line, "field", name, "it is listed under secret")
