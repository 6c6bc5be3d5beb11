"""What the commands that write one PDF share."""

from pathlib import Path

import click

from wardenpress.cli import report
from wardenpress.model.printing.paper import PAPER_HINT, Paper, parse_paper
from wardenpress.render.job import Made


def to_paper(_context: click.Context, _option: click.Parameter, name: str | None) -> Paper | None:
    paper = None if name is None else parse_paper(name)
    if name is not None and not paper:
        raise click.BadParameter(f"'{name}' is not a paper size. {PAPER_HINT}")
    return paper


paper_option = click.option(
    "--paper",
    callback=to_paper,
    help="letter, a4, a5, half-letter, 4x6, or a size like 7x10in. [default: the project's first]",
)
output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The PDF to write.",
)


def save_pdf(root: Path, made: Made, output: Path) -> None:
    """Reports the problems, and leaves `output` as it was if any is an error."""
    report.print_problems(root, made.problems, err=True)
    if report.exit_code(made.problems):
        raise SystemExit(1)
    (data,) = made.files.values()
    assert isinstance(data, bytes)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(data)
    click.echo(f"Wrote {output}")
