from dataclasses import replace
from math import isnan
from pathlib import Path

import click

from wardenpress import limits
from wardenpress.cli import options, report
from wardenpress.cli.pdf_file import (
    chosen_paper,
    save_pdf,
)
from wardenpress.model.print.paper import Paper
from wardenpress.model.print.screen import SMALLEST_TYPE, TYPE_FLOORS, Block, Inserts, Panel, Screen
from wardenpress.model.problem import CannotRun
from wardenpress.model.wording import counted
from wardenpress.pipeline.editions.editions import Editions
from wardenpress.pipeline.project import Project, open_project


@click.command()
@click.argument("names", metavar="BLOCK...", nargs=-1, required=True)
@click.option(
    "--panels", type=click.IntRange(1, limits.SCREEN_PANELS), default=1, show_default=True
)
@click.option(
    "--inserts",
    "choice",
    default="",
    metavar="CHOICE",
    help="Print a page for each option of this choice, such as terrain.",
)
@options.paper
@options.pdf_file
@options.force_file
@click.option("--portrait", is_flag=True, help="Stand the panels upright.")
@click.option("--title", default="", help="Heads each panel.")
@click.option(
    "--min-type",
    type=click.FloatRange(*TYPE_FLOORS),
    default=SMALLEST_TYPE,
    show_default=True,
    metavar="POINTS",
    help="Fail rather than set smaller type.",
)
@click.option("--bleed", is_flag=True, help="Add bleed and crop marks, for a print shop.")
@click.option(
    "--print-on",
    callback=options.to_paper,
    metavar="PAPER",
    help="Place small panels on this paper, with marks to cut by.",
)
@click.pass_obj
def screen(
    root: Path,
    names: tuple[str, ...],
    panels: int,
    choice: str,
    paper: Paper | None,
    output: Path | None,
    force: bool,
    portrait: bool,
    title: str,
    min_type: float,
    bleed: bool,
    print_on: Paper | None,
) -> None:
    """Fit tables and page sections (page.md#heading) onto a screen."""
    from wardenpress.press.engine import require_pango

    if isnan(min_type):
        raise click.BadParameter("that is not a size.", param_hint="--min-type")
    if len(names) > limits.SCREEN_BLOCKS:
        raise CannotRun(f"a screen may have {limits.SCREEN_BLOCKS} blocks at most.")
    if choice and panels > 1:
        raise CannotRun("an insert is one page, so --inserts does not go with --panels.")
    project = Editions(open_project(root)).warden
    blocks = tuple(Block(name, place) for place, name in enumerate(names, 1))
    title = title or project.theme.say("print.screen")
    panel = Panel("", blocks)
    wanted = Screen(
        "", title, "command line", (panel,), panels, min_type, portrait, bleed, print_on
    )
    if choice:
        wanted = replace(wanted, panels=(), spread_over=0, inserts=Inserts(choice, 1, panel))
    _require_sound(root, project, wanted)
    paper = chosen_paper(paper, project.catalog)
    require_pango()
    from wardenpress.press.screen.typesetting import typeset_inserts, typeset_screen

    name, typeset = ("inserts", typeset_inserts) if choice else ("screen", typeset_screen)
    pages = f"a page for each {choice}" if choice else counted(panels, "panel")
    report.progress(f"Fitting {counted(len(blocks), 'block')} on {pages}…")
    made = typeset(project.library, project.theme, wanted, paper, name)
    save_pdf(root, made, output or Path(f"{name}-{paper.name}.pdf"), force)


def _require_sound(root: Path, project: Project, wanted: Screen) -> None:
    """Warns of faults in the blocks, and stops at an error in their files. Others can wait."""
    from wardenpress.kinds.screen.check import check_screen
    from wardenpress.model.print.inserts import inserts_of
    from wardenpress.model.print.screen_blocks import Excerpt, open_block

    if unknown := list(check_screen(wanted, project.library)):
        raise CannotRun("\n".join(f"{each.message}. {each.hint}" for each in unknown))
    files, shown = {"wardenpress.yaml"}, []
    printed = inserts_of(wanted, project.library).blocks if wanted.inserts else wanted.blocks
    listed = (*printed, *wanted.insert_blocks)
    for block in (open_block(each, wanted.id, project.library) for each in listed):
        if isinstance(block, Excerpt):
            files.update(table.file for table in block.tables(project.catalog))
            shown.append((block.page.file, block.lines))
        else:
            files.add(block.file)
            shown.append((block.file, block.lines))
    problems = [
        each
        for each in project.problems
        if (each.severity == "error" and each.file in files)
        or any(each.file == file and each.line in lines for file, lines in shown)
    ]
    report.stop_at_errors(root, problems)
