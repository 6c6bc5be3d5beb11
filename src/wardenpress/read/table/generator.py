"""A file in tables/ with `fields` or `text` in place of `rows`."""

import re

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import looks_like_dice
from wardenpress.model.table import Row
from wardenpress.read.table.keys import TableKeys
from wardenpress.read.yaml.nodes import Items

_KEYS = ("id", "title", "fields", "text", "helper", "secret", "when", "note")
_is_label = re.compile(r"(?![-+]?[0-9]+$)[^()|\n]{1,100}").fullmatch


def is_generator(keys: TableKeys) -> bool:
    return "fields" in keys.nodes or "text" in keys.nodes


def read_generator_rows(keys: TableKeys) -> list[Row]:
    reader = keys.reader
    for key, node in keys.nodes.items():
        if key not in _KEYS:
            message = f"a generator has fields or text, and no '{key}'"
            reader.report(Code.BAD_VALUE, node, message, "Move it to a table that a field rolls.")
    if len(keys.fields) > limits.COLUMNS:
        message = f"a generator may have {limits.COLUMNS} fields at most"
        reader.report(Code.TOO_LARGE, keys.nodes["fields"], message)
        return []
    rows: dict[str, Row] = {}
    for label, text in keys.fields:
        if not _is_label(label.value) or looks_like_dice(label.value):
            hint = "Rolls name a field by its label, so use words, with no round brackets."
            reader.report(Code.BAD_VALUE, label, f"'{label.value}' cannot be a field's label", hint)
        elif label.value.casefold() in rows:
            reader.report(Code.BAD_VALUE, label, "two fields have the same label", "Rename one.")
        else:
            rows[label.value.casefold()] = Row(label.value, (), (text,), label.line)
    if keys.text:
        rows[""] = Row("", (), (keys.text,), keys.nodes["text"].line)
    # A list under fields has been reported already.
    listed = keys.nodes.get("fields")
    if not (keys.fields or keys.text or (isinstance(listed, Items) and listed.items)):
        node = keys.nodes.get("fields") or keys.nodes["text"]
        hint = "Under fields:, write indented lines like 'Name: ((names))'."
        reader.report(Code.MISSING_KEY, node, "this generator has nothing to roll", hint)
    return list(rows.values())
