"""`roll -o`: results to tick off, as a PDF or as Markdown."""

from collections.abc import Iterable
from pathlib import Path

import click

from wardenpress.cli.pdf_file import chosen_paper, save_file, save_pdf
from wardenpress.dice import Dice
from wardenpress.model.print.paper import Paper
from wardenpress.model.table import Table
from wardenpress.pipeline.project import Project
from wardenpress.press.cards.results import ResultList, as_markdown, entries_of
from wardenpress.press.engine import require_pango
from wardenpress.roll import Result


def list_of_rolls(
    what: Table | Dice, column: str, results: Iterable[Result], seed: str, settings: list[str]
) -> ResultList:
    if isinstance(what, Table):
        parts = [(what.title, entries_of(results, what, column))]
        return ResultList(what.title, what.id, what.file, seed, settings, parts)
    parts = [(what.text, entries_of(results, None, ""))]
    return ResultList(what.text, "", "wardenpress.yaml", seed, settings, parts)


def save_list(
    root: Path, project: Project, listed: ResultList, paper: Paper | None, output: Path, force: bool
) -> None:
    if output.suffix.lower() == ".pdf":
        click.echo("Typesetting the list…", err=True)
        paper = chosen_paper(paper, project.catalog)
        require_pango()
        from wardenpress.press.cards.list_typesetting import typeset_list

        made = typeset_list(project.library, project.theme, listed, paper, "list")
        save_pdf(root, made, output, force)
        return
    credit = project.catalog.settings.rule_set(listed.source).credit
    save_file(root, as_markdown(listed, project.theme, credit), output, force)
