"""NAME.procedure.yaml."""

import re
from dataclasses import replace

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.journey.reader.actions import ActionKeys, TaskKeys
from wardenpress.kinds.journey.reader.choices import CHOICES
from wardenpress.kinds.journey.reader.file import ForecastKeys, JourneyKeys, as_source, read_rules
from wardenpress.kinds.journey.reader.sheet import SheetKeys
from wardenpress.kinds.journey.reader.steps import STEPS
from wardenpress.kinds.journey.reader.value_types import MENTION, by_name
from wardenpress.model.journey.procedure import Turn
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PrintableKind
from wardenpress.model.wording import title_from_name
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys, ValueType
from wardenpress.read.yaml.nodes import Node, Text
from wardenpress.read.yaml.value_types import FLAG, TEXT, optional, section, whole_number

_SECONDS = {
    **dict.fromkeys(("s", "sec", "second"), 1),
    **dict.fromkeys(("m", "min", "minute"), 60),
    **dict.fromkeys(("h", "hr", "hour"), 3600),
    **dict.fromkeys(("d", "day"), 86_400),
    "week": 7 * 86_400,
}
_DURATION = re.compile(rf"([0-9]{{1,7}}(?:\.[0-9]{{1,3}})?) ?({'|'.join(_SECONDS)})s?\.?")
_MOST_DAYS = 31


def _read_duration(reader: FieldReader, node: Node | None) -> int:
    typed = reader.text(node)
    if not (node and typed):
        return 0
    match = _DURATION.fullmatch(typed.lower())
    if not match:
        hint = "Give a number and seconds, minutes, hours, days or weeks, such as 10 minutes."
        reader.report(Code.BAD_VALUE, node, f"'{typed}' is not a length of time", hint)
        return 0
    seconds = round(float(match[1]) * _SECONDS[match[2]])
    if seconds > _MOST_DAYS * _SECONDS["day"]:
        reader.report(Code.TOO_LARGE, node, f"a turn may last {_MOST_DAYS} days at most")
    return seconds


class TurnKeys(Keys):
    title = Key(TEXT, "This is what a turn is called, such as `Round`.", alone=Text)
    lasts = Key(
        ValueType(TEXT.schema, _read_duration),
        "A turn takes this long, such as `10 minutes`. Without it, no time passes.",
    )


class TurnSheetKeys(SheetKeys, only=("party", "procedure")):
    turns = Key(
        whole_number(least=1, most=limits.SHEET_TURNS),
        "The sheet has this many turns. By default they fill a page.",
    )


class TurnForecastKeys(ForecastKeys, only=("assumes",)):
    pass


class ProcedureKeys(
    JourneyKeys,
    only=("description", "assumptions", "counters", "marks", "traits", "readings", "routines"),
):
    """A NAME.procedure.yaml file in content/: turns, with what happens and is counted in them."""

    title = Key(TEXT, "This is the heading of the tracker and of its sheet.")
    turn = Key(section(TurnKeys), "This says what a turn is called, and how long it lasts.")
    map = Key(optional(MENTION), "The step `move: 1` goes from room to room on this map of points.")
    setup = Key(CHOICES, "The Warden makes these choices at the start.")
    actions = Key(by_name(section(ActionKeys)), "The party can spend a turn on one of these.")
    free_actions = Key(
        by_name(section(TaskKeys)), "A character can do these at any time, without spending a turn."
    )
    each_turn = Key(STEPS, "These steps happen after the actions of every turn.")
    each_day = Key(STEPS, "These steps happen whenever a day begins.")
    day_end = Key(STEPS, "These steps happen after the turn in which a day ends.")
    forecast = Key(section(TurnForecastKeys), "Its `assumes` lists sentences for the forecast.")
    sheet = Key(section(TurnSheetKeys), "This says what the printed sheet holds.")
    secret = Key(FLAG, "`true` keeps the procedure out of the players' edition.")


def read_procedure(reader: FieldReader, printables: tuple[PrintableKind, ...]) -> Source:
    keys = ProcedureKeys(reader, reader.only_document())
    name = reader.file.removeprefix("content/").rsplit(".", 2)[0]
    # The ending keeps it apart from a map, a sheet or a journey of the same name.
    rules = read_rules(keys, f"{name}-tracker")
    procedure = replace(
        rules,
        kind="procedure",
        title=keys.title or title_from_name(name),
        turn=Turn(keys.turn.title, keys.turn.lasts),
        map=keys.map,
        each_watch=keys.each_turn,
        sheet=replace(rules.sheet, turns=keys.sheet.turns or None),
    )
    source = as_source("procedure", procedure, keys)
    if any(step.verb == "roll" for step in procedure.steps()):
        return source
    assert source.summary.play_aid
    return source.with_summary(play_aid=source.summary.play_aid._replace(printables=printables[:1]))
