"""Scripts and styles mean the same without their spaces."""

import json
import subprocess
from pathlib import Path

import pytest
import tinycss2
from rcssmin import cssmin
from rjsmin import jsmin

from wardenpress.bundled import bundled
from wardenpress.web.assets.scripts.module import read_module

# Prints the path of each script whose two texts differ in syntax, by ESLint's own parser.
COMPARE = """
const tree = (code) => JSON.stringify(
  require("espree").parse(code, { ecmaVersion: "latest" }),
  (key, value) => (/^(start|end)$/.test(key) ? 0 : typeof value === "bigint" ? `${value}` : value),
);
for (const [path, before, after] of JSON.parse(require("fs").readFileSync(0, "utf8")))
  if (tree(before) !== tree(after)) console.log(path);
"""


@pytest.mark.slow
def test_our_scripts_keep_their_syntax():
    files = bundled("templates").rglob("*.js")
    codes = {str(file): read_module(file.name, file.read_text("utf-8")).code for file in files}
    pairs = json.dumps([(path, code, jsmin(code)) for path, code in codes.items()])
    node = ["node", "--input-type=commonjs", "-e", COMPARE]
    ran = subprocess.run(
        node, input=pairs, text=True, capture_output=True, cwd=Path(__file__).parents[2]
    )
    assert (ran.stdout, ran.stderr) == ("", "")


def tokens_in(nodes, signs):
    """A space counts, unless it stands at an end or beside one of `signs`."""
    tokens = []
    for node in nodes:
        inner = getattr(node, "arguments", getattr(node, "content", None))
        if inner is not None:
            tokens.append((node.type, getattr(node, "name", ""), tokens_in(inner, signs)))
        elif node.type != "comment":
            tokens.append(" " if node.type == "whitespace" else node.serialize())
    padded, spare = [" ", *tokens, " "], [" ", *signs]
    return [
        token
        for before, token, after in zip(padded, tokens, padded[2:], strict=False)
        if token != " " or not (before in spare or after in spare)
    ]


def rules_in(css):
    def read(node):
        if node.type == "declaration":
            return node.name, node.important, tokens_in(node.value, ",")
        signs = ",<>=:" if node.type == "at-rule" else ",>+"
        return tokens_in(node.prelude, signs), node.content and rules_in(node.content)

    return [read(node) for node in tinycss2.parse_blocks_contents(css, True, True)]


def test_our_styles_keep_their_rules():
    assert rules_in("a :hover {}") != rules_in("a:hover {}")
    folder = bundled("templates")
    for file in (*folder.glob("styles/**/*.css"), *folder.glob("themes/*/site.css")):
        css = file.read_text("utf-8")
        assert rules_in(cssmin(css)) == rules_in(css), file


def test_a_projects_scripts_and_styles_stay_as_they_were_typed(project):
    script = "export const signed = (number) => `${number ? `plus  one` : ''}`"
    styles = 'a { b :hover { background: url("../old map.svg") } }'
    output = project({
        "content/old map.svg": "<svg/>",
        "templates/scripts/core/numbers.js": script,
        "templates/styles/site/custom.css": styles,
    }).build("--no-pdf")  # fmt: skip
    assert script.removeprefix("export ") in (output / "wardenpress/site.js").read_text("utf-8")
    assert styles in (output / "wardenpress/site.css").read_text("utf-8")
