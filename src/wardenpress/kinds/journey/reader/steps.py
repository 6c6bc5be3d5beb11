"""The steps of a journey or a procedure."""

from collections.abc import Iterator
from typing import TypeVar

from wardenpress.codes import Code
from wardenpress.kinds.journey.reader.value_types import (
    CONDITION,
    DOWN_ON,
    MENTIONS,
    TitledKeys,
    by_name,
)
from wardenpress.model.journey.steps import Branch, Step, as_name
from wardenpress.model.mention import Mention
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
        verbs = " or ".join(f"`{verb}`" for verb in beside)
        super().__init__(value_type, f"{description} It goes with {verbs}.")
        self.beside = beside


class AnswerKeys(TitledKeys):
    steps = Key(STEPS, "These steps happen when the Warden gives this answer.")


class StepKeys(Keys):
    """One step. Most keys say what to do, and the rest give its details."""

    if_ = Key(
        CONDITION,
        "The step applies only to the characters who meet this condition, such as `not lost`.",
    )
    else_ = Detail(STEPS, "These steps run for those who do not meet the condition.", "if")
    every = Key(
        whole_number(1, 1, 1000),
        "With `every: 3`, the step happens only in every third turn or Watch. "
        "Under `each_day`, `day_end` or `settlement`, it counts days.",
    )
    say = Key(TEXT, "This is written in the log, where `{who}` names the characters.")
    add = Key(
        by_name(TEXT),
        "This changes counters, or the leg's `length`, by a number, dice or another counter: "
        "`{fatigue: 1}`.",
    )
    use = Key(MENTIONS, "This usage die is rolled, and may step down.")
    set = Key(
        by_name(TEXT),
        "This gives a new value to a counter, mark, reading or choice: `{lost: yes}`.",
    )
    shift = Key(
        by_name(TEXT),
        "This moves a reading along its scale, or a choice along its options: `{weather: 1}`.",
    )
    move = Key(
        whole_number(1, 1, 100),
        "The party travels for this many Watches, or through this many rooms.",
    )
    roll = Key(
        TEXT,
        "This table or reading is rolled, such as `events`, `weather.Winter` or `events:camp`.",
    )
    peek = Key(TEXT, "This table is rolled and shown, but the result has no effect.")
    foretell = Key(TEXT, "This table is rolled now, and the result is kept for its next roll.")
    ask = Key(TEXT, "The Warden is asked this question.")
    pick = Key(
        MENTIONS, "The Warden makes this choice again. The forecast keeps the present option."
    )
    gain = Key(TEXT, "This counter gains the step's `amount`.")
    reveal = Key(FLAG, "`yes` finds what is hidden where the party is on a map.")
    do = Key(MENTIONS, "These routines are run.")
    each = Key(STEPS, "These steps run for one character at a time.")
    everyone = Key(STEPS, "These steps run for the whole party, whoever is acting.")
    then = Key(STEPS, "These steps run for those who meet the condition.")
    secret = Detail(
        FLAG,
        "`true` hides the step when the Warden hides the length.",
        "say",
        "roll",
        "peek",
        "foretell",
    )
    results = Detail(by_name(STEPS), "Each result named here has steps of its own.", "roll")
    modifier = Detail(
        TEXT,
        "This choice, counter or trait, or the `turn` or the `day`, is added to the roll. "
        "The party's best trait counts.",
        "roll",
    )
    down_on = Detail(DOWN_ON, "This time, the die steps down on these rolls: `1-3`.", "use")
    brief = Detail(MENTIONS, "These results are shown by name alone.", "roll")
    answers = Detail(
        by_name(section(AnswerKeys)),
        "The Warden picks one of these, each with a `title` and `steps`.",
        "ask",
    )
    assume = Detail(
        TEXT,
        "The forecast takes the answer that is named like this choice's option. "
        "By default it takes the first.",
        "ask",
    )
    optional = Detail(
        FLAG,
        "`true` lets play go on. The question can be answered until the next Watch is played, "
        "and the forecast leaves it out.",
        "ask",
    )
    amount = Detail(
        TEXT, "This is a number, dice, or a lookup table's column such as `yields.Food`.", "gain"
    )
    row = Detail(TEXT, "This choice names the row of the lookup table.", "gain")
    upgrade = Detail(
        MENTIONS,
        "Each of these traits moves the dice up the table's `ladder`. "
        "`helpers` does so for each extra character.",
        "gain",
    )


def _read_item(reader: FieldReader, node: Node) -> list[Step]:
    """One item of a list. It may hold several verbs, which happen in the order written."""
    if isinstance(node, Text):
        hint = f"To show these words, write say: {node.value}"
        reader.report(Code.BAD_VALUE, node, "a step needs a verb, such as say, add or roll", hint)
        return []
    keys = StepKeys(reader, node)
    _check_details(reader, keys.nodes)
    steps = [step for name in keys.nodes for step in _steps_for(name, keys)]
    if "every" in keys.nodes and not (steps or "else" in keys.nodes):
        hint = "Put what happens beside it, as in {every: 2, roll: wandering}"
        reader.report(Code.MISSING_KEY, node, "'every' needs something to do", hint)
    if "if" in keys.nodes:
        branches = (Branch("then", node.line, tuple(steps)), Branch("else", node.line, keys.else_))
        steps = [Step("if", node.line, when=keys.if_, branches=branches)]
    if "every" in keys.nodes:
        due = Branch("then", node.line, tuple(steps))
        steps = [Step("every", node.line, value=str(keys.every), branches=(due,))]
    return steps


def _check_details(reader: FieldReader, nodes: dict[str, Node]) -> None:
    """Reports a detail without its verb, and a verb without a detail that it needs."""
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
    """Yields the steps for one key. A key that is not a verb gives none."""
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
        case "use":
            down_on = str(keys.down_on or "")
            yield from (Step(verb, each.line, as_name(each.name), down_on) for each in keys.use)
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
                using=as_name(keys.modifier.lstrip("+-−")),
                value="-1" if keys.modifier.startswith(("-", "−")) else "",
                brief=keys.brief,
                secret=keys.secret,
            )
        case "ask":
            answers = (
                Branch(name, key.line, title=answer.title or key.value, steps=answer.steps)
                for name, key, answer in keys.answers
            )
            asks = "offer" if keys.optional else verb
            yield Step(asks, line, keys.ask, branches=tuple(answers), using=as_name(keys.assume))
        case "gain":
            yield Step(
                verb,
                line,
                as_name(keys.gain),
                upgrade=tuple(Mention(as_name(each.name), each.line) for each in keys.upgrade),
                value=keys.amount,
                using=as_name(keys.row),
            )
