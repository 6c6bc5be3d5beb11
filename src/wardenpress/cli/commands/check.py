import json
from pathlib import Path

import click

from wardenpress.cli import options, report
from wardenpress.model.project.secrecy import Secret
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.wording import counted


@click.command()
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text")
@click.option("--print", "typeset", is_flag=True, help="Also lay out the PDFs, and write none.")
@click.option("--tables", "explain", is_flag=True, help="Also list how each table was read.")
@click.option("--secrets", is_flag=True, help="Also list what is kept from the players, and why.")
@options.strict
@click.pass_obj
def check(
    root: Path, style: str, typeset: bool, explain: bool, secrets: bool, strict: bool
) -> None:
    """Report every problem in the tables and pages."""
    from wardenpress.pipeline.editions.editions import Editions, of_both
    from wardenpress.pipeline.project import open_project

    editions = Editions(open_project(root))
    project, problems = editions.warden, editions.problems
    if typeset and not report.exit_code(problems):
        from wardenpress.pipeline.writing import check_print

        problems = of_both([*problems, *check_print(project, report.progress)], ())
        if editions.secrets:
            problems = of_both(problems, check_print(editions.players, report.progress))
    tables = [table for summary in project.summaries for table in summary.tables]
    if style == "json":
        listed = list(map(_as_json, tables))
        found = [report.as_json(problem) for problem in problems]
        kept_back = {"secrets": [each._asdict() for each in editions.secrets]} if secrets else {}
        answer = {"tables": listed, "problems": found} | kept_back
        click.echo(json.dumps(answer, ensure_ascii=False, indent=2))
    elif style == "github":
        for problem in problems:
            click.echo(report.as_github(problem))
    else:
        for table in tables if explain else ():
            click.echo(_as_text(table))
        for secret in editions.secrets if secrets else ():
            click.echo(_described(secret))
        report.print_problems(root, problems)
        pages = counted(len(project.catalog.pages()), "page")
        pages += f", {counted(len(editions.secrets), 'secret')}" * bool(editions.secrets or secrets)
        click.echo(f"{counted(len(tables), 'table')}, {pages}: {report.tally(problems)}.")
    raise SystemExit(report.exit_code(problems, strict))


def _as_json(table: TableSummary) -> dict[str, object]:
    keys = ("id", "file", "line", "roll", "title", "columns", "read", "why")
    return {key: getattr(table, key) for key in keys}


def _described(secret: Secret) -> str:
    place = click.style(report.printable(f"{secret.file}:{secret.line}:"), bold=True)
    what = f"the {secret.kind} {secret.name}" if secret.name else f"this {secret.kind}"
    return f"{place} " + report.printable(f"{what} is secret because {secret.why}")


def _as_text(table: TableSummary) -> str:
    place = click.style(report.printable(f"{table.file}:{table.line}:"), bold=True)
    lines = (f"{table.id}: {table.reading}", table.why)
    return f"{place} " + "\n  ".join(map(report.printable, filter(None, lines))) + "\n"
