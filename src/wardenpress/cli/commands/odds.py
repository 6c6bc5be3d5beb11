import json
import shutil
from fractions import Fraction
from pathlib import Path

import click

from wardenpress.cli import options, roll_arguments
from wardenpress.cli.report import print_problems, printable
from wardenpress.codes import Code
from wardenpress.dice import Dice, odds_of
from wardenpress.markup.cells import plain
from wardenpress.model.problem import CannotRun, Problem
from wardenpress.model.row_odds import row_chances
from wardenpress.model.table import Table
from wardenpress.pipeline.project import open_project

Line = tuple[str, Fraction, str]
"""A range, its chance, and what it gives."""
_ABOUT_ODDS = (Code.GAP, Code.OVERLAP, Code.UNREACHABLE, Code.BAD_RANGE, Code.GUESSED)
_BAR = 20
_LONGEST_FRACTION = 17


@click.command()
@click.argument("name", metavar="ID|DICE")
@options.variant
@options.modifier
@options.output_format
@click.pass_obj
def odds(root: Path, name: str, variant: str, modifier: int | None, style: str | None) -> None:
    """Show the exact chance of each row of a table, or each total of some dice."""
    if dice := roll_arguments.find_dice(name):
        title, lines = dice.text, _dice_lines(dice, modifier or 0)
    else:
        project = open_project(root)
        target = roll_arguments.find_target(name, project.catalog)
        roll_arguments.require_sound(root, project, target.id)
        table = project.library.table(target.id)
        if table.kind == "generator":
            raise CannotRun(
                f"{table.id} is a generator. Ask for the odds of a table that it rolls."
            )
        if not table.dice:
            raise roll_arguments.not_rolled(table.id)
        variant = variant or target.variant
        roll_arguments.require_usable(table, variant, modifier)
        title, lines = table.title, _table_lines(table, variant, modifier)
        title += ", in the long run" * bool(table.flower)
        print_problems(
            root, filter(lambda each: _is_about(each, table), project.problems), err=True
        )
    rest = Fraction(1 - sum(chance for _, chance, _ in lines))
    if style == "json":
        rows = [
            {"range": label, "chance": _exact(chance), "text": text}
            for label, chance, text in lines
        ]
        missing = {"no_result": _exact(rest)} if rest else {}
        click.echo(json.dumps({"rows": rows, **missing}, ensure_ascii=False))
        return
    if rest:
        lines.append(("", rest, "No result"))
    click.secho(printable(title) + (f" {modifier:+}" if modifier else ""), bold=True)
    _chart(lines)


def _is_about(problem: Problem, table: Table) -> bool:
    """Whether it is a warning that bears on this table's odds."""
    return (
        problem.file == table.file and problem.line in table.lines and problem.code in _ABOUT_ODDS
    )


def _exact(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def _dice_lines(dice: Dice, modifier: int) -> list[Line]:
    ways = odds_of(dice)
    return [(str(t + modifier), Fraction(w, ways.ways), "") for t, w in ways.weights().items()]


def _table_lines(table: Table, variant_name: str, modifier: int | None) -> list[Line]:
    variant = table.variant(variant_name)
    chances = row_chances(table, variant, table.usual_modifier if modifier is None else modifier)
    labels = [each.label for each in table.ranges(variant)]
    return [
        (label, chance, " | ".join(map(plain, row.cells)))
        for label, chance, row in zip(labels, chances, table.rows, strict=True)
    ]


def _chart(lines: list[Line]) -> None:
    likeliest = max(chance for _, chance, _ in lines)
    label_width = max(len(label) for label, _, _ in lines)
    width = max(len(str(chance)) for _, chance, _ in lines)
    room = shutil.get_terminal_size().columns - label_width - _BAR - 16
    for label, chance, text in lines:
        exact = f"{chance!s:>{width}}  " if width <= _LONGEST_FRACTION else ""
        bar = click.style(("█" * round(_BAR * chance / likeliest)).ljust(_BAR), "cyan")
        text, most = printable(" ".join(text.split())), max(room - len(exact), 20)
        text = text if len(text) <= most else text[: most - 1] + "…"
        click.echo(f"  {label:>{label_width}}  {exact}{float(chance):6.1%}  {bar}  {text}".rstrip())
