"""A journey's steps name only what its file declares, and come to an end."""

from collections.abc import Collection, Iterator
from graphlib import CycleError, TopologicalSorter

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.steps import (
    ROLLED,
    TIMES,
    WHOLE,
    Clause,
    Step,
    as_name,
    is_amount,
    name_in,
    walk,
)
from wardenpress.model.problem import Problem, did_you_mean

_BUILT_IN = ("night", "remaining", "length", "helpers")
_WORDS = ("yes", "no", *ROLLED)


def check_names(journey: Journey) -> list[Problem]:
    return _NameCheck(journey).run()


class _NameCheck:
    def __init__(self, journey: Journey) -> None:
        self.journey = journey
        self.counters = [counter.name for counter in journey.counters]
        self.choices = {c.name: [option.name for option in c.options] for c in journey.choices}
        self.readings = [reading.name for reading in journey.remembered_rolls]
        self.numbers = [*self.counters, *TIMES, *(() if journey.turn else ("remaining",))]
        self.routines = {routine.name: routine for routine in journey.routines}
        self.problems: list[Problem] = []

    def run(self) -> list[Problem]:
        journey = self.journey
        self._check_declarations()
        for condition in (*journey.conditions(), *journey.conditions_for_showing()):
            for clause in (clause for group in condition for clause in group):
                self._check_clause(clause)
        for step in journey.steps():
            self._check_step(step)
        actions = [action.name for action in journey.actions]
        for usual in (usual for watch in journey.watches for usual in watch.usual):
            self._expect(usual.action, usual.line, actions, "action")
        for named in (journey.forecast.supply, *(name for name, _ in journey.forecast.expect)):
            if named:
                self._expect(*named, self.counters, "counter")
        if journey.actions and not journey.turn and not any(map(journey.moves, journey.actions)):
            hint = "Give one action the step move: 1"
            self._report(
                Code.MISSING_KEY, journey.actions[0].line, "no action moves the party", hint
            )
        self._check_routines()
        return self.problems

    def _report(self, code: Code, line: int, message: str, hint: str) -> None:
        self.problems.append(Problem(code, message, self.journey.file, line, hint))

    def _expect(self, name: str, line: int, known: Collection[str], kind: str) -> bool:
        if name not in known:
            hint = did_you_mean(name, known, f"There are: {', '.join(known) or 'none yet'}.")
            self._report(Code.UNKNOWN_NAME, line, f"no {kind} is named '{name}'", hint)
        return name in known

    def _check_declarations(self) -> None:
        taken = set(_BUILT_IN)
        for name, line in self._declared():
            if name in taken:
                hint = f"Give it another name. These are built in: {', '.join(_BUILT_IN)}."
                self._report(Code.DUPLICATE_ID, line, f"the name '{name}' is taken", hint)
            taken.add(name)

    def _declared(self) -> Iterator[tuple[str, int]]:
        yield from ((each.name, each.line) for each in self.journey.choices)
        yield from ((each.name, each.line) for each in self.journey.counters)
        yield from ((each.name, each.table.line) for each in self.journey.remembered_rolls)

    def _check_clause(self, clause: Clause) -> None:
        name, line, numbers = clause.name, clause.line, self.numbers
        if clause.test == "is":
            self._expect(name, line, [*self.choices, *self.readings], "choice or reading")
            for value in clause.values if name in self.choices else ():
                self._expect(as_name(value), line, self.choices[name], f"option of {name}")
        elif clause.test:
            self._expect(name, line, numbers, "counter")
            self._check_compared(clause)
        else:
            switches = [each for each, options in self.choices.items() if "yes" in options]
            self._expect(name, line, [*numbers, *switches, "night"], "mark, trait or yes-or-no")

    def _check_compared(self, clause: Clause) -> None:
        value, counter = clause.values[0], self.journey.counter(clause.name)
        if counter and counter.dice and is_amount(value) and not value.lstrip("-").isdecimal():
            self._expect(value.lower(), clause.line, counter.dice, f"die of {clause.name}")
        elif not value.lstrip("-").isdecimal():
            self._expect(as_name(value), clause.line, self.numbers, "counter")

    def _check_step(self, step: Step) -> None:
        counters, choices, readings = self.counters, list(self.choices), self.readings
        scaled = [reading.name for reading in self.journey.remembered_rolls if reading.scale]
        operands = {
            "add": (counters if self.journey.turn else [*counters, "length"], "counter"),
            "use": ([each.name for each in self.journey.counters if each.dice], "usage die"),
            "gain": (counters, "counter"),
            "set": ([*counters, *choices, *readings], "counter, mark or choice"),
            "shift": ([*choices, *scaled], "choice, or reading with a scale,"),
            "pick": (choices, "choice"),
            "do": (list(self.routines), "routine"),
        }
        if step.verb in operands and self._expect(step.operand, step.line, *operands[step.verb]):
            self._check_value(step)
        if step.using:
            known = [*choices, *self.numbers] if step.verb == "roll" else choices
            kind = "choice or counter" if step.verb == "roll" else "choice"
            self._expect(step.using, step.line, known, kind)
        if self.journey.turn and not self.journey.map and step.verb in ("move", "reveal"):
            message = f"'{step.verb}' needs a map of the rooms"
            self._report(Code.BAD_VALUE, step.line, message, "Name one, as in map: crypt")
        if step.verb == "ask":
            for option in self.choices.get(step.using, ()):
                self._expect(option, step.line, [each.name for each in step.branches], "answer")
        for name, line in step.upgrade:
            self._expect(name, line, [*counters, "helpers"], "trait")

    def _check_value(self, step: Step) -> None:
        counts = step.verb == "add" or (step.verb == "set" and step.operand in self.counters)
        if step.verb == "shift" and not WHOLE.fullmatch(step.value):
            hint = "Give the steps to shift by, such as 1 or -2."
            self._report(Code.BAD_VALUE, step.line, f"'{step.value}' is not a whole number", hint)
        elif step.verb == "set" and step.operand in self.choices:
            options = self.choices[step.operand]
            self._expect(as_name(step.value), step.line, options, f"option of {step.operand}")
        elif counts and name_in(step.value) in self.numbers:
            return
        elif counts and step.value.lower() not in _WORDS and not is_amount(step.value):
            usual = "Amounts look like 1, -2 or 1d4+2, or they name a counter."
            hint = did_you_mean(name_in(step.value), self.numbers, usual)
            self._report(Code.BAD_VALUE, step.line, f"'{step.value}' is not an amount", hint)

    def _check_routines(self) -> None:
        calls = {
            name: [s.operand for s in walk(each.steps) if s.verb == "do"]
            for name, each in self.routines.items()
        }
        try:
            order = [name for name in TopologicalSorter(calls).static_order() if name in calls]
        except CycleError as error:
            path = error.args[1][::-1]
            message = f"routines call each other in a circle: {' → '.join(path)}"
            hint = "Take one of these do: steps out."
            self._report(Code.ENDLESS_LOOP, self.routines[path[0]].line, message, hint)
            return
        sizes: dict[str, int] = {}
        for name in order:
            own = sum(1 for _ in walk(self.routines[name].steps))
            sizes[name] = own + sum(sizes.get(called, 0) for called in calls[name])
            if sizes[name] > limits.JOURNEY_STEPS:
                message = f"a routine may lead to {limits.JOURNEY_STEPS:,} steps at most"
                self._report(Code.TOO_LARGE, self.routines[name].line, message, "")
                return
