"""Tiny projects from a dict of path to text, and the real command line to run on them."""

import json
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from wardenpress.cli import main

REPOSITORY = Path(__file__).resolve().parents[1]


def expose_exports(tab):
    """Makes every export of the page's scripts a global, for a test that calls them directly."""
    tab.evaluate("void Object.assign(window, ...Object.values(wardenpress.bundles))")
    return tab


def keep_controls_open(tab):
    """From the next page on, presses each table's More as it appears, so all is in reach."""
    tab.add_init_script("""{
        const pressed = new WeakSet();
        new MutationObserver(() => {
            for (const more of document.querySelectorAll(".roller .more[aria-expanded=false]"))
                if (!pressed.has(more)) pressed.add(more), more.click();
        }).observe(document, {childList: true, subtree: true});
    }""")
    return tab


class Folder:
    def __init__(self, root):
        self.root = root
        self.output = root / "output"
        root.mkdir(parents=True, exist_ok=True)

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
            path.write_bytes(data)
        return self

    def run(self, *arguments, stdin=None):
        arguments = ["-C", str(self.root), *map(str, arguments)]
        environment = {"WARDENPRESS_DEBUG": "1"}
        return CliRunner().invoke(main, arguments, stdin, environment, catch_exceptions=False)

    def json(self, *arguments):
        result = self.run(*arguments, "--format", "json")
        assert result.stdout, result.output
        return json.loads(result.stdout)

    def problems(self):
        return self.json("check")["problems"]

    def build(self, *arguments):
        result = self.run("build", *arguments)
        assert result.exit_code == 0, result.output
        return self.output


def snapshot(folder):
    """Every file in a folder, by its path there."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
