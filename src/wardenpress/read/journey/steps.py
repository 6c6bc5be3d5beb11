"""The steps and conditions of journey.yaml."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.model.journey.steps import (
    ROLLING_VERBS,
    Branch,
    Clause,
    Condition,
    Named,
    Step,
    as_name,
)
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node, Text

VERBS = {
    "say": ("secret",),
    "add": (),
    "set": (),
    "shift": (),
    "move": (),
    "roll": ("results", "modifier", "brief", "secret"),
    "peek": ("secret",),
    "foretell": ("secret",),
    "ask": ("answers", "assume"),
    "pick": (),
    "gain": ("amount", "row", "upgrade"),
    "do": (),
    "each": (),
    "then": (),
}
"""Each verb, with the keys that may stand beside it."""

_DETAILS = tuple(dict.fromkeys(key for keys in VERBS.values() for key in keys))
STEP_KEYS = ("if", "else", *VERBS, *_DETAILS)
ANSWER_KEYS = ("title", "steps")

_CLAUSE = re.compile(
    r"(?P<not>not )?(?P<name>[\w-]+)"
    r"(?: is (?P<is_not>not )?(?P<values>.+)| ?(?P<test>[<>]=?|=) ?(?P<number>-?[0-9]{1,9}))?",
    re.IGNORECASE,
)
_CONDITION_HINT = (
    "Conditions look like: lost, not lost, season is fall/winter, or fatigue >= 3. "
    "Join them with 'and' or 'or'."
)


def read_named(reader: FieldReader, node: Node | None) -> tuple[Named, ...]:
    return tuple(Named(reader.text(item), item.line) for item in reader.items(node))


def named_pairs(reader: FieldReader, node: Node | None) -> Iterator[tuple[str, Text, Node]]:
    """Each key as a name and as typed, with its value. A repeated name is reported."""
    seen: set[str] = set()
    for key, value in reader.pairs(node):
        name = as_name(key.value)
        if name in seen:
            reader.report(Code.BAD_YAML, key, f"'{key.value}' is given twice", "Keep one of them.")
        else:
            seen.add(name)
            yield name, key, value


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


def read_steps(reader: FieldReader, node: Node | None) -> tuple[Step, ...]:
    return tuple(step for item in reader.items(node) for step in _read_item(reader, item))


def _read_item(reader: FieldReader, node: Node) -> list[Step]:
    """One item of a list. It may hold several verbs, which happen in the order written."""
    if isinstance(node, Text):
        hint = f"To show these words, write say: {node.value}"
        reader.report(Code.BAD_VALUE, node, "a step needs a verb, such as say, add or roll", hint)
        return []
    keys = reader.fields(node, STEP_KEYS)
    _check_company(reader, keys)
    steps = [step for verb in keys if verb in VERBS for step in _read_verb(reader, verb, keys)]
    if "if" not in keys:
        return steps
    branches = (Branch("then", node.line, tuple(steps)), _branch(reader, "else", keys, node.line))
    return [Step("if", node.line, when=read_condition(reader, keys["if"]), branches=branches)]


def _check_company(reader: FieldReader, keys: dict[str, Node]) -> None:
    for key, node in keys.items():
        owners = ["if"] if key == "else" else [verb for verb in VERBS if key in VERBS[verb]]
        if owners and not any(owner in keys for owner in owners):
            hint = "Line it up under that key, without a dash of its own."
            reader.report(Code.MISSING_KEY, node, f"'{key}' needs {' or '.join(owners)}", hint)
    for verb, needed in (("ask", "answers"), ("gain", "amount")):
        if verb in keys and not (needed in keys and reader.items(keys[needed])):
            hint = f"Add a line with {needed}:"
            reader.report(Code.MISSING_KEY, keys[verb], f"'{verb}' needs {needed}", hint)


def _read_verb(reader: FieldReader, verb: str, keys: dict[str, Node]) -> tuple[Step, ...]:
    node = keys[verb]
    if verb == "then":
        return read_steps(reader, node)
    if verb == "each":
        return (Step(verb, node.line, branches=(_branch(reader, verb, keys, node.line),)),)
    if verb in ("add", "set", "shift"):
        return tuple(
            Step(verb, key.line, name, reader.text(value).replace("−", "-"))
            for name, key, value in named_pairs(reader, node)
        )
    if verb in ("do", "pick"):
        return tuple(Step(verb, line, as_name(name)) for name, line in read_named(reader, node))
    if verb == "move":
        return (Step(verb, node.line, value=str(reader.number(node, 1, least=1, most=100))),)
    return (_read_details(reader, Step(verb, node.line, reader.text(node)), keys),)


def _read_details(reader: FieldReader, step: Step, keys: dict[str, Node]) -> Step:
    keys = {key: node for key, node in keys.items() if key in VERBS[step.verb]}
    using = keys.get("modifier") or keys.get("assume") or keys.get("row")
    branches: tuple[Branch, ...] = ()
    if step.verb in ROLLING_VERBS:
        results = named_pairs(reader, keys.get("results"))
        branches = tuple(Branch(k.value, k.line, read_steps(reader, v)) for _, k, v in results)
    elif step.verb == "ask":
        answers = named_pairs(reader, keys.get("answers"))
        branches = tuple(_read_answer(reader, *answer) for answer in answers)
    upgrades = read_named(reader, keys.get("upgrade"))
    return replace(
        step,
        subject=as_name(step.subject) if step.verb == "gain" else step.subject,
        value=reader.text(keys.get("amount")),
        branches=branches,
        using=as_name(reader.text(using)),
        brief=read_named(reader, keys.get("brief")),
        upgrade=tuple(Named(as_name(name), line) for name, line in upgrades),
        secret=reader.flag(keys.get("secret")),
    )


def _read_answer(reader: FieldReader, name: str, key: Text, node: Node) -> Branch:
    if isinstance(node, Text):
        return Branch(name, key.line, (), reader.text(node) or key.value)
    keys = reader.fields(node, ANSWER_KEYS)
    title = reader.text(keys.get("title")) or key.value
    return Branch(name, key.line, read_steps(reader, keys.get("steps")), title)


def _branch(reader: FieldReader, name: str, keys: dict[str, Node], line: int) -> Branch:
    return Branch(name, line, read_steps(reader, keys.get(name)))
