"""Each declared kind of play aid is read, checked, given a page and printed."""

import pytest

from wardenpress.kinds.jobs import print_jobs
from wardenpress.kinds.kind import PlayAidKind
from wardenpress.kinds.registry import KINDS
from wardenpress.pipeline.project import open_project
from wardenpress.starter import support_files

# For each kind: a file, and its text, which names a table called `wind`.
EXAMPLES = {
    "sheet": ("content/a.sheet.yaml", "rows: [[Name, {table: wind}]]"),
    "cards": ("content/journey.cards.yaml", "table: wind"),
    "map": ("content/journey.map.yaml", "grid: |\n  P P P P P P\nlegend: {P: plains}\nstock: wind"),
    "screen": ("content/journey.screen.yaml", "panels: 1\nblocks: [wind]"),
    "procedure": ("content/journey.procedure.yaml", "each_turn: {roll: wind}"),
    "journey": (
        "content/journey.yaml",
        "kind: hexcrawl\nwatches: [Day]\nactions: {go: {steps: [{move: 1, roll: wind}]}}",
    ),
}
# For a PDF that is not always made: the line that asks for it.
ASKS_FOR = {"list": "\nlayout: list", "inserts": "\ninserts: {for: tide, blocks: [tide]}"}
WIND = {
    "tables/wind.yaml": "rows: [Calm, Gale]",
    "tables/tide.yaml": "choice: tide\nrows: {Low: Mud}",
}
PLAY_AID_KINDS = [kind for kind in KINDS.values() if isinstance(kind, PlayAidKind)]
each_kind = pytest.mark.parametrize("kind", PLAY_AID_KINDS, ids=lambda kind: kind.name)


@each_kind
def test_it_is_checked_against_the_rest_of_the_project(project, kind):
    file, text = EXAMPLES[kind.name]
    assert {each["file"] for each in project({file: text}).problems()} == {file}


@each_kind
def test_it_has_a_page_pdfs_and_a_schema_even_beside_others_of_its_id(project, kind):
    game = project(dict(EXAMPLES.values()) | WIND)
    assert game.run("build", "--no-pdf", "--strict").exit_code == 0
    opened = open_project(game.root)
    (aid,) = opened.catalog.play_aids(kind.name)
    assert "Gale" in (game.root / "output" / aid.url).read_text("utf-8")
    file, text = EXAMPLES[kind.name]
    for printable in kind.printables:
        game.write({file: text + ASKS_FOR.get(printable.name, "")})
        catalog = open_project(game.root).catalog
        pdfs = {job.label for job in print_jobs(catalog) if job.source == aid.file}
        assert "-".join(filter(None, (f"print/{aid.id}", printable.ending, "a4.pdf"))) in pdfs
        strings = ("site.pdf_{}", "pdf.{}_about", "pdf.{}_how")
        assert {each.format(printable.name) for each in strings} <= {*opened.configuration.strings}
    assert f".schemas/{kind.name}.schema.json" in support_files()
