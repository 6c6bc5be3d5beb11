"""A procedure's sheet as its template sees it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from math import lcm

from markupsafe import Markup

from wardenpress import limits
from wardenpress.model.journey.checks import Check, checks_in
from wardenpress.model.journey.procedure import Counter, Journey
from wardenpress.model.journey.sheet import Track
from wardenpress.model.journey.steps import Step
from wardenpress.model.print.sheet import Part
from wardenpress.render.renderer import Renderer
from wardenpress.render.sheet.defaults import counter_boxes
from wardenpress.render.sheet.log import Rolled, track_widths
from wardenpress.render.sheet.parts.layout import compact
from wardenpress.render.sheet.parts.shape import View
from wardenpress.render.sheet.parts.shapes import Shapes
from wardenpress.render.sheet.party import counter_part

_USUAL_ACROSS = 6
# In millimetres, as templates/print/sheet/turns.css sets them.
_NARROWEST_TURN = 21
_BESIDE_WORDS, _NUMBER, _DUE_TYPE = 4.8, 9, 3.0
_UNITS = (("days", 86_400), ("hours", 3600), ("minutes", 60), ("seconds", 1))


class TurnsView:
    def __init__(self, renderer: Renderer, procedure: Journey, width: float) -> None:
        self._renderer, self._procedure, self._width = renderer, procedure, width
        self._say, self._shapes = renderer.theme.say, Shapes(renderer, procedure.id)
        self.turn = (procedure.turn and procedure.turn.title) or self._say("procedure.turn_title")
        self._checks = checks_in(renderer.library, procedure, procedure.each_watch)

    @property
    def across(self) -> int:
        """The turns in a row. Where it can be, a row is one round of the periodic checks."""
        fitting = range(max(int(self._width // _NARROWEST_TURN), 1), 0, -1)
        cycle = lcm(*(each.every for each in self._checks))
        even = [n for n in fitting if n > 2 and (n % cycle == 0 or cycle % n == 0)] or fitting
        return min(even, key=lambda n: abs(n - _USUAL_ACROSS))

    def counters(self) -> list[View]:
        """The party's lights, clocks and marks."""
        parts = tuple(_part(each) for each in self._shown() if not each.personal)
        return compact(self._shapes.rows((parts,), {}), self._width) if parts else []

    def tracks(self) -> list[tuple[Track, float]]:
        """What each character has, with the width of its column."""
        tracks = tuple(Track(c.title, counter_boxes(c)) for c in self._shown() if c.personal)
        widths = track_widths(self._shapes.ruler.text, tracks, self._width)
        return list(zip(tracks, widths, strict=True))

    def lines_in(self, turn: View) -> int:
        """How many lines of small type a turn's box holds under its number."""
        room = self._width / self.across - _BESIDE_WORDS
        lines = sum(len(self._shapes.ruler.wrap(words, room, _DUE_TYPE)) for words in turn["due"])
        return lines + (self._shapes.ruler.width(turn["time"], _DUE_TYPE) > room - _NUMBER)

    def _shown(self) -> list[Counter]:
        return [c for c in self._procedure.counters if c.title and c.section != "traits"]

    def reminders(self) -> list[tuple[str, list[Markup]]]:
        """The author's own steps, or else the actions and what each turn brings."""
        procedure, say = self._procedure, self._say
        if procedure.sheet.procedure:
            return [
                (heading, [self._renderer.inline(step.name, procedure.id) for step in steps])
                for heading, steps in procedure.sheet.procedure
            ]
        actions = [
            Markup("<b>{}:</b> {}" if a.note else "<b>{}</b>").format(a.title, a.note)
            for a in procedure.actions
        ]
        found = [(say("procedure.actions"), actions)] if actions else []
        in_order = sorted(self._checks, key=lambda check: check.every)
        for every, checks in groupby(in_order, lambda check: check.every):
            numbers = {"first": every, "second": 2 * every, "third": 3 * every}
            key = "procedure.every" if every > 1 else "procedure.each_turn"
            heading = say(key, turn=self.turn, **numbers)
            found.append((heading, list(dict.fromkeys(map(self._sentence, checks)))))
        return found

    def turns(self, count: int, roll: Callable[[Step], list[Rolled]] | None) -> Iterator[View]:
        """With `roll`, the rolls that an action may call for are made in every turn too."""
        assert self._procedure.turn
        steps = (step for each in self._procedure.actions_and_tasks() for step in each.steps)
        acted = checks_in(self._renderer.library, self._procedure, steps) if roll else []
        rolls = {c.step.operand: c for c in (*acted, *self._checks) if c.step.verb == "roll"}
        checks = [c for c in acted if rolls.get(c.step.operand) is c] + self._checks
        for number in range(1, count + 1):
            due = {self._brief(c): c for c in checks if number % c.every == 0}
            made = [c for c in due.values() if roll and c.step.verb == "roll"]
            yield {
                "number": number,
                "time": self._duration(number * self._procedure.turn.seconds),
                "rolled": [line for check in made for line in roll(check.step)] if roll else [],
                "due": [words for words, c in due.items() if c.every > 1 and c not in made],
            }

    def _brief(self, check: Check) -> str:
        if check.step.verb != "add":
            return check.title
        amount = check.step.value.replace("-", "−").replace("_", " ")
        return f"{check.title} {amount if amount[0] in '+−' else f'+{amount}'}"

    def _sentence(self, check: Check) -> Markup:
        step, words = check.step, self._brief(check)
        if step.verb == "roll":
            words = self._say("procedure.roll", title=check.title)
        elif step.verb == "use" and (counter := self._procedure.counter(step.operand)):
            highest = int(step.value or counter.down_on)
            rolls = f"1–{highest}" if highest > 1 else "1"
            words = self._say("procedure.use", title=check.title, rolls=rolls)
        if not check.is_sure:
            words = self._say("procedure.if_needed", step=words.rstrip("."))
        return Markup.escape(words)

    def _duration(self, seconds: int) -> str:
        words = []
        for unit, size in _UNITS:
            count, seconds = divmod(seconds, size)
            words += [self._say(f"procedure.{unit}", count=count)] * bool(count)
        return " ".join(words)


def _part(counter: Counter) -> Part:
    """A store with no upper limit, such as a torch, has a box for each that it starts with."""
    if counter.most is None and 0 < counter.start <= limits.SHEET_BOXES:
        counter = replace(counter, most=counter.start)
    return counter_part(counter)
