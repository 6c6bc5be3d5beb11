"""The rolls of a pre-rolled sheet, made in the order of play and set for reading at a glance.

templates/scripts/journey-sheet/rolls.js does the same, draw for draw.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest

from markupsafe import Markup, escape

from wardenpress.dice import SeededRandom
from wardenpress.model.journey.checks import checks_in
from wardenpress.model.journey.procedure import SEASON, Journey
from wardenpress.model.journey.sheet import Column, SheetRequest
from wardenpress.model.journey.steps import Step
from wardenpress.model.journey.tables import legend_rolls
from wardenpress.model.row_odds import spread_of
from wardenpress.model.table import Table, find_name
from wardenpress.press.renderer import PrintRenderer
from wardenpress.press.tallies import tallies_of
from wardenpress.render.sheet.log import Rolled
from wardenpress.roll import Result, Roller
from wardenpress.roll.result import Cell

_DEEPEST = 20
"""Rolls nested further than this are set as plain text."""
_WORDS_IN_NAME = 2
"""A nested result of more words is a description, which would shout in bold."""


class Preroller:
    def __init__(self, renderer: PrintRenderer, journey: Journey, request: SheetRequest) -> None:
        self._renderer, self._folder, self._journey = renderer, journey.folder, journey
        self.choices = {name.casefold(): option for name, option in request.choices}
        """What the rolls were made for, whether it was asked for or only the first option."""
        if season := request.season and journey.choice(SEASON):
            self.choices[season.answers.casefold()] = request.season
        self._seed = request.seed or ""
        self._given = set(self.choices)
        self._nothing = renderer.theme.say("table.nothing")
        random = SeededRandom(request.seed)
        self._roller = Roller(renderer.library, random, renderer.theme.strings, self.choices)
        # A legend's rolls have dice of their own, so that they change no other result of a seed.
        apart = SeededRandom(f"{request.seed} legend")
        self._legends = Roller(renderer.library, apart, renderer.theme.strings, self.choices)

    def fill(self, column: Column, night: bool) -> list[Rolled]:
        assert column.roll
        table, picked, variant = self._find(column.roll.name)
        result = self._roller.roll(table, picked, variant)
        if table.options and not picked and table.choice.casefold() not in self._given:
            lines = list(self._every_column(table, result))
        else:
            lines = [Rolled("", result.first_total, self._set(result), result.meaning)]
            lines += self._from_legend(table, result)
        for label, reference in column.at_night if night else ():
            lines += self._at_night(label, reference.name, table, result)
        return lines

    def follow(self, step: Step) -> list[Rolled]:
        """Makes a step's roll, and then the rolls that its result leads to."""
        table, picked, variant = self._find(step.operand)
        result = self._roller.roll(table, picked, variant)
        if step.using and result.first_total is not None:
            # The modifier is only known in play, so the row cannot be read yet.
            source = self._journey.counter(step.using) or self._journey.choice(step.using)
            name = (source and source.title) or step.using.replace("_", " ")
            die, sign = result.first_total - table.usual_modifier, "−" if step.value else "+"
            return [Rolled(table.title, None, escape(f"{die} {sign} {name}"))]
        lines = [Rolled(table.title, result.first_total, self._set(result), result.meaning)]
        lines += self._from_legend(table, result)
        index = find_name(result.name, tuple(branch.name for branch in step.branches))
        steps = () if index is None else step.branches[index].steps
        for check in checks_in(self._renderer.library, self._journey, steps):
            lines += self.follow(check.step) if check.step.verb == "roll" else []
        return lines

    def _from_legend(self, table: Table, first: Result) -> Iterator[Rolled]:
        library = self._renderer.library
        for target in legend_rolls(library, table).get(first.meaning, ()):
            further = library.table(target.id)
            result = self._legends.roll(further, target.column, target.variant)
            yield Rolled(further.title, result.first_total, self._set(result))

    def _find(self, reference: str) -> tuple[Table, str, str]:
        target = self._renderer.catalog.target(reference, self._folder)
        assert target, "a sheet is only made from a project without errors"
        return self._renderer.library.table(target.id), target.column, target.variant

    def _every_column(self, table: Table, result: Result) -> Iterator[Rolled]:
        """Where the choice will only be known in play, the one die is read for each option."""
        if result.row is None or len(set(table.rows[result.row].cells)) == 1:
            yield Rolled("", result.first_total, self._set(replace(result, choice="")))
            return
        for index, name in enumerate(table.columns):
            text = self._set(self._roller.read_row(table, result.row, name))
            yield Rolled(name, None if index else result.first_total, text)

    def _at_night(self, label: str, reference: str, usual: Table, first: Result) -> list[Rolled]:
        """A variant of the usual table reads the same die. Anything else is a further roll."""
        table, picked, name = self._find(reference)
        variant = table.variant(name)
        if table.id != usual.id or not variant or variant.dice or variant.reroll:
            result = self._roller.roll(table, picked, name)
            return [Rolled(label, result.first_total, self._set(result))]
        rows, total = enumerate(spread_of(table, variant).rows), first.first_total or 0
        row = next((i for i, spans in rows for low, high in spans if low <= total <= high), None)
        if row == first.row:
            return []
        if row is None:
            return [Rolled(label, None, escape(self._nothing))]
        return [Rolled(label, None, self._set(self._roller.read_row(table, row, first.option)))]

    def _set(self, result: Result) -> Markup:
        return self._words(result, 0) + tallies_of(result, self._renderer, self._seed)

    def _words(self, result: Result, depth: int) -> Markup:
        """Each table's result is bold, and what follows from it is plain."""
        if result.table:
            self._renderer.origins.tables[result.table] = self._renderer.library.table(result.table)
        if result.choice:
            self.choices[result.choice.casefold()] = result.option
        if not result.table or depth > _DEEPEST:
            return escape(result.text)
        cells = result.cells or [[]]
        if not result.dice and len(cells) > 1:
            return self._steps(cells, depth)
        name, *rest = (self._join(cell, depth) for cell in cells)
        if not result.dice:
            return name
        if not rest:
            is_description = depth and len(result.text.split()) > _WORDS_IN_NAME
            return name if is_description else Markup("<b>{}</b>").format(name)
        details = [each.removesuffix(".") for each in rest[:-1]] + rest[-1:]
        return Markup("<b>{}.</b> {}").format(name.rstrip("."), Markup(". ").join(details))

    def _steps(self, cells: list[Cell], depth: int) -> Markup:
        """A lookup row of several rolls: a line for each, but short results share one."""
        text = self._join(cells[0], depth)
        for pair in pairwise(cells):
            rolls = (part for cell in pair for part in cell if isinstance(part, Result))
            are_short = all(len(roll.cells) < 2 for roll in rolls)
            text += Markup(" · " if are_short else "<br>") + self._join(pair[1], depth)
        return text

    def _join(self, cell: Cell, depth: int) -> Markup:
        """Words that only lead up to a table's roll are faint, so that the roll stands out."""
        texts = []
        for part, after in zip_longest(cell, cell[1:]):
            if isinstance(part, Result):
                texts.append(self._words(part, depth + 1))
            elif part.endswith(": ") and isinstance(after, Result) and after.table:
                texts.append(Markup('<span class="label">{}</span>').format(part))
            else:
                texts.append(escape(part))
        return Markup().join(texts)
