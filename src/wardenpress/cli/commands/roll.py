from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import click

from wardenpress import limits
from wardenpress.cli import options, roll_arguments
from wardenpress.cli.pdf_file import new_seed
from wardenpress.cli.report import printable
from wardenpress.dice import Dice, SeededRandom
from wardenpress.markup.cells import plain
from wardenpress.model.print.cards import LISTED_ROLLS
from wardenpress.model.print.paper import Paper
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table
from wardenpress.pipeline.project import open_project
from wardenpress.roll import Result, Roller
from wardenpress.roll.entries import entries_in

_DEEPEST_INDENT = 12


@click.command()
@click.argument("name", metavar="ID|DICE")
@click.option("--seed", help="The same seed gives the same rolls, here and on the site.")
@click.option(
    "-n",
    "times",
    type=click.IntRange(1, limits.ROLLS),
    help=f"How many. [default: 1, or {LISTED_ROLLS} with -o]",
)
@click.option("--column", default="", help="Read only this column.")
@click.option("--set", "settings", multiple=True, metavar="K=V", help="Make a choice.")
@options.variant
@options.modifier
@options.output_format
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write a list to tick off, as .pdf or .md.",
)
@options.paper
@options.force_file
@click.pass_obj
def roll(
    root: Path,
    name: str,
    seed: str | None,
    times: int | None,
    column: str,
    settings: tuple[str, ...],
    variant: str,
    modifier: int | None,
    style: str | None,
    output: Path | None,
    paper: Paper | None,
    force: bool,
) -> None:
    """Roll a table or some dice. The rolls of one call share streaks and unique draws."""
    times = times or (LISTED_ROLLS if output else 1)
    _require_sensible(output, paper, style, times)
    seed = new_seed() if output and seed is None else seed
    dice = roll_arguments.find_dice(name)
    project = open_project(root, read_sources=not dice)
    what: Table | Dice
    if dice:
        what = dice
        roll_arguments.require_one_of(column or variant, (), f"{name} is no table, and has no")
    else:
        target = roll_arguments.find_target(name, project.catalog)
        roll_arguments.require_sound(root, project, target.id)
        if not target.rollable:
            raise roll_arguments.not_rolled(target.id)
        what = project.library.table(target.id)
        column, variant = column or target.column, variant or target.variant
        roll_arguments.require_one_of(column, what.column_names, f"{what.id} has no column")
        roll_arguments.require_usable(what, variant, modifier)
    choices = roll_arguments.read_choices(settings, project.catalog)
    roller = Roller(project.library, SeededRandom(seed), project.configuration.strings, choices)
    results = (roller.roll(what, column, variant, modifier) for _ in range(times))
    if output:
        from wardenpress.cli.roll_file import list_of_rolls, save_list

        how = [column, variant, f"{modifier:+}" if modifier else ""]
        how += map(": ".join, choices.items())
        listed = list_of_rolls(what, column, results, str(seed), list(filter(None, how)))
        save_list(root, project, listed, paper, output, force)
        return
    if style == "json":
        click.echo(
            json.dumps(
                {"rolls": [_as_json(each, project.library) for each in results]}, ensure_ascii=False
            )
        )
        return
    is_labelled = isinstance(what, Table) and what.shows_fields and not column
    for result in results:
        click.echo("\n".join(_as_lines(result, modifier, is_labelled)))
        for entry in (e for e in entries_in(result, project.library) if e.short_form):
            click.echo(printable(f"  {entry.name}: {plain(entry.short_form)}"))


def _require_sensible(
    output: Path | None, paper: Paper | None, style: str | None, times: int
) -> None:
    if not output:
        if paper:
            raise click.UsageError("--paper is for a printed list. Add -o FILE.pdf")
    elif output.suffix.lower() not in (".pdf", ".md"):
        raise click.UsageError(f"-o takes a name that ends in .pdf or .md, not '{output.name}'.")
    elif style == "json":
        raise click.UsageError("-o writes a list to tick off. To save JSON, use > FILE instead.")
    elif times > limits.PRINTED_ROLLS:
        raise click.UsageError(f"a list may have {limits.PRINTED_ROLLS:,} results at most.")


def _as_json(result: Result, library: Library) -> dict[str, Any]:
    entries = [
        {"name": each.name, "fields": {field.label: plain(field.text) for field in each.fields}}
        for each in entries_in(result, library)
    ]
    rolls = [each for _, each in result.rolls()]
    return {
        "total": result.first_total,
        "text": result.text,
        "faces": result.faces,
        "choices": {each.choice: each.option for each in reversed(rolls) if each.choice},
        "nested": [{"table": r.table or None, "dice": r.dice, "total": r.total} for r in rolls[1:]],
        **({"card": result.card} if result.card else {}),
        **({"fields": result.fields} if result.fields else {}),
        **({"entries": entries} if entries else {}),
    }


def _as_lines(result: Result, modifier: int | None, is_labelled: bool) -> list[str]:
    how = _how(result, f"{modifier:+}" if modifier else "")
    if not result.table:
        return [f"{click.style(result.text, bold=True)}  {click.style(how, dim=True)}"]
    lines = [click.style(printable(result.text), bold=True)]
    if is_labelled:
        lines = [click.style(printable(": ".join(f)), bold=True) for f in result.fields.items()]
    if result.meaning:
        lines.append(f"  {printable(result.meaning)}")
    for depth, each in result.rolls():
        indent = "  " * (1 + min(depth, _DEEPEST_INDENT))
        lines.append(click.style(printable(indent + (_how(each) if depth else how)), dim=True))
    return lines


def _how(result: Result, modifier: str = "") -> str:
    """`Weather (season: Winter), d6 → 5`"""
    option = f"{result.choice}: {result.option}" if result.choice else result.option
    notes = ", ".join(filter(None, (option, result.variant, result.status)))
    title = f"{result.title} ({notes})" if notes else result.title
    faces = f" [{', '.join(map(str, result.faces))}]" if len(result.faces) > 1 else ""
    thrown = result.dice and result.total is not None
    total = result.total if result.thrown is None else f"{result.thrown}, hex {result.total}"
    dice = f"{result.dice}{modifier}{faces} → {result.card or total}" if thrown else ""
    return ", ".join(filter(None, (title, dice)))
