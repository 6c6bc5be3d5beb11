import os
from pathlib import Path

import click

from wardenpress.model.problem import CannotRun

_SCHEMAS = ".schemas/"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--wilderness", is_flag=True, help="Copy the wilderness rule sets, to house-rule.")
@click.option("--schemas", is_flag=True, help="Add only the editor and git files to a project.")
@click.option("--force", is_flag=True, help="With --schemas, replace schemas that you changed.")
@click.pass_obj
def init(root: Path, folder: Path, wilderness: bool, schemas: bool, force: bool) -> None:
    """Start a project in DIR. No file of yours is changed."""
    from wardenpress.pipeline.cache import digest
    from wardenpress.pipeline.output.saving import (
        Record,
        named,
        place_of,
        replace_files,
        would_lose_work,
    )
    from wardenpress.starter import as_started, source_files, support_files

    if wilderness and schemas:
        raise click.UsageError("--schemas adds no rules, so it cannot go with --wilderness.")
    folder = root / folder
    sources = {} if schemas else source_files(wilderness)
    if taken := [name for name in sources if os.path.lexists(folder / name)]:
        raise CannotRun(
            f"{folder / taken[0]} exists already, so nothing was written. Name a new folder."
        )
    record, support, left = Record(folder), {}, []
    for name, data in support_files().items():
        file, is_schema = place_of(folder / name), name.startswith(_SCHEMAS)
        if not os.path.lexists(file):
            support[name] = data
        elif is_schema and would_lose_work(file, [digest(data)]):
            if force or not would_lose_work(file, [record.digests.get(file)]):
                support[name] = data
            else:
                left.append(name)
    files = {name: as_started(path) for name, path in sources.items()} | support
    replace_files({folder / name: data for name, data in files.items()})
    # Only the schemas stay ours. The other files are the author's from now on.
    record.add(
        {place_of(folder / n): digest(support[n]) for n in support if n.startswith(_SCHEMAS)}
    )
    if left:
        click.echo(
            f"Left as they are, since you may have changed them: {named(left)}. "
            "To bring them up to date, add --force."
        )
    if schemas:
        click.echo(f"Added {', '.join(support) or 'nothing: it is all there'}.")
        return
    typed = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Started a project in {folder}. Next:\n\n  cd {typed}\n  wardenpress build")
