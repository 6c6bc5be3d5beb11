"""The PDF that `sheet` writes for a NAME.sheet.yaml."""

from pathlib import Path
from typing import NamedTuple

import click

from wardenpress.cli import report, roll_arguments
from wardenpress.cli.pdf_file import chosen_paper, new_seed, save_pdf
from wardenpress.dice import SeededRandom
from wardenpress.model.print.paper import Paper, paper_named
from wardenpress.model.print.sheet import Sheet
from wardenpress.model.problem import CannotRun
from wardenpress.pipeline.project import Project
from wardenpress.press.engine import require_pango
from wardenpress.roll import Roller
from wardenpress.roll.sheet_values import sheet_values


class FormRequest(NamedTuple):
    sheet: str
    paper: Paper | None
    times: int
    """With 0, the sheet is blank."""
    seed: str | None
    settings: tuple[str, ...]


def save_form(
    root: Path, project: Project, request: FormRequest, output: Path | None, force: bool
) -> None:
    catalog, sheet = project.catalog, project.library.play_aid(Sheet, request.sheet)
    files = (sheet.file, "wardenpress.yaml")
    report.stop_at_errors(root, [problem for problem in project.problems if problem.file in files])
    for part in sheet.parts:
        if table := part.kind in ("table", "section") and catalog.table(part.source, sheet.folder):
            roll_arguments.require_sound(root, project, table.id)
    own = next(aid.papers for aid in catalog.play_aids("sheet") if aid.id == sheet.id)
    paper = chosen_paper(request.paper or (paper_named(own[0]) if own else None), catalog)
    copies = _copies(root, project, sheet, request)
    output = output or Path(f"{sheet.id.replace('/', '-')}-sheet-{paper.name}.pdf")
    require_pango()
    from wardenpress.press.sheet.form import typeset_form

    made = typeset_form(project.library, project.theme, sheet, paper, "sheet", copies)
    save_pdf(root, made, output, force)


def _copies(
    root: Path, project: Project, sheet: Sheet, request: FormRequest
) -> list[dict[str, tuple[str, ...]]]:
    """The rolls are those that `roll` makes from the same seed."""
    found = sheet.fill and project.catalog.table(sheet.fill.name, sheet.folder)
    if not found and (request.seed is not None or request.settings):
        raise CannotRun(f"{sheet.file} has no generator to roll. Name one, as in fill: villager")
    if not (found and request.times):
        return [{}] * request.times
    roll_arguments.require_sound(root, project, found.id)
    seed = new_seed() if request.seed is None else request.seed
    if request.seed is None:
        click.echo(f"To roll the same again, add --seed {seed}")
    choices = roll_arguments.read_choices(request.settings, project.catalog)
    strings, table = project.configuration.strings, project.library.table(found.id)
    roller = Roller(project.library, SeededRandom(seed), strings, choices)
    return [sheet_values(sheet, roller.roll(table), strings) for _ in range(request.times)]
