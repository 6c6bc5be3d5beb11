"""A built site rolls what the command does: the manual's examples, and generated projects."""

import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from roll_language import TABLES, projects
from support import REPOSITORY, Folder

from wardenpress.pipeline.project import open_project

FENCE = re.compile(r"(?ms)^```(\w+)\n(.*?)^```")
# A sheet has rows too. They are lists, as a table's are only when it names its columns.
IS_TABLE = re.compile(r"(?ms)^(fields|text|entries|columns):|^rows:(?!\s+- [\[-])").search
PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
# The tables that examples mention without showing them.
MENTIONED = TABLES | {
    "tables/cargo.yaml": "rows: [peat, salt, reeds]",
    "tables/lands.yaml": "rows: [Hills, Woods]",
    "tables/weather.yaml": "columns: [Summer, Winter]\nrows: [[Sun, Snow], [Rain, Fog]]",
    "tables/events.yaml": "rows: [Threat, Clue]\nvariants: {camp: {ignore: 2}}",
    "tables/trades.yaml": "columns: [Job, Tool]\nrows: [[Poacher, bow], [Sexton, spade]]",
    "tables/kit.yaml": "rows: {Poacher: snares, Sexton: bell}",
}
REMEMBERED = "((3d6 as str)) ((trades as calling)) ((trades as trade)) ((names as who)) "
PRESS_ROLL = """async ({table, times}) => {
    const texts = [];
    addEventListener("wardenpress:result", ({detail}) => texts.push(detail.text));
    const button = document.querySelector(`[data-roller="${table}"] button.primary`);
    for (let count = 0; count < times; count++) {
        button.click();
        await new Promise(wardenpress.bundles.site.inTurn);
    }
    return texts;
}"""


def examples(page):
    """Yields the file name and text of each example on a page that can be rolled."""
    text = page.read_text("utf-8")
    # Each problem is shown wrong first, and then right.
    fences = FENCE.findall(text)[1::2] if page.stem == "problems" else FENCE.findall(text)
    for number, (kind, example) in enumerate(fences):
        is_wrong = any("error[" in later for _, later in fences[number + 1 : number + 3])
        if kind == "yaml" and IS_TABLE(example) and not (is_wrong or "# content/" in example):
            named = re.match(r"# tables/(?:\S+/)?(\S+)", example)
            # An example that a later one takes its rows from must be where that one finds it.
            is_source = named and f"from: {named[1].removesuffix('.yaml')}" in text
            folder = "tables" if is_source else f"tables/e{number}"
            yield f"{folder}/{named[1] if named else 'example.yaml'}", example
        elif kind == "text" and page.stem == "generators":
            yield f"tables/e{number}/example.yaml", json.dumps({"text": example.strip()})
        elif kind == "markdown" and re.search(r"(?m)^\| *\d*d\d+", example):
            yield f"content/e{number}/example.md", example
    if page.stem == "generators":
        before = text.partition("\n## Generators")[0]
        for number, roll in enumerate(re.findall(r"`([^`\n]*\(\([^`\n]+)`", FENCE.sub("", before))):
            row = REMEMBERED + roll.replace("\\|", "|")
            yield (
                f"tables/inline/r{number}.yaml",
                json.dumps({"rows": [row, "a", "b"], "unique": True}),
            )


def assert_site_rolls_as_the_command(folder, tab, table_ids, count=3):
    catalog = open_project(folder.root).catalog
    for table in table_ids:
        rolled = folder.json("roll", table, "--seed", "fen", "-n", count)["rolls"]
        tab.goto(f"{(folder.output / catalog.home(table).url).as_uri()}?seed=fen")
        pressed = tab.evaluate(PRESS_ROLL, {"table": table, "times": len(rolled)})
        assert pressed == [roll["text"] for roll in rolled], table


@pytest.mark.parametrize("page", [p for p in PAGES if any(examples(p))], ids=lambda p: p.stem)
def test_each_example_in_the_manual(tmp_path, tab, page):
    whole = {"wardenpress.yaml": "edition: warden"}
    folder = Folder(tmp_path).write(whole | MENTIONED | dict(examples(page)))
    folder.build("--no-pdf")
    tables = open_project(folder.root).catalog.tables()
    own = [each.id for each in tables if each.file not in MENTIONED and (each.roll or each.choice)]
    assert own
    assert_site_rolls_as_the_command(folder, tab, own)


@given(files=projects(loops=False, faulty=False))
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_whatever_a_generated_page_can_reach_is_in_the_site(project, tab, files):
    page = {"content/index.md": "![[t]]\n\n![[g]]", "content/other.md": "![[kit]]\n\n![[gems]]"}
    folder = project(files | page)
    folder.build("--no-pdf")
    scripts = [path.read_text("utf-8") for path in folder.output.glob("wardenpress/tables/**/*.js")]
    for table, home in set(re.findall(r'"table":"(.*?)","home":"(.*?)"', "".join(scripts))):
        held = (folder.output / f"wardenpress/tables/{home}.js").read_text("utf-8")
        assert f'{{"id":"{table}"' in held
    assert_site_rolls_as_the_command(folder, tab, ["t", "g"], count=6)
