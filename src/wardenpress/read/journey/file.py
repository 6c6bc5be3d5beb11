"""journey.yaml."""

import posixpath

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.journey.procedure import Assumption, Forecast, Journey
from wardenpress.model.journey.steps import Branch, as_name
from wardenpress.model.mention import Mention
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PlayAidSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.journey.actions import (
    ActionKeys,
    TaskKeys,
    WatchKeys,
    read_actions,
    read_task,
    read_watch,
)
from wardenpress.read.journey.choices import CHOICES, read_choices
from wardenpress.read.journey.counters import (
    CounterKeys,
    MarkKeys,
    RememberedRollKeys,
    TraitKeys,
    read_counters,
    read_remembered_roll,
)
from wardenpress.read.journey.sheet import SheetKeys, read_sheet, sheet_citations
from wardenpress.read.journey.steps import STEPS
from wardenpress.read.journey.value_types import CONDITION, MENTION, by_name, title_of
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys
from wardenpress.read.yaml.nodes import Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXT,
    TEXTS,
    list_of,
    one_of,
    optional,
    section,
    whole_number,
)


class AssumptionKeys(Keys):
    say = Key(TEXT, "The sentence.", required=True, alone=Text)
    if_ = Key(CONDITION, "A condition on the plan, under which it is shown.")


class ForecastKeys(Keys):
    days = Key(
        whole_number(100, 1, limits.FORECAST_DAYS), "The day at which the forecast gives up."
    )
    expect = Key(by_name(TEXT), "Counters to forecast, each with its label.")
    supply = Key(optional(MENTION), "The counter of food to pack.")
    per_day = Key(whole_number(1, 1, 1000), "How much of it a character needs each day.")
    assumes = Key(list_of(section(AssumptionKeys)), "Its assumptions, in words.")


class JourneyKeys(Keys):
    """A journey.yaml file in content/: a whole travel procedure."""

    title = Key(TEXT, "What it is called on the page.")
    kind = Key(
        one_of(("pointcrawl", "hexcrawl"), "pointcrawl"),
        "pointcrawl counts Watches against a length; hexcrawl counts hexes.",
        required=True,
    )
    description = Key(TEXT, "An introduction, in inline Markdown.")
    watches = Key(list_of(section(WatchKeys)), "The parts of a day, in order.", required=True)
    route = Key(CHOICES, "Choices that describe the way, and set its length.")
    impassable = Key(TEXTS, "The terrains of a map that can be entered only by road.")
    setup = Key(CHOICES, "Other choices that are made before setting out.")
    assumptions = Key(CHOICES, "Standing choices that the forecast assumes.")
    counters = Key(by_name(section(CounterKeys)), "Numbers to keep track of, by name.")
    marks = Key(by_name(section(MarkKeys)), "States that are on or off, by name.")
    traits = Key(by_name(section(TraitKeys)), "What each character has or is, by name.")
    readings = Key(
        by_name(section(RememberedRollKeys)),
        "Table results that are remembered, such as the weather, by name.",
    )
    actions = Key(
        by_name(section(ActionKeys)), "What the party can do with a Watch, by name.", required=True
    )
    free_actions = Key(
        by_name(section(TaskKeys)), "What a character can do without spending a Watch, by name."
    )
    each_day = Key(STEPS, "What happens as a day begins.")
    each_watch = Key(STEPS, "What happens in every Watch, with its action.")
    day_end = Key(STEPS, "What happens as a day ends.")
    routines = Key(by_name(STEPS), "Steps with a name, for `do` to run.")
    event_on_arrival = Key(FLAG, "Whether each_watch still happens in the Watch of arrival.")
    may_arrive = Key(CONDITION, "A condition that must hold before the party can end a leg.")
    forecast = Key(section(ForecastKeys), "What the planner's forecast counts and assumes.")
    sheet = Key(section(SheetKeys), "What the paper journey sheet holds.")


def read_journey(file: str, text: str) -> Source:
    reader = FieldReader(file, text)
    keys = JourneyKeys(reader, reader.only_document())
    for name in ("watches", "actions"):
        if (node := keys.nodes.get(name)) and not getattr(node, "items", reader.items(node)):
            reader.report(Code.BAD_VALUE, node, f"'{name}' is empty", "Give at least one.")
    journey_id = posixpath.splitext(file.removeprefix("content/"))[0]
    choices = [
        *read_choices(keys.route, "route"),
        *read_choices(keys.setup, "setup"),
        *read_choices(keys.assumptions, "assumptions"),
    ]
    actions = tuple(read_actions(keys.actions, choices))
    journey = Journey(
        id=journey_id,
        title=keys.title or title_from_name(journey_id),
        file=file,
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
        impassable=keys.impassable,
    )
    line = keys.nodes["description"].line if keys.description else 1
    citations = tuple(citations_in(journey.description, line, journey_id))
    citations += tuple(sheet_citations(journey.sheet, journey_id))
    summary = PlayAidSummary(
        "journey", journey_id, journey.title, file, f"{journey_id}.html", journey.seasons
    )
    return Source(
        Summary(file, tuple(reader.problems), citations, play_aid=summary), play_aid=journey
    )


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
