import os
from pathlib import Path

import click

from wardenpress.model.problem import CannotRun


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--wilderness", is_flag=True, help="Copy the wilderness rule sets, to house-rule.")
@click.option("--schemas", is_flag=True, help="Add only the editor and git files to a project.")
@click.pass_obj
def init(root: Path, folder: Path, wilderness: bool, schemas: bool) -> None:
    """Start a project in DIR. No file that is there already is changed."""
    from wardenpress.exchange.saving import save_all
    from wardenpress.starter import source_files, support_files

    if wilderness and schemas:
        raise click.UsageError("--schemas adds no rules, so it cannot go with --wilderness.")
    folder = root / folder
    sources = {} if schemas else source_files(wilderness)
    if taken := [name for name in sources if os.path.lexists(folder / name)]:
        raise CannotRun(
            f"{folder / taken[0]} exists already, so nothing was written. Name a new folder."
        )
    support = {n: data for n, data in support_files().items() if not os.path.lexists(folder / n)}
    files = {name: path.read_bytes() for name, path in sources.items()} | support
    save_all({folder / name: data for name, data in files.items()})
    if schemas:
        click.echo(f"Added {', '.join(support) or 'nothing: it is all there'}.")
        return
    typed = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Started a project in {folder}. Next:\n\n  cd {typed}\n  wardenpress build")
