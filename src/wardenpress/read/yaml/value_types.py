"""The usual types of a key's value: how each is read, and what an editor should accept."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from wardenpress.codes import Code
from wardenpress.read.yaml.fields import LARGEST, FieldReader
from wardenpress.read.yaml.keys import Keys, Schema, ValueType
from wardenpress.read.yaml.nodes import Node, Text

T = TypeVar("T")
U = TypeVar("U")
K = TypeVar("K", bound=Keys)

# An editor's YAML parser finds numbers and flags where ours finds only text.
TEXT = ValueType({"type": ["string", "number", "boolean", "null"]}, FieldReader.text)
FLAG = ValueType(
    {"anyOf": [{"type": "boolean"}, {"type": "string", "pattern": "^(yes|no|on|off)$"}]},
    FieldReader.flag,
)


def whole_number(default: int = 0, least: int = -LARGEST, most: int = LARGEST) -> ValueType[int]:
    """A number within bounds. Give a default outside them to detect that it was left out."""
    schema: Schema = {"type": "integer", "minimum": least, "maximum": most}
    if default and least <= default <= most:
        schema["default"] = default
    return ValueType(schema, lambda reader, node: reader.number(node, default, least, most))


def one_of(words: Sequence[str], default: str = "") -> ValueType[str]:
    schema = {"enum": list(words)} | ({"default": default} if default else {})
    return ValueType(schema, lambda reader, node: reader.word(node, words, default))


def matching(pattern: str, what: str, hint: str) -> ValueType[str]:
    """Text that must match a pattern. Bad text is reported as `what`, and read as empty."""

    def read(reader: FieldReader, node: Node | None) -> str:
        value = reader.text(node)
        if node is None or re.fullmatch(pattern, value):
            return value
        reader.report(Code.BAD_VALUE, node, f"'{value}' will not do for {what}", hint)
        return ""

    return ValueType({"type": "string", "pattern": f"^{pattern}$"}, read)


def parsed(
    parse: Callable[[str], T | None], what: str, hint: str, examples: Sequence[str]
) -> ValueType[T | None]:
    """Text that `parse` converts. Bad text is reported as `what`, and read as None."""

    def read(reader: FieldReader, node: Node | None) -> T | None:
        typed = reader.text(node)
        value = parse(typed)
        if node and not value:
            reader.report(Code.BAD_VALUE, node, f"'{typed}' is not {what}", hint)
        return value

    return ValueType({"type": "string", "examples": list(examples)}, read)


def one_or_more(make: Callable[[str, int], T], message: str, hint: str) -> ValueType[tuple[T, ...]]:
    """Names, each given to `make` with its line. `message` is for a key that has none."""

    def read(reader: FieldReader, node: Node | None) -> tuple[T, ...]:
        faults = len(reader.problems)
        items = reader.items(node)
        named = tuple(make(text, each.line) for each in items if (text := reader.text(each)))
        if node and not named and len(reader.problems) == faults:
            reader.report(Code.BAD_VALUE, node, message, hint)
        return named

    return ValueType(TEXTS.schema, read)


def list_of(item: ValueType[T]) -> ValueType[tuple[T, ...]]:
    """A list of items, in which a single value counts as a list of one."""
    return ValueType(
        {"anyOf": [item.schema, {"type": "array", "items": item.schema}]},
        lambda reader, node: tuple([item.read(reader, each) for each in reader.items(node)]),
    )


def mapping_of(value: ValueType[T]) -> ValueType[list[tuple[Text, T]]]:
    """Keys of the author's choosing, each with its value."""
    return ValueType(
        {"type": ["object", "null"], "additionalProperties": value.schema},
        lambda reader, node: [(key, value.read(reader, each)) for key, each in reader.pairs(node)],
    )


def _read_legend(reader: FieldReader, node: Node | None) -> list[tuple[Text, str]]:
    pairs, seen = mapping_of(TEXT).read(reader, node), set()
    for key, _ in pairs:
        if key.value in seen:
            message = f"'{key.value}' is given twice, and only the last counts"
            reader.warn(Code.BAD_YAML, key, message, "Keep one of them.")
        seen.add(key.value)
    return pairs


def section(keys: type[K]) -> ValueType[K]:
    """A mapping with declared keys of its own."""
    short = [
        key.value_type.schema if key.alone is Text else key.value_type.schema | {"type": "array"}
        for key in keys.declared.values()
        if key.alone
    ]
    return ValueType({"anyOf": [*short, {"$ref": keys}]} if short else {"$ref": keys}, keys)


def converted(source: ValueType[T], convert: Callable[[T], U]) -> ValueType[U]:
    return ValueType(source.schema, lambda reader, node: convert(source.read(reader, node)))


def optional(given: ValueType[T]) -> ValueType[T | None]:
    """The same type, except that a key that is left out gives None."""
    return ValueType(given.schema, lambda reader, node: given.read(reader, node) if node else None)


def unread(schema: Schema) -> ValueType[Node | None]:
    """The node itself, for a value whose meaning depends on other keys."""
    return ValueType(schema, lambda _, node: node)


TEXTS = list_of(TEXT)
LEGEND = ValueType(mapping_of(TEXT).schema, _read_legend)
