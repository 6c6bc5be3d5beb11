"""Every word of an imported file is in a table, or is named by a warning."""

import json
import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st
from workbooks import xlsx

from wardenpress.exchange.importing.importer import Importer
from wardenpress.exchange.importing.options import ImportOptions
from wardenpress.model.problem import has_errors

# Each W becomes a word that stands nowhere else, and each N the next number.
HEADS = ["d4", "d6 W", "W (d4)", "Roll", "Weight", "Chance", "From", "To", "W", "W W", ""]
FIRSTS = ["N", "N", "N", "N", "N W", "2-3", "W", "d4 W", ""]
CELLS = ["W", "W", "W W", "N", "1/6", "0", "-", "2d6 W", ""]
header = st.lists(st.sampled_from(HEADS), min_size=1, max_size=4)
row = st.tuples(st.sampled_from(FIRSTS), st.lists(st.sampled_from(CELLS), max_size=3)).map(
    lambda parts: [parts[0], *parts[1]]
)
table = st.tuples(st.lists(header, max_size=3), st.lists(row, min_size=2, max_size=6))


def spelt_out(tables):
    words, rows = count(), []

    def word(_match):
        return "zq" + "".join("bcfghjlmnp"[int(digit)] for digit in f"{next(words):03}")

    for heads, body in tables:
        for number, cells in [*((0, each) for each in heads), *enumerate(body, 1)]:
            rows.append([re.sub(r"\bW\b", word, re.sub(r"\bN\b", str(number), c)) for c in cells])
    return rows


def markdown(rows):
    title, prose, *lines = (*rows, ["1"], ["2"])
    pipes = ["| " + " | ".join([*cells, "", "", ""][:4]) + " |" for cells in lines]
    pipes.insert(1, "|-|-|-|-|")
    return f"# {' '.join(title)}\n\n{' '.join(prose)}\n\n" + "\n".join(pipes)


def foundry(rows):
    name, note, *texts = (" ".join(cells) for cells in (*rows, ["1"]))
    marked = (re.sub(r"2d6 (\w+)", r"[[/r 2d6 # \1]]", text) for text in texts)
    results = [{"range": [n // 2 + 1] * 2, "text": f"<b>{t}</b>"} for n, t in enumerate(marked)]
    return json.dumps({"name": name, "description": note, "formula": "1d4", "results": results})


WRITERS = {
    "t.csv": lambda rows: "\n".join(map(",".join, rows)),
    "t.tsv": lambda rows: "\n".join(map("\t".join, rows)),
    "t.txt": lambda rows: "\n".join(map(" ".join, rows)),
    "aligned.txt": lambda rows: "\n".join(map("   ".join, rows)),
    "bullets.txt": lambda rows: re.sub(r"(?m)^\d ", "- ", "\n".join(map(" ".join, rows))),
    "t.md": markdown,
    "t.json": foundry,
    "t.xlsx": lambda rows: xlsx({"Sheet1": rows}),
}


@settings(max_examples=400)
@given(st.sampled_from(list(WRITERS)), st.lists(table, min_size=1, max_size=2))
def test_every_word_is_kept_or_named(name, tables):
    rows = spelt_out(tables)
    data = WRITERS[name](rows)
    importer = Importer(ImportOptions())
    importer.read(name, data if isinstance(data, bytes) else data.encode())
    imported = importer.finish()
    if has_errors(importer.problems):
        return
    said = [*(each.text for each in imported), *(each.message for each in importer.problems)]
    assert set(re.findall(r"zq\w{3}", str(rows))) <= set(re.findall(r"zq\w{3}", " ".join(said)))


def test_the_prose_of_a_page_is_named_and_its_comments_are_not(imported):
    page = "# Sky\n\nLook up.\n\n<!-- secret -->\n\n| d4 | Sky |\n|-|-|\n| 1-3 | Sun |\n| 4 | Fog |"
    said = imported({"t.md": page}).said
    assert "t.md:3: warning[not-imported]: 'Look up.' is in no table" in said
    assert "1 warning" in said
