from pathlib import Path

import click

from wardenpress import limits
from wardenpress.cli import options, report, roll_arguments
from wardenpress.cli.pdf_file import (
    chosen_paper,
    new_seed,
    save_pdf,
)
from wardenpress.model.journey.procedure import SEASON, Journey
from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.print.paper import Paper
from wardenpress.model.problem import CannotRun
from wardenpress.model.table import find_name
from wardenpress.pipeline.editions.editions import Editions
from wardenpress.pipeline.project import Project, open_project
from wardenpress.press.engine import require_pango


@click.command()
@click.argument("name", metavar="JOURNEY")
@options.paper
@options.pdf_file
@options.force_file
@click.option("--party", type=click.IntRange(1, limits.SHEET_PARTY), help="How many characters.")
@click.option("--days", type=click.IntRange(1, limits.SHEET_DAYS), help="How many numbered days.")
@click.option("--preroll", is_flag=True, help="Print the sheet with its rolls already made.")
@options.seed
@click.option("--season", default="", help="The season to roll for. [default: the first]")
@click.option("--set", "settings", multiple=True, metavar="K=V", help="Make a table's choice.")
@click.pass_obj
def sheet(
    root: Path,
    name: str,
    paper: Paper | None,
    output: Path | None,
    force: bool,
    party: int | None,
    days: int | None,
    preroll: bool,
    seed: str | None,
    season: str,
    settings: tuple[str, ...],
) -> None:
    """Print a journey's sheet, blank or pre-rolled. JOURNEY is like my-game/journey."""
    if not preroll and (seed is not None or season or settings):
        raise click.UsageError("--seed, --season and --set are for a sheet with --preroll.")
    project = Editions(open_project(root)).warden
    journey = _find_journey(name, project)
    _require_sound(root, project, journey)
    choices = roll_arguments.read_choices(settings, project.catalog)
    season = season or next((v for k, v in choices.items() if k.casefold() == SEASON), "")
    roll_arguments.require_one_of(season, journey.seasons, f"{journey.id} has no season")
    request = SheetRequest(
        journey.id,
        chosen_paper(paper, project.catalog).name,
        party,
        days,
    )
    if preroll:
        request = request._replace(
            seed=seed or new_seed(),
            season=(*journey.seasons, "")[find_name(season, journey.seasons) or 0],
            choices=tuple(choices.items()),
        )
    kind = "sheet-prerolled" if preroll else "sheet"
    output = output or Path(f"{journey.id.replace('/', '-')}-{kind}-{request.paper}.pdf")
    require_pango()
    from wardenpress.press.sheet.typesetting import typeset_sheet

    save_pdf(root, typeset_sheet(project.library, project.theme, request, kind), output, force)


def _find_journey(name: str, project: Project) -> Journey:
    """By its id, its file or its folder."""
    name, journeys = name.replace("\\", "/").rstrip("/"), project.catalog.play_aids("journey")
    spellings = (name, f"{name}/journey")
    name = next((each.id for each in journeys if each.file == name or each.id in spellings), name)
    ids = tuple(each.id for each in journeys)
    if not ids:
        raise CannotRun("this project has no journey. A journey.yaml in content/ describes one.")
    roll_arguments.require_one_of(name or "/", ids, "no journey is named")
    return project.library.play_aid(Journey, ids[find_name(name, ids) or 0])


def _require_sound(root: Path, project: Project, journey: Journey) -> None:
    """Stops at an error in the journey or in a table that it reads. Other faults can wait."""
    files = (journey.file, "wardenpress.yaml")
    errors = [p for p in project.problems if p.severity == "error" and p.file in files]
    report.stop_at_errors(root, errors)
    for reference in (
        *(roll.name for roll in journey.sheet.rolls()),
        *(step.operand for step in journey.steps() if step.verb == "roll"),
        *(choice.table.name for choice in journey.choices if choice.table),
    ):
        if target := project.catalog.target(reference, journey.folder):
            roll_arguments.require_sound(root, project, target.id)
