from dataclasses import replace
from pathlib import Path

import click

from wardenpress import limits
from wardenpress.cli import options, report, roll_arguments
from wardenpress.cli.pdf_file import (
    chosen_paper,
    new_seed,
    save_pdf,
)
from wardenpress.kinds.cards.check import check_cards
from wardenpress.model.mention import Mention
from wardenpress.model.print.cards import SIZE_HINT, Cards, CardSize, parse_size
from wardenpress.model.print.paper import Paper
from wardenpress.model.problem import CannotRun
from wardenpress.pipeline.editions.editions import Editions
from wardenpress.pipeline.project import open_project
from wardenpress.press.engine import require_pango


def _to_size(_context: click.Context, _option: click.Parameter, text: str) -> CardSize:
    if not (size := parse_size(text)):
        raise click.BadParameter(f"'{text}' is not a card size. {SIZE_HINT}")
    return size


@click.command()
@click.argument("names", metavar="ID...", nargs=-1, required=True)
@click.option("-n", "times", type=click.IntRange(1, limits.CARDS), help="Roll this many cards.")
@options.seed
@click.option("--set", "settings", multiple=True, metavar="K=V", help="Make a choice.")
@click.option("--size", default="63x88mm", show_default=True, callback=_to_size, help=SIZE_HINT)
@click.option("--picture", default="", metavar="COLUMN", help="The column that holds pictures.")
@click.option("--backs", is_flag=True, help="Add backs, for printing on both sides.")
@click.option("--back-picture", default="", metavar="PATH", help="A picture in content/ for them.")
@click.option("--title", default="", help="For the backs. [default: the table's]")
@options.paper
@options.pdf_file
@options.force_file
@click.pass_obj
def cards(
    root: Path,
    names: tuple[str, ...],
    times: int | None,
    seed: str | None,
    settings: tuple[str, ...],
    size: CardSize,
    picture: str,
    backs: bool,
    back_picture: str,
    title: str,
    paper: Paper | None,
    output: Path | None,
    force: bool,
) -> None:
    """Print a card for each row of a table, or for each of N rolls."""
    project = Editions(open_project(root)).warden
    targets = [roll_arguments.find_target(name, project.catalog) for name in names]
    for target in targets:
        roll_arguments.require_sound(root, project, target.id)
    tables = [project.library.table(target.id) for target in targets]
    is_rolled = times or any(table.kind == "generator" for table in tables)
    if not is_rolled and (seed is not None or settings):
        raise click.UsageError("--seed and --set are for rolled cards. Add -n, or leave them out.")
    choices = roll_arguments.read_choices(settings, project.catalog)
    asked = Cards(
        id="",
        title=title,
        # Faults in the call are told from those in a table by having no file.
        file="",
        tables=tuple(
            Mention(t.id + (t.column and f".{t.column}") + (t.variant and f":{t.variant}"))
            for t in targets
        ),
        rolls=times or 0,
        seed=new_seed() if seed is None else seed,
        choices=tuple((Mention(name), option) for name, option in choices.items()),
        size=size,
        picture=picture,
        backs=backs or bool(back_picture),
        back_picture=back_picture,
    )
    paper = chosen_paper(paper, project.catalog)
    problems = list(check_cards(asked, project.library, [paper.name]))
    if fault := next((each for each in problems if not each.file), None):
        raise CannotRun(f"{fault.message}. {fault.hint} [{fault.code}]")
    report.print_problems(root, problems, err=True)
    click.echo("Fitting the cards…", err=True)
    asked = replace(asked, file=tables[0].file)
    output = output or Path(f"{tables[0].id.replace('/', '-')}-cards-{paper.name}.pdf")
    require_pango()
    from wardenpress.press.cards.typesetting import typeset_cards

    made = typeset_cards(project.library, project.theme, asked, paper, "cards")
    save_pdf(root, made, output, force)
    if is_rolled and seed is None:
        click.echo(f"For the same cards again, add --seed {asked.seed}")
