"""`roll -o`: results to tick off, as a PDF or as Markdown."""

import re
from collections.abc import Iterable
from pathlib import Path

import click

from wardenpress.cli.pdf_file import chosen_paper, save_pdf
from wardenpress.dice import Dice
from wardenpress.model.print.paper import Paper
from wardenpress.model.problem import CannotRun
from wardenpress.model.table import Table
from wardenpress.pipeline.project import Project
from wardenpress.press.cards.results import MARKDOWN_MAKER, ResultList, as_markdown, entries_of
from wardenpress.press.engine import require_pango
from wardenpress.roll import Result

_is_ticked = re.compile(r"^- \[[^ ]\]", re.MULTILINE).search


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
    before = output.read_text("utf-8", "replace") if output.is_file() and not force else ""
    if before and not before.rstrip().endswith(MARKDOWN_MAKER):
        raise CannotRun(f"{output} was not made by Wardenpress. Use --force to replace it.")
    if _is_ticked(before):
        raise CannotRun(f"{output} has results that are ticked off. Use --force to replace it.")
    credit = project.catalog.settings.rule_set(listed.source).credit
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(as_markdown(listed, project.theme, credit), "utf-8")
    click.echo(f"Wrote {output}")
