"""Follows the docs' code blocks in order, as a reader would."""

import json
import re
import shlex
import shutil
import subprocess
import sysconfig
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pdfplumber
from markdown_it import MarkdownIt
from support import REPOSITORY


def blocks(name):
    """Each block's language and text, and the file that the sentence before it ends by naming."""
    tokens = MarkdownIt().parse((REPOSITORY / "docs" / name).read_text("utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "fence":
            lead = tokens[index - 2].content if tokens[index - 1].type == "paragraph_close" else ""
            named = re.search(r"`([^`]+)`:\Z", lead)
            yield token.info, token.content, named and named[1], lead


class Terminal:
    """Keeps the folder and the PATH from one block to the next."""

    def __init__(self, folder, environment):
        self.folder, self.environment = folder, environment
        self.said, self.failed = "", False

    def run(self, script):
        if script.strip() == "wardenpress serve":
            self._serve()
            return
        command = ["bash", "-ec", f'{script}printf "\\0%s\\0%s" "$PWD" "$PATH"']
        with self._start(command) as process:
            self.said, *state = process.communicate()[0].split("\0")
        self.failed = bool(process.returncode)
        if state:
            self.folder, self.environment["PATH"] = type(self.folder)(state[0]), state[1]

    def _serve(self):
        with self._start(["wardenpress", "serve", "--port", "0"]) as process:
            try:
                line = next(line for line in process.stdout if line.startswith("Serving"))
                with build_opener(ProxyHandler({})).open(line.split()[2]) as page:
                    assert b"midges" in page.read()
            finally:
                process.terminate()
        self.said = re.sub(r":\d+/", ":8000/", line)

    def _start(self, command):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, **streams)


def test_the_tutorial(tmp_path, clone, outside):
    shutil.copytree(clone, tmp_path / "wardenpress")
    terminal = Terminal(tmp_path, outside | {"PYTHONPATH": sysconfig.get_path("purelib")})
    for language, text, file, _ in blocks("tutorial.md"):
        if language == "text" and not file:
            assert text in terminal.said
            terminal.failed = terminal.failed and "error[" not in text
        assert not terminal.failed, terminal.said
        if file:
            (terminal.folder / file).write_text(text, "utf-8")
        elif language == "sh":
            terminal.run(text)

    assert "no problems" in terminal.said
    assert shutil.which("wardenpress", path=terminal.environment["PATH"]).startswith(str(tmp_path))
    output = tmp_path / "my-game/output"
    with pdfplumber.open(output / "print/fen-screen-a4.pdf") as pdf:
        crossing, salvage = (page.extract_text() for page in pdf.pages)
    assert "midges" in crossing
    assert "tarnished" in salvage
    assert "frog" in salvage
    with pdfplumber.open(tmp_path / "my-game/waders.pdf") as pdf:
        assert [page.extract_text().count("a knife") for page in pdf.pages] == [2, 2]
    with ZipFile(output / "site.zip") as site:
        assert {"index.html", "salvage.html", "print/fen-screen-letter.pdf"} <= {*site.namelist()}


def test_the_examples_of_import_and_export(project):
    folder = project({})
    for language, text, file, lead in blocks("exchange.md"):
        if language == "sh":
            assert folder.run(*shlex.split(text)[1:], "--strict").exit_code == 0
        elif language == "json":
            other = project({"a.json": text})
            other.run("import", "a.json")
            other.run("export", "--to", "json")
            assert json.loads((other.root / "export/json/tables.json").read_text()) == json.loads(
                text
            )
        elif lead.startswith("The result"):
            assert (folder.root / file).read_text("utf-8") == text
        else:
            folder.write({file: text})


def test_the_examples_of_sheets(project, pdfs, monkeypatch):
    folder = project({})
    monkeypatch.chdir(folder.root)
    for language, text, file, _ in blocks("sheets.md"):
        if language == "sh":
            assert folder.run(*shlex.split(text)[1:]).exit_code == 0
        else:
            folder.write({file: text})
    assert folder.json("check", "--print")["problems"] == []
