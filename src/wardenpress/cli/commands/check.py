import json
from pathlib import Path

import click

from wardenpress.cli import options, report
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.wording import counted


@click.command()
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text")
@click.option("--print", "typeset", is_flag=True, help="Also lay out the PDFs, and write none.")
@click.option("--tables", "explain", is_flag=True, help="Also list how each table was read.")
@options.strict
@click.pass_obj
def check(root: Path, style: str, typeset: bool, explain: bool, strict: bool) -> None:
    """Report every problem in the tables and pages."""
    from wardenpress.pipeline.project import open_project

    project = open_project(root)
    problems = project.problems
    if typeset and not report.exit_code(problems):
        from wardenpress.pipeline.writing import check_print

        problems = check_print(project, report.progress)
    tables = [table for summary in project.summaries for table in summary.tables]
    if style == "json":
        listed = list(map(_as_json, tables))
        found = [report.as_json(problem) for problem in problems]
        click.echo(json.dumps({"tables": listed, "problems": found}, ensure_ascii=False, indent=2))
    elif style == "github":
        for problem in problems:
            click.echo(report.as_github(problem))
    else:
        for table in tables if explain else ():
            click.echo(_as_text(table))
        report.print_problems(root, problems)
        pages = counted(len(project.catalog.pages()), "page")
        click.echo(f"{counted(len(tables), 'table')}, {pages}: {report.tally(problems)}.")
    raise SystemExit(report.exit_code(problems, strict))


def _as_json(table: TableSummary) -> dict[str, object]:
    keys = ("id", "file", "line", "roll", "title", "columns", "read", "why")
    return {key: getattr(table, key) for key in keys}


def _as_text(table: TableSummary) -> str:
    place = click.style(report.printable(f"{table.file}:{table.line}:"), bold=True)
    lines = (f"{table.id}: {table.reading}", table.why)
    return f"{place} " + "\n  ".join(map(report.printable, filter(None, lines))) + "\n"
