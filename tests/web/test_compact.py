"""Scripts and styles mean the same without their spaces."""

import json
import subprocess
from pathlib import Path

import pytest
import tinycss2

from wardenpress.bundled import bundled
from wardenpress.web.assets.compact import compact_script, compact_styles
from wardenpress.web.assets.scripts.module import read_module
from wardenpress.web.assets.scripts.sources import default_paths, default_text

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
    codes = {path: read_module(path, default_text(path)).code for path in default_paths()}
    pairs = json.dumps([(path, code, compact_script(code)) for path, code in codes.items()])
    node = ["node", "--input-type=commonjs", "-e", COMPARE]
    ran = subprocess.run(
        node, input=pairs, text=True, capture_output=True, cwd=Path(__file__).parents[2]
    )
    assert (ran.stdout, ran.stderr) == ("", "")


def rules_in(css):
    def read(node):
        if node.type == "declaration":
            return node.name, tinycss2.serialize(node.value).replace(",", ", ").split()
        prelude = tinycss2.serialize(node.prelude).replace(",", ", ").split()
        return prelude, node.content and rules_in(node.content)

    return [read(node) for node in tinycss2.parse_blocks_contents(css, True, True)]


def test_styles_keep_their_rules():
    odd = 'a :hover,\nb {\n  --on: ;\n  content: "a: {b; }, ";\n  & :is(i) {\n    top: 0;\n  }\n}\n'
    for css in (odd, *(file.read_text("utf-8") for file in bundled("templates").rglob("*.css"))):
        assert rules_in(compact_styles(css)) == rules_in(css)


def test_a_projects_script_keeps_its_spaces(project):
    line = "export const signed = (number) => `${number}`.replace(/ , /, '')"
    output = project({"templates/scripts/core/numbers.js": line}).build("--no-pdf")
    assert line.removeprefix("export ") in (output / "wardenpress/site.js").read_text("utf-8")
