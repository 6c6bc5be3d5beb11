"""What the steps of a procedure depend on, so that a forecast can tell which states play alike."""

from math import lcm

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.steps import TIMES, Clause, name_in, walk
from wardenpress.web.data.rolls import Data

_ANY_LENGTH = 1_000_000
_CHANGING = ("add", "set", "gain", "shift", "use")


def dependence_data(journey: Journey) -> Data:
    """`ForecastRules` in scripts/journey/engine/rules.js says what each of these means."""
    read = {clause.name for clause in _clauses(journey)} | _operands(journey)
    own = {each.name for each in journey.counters} | {each.name for each in journey.choices}
    periods = (int(step.value) for step in journey.steps() if step.verb == "every")
    is_daily = journey.each_day or journey.day_end or read & {"night", "day"}
    return {
        "horizon": _horizon(journey),
        "decisive": _decisive(journey, read),
        "cycle": 0 if read & (set(TIMES) - own) else lcm(*periods),
        "isDaily": bool(is_daily) or any(each.lasts == "day" for each in journey.counters),
    }


def runs_down(journey: Journey, name: str) -> bool:
    """Says whether a counter is a store that gets used, and not a harm that mounts up."""
    counter = journey.counter(name)
    assert counter, name
    steps = [s for s in journey.steps() if s.operand == name and s.verb in ("add", "gain")]
    falls = [step.value.startswith("-") for step in steps]
    is_supply = journey.forecast.supply is not None and journey.forecast.supply.name == name
    is_store = counter.start > counter.least or is_supply or all(falls)
    return bool(counter.dice) or (any(falls) and is_store)


def _clauses(journey: Journey) -> list[Clause]:
    return [clause for each in journey.conditions() for group in each for clause in group]


def _operands(journey: Journey) -> set[str]:
    """Returns the names that are added, used as modifiers, or compared with."""
    names = {name_in(each.values[0]) for each in _clauses(journey) if each.test not in ("", "is")}
    for step in journey.steps():
        names |= {step.using, *(name for name, _ in step.upgrade)}
        if step.verb == "add" or (step.verb == "set" and journey.counter(step.operand)):
            names.add(name_in(step.value))
    return names


def _horizon(journey: Journey) -> int:
    values = [v for each in _clauses(journey) if each.name == "remaining" for v in each.values]
    if "remaining" in _operands(journey) or any(map(name_in, values)):
        return _ANY_LENGTH
    return max([1, *map(int, values)])


def _decisive(journey: Journey, read: set[str]) -> list[str]:
    changed = {step.operand for step in journey.steps() if step.verb in _CHANGING}
    reported = {name for (name, _), _ in journey.forecast.expect}
    matters = read | {choice.name for choice in journey.choices}
    for counter in journey.counters:
        acts = any(step.verb != "say" for step in walk((*counter.when_full, *counter.when_empty)))
        # How fast a usage die is used up depends on its size.
        if acts or (counter.dice and counter.name in reported):
            matters.add(counter.name)
    return sorted(changed & matters | {each.name for each in journey.remembered_rolls})
