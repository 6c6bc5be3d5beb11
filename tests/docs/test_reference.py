"""The reference pages say what the product does."""

import re
import shlex

import click
import pytest
from support import REPOSITORY

from wardenpress.cli import main
from wardenpress.codes import Code

FENCE = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)


def doc(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


SECTIONS = dict(re.findall(r"(?ms)^### (\S+)\n(.*?)(?=^### |\Z)", doc("problems.md")))
EXAMPLES = [
    pytest.param(code, marks=[pytest.mark.slow] * (code == "missing-glyph"))
    for code, text in SECTIONS.items()
    if "```" in text
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_each_problem_has_a_wrong_and_a_right_example(project, code):
    def codes(example):
        name, text = example.split("\n", 1)
        files = {"wardenpress.yaml": "booklet: true\npapers: [a5]", name.split()[1]: text}
        printing = ["--print"] * (code == "missing-glyph")
        return {each["code"] for each in project(files).json("check", *printing)["problems"]}

    wrong, right = (text for _, text in FENCE.findall(SECTIONS[code]))
    assert (codes(wrong), codes(right)) == ({code}, set())


def test_the_codes_explained_are_the_codes_there_are():
    assert set(SECTIONS) == set(Code)


@pytest.mark.parametrize("example", [text for _, text in FENCE.findall(doc("tables.md"))])
def test_table_examples_are_sound(project, example):
    assert project({"tables/example.yaml": example}).problems() == []


@pytest.mark.parametrize(
    "example", [t for kind, t in FENCE.findall(doc("settings.md")) if kind == "yaml"]
)
def test_settings_examples_are_sound(project, example):
    assert project({"wardenpress.yaml": example, "content/fens/a.md": "# A"}).problems() == []


def test_command_examples_run(shipped):
    (script,) = (text for kind, text in FENCE.findall(doc("commands.md")) if kind == "sh")
    for line in script.splitlines():
        assert shipped.run(*shlex.split(line)[1:]).exit_code == 0, line


def test_the_examples_of_the_journey_file_add_up_to_a_sound_one(project):
    files = {
        "content/journey.yaml": "".join(text for _, text in FENCE.findall(doc("journey-file.md"))),
        "tables/weather.yaml": "rows: [Calm, Breeze, Gale]",
        "tables/perils.yaml": "rows: [Fog, Sinkhole]",
    }
    assert project(files).problems() == []


def test_the_examples_of_rolls_in_text_are_sound(project):
    examples = FENCE.findall(doc("generators.md"))
    texts = [f"id: text{n}\ntext: {text}" for n, (k, text) in enumerate(examples) if k == "text"]
    tables = [text for kind, text in examples if kind == "yaml"]
    assert project({"tables/examples.yaml": "---\n".join(texts + tables)}).problems() == []


def test_every_command_and_option_is_named():
    manual = "".join(path.read_text("utf-8") for path in REPOSITORY.glob("docs/*.md"))
    context = click.Context(main)
    for name in main.list_commands(context):
        assert f"`{name}`" in doc("commands.md")
        options = [
            each for each in main.get_command(context, name).params if each.opts[0][0] == "-"
        ]
        assert [each.opts for each in options if not any(o in manual for o in each.opts)] == []


def test_links_between_the_docs_lead_somewhere(project):
    files = [
        REPOSITORY / "README.md",
        *REPOSITORY.glob("LICENSE*"),
        REPOSITORY / "CHANGELOG.md",
        *REPOSITORY.glob("docs/**/*.*"),
    ]
    copy = project({f"content/{path.relative_to(REPOSITORY)}": path.read_bytes() for path in files})
    assert [each for each in copy.problems() if each["code"] == "broken-link"] == []
