"""Each recipe checks cleanly by itself, and gives the results that the page shows."""

import re
import shlex

import pytest
from support import REPOSITORY

PAGE = (REPOSITORY / "docs/recipes.md").read_text("utf-8")
RECIPES = dict(re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", PAGE))


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_gives_what_it_shows(project, title):
    blocks = dict(re.findall(r"(?s)```(\w+)\n(.*?)```", RECIPES[title]))
    game = project({"tables/recipe.yaml": blocks["yaml"]})
    assert game.problems() == []
    commands = re.findall(r"\$ wardenpress (.*)\n([^$]+)", blocks["console"])
    assert commands
    for command, shown in commands:
        lines = game.run(*shlex.split(command)).output.splitlines()
        assert [line for line in lines if not line.startswith(" ")] == shown.splitlines()
