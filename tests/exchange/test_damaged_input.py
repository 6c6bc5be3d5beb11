"""However a file is damaged, the importer either refuses it or writes YAML with all its rows."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from workbooks import ods, xlsx

from wardenpress.exchange.importing.importer import Importer
from wardenpress.exchange.importing.options import ImportOptions
from wardenpress.model.problem import has_errors
from wardenpress.read.table.file import read_tables
from wardenpress.read.yaml.fields import FieldReader

CELLS = [["d4", "Sky"], ["1-3", "Sun"], [4, "Fog"]]
RESULTS = [{"range": [1, 3], "text": "<b>[[1d4]]</b> @UUID[a.b]{c}"}, {"range": [4, 4]}]
SAMPLES = {
    "a.csv": b'Title\nd4,Sky,,d2,Wind\n1-2,"Sun, hot",,1,Calm\n3,Fog,,2,Gale\n4,Rain,,,\nNote',
    "b.csv": b"From;To;Sky\n1;3;Sun\n4;;Fog",
    "c.tsv": b"Sky\tWeight\tWind\nSun\t3\tCalm\nFog\t1\tGale",
    "d.txt": b"Sky\nd4  Day   Night\n1-3  Sun-   Stars\n     ny\n4    Fog   Frost\n",
    "e.md": b"# Sky\n\n| d4 | Sky |\n|-|-|\n| 1-3 | Sun |\n| 4 | Fog |\n",
    "f.json": json.dumps({"name": "Sky", "formula": "1d4", "results": RESULTS}).encode(),
    "g.xlsx": xlsx({"A": CELLS}),
    "h.ods": ods({"A": CELLS}),
}
PIECES = [each.encode() for each in ("", *'\n,;\t"| -07²<', "d6", "3-Jan", "((", "999999999")]
edits = st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 6), st.sampled_from(PIECES)))


@settings(max_examples=500)
@given(st.sampled_from(list(SAMPLES)), edits)
def test_damage_never_crashes_or_breaks_the_yaml(name, edits):
    data = SAMPLES[name]
    for place, length, piece in edits:
        at = place % (len(data) + 1)
        data = data[:at] + piece + data[at + length :]
    importer = Importer(ImportOptions())
    importer.read(name, data)
    imported = importer.finish()
    assert imported or has_errors(importer.problems)
    for each in imported:
        (table,), problems = read_tables(FieldReader("tables/t.yaml", each.text), each.text)
        assert not {problem.code for problem in problems} & {"bad-yaml", "cut-text", "cell-count"}
        assert len(table.rows) == len(each.data.rows)
