"""journey.yaml."""

import posixpath

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.journey.reader.actions import (
    ActionKeys,
    TaskKeys,
    WatchKeys,
    read_actions,
    read_task,
    read_watch,
)
from wardenpress.kinds.journey.reader.choices import CHOICES, read_choices
from wardenpress.kinds.journey.reader.counters import (
    CounterKeys,
    MarkKeys,
    RememberedRollKeys,
    TraitKeys,
    read_counters,
    read_remembered_roll,
)
from wardenpress.kinds.journey.reader.sheet import SheetKeys, read_sheet, sheet_citations
from wardenpress.kinds.journey.reader.steps import STEPS
from wardenpress.kinds.journey.reader.value_types import (
    CONDITION,
    MENTION,
    MENTIONS,
    by_name,
    split_condition,
    title_of,
)
from wardenpress.model.journey.procedure import Assumption, Barrier, Forecast, Journey
from wardenpress.model.journey.steps import Branch, as_name
from wardenpress.model.mention import Mention
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PlayAidSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys
from wardenpress.read.yaml.nodes import Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXT,
    list_of,
    one_of,
    optional,
    section,
    whole_number,
)


class AssumptionKeys(Keys):
    say = Key(TEXT, "This sentence is shown with the forecast.", required=True, alone=Text)
    if_ = Key(CONDITION, "It is shown only when the plan meets this condition.")


class ForecastKeys(Keys):
    days = Key(
        whole_number(100, 1, limits.FORECAST_DAYS),
        "The forecast gives up after this many days. The default is 100.",
    )
    expect = Key(
        by_name(TEXT),
        "These counters are forecast, each with a caption: `{chill: Chill each}`. "
        "For one that runs down, the figure is how much is used.",
    )
    supply = Key(
        optional(MENTION), "The forecast says how much of this counter to pack, such as `rations`."
    )
    per_day = Key(
        whole_number(1, 1, 1000),
        "A character needs this much of the supply each day. The default is 1.",
    )
    assumes = Key(
        list_of(section(AssumptionKeys)),
        "These sentences tell the reader what the forecast assumes.",
    )


class JourneyKeys(Keys):
    """A journey.yaml file in content/: a whole travel procedure."""

    title = Key(TEXT, "This is the heading of the journey's page.")
    kind = Key(
        one_of(("pointcrawl", "hexcrawl"), "pointcrawl"),
        "In a `pointcrawl`, each leg has a length in Watches. "
        "In a `hexcrawl`, a hex takes one Watch at normal speed.",
        required=True,
    )
    description = Key(TEXT, "This line introduces the page. It may use Markdown.")
    watches = Key(
        list_of(section(WatchKeys)),
        "These are the parts of a day, in order: `[Morning, Afternoon]`.",
        required=True,
    )
    route = Key(CHOICES, "The Warden makes these choices for each leg or hex.")
    impassable = Key(
        MENTIONS,
        "The party can enter these terrains of a map only by road: `[cliffs, water if not boat]`.",
    )
    setup = Key(CHOICES, "The Warden makes these choices once, for the whole journey.")
    assumptions = Key(
        CHOICES, "These choices apply only to the forecast, and have no value in the tracker."
    )
    counters = Key(
        by_name(section(CounterKeys)), "The tracker keeps these numbers, such as fatigue."
    )
    marks = Key(
        by_name(section(MarkKeys)),
        "The tracker keeps these states, which are yes or no, such as being lost.",
    )
    traits = Key(
        by_name(section(TraitKeys)),
        "Each character brings these, such as a skill or a piece of gear.",
    )
    readings = Key(
        by_name(section(RememberedRollKeys)),
        "The tracker remembers the latest results of these tables, such as the weather.",
    )
    actions = Key(
        by_name(section(ActionKeys)), "The party can spend a Watch on one of these.", required=True
    )
    free_actions = Key(
        by_name(section(TaskKeys)),
        "A character can do these at any time, without spending a Watch.",
    )
    each_day = Key(STEPS, "These steps happen at dawn.")
    each_watch = Key(STEPS, "These steps happen after the actions of every Watch.")
    day_end = Key(STEPS, "These steps happen after the day's last Watch.")
    settlement = Key(
        STEPS,
        "These steps happen on each day of rest in a settlement, in place of its Watches and "
        "of `day_end`.",
    )
    routines = Key(
        by_name(STEPS),
        "These are named lists of steps for `do` to run. They may not run each other in a circle.",
    )
    event_on_arrival = Key(
        FLAG, "`true` runs `each_watch` even in the Watch in which the party arrives."
    )
    may_arrive = Key(
        CONDITION, "The party cannot finish a leg until this condition holds, such as `not lost`."
    )
    forecast = Key(section(ForecastKeys), "This says what the forecast counts and assumes.")
    sheet = Key(section(SheetKeys), "This says what the printed journey sheet holds.")
    secret = Key(FLAG, "`true` keeps the journey out of the players' edition.")


def read_journey(reader: FieldReader) -> Source:
    keys = JourneyKeys(reader, reader.only_document())
    journey = read_rules(keys, posixpath.splitext(reader.file.removeprefix("content/"))[0])
    return as_source("journey", journey, keys)


def read_rules(keys: JourneyKeys, journey_id: str) -> Journey:
    """A procedure's keys are read here too. Those that it lacks take their defaults."""
    reader = keys.reader
    for name in ("watches", "actions"):
        if (node := keys.nodes.get(name)) and not getattr(node, "items", reader.items(node)):
            reader.report(Code.BAD_VALUE, node, f"'{name}' is empty", "Give at least one.")
    choices = [
        *read_choices(keys.route, "route"),
        *read_choices(keys.setup, "setup"),
        *read_choices(keys.assumptions, "assumptions"),
    ]
    actions = tuple(read_actions(keys.actions, choices))
    return Journey(
        id=journey_id,
        title=keys.title or title_from_name(journey_id),
        file=reader.file,
        kind=keys.kind,
        description=keys.description,
        watches=tuple(map(read_watch, keys.watches)),
        choices=tuple(choices),
        counters=(
            *read_counters(keys.counters, "counters"),
            *read_counters(keys.marks, "marks"),
            *read_counters(keys.traits, "traits"),
        ),
        remembered_rolls=tuple(read_remembered_roll(*each) for each in keys.readings),
        actions=actions,
        free_actions=tuple(read_task(*each) for each in keys.free_actions),
        each_day=keys.each_day,
        each_watch=keys.each_watch,
        day_end=keys.day_end,
        routines=tuple(Branch(name, key.line, steps) for name, key, steps in keys.routines),
        event_on_arrival=keys.event_on_arrival,
        may_arrive=keys.may_arrive,
        forecast=_read_forecast(keys.forecast),
        sheet=read_sheet(keys.sheet),
        impassable=tuple(Barrier(*split_condition(reader, each)) for each in keys.impassable),
        settlement=keys.settlement,
    )


def as_source(kind: str, journey: Journey, keys: JourneyKeys) -> Source:
    file, journey_id = journey.file, journey.id
    line = keys.nodes["description"].line if keys.description else 1
    citations = tuple(citations_in(journey.description, line, journey_id))
    citations += tuple(sheet_citations(journey.sheet, journey_id))
    summary = PlayAidSummary(
        kind, journey_id, journey.title, file, f"{journey_id}.html", journey.seasons
    )
    return Source(Summary(file, citations=citations, play_aid=summary), play_aid=journey)


def _read_forecast(keys: ForecastKeys) -> Forecast:
    return Forecast(
        days=keys.days,
        expect=tuple(
            (Mention(name, key.line), label or title_of(key)) for name, key, label in keys.expect
        ),
        supply=Mention(as_name(keys.supply.name), keys.supply.line) if keys.supply else None,
        per_day=keys.per_day,
        assumes=tuple(Assumption(each.say, each.if_) for each in keys.assumes),
    )
