"""A journey as plain data for the browser. scripts/journey/engine/rules.js has the types."""

from dataclasses import replace

from wardenpress.dice import parse_dice
from wardenpress.kinds.journey.dependence import dependence_data, runs_down
from wardenpress.markup.cells import plain
from wardenpress.model.journey.campaigns import campaigns_id, played_with
from wardenpress.model.journey.procedure import (
    Action,
    Choice,
    Counter,
    Journey,
    Option,
    RememberedRoll,
)
from wardenpress.model.journey.steps import (
    ROLLED,
    ROLLING_VERBS,
    Condition,
    Step,
    as_name,
    is_amount,
    name_in,
)
from wardenpress.model.journey.tables import (
    find_table,
    first_row,
    lookup_cell,
    option_length,
    results_of,
)
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table, find_name
from wardenpress.render.theme import Theme
from wardenpress.web.data.rolls import Data, dice_data
from wardenpress.web.data.tables import reachable_data

_LONGEST_OFFERED = 30


def journey_data(library: Library, theme: Theme, journey: Journey) -> Data:
    return _Compiler(library, theme, _with_a_length(journey, theme)).rules()


def _with_a_length(journey: Journey, theme: Theme) -> Journey:
    """A pointcrawl that has no way to add up its length asks for the number itself."""
    if journey.kind != "pointcrawl" or any(choice.has_lengths for choice in journey.choices):
        return journey
    numbers = range(1, _LONGEST_OFFERED + 1)
    options = tuple(Option(str(n), str(n), 0, (str(n),), length=n) for n in numbers)
    choice = Choice("length", theme.say("journey.watches"), 0, "route", options)
    return replace(journey, choices=(choice, *journey.choices))


class _Compiler:
    """Names are resolved here, to the exact spelling that the browser will meet."""

    def __init__(self, library: Library, theme: Theme, journey: Journey) -> None:
        self.library = library
        self.theme = theme
        self.journey = journey
        self.results = {
            each.name: results_of(*self._table(each.table.name))
            for each in journey.remembered_rolls
        }
        self.rolled: dict[str, None] = {}

    def rules(self) -> Data:
        journey, forecast = self.journey, self.journey.forecast
        return {
            "id": journey.id,
            "title": journey.title,
            "campaigns": campaigns_id(journey.id, self.library.catalog),
            "others": [
                [aid.title, aid.url] for aid in played_with(journey.id, self.library.catalog)
            ],
            "kind": journey.kind,
            "watches": [
                {
                    "title": watch.title,
                    "night": watch.night,
                    "usual": [[each.action, self._condition(each.when)] for each in watch.usual],
                }
                for watch in journey.watches
            ],
            "choices": list(map(self._choice, journey.choices)),
            "counters": list(map(self._counter, journey.counters)),
            "readings": list(map(self._remembered_roll, journey.remembered_rolls)),
            "actions": list(map(self._action, journey.actions)),
            "freeActions": list(map(self._action, journey.free_actions)),
            "eachDay": self._steps(journey.each_day),
            "eachWatch": self._steps(journey.each_watch),
            "dayEnd": self._steps(journey.day_end),
            "settlement": self._steps(journey.settlement),
            "impassable": {name: self._condition(when) for name, when in journey.impassable},
            "routines": {each.name: self._steps(each.steps) for each in journey.routines},
            "eventOnArrival": journey.event_on_arrival,
            "mayArrive": self._condition(journey.may_arrive),
            "forecast": {
                "days": forecast.days,
                "expect": [
                    [name, caption, -1 if runs_down(journey, name) else 1]
                    for (name, _), caption in forecast.expect
                ],
                "supply": forecast.supply.name if forecast.supply else "",
                "perDay": forecast.per_day,
                "assumes": [
                    [text, self._condition(when)] for text, when in forecast.assumes if when
                ],
                **dependence_data(journey),
            },
            "tables": reachable_data(self.library, self.rolled),
        }

    def _table(self, reference: str) -> tuple[Table, str]:
        found = find_table(self.library, self.journey, reference)
        assert found, reference
        return found

    def _dice(self, name: str) -> tuple[str, ...]:
        counter = self.journey.counter(name)
        return counter.dice if counter else ()

    def _choice(self, choice: Choice) -> Data:
        options = [
            {
                "name": option.name,
                "title": option.title,
                "row": option.rows[0],
                "length": option_length(self.library, self.journey, choice, option),
                "times": option.times,
                "speed": option.speed,
                "modifier": option.modifier,
                "perDay": option.per_day,
                "applies": self._condition(option.applies),
                "suits": self._condition(option.suits),
            }
            for option in choice.options
        ]
        keys = ("name", "title", "section", "answers", "note")
        return {key: getattr(choice, key) for key in keys} | {"options": options}

    def _counter(self, counter: Counter) -> Data:
        keys = ("name", "title", "section", "personal", "start", "least", "most", "lasts", "full")
        shown = self._condition(counter.shown)
        return {key: getattr(counter, key) for key in keys} | {
            "shown": shown,
            "levels": counter.levels
            or (counter.dice and (self.theme.say("journey.used_up"), *counter.dice)),
            "dice": [dice_data(parse_dice(die)) for die in counter.dice],
            "downOn": counter.down_on,
            "isClock": counter.is_clock,
            "whenFull": self._steps(counter.when_full),
            "whenEmpty": self._steps(counter.when_empty),
        }

    def _remembered_roll(self, reading: RememberedRoll) -> Data:
        table, _ = self._table(reading.table.name)
        self.rolled[table.id] = None
        return {
            "name": reading.name,
            "title": reading.title,
            "table": table.id,
            "results": self.results[reading.name],
            "scale": [self._value(reading.name, each.name) for each in reading.scale],
        }

    def _action(self, action: Action) -> Data:
        return {
            "name": action.name,
            "title": action.title,
            "note": action.note,
            "needs": self._condition(action.needs),
            "steps": self._steps(action.steps),
            "tasks": list(map(self._action, action.tasks)),
            "choices": action.choices,
            "moves": self.journey.moves(action),
        }

    def _value(self, name: str, typed: str) -> str:
        if results := self.results.get(name):
            return results[find_name(typed, results) or 0]
        return as_name(typed)

    def _compared(self, name: str, typed: str) -> int | str:
        """A number, or the name of one. A usage die may be compared with a die, such as `d6`."""
        if typed.lower() in self._dice(name):
            return self._dice(name).index(typed.lower()) + 1
        return int(typed) if typed.lstrip("-").isdecimal() else as_name(typed)

    def _condition(self, condition: Condition) -> list[list[Data]]:
        return [
            [
                {
                    "name": name,
                    "test": test,
                    "values": [
                        self._value(name, v) if test == "is" else self._compared(name, v)
                        for v in values
                    ],
                    "negated": negated,
                }
                for name, test, values, negated, _ in group
            ]
            for group in condition
        ]

    def _steps(self, steps: tuple[Step, ...]) -> list[Data]:
        return [
            {
                "verb": step.verb,
                "subject": step.operand,
                "using": step.using,
                "secret": step.secret,
                "when": self._condition(step.when),
                "branches": [
                    {"name": each.name, "title": each.title, "steps": self._steps(each.steps)}
                    for each in step.branches
                ],
                "detail": self._detail(step),
            }
            for step in steps
        ]

    def _detail(self, step: Step) -> Data:
        if step.verb in ROLLING_VERBS:
            target = self.library.catalog.target(step.operand, self.journey.folder)
            assert target, step.operand
            self.rolled[target.id] = None
            brief = [each.name for each in step.brief]
            request = {"table": target.id, "column": target.column, "variant": target.variant}
            return request | {"brief": brief, "sign": int(step.value or 1)}
        if step.verb == "gain":
            return self._gain(step)
        if step.verb == "set" and all(c.name != step.operand for c in self.journey.counters):
            return {"option": self._value(step.operand, step.value)}
        if step.verb == "set" and step.value.lower() in self._dice(step.operand):
            return {"amount": self._compared(step.operand, step.value)}
        if name := name_in(step.value):
            return {"amount": {"name": name, "sign": -1 if step.value[0] == "-" else 1}}
        return {"amount": _amount(step.value)} if step.value else {}

    def _gain(self, step: Step) -> Data:
        """For each option that may pick the row, the amount and then each step above it."""
        upgrade = [each.name for each in step.upgrade]
        if not (found := find_table(self.library, self.journey, step.value)):
            return {"upgrade": upgrade, "ladders": {"": [_amount(step.value)]}}
        table, column = found
        choice, rungs = self.journey.choice(step.using), tuple(map(plain, table.ladder))
        ladders = {}
        for option in choice.options if choice else (first_row(table),):
            cell = lookup_cell(table, column, option) or ""
            rung = find_name(cell, rungs)
            ladders[option.name] = list(map(_amount, (cell,) if rung is None else rungs[rung:]))
        return {"upgrade": upgrade, "ladders": ladders, "title": column or table.title}


def _amount(text: str) -> int | str | Data:
    if text.lower() in ROLLED:
        return text.lower()
    if text.lstrip("+-").isdecimal():
        return int(text)
    # What is neither a number nor dice is yes, no, or a dash in a table.
    return dice_data(parse_dice(text)) if is_amount(text) else int(text.lower() == "yes")
