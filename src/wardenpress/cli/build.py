from pathlib import Path

import click

from wardenpress.cli import report


@click.command()
@click.option("--no-pdf", is_flag=True, help="Write only the site.")
@click.option("-o", "output", type=click.Path(path_type=Path), metavar="DIR")
@click.pass_obj
def build(root: Path, no_pdf: bool, output: Path | None) -> None:
    """Write the site and the PDFs."""
    from wardenpress.pipeline.project import open_project
    from wardenpress.press.jobs import print_jobs
    from wardenpress.web.site import site_jobs

    project = open_project(root)
    report.print_problems(root, project.problems)
    if report.exit_code(project.problems):
        raise SystemExit(1)
    for job in (*site_jobs(project.catalog), *(() if no_pdf else print_jobs(project.catalog))):
        made = job.make(project.library, project.theme, *job.arguments)
        report.print_problems(root, made.problems)
        for name, data in made.files.items():
            path = (output or root / "output") / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data.encode() if isinstance(data, str) else data)
