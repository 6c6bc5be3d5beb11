"""Work that could grow with the square of the input is cut short, and still gives the answer."""

from wardenpress import limits
from wardenpress.markup.cells import plain
from wardenpress.model.nearest import nearest
from wardenpress.read.page.file import read_page
from wardenpress.read.table.file import read_tables
from wardenpress.read.yaml.fields import FieldReader


def test_every_unknown_table_is_reported_and_the_first_get_suggestions(project):
    rows = "".join(f"  - ((beests{number}))\n" for number in range(limits.SUGGESTIONS + 5))
    folder = project({"tables/t.yaml": f"rows:\n{rows}", "tables/beasts.yaml": "rows: [Elk]"})
    suggested = ["Did you mean beasts?" in each["message"] for each in folder.problems()]
    assert suggested == [True] * limits.SUGGESTIONS + [False] * 5


def test_the_nearest_of_many_like_names_is_found():
    names = [f"Table-of-things-{number}" for number in range(2000)]
    assert nearest("table-of-thngs-1234", names) == "Table-of-things-1234"
    assert nearest("x", names) == nearest("", names) == ""


def test_a_loop_is_found_among_a_thousand_choices(project):
    chain = "".join(
        f"id: t{n}\nchoice: c{n}\nrows:\n  A: ((t{n + 1}))\n  B: ((t{n + 1}))\n---\n"
        for n in range(1000)
    )
    files = {
        "tables/chain.yaml": f"{chain}id: t1000\nrows: [End]",
        "tables/loop.yaml": "choice: way\nrows:\n  Out: End\n  Round: ((loop))",
    }
    assert [each["code"] for each in project(files).problems()] == ["endless-loop"]


def test_a_list_past_the_limit_is_refused_before_its_end_is_read():
    text = "rows: [" + "a," * (2 * limits.ROWS + 1) + "\n" * 3 + "}"
    assert [each.code for each in read_tables(FieldReader("tables/t.yaml", text), text)[1]] == [
        "too-large"
    ]


def test_a_page_says_when_a_table_is_too_long_to_roll(monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 3)
    source = read_page("content/a.md", "|d4|X|\n|-|-|\n|1|A|\n|2|B|\n|3|C|\n|4|D|")
    assert [each.code for each in source.summary.problems] == ["too-large"]


def test_a_run_of_brackets_stays_text():
    assert plain("[" * 500 + "[a](b.md)") == "[" * 500 + "a"
