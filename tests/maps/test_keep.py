"""`map --keep` adds a place to a file however it is laid out, and changes nothing else."""

import stat
from textwrap import indent

import pytest

FILE = "content/fens.map.yaml"
MAP = """\
# Mapa mokřadů, kterou nakreslil převozník Jiří
title: Příliš žluťoučký kůň úpěl ďábelské ódy
stock: contents
legend: {P: plains}
grid: |
  P P
"""
PLACE = '"0201": {name: Stará věž}'
LAYOUTS = [
    MAP,
    MAP.rstrip(),
    f"---\n{MAP}---\n",
    f"{MAP}\n...\n# The end",
    indent(MAP, "    "),
    indent(f"{MAP}places:\n {PLACE}\n", "  "),
    f"{MAP}places :\n    {PLACE}",
    f'"places":  # Mine\n\n  # The tower\n  {PLACE}\n{MAP}',
    f"{MAP}Places: {{}}  # None yet\n",
    f"{MAP}places:",
    f"{MAP}places: {{{PLACE}}}\n",
]
SAVED = [("cp1250", "\r\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("utf-16-be", "\r")]


def kept(project, data):
    folder = project({FILE: data, "tables/contents.yaml": "rows: ['Věž \"Ørn\" → 🐉']"})
    (file := folder.root / FILE).chmod(0o640)
    before = folder.json("map", "fens")
    result = folder.run("map", "fens", "--keep", "0101")
    assert folder.json("map", "fens") == before and stat.S_IMODE(file.stat().st_mode) == 0o640
    return result, file.read_bytes()


@pytest.mark.parametrize("text", LAYOUTS)
def test_any_layout_reads_as_before_with_the_place(project, text):
    result, data = kept(project, text.encode())
    assert result.exit_code == 0 and '"0101": {text: "Věž' in data.decode()
    assert data.count(b"#") == text.count("#")


@pytest.mark.parametrize(("encoding", "line_end"), SAVED)
def test_the_encoding_and_the_line_ends_are_kept(project, encoding, line_end):
    before = ("\ufeff" * (encoding == "utf-16-be") + MAP).replace("\n", line_end).encode(encoding)
    result, data = kept(project, before)
    assert result.exit_code == 0 and data.startswith(before)
    added = data.decode(encoding).partition("places:")[2]
    assert "Věž" in added and added.count(line_end) == len(added.splitlines()) == 2


def test_a_file_that_cannot_be_added_to_is_left_alone(project):
    before = f"{MAP}places:\n  ? '0201'\n  : {{name: Tower}}\n".replace("places:", "? places\n:")
    before = before.encode()
    result, data = kept(project, before)
    assert result.exit_code == 2 and '"0101": {text:' in result.output and data == before
