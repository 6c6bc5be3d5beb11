"""The steps of journey.yaml."""

from collections.abc import Iterator
from typing import TypeVar

from wardenpress.codes import Code
from wardenpress.model.journey.steps import Branch, Step, as_name
from wardenpress.model.mention import Mention
from wardenpress.read.journey.value_types import CONDITION, MENTIONS, TitledKeys, by_name
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Node, Text
from wardenpress.read.yaml.value_types import FLAG, TEXT, list_of, section, unread, whole_number

T = TypeVar("T")


def _read_steps(reader: FieldReader, node: Node | None) -> tuple[Step, ...]:
    return tuple(step for item in reader.items(node) for step in _read_item(reader, item))


STEPS = ValueType(list_of(unread({"$ref": lambda: StepKeys})).schema, _read_steps)


class Detail(Key[T]):
    """A key that means something only beside one of some others."""

    def __init__(self, value_type: ValueType[T], description: str, *beside: str) -> None:
        super().__init__(value_type, f"With {' or '.join(beside)}: {description}")
        self.beside = beside


class AnswerKeys(TitledKeys):
    steps = Key(STEPS, "What happens.")


class StepKeys(Keys):
    """Each key is a verb, but for `if` and the details."""

    if_ = Key(
        CONDITION, "A condition, such as: lost, not lost, season is fall/winter, or fatigue >= 3."
    )
    else_ = Detail(STEPS, "steps for when the condition does not hold.", "if")
    say = Key(TEXT, "Words for the log.")
    add = Key(by_name(TEXT), "Counters, each with the number or dice to add.")
    set = Key(by_name(TEXT), "Counters, marks, choices or readings, each with its new value.")
    shift = Key(by_name(TEXT), "Readings, each with the steps to move along its scale.")
    move = Key(whole_number(1, 1, 100), "Moves the party this far.")
    roll = Key(TEXT, "A table or reading to roll.")
    peek = Key(TEXT, "A table to roll and show, with no effect.")
    foretell = Key(TEXT, "A reading to roll ahead of its time.")
    ask = Key(TEXT, "A question for the Warden.")
    pick = Key(MENTIONS, "Choices for the Warden to make again.")
    gain = Key(TEXT, "The counter that `amount` is added to.")
    reveal = Key(FLAG, "On a map, the party finds what is hidden in its hex.")
    do = Key(MENTIONS, "Routines to run.")
    each = Key(STEPS, "Steps to run for each character.")
    everyone = Key(STEPS, "Steps to run for the whole party, whoever is acting.")
    then = Key(STEPS, "Steps for when the condition holds.")
    secret = Detail(FLAG, "only the Warden sees it.", "say", "roll", "peek", "foretell")
    results = Detail(by_name(STEPS), "results, each with its steps.", "roll")
    modifier = Detail(TEXT, "the choice, counter or trait to add.", "roll")
    brief = Detail(MENTIONS, "results that are shown by name alone.", "roll")
    answers = Detail(by_name(section(AnswerKeys)), "the answers, by name.", "ask")
    assume = Detail(TEXT, "the answer or standing choice that the forecast takes.", "ask")
    amount = Detail(TEXT, "a number, dice, or a lookup table's column.", "gain")
    row = Detail(TEXT, "the choice that names the lookup table's row.", "gain")
    upgrade = Detail(MENTIONS, "what moves the dice up the table's ladder.", "gain")


def _read_item(reader: FieldReader, node: Node) -> list[Step]:
    """One item of a list. It may hold several verbs, which happen in the order written."""
    if isinstance(node, Text):
        hint = f"To show these words, write say: {node.value}"
        reader.report(Code.BAD_VALUE, node, "a step needs a verb, such as say, add or roll", hint)
        return []
    keys = StepKeys(reader, node)
    _check_details(reader, keys.nodes)
    steps = [step for name in keys.nodes for step in _steps_for(name, keys)]
    if "if" not in keys.nodes:
        return steps
    branches = (Branch("then", node.line, tuple(steps)), Branch("else", node.line, keys.else_))
    return [Step("if", node.line, when=keys.if_, branches=branches)]


def _check_details(reader: FieldReader, nodes: dict[str, Node]) -> None:
    """Each detail has its verb, and each verb the detail that it cannot do without."""
    for name, node in nodes.items():
        key = StepKeys.declared[name]
        if isinstance(key, Detail) and not any(verb in nodes for verb in key.beside):
            hint = "Line it up under that key, without a dash of its own."
            reader.report(Code.MISSING_KEY, node, f"'{name}' needs {' or '.join(key.beside)}", hint)
    for verb, needed in (("ask", "answers"), ("gain", "amount")):
        if verb in nodes and not reader.items(nodes.get(needed)):
            hint = f"Add a line with {needed}:"
            reader.report(Code.MISSING_KEY, nodes[verb], f"'{verb}' needs {needed}", hint)


def _steps_for(verb: str, keys: StepKeys) -> Iterator[Step]:
    """Nothing for a key that is not a verb."""
    line = keys.nodes[verb].line
    match verb:
        case "then":
            yield from keys.then
        case "each" | "everyone":
            yield Step(verb, line, branches=(Branch(verb, line, getattr(keys, verb)),))
        case "add" | "set" | "shift":
            for name, key, value in getattr(keys, verb):
                yield Step(verb, key.line, name, value.replace("−", "-"))
        case "do" | "pick":
            yield from (Step(verb, each.line, as_name(each.name)) for each in getattr(keys, verb))
        case "reveal" if keys.reveal:
            yield Step(verb, line)
        case "move":
            yield Step(verb, line, value=str(keys.move))
        case "say" | "peek" | "foretell":
            yield Step(verb, line, getattr(keys, verb), secret=keys.secret)
        case "roll":
            yield Step(
                verb,
                line,
                keys.roll,
                branches=tuple(Branch(k.value, k.line, steps) for _, k, steps in keys.results),
                using=as_name(keys.modifier),
                brief=keys.brief,
                secret=keys.secret,
            )
        case "ask":
            answers = (
                Branch(name, key.line, title=answer.title or key.value, steps=answer.steps)
                for name, key, answer in keys.answers
            )
            yield Step(verb, line, keys.ask, branches=tuple(answers), using=as_name(keys.assume))
        case "gain":
            yield Step(
                verb,
                line,
                as_name(keys.gain),
                upgrade=tuple(Mention(as_name(each.name), each.line) for each in keys.upgrade),
                value=keys.amount,
                using=as_name(keys.row),
            )
