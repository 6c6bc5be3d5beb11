"""The types of value that only journeys and procedures have."""

import re
from typing import TypeVar

from wardenpress.codes import Code
from wardenpress.model.journey.steps import Clause, Condition, as_name
from wardenpress.model.mention import Mention
from wardenpress.model.wording import capitalised
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Node, Text
from wardenpress.read.yaml.value_types import TEXT, list_of, mapping_of

T = TypeVar("T")

_CLAUSE = re.compile(
    r"(?P<not>not )?(?P<name>[\w-]+)"
    r"(?: is (?P<is_not>not )?(?P<values>.+)| ?(?P<test>[<>]=?|=) ?"
    r"(?P<number>-?[0-9]{1,9}|[^\W\d][\w-]*))?",
    re.IGNORECASE,
)
_CONDITION_HINT = (
    "Conditions look like: lost, not lost, season is fall/winter, or fatigue >= 3. "
    "Join them with 'and' or 'or'."
)


class TitledKeys(Keys):
    title = Key(TEXT, "The page shows it under this name.", alone=Text)


def by_name(value: ValueType[T]) -> ValueType[list[tuple[str, Text, T]]]:
    """A mapping read as (name, key as typed, value). A repeated name is reported."""

    def read(reader: FieldReader, node: Node | None) -> list[tuple[str, Text, T]]:
        found: dict[str, tuple[str, Text, T]] = {}
        for key, each in reader.pairs(node):
            name = as_name(key.value)
            if name in found:
                message = f"'{key.value}' is given twice"
                reader.report(Code.BAD_YAML, key, message, "Keep one of them.")
            else:
                found[name] = name, key, value.read(reader, each)
        return list(found.values())

    return ValueType(mapping_of(value).schema, read)


def title_of(key: Text) -> str:
    return capitalised(key.value.replace("_", " "))


def _read_mention(reader: FieldReader, node: Node | None) -> Mention:
    return Mention(reader.text(node), node.line if node else 0)


def read_condition(reader: FieldReader, node: Node | None) -> Condition:
    text = " ".join(reader.text(node).split())
    if not (node and text):
        return ()
    groups = []
    for group in re.split(r"(?i) or ", text):
        clauses = []
        for part in re.split(r"(?i) and ", group):
            if not (match := _CLAUSE.fullmatch(part)):
                reader.report(Code.BAD_VALUE, node, f"'{part}' is not a condition", _CONDITION_HINT)
                return ()
            values = (match["values"] or match["number"] or "").split("/")
            clauses.append(
                Clause(
                    name=as_name(match["name"]),
                    test="is" if match["values"] else match["test"] or "",
                    values=tuple(value.strip() for value in values if value),
                    negated=bool(match["not"]) != bool(match["is_not"]),
                    line=node.line,
                )
            )
        groups.append(tuple(clauses))
    return tuple(groups)


def split_condition(reader: FieldReader, mention: Mention) -> tuple[str, Condition]:
    """Reads a name that may have a condition after it, such as `camp if night`."""
    name, *when = re.split(r"\s+if\s+", mention.name, maxsplit=1)
    return as_name(name), read_condition(reader, Text("".join(when), mention.line))


def _read_down_on(reader: FieldReader, node: Node | None) -> int:
    """Returns the highest roll on which a usage die steps down, or 0 if the key is left out."""
    typed = reader.text(node)
    match = re.fullmatch(r"1(?: ?[-–] ?(1?[0-9]|20))?", typed)
    if node and typed and not (match and int(match[1] or 1)):
        hint = "A usage die steps down on its lowest rolls, such as 1 or 1-3."
        reader.report(Code.BAD_VALUE, node, f"'{typed}' is not a range that starts at 1", hint)
    return int(match[1] or 1) if match else 0


DOWN_ON = ValueType(TEXT.schema, _read_down_on)
CONDITION = ValueType(TEXT.schema, read_condition)
MENTION = ValueType(TEXT.schema, _read_mention)
MENTIONS = list_of(MENTION)
