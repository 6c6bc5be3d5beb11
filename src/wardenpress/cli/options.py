"""The options that several commands take."""

from pathlib import Path

import click

from wardenpress.model.print.paper import PAPER_HINT, Paper, parse_paper
from wardenpress.model.project.secrecy import EDITIONS


def to_paper(_context: click.Context, _option: click.Parameter, name: str | None) -> Paper | None:
    paper = None if name is None else parse_paper(name)
    if name is not None and not paper:
        raise click.BadParameter(f"'{name}' is not a paper size. {PAPER_HINT}")
    return paper


def _to_pdf_file(
    _context: click.Context, _option: click.Parameter, file: Path | None
) -> Path | None:
    if file and file.suffix.lower() != ".pdf":
        raise click.BadParameter(f"this command writes a PDF, so '{file.name}' must end in .pdf.")
    return file


strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
output_format = click.option("--format", "style", type=click.Choice(["text", "json"]))
variant = click.option("--variant", default="", help="One of the table's variants.")
modifier = click.option("--modifier", "-m", type=int, help="Added to the dice.")
seed = click.option("--seed", help="The same seed gives the same rolls. [default: a new one]")
paper = click.option(
    "--paper",
    callback=to_paper,
    help="letter, a4, a5, half-letter, 4x6, or a size like 7x10in. [default: the project's first]",
)
pdf_file = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_to_pdf_file,
    metavar="FILE",
    help="The PDF to write.",
)
force_file = click.option(
    "--force", is_flag=True, help="Replace a file that you have made or changed."
)
force_build = click.option("--force", is_flag=True, help="Replace files that no build wrote.")
edition = click.option(
    "--edition",
    type=click.Choice(EDITIONS, case_sensitive=False),
    help="Write only this one: without the secrets, or with them.",
)
