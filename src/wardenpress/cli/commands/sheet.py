from pathlib import Path

import click

from wardenpress import limits
from wardenpress.cli import options, report, roll_arguments
from wardenpress.cli.pdf_file import (
    chosen_paper,
    new_seed,
    save_pdf,
)
from wardenpress.cli.sheet_file import FormRequest, save_form
from wardenpress.model.journey.procedure import SEASON, Journey
from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.print.paper import Paper
from wardenpress.model.problem import CannotRun
from wardenpress.model.project.summary import PlayAidSummary
from wardenpress.model.table import find_name
from wardenpress.pipeline.project import Project, open_project
from wardenpress.press.engine import require_pango


@click.command()
@click.argument("name", metavar="SHEET|JOURNEY|PROCEDURE")
@options.paper
@options.pdf_file
@options.force_file
@click.option(
    "-n",
    "times",
    type=click.IntRange(1, limits.SHEET_COPIES),
    help="How many sheets, each filled in from its generator.",
)
@click.option("--party", type=click.IntRange(1, limits.SHEET_PARTY), help="How many characters.")
@click.option("--days", type=click.IntRange(1, limits.SHEET_DAYS), help="How many numbered days.")
@click.option("--turns", type=click.IntRange(1, limits.SHEET_TURNS), help="How many turns.")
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
    times: int | None,
    party: int | None,
    days: int | None,
    turns: int | None,
    preroll: bool,
    seed: str | None,
    season: str,
    settings: tuple[str, ...],
) -> None:
    """Print a sheet, blank or filled in. Name it like hero, or like my-game/journey."""
    project = open_project(root)
    aid = _find(name, project)
    if turns and aid.kind != "procedure":
        raise click.UsageError("--turns is for a NAME.procedure.yaml.")
    if days and aid.kind == "procedure":
        raise click.UsageError("--days is for a journey's sheet. For a procedure, try --turns.")
    if aid.kind == "sheet":
        if party or days or season:
            raise click.UsageError("--party, --days and --season are for a journey's sheet.")
        is_filled = preroll or seed is not None or bool(settings)
        asked = FormRequest(aid.id, paper, times or int(is_filled), seed, settings)
        save_form(root, project, asked, output, force)
        return
    if times:
        raise click.UsageError("-n is for a NAME.sheet.yaml. For this one, try --preroll.")
    if not preroll and (seed is not None or season or settings):
        raise click.UsageError("--seed, --season and --set are for a sheet with --preroll.")
    journey = project.library.play_aid(Journey, aid.id)
    _require_sound(root, project, journey)
    choices = roll_arguments.read_choices(settings, project.catalog)
    season = season or next((v for k, v in choices.items() if k.casefold() == SEASON), "")
    roll_arguments.require_one_of(season, journey.seasons, f"{journey.id} has no season")
    request = SheetRequest(
        journey.id,
        chosen_paper(paper, project.catalog).name,
        party,
        days,
        turns=turns,
    )
    if preroll:
        request = request._replace(
            seed=seed or new_seed(),
            season=(*journey.seasons, "")[find_name(season, journey.seasons) or 0],
            choices=tuple(choices.items()),
        )
    endings = ["sheet"] * (not journey.turn) + ["prerolled"] * preroll
    output = output or Path("-".join([*journey.id.split("/"), *endings, request.paper]) + ".pdf")
    require_pango()
    from wardenpress.press.sheet.turns import typeset_turns
    from wardenpress.press.sheet.typesetting import typeset_sheet

    typeset = typeset_turns if journey.turn else typeset_sheet
    save_pdf(root, typeset(project.library, project.theme, request, "sheet"), output, force)


def _find(name: str, project: Project) -> PlayAidSummary:
    """By its id or its file. A journey is also found by its folder, and a procedure by its name."""
    name, catalog = name.replace("\\", "/").rstrip("/"), project.catalog
    aids = (
        *catalog.play_aids("journey"),
        *catalog.play_aids("sheet"),
        *catalog.play_aids("procedure"),
    )
    if not aids:
        raise CannotRun(
            "this project has no journey or sheet. "
            "A journey.yaml, a NAME.procedure.yaml or a NAME.sheet.yaml in content/ describes one."
        )
    files = (name, f"content/{name}", f"content/{name}.yaml")
    found = [aid for aid in aids if aid.file in files or aid.id == name]
    found += [aid for aid in aids if aid.id in (f"{name}/journey", f"{name}-tracker")]
    if found:
        return found[0]
    ids = tuple(each.id for each in aids)
    kinds = " or ".join(dict.fromkeys(aid.kind for aid in aids))
    roll_arguments.require_one_of(name or "/", ids, f"no {kinds} is named")
    return aids[find_name(name, ids) or 0]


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
