import json
from pathlib import Path

import click

from wardenpress.cli import report

strict_option = click.option("--strict", is_flag=True, help="Fail on warnings too.")


@click.command()
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text")
@click.option("--print", "typeset", is_flag=True, help="Also lay out the PDFs, and write none.")
@strict_option
@click.pass_obj
def check(root: Path, style: str, typeset: bool, strict: bool) -> None:
    """Report every problem in the tables and pages."""
    from wardenpress.pipeline.project import open_project

    project = open_project(root)
    problems = project.problems
    if typeset and not report.exit_code(problems):
        from wardenpress.pipeline.writing import check_print

        problems = check_print(project, report.progress)
    tables = [table for summary in project.summaries for table in summary.tables]
    if style == "json":
        listed = [{"id": t.id, "file": t.file, "line": t.line, "roll": t.roll} for t in tables]
        found = [report.as_json(problem) for problem in problems]
        click.echo(json.dumps({"tables": listed, "problems": found}, ensure_ascii=False, indent=2))
    elif style == "github":
        for problem in problems:
            click.echo(report.as_github(problem))
    else:
        report.print_problems(root, problems)
        pages = report.count(len(project.catalog.pages()), "page")
        click.echo(f"{report.count(len(tables), 'table')}, {pages}: {report.tally(problems)}.")
    raise SystemExit(report.exit_code(problems, strict))
