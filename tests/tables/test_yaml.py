import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardenpress.check.coverage import check_coverage
from wardenpress.kinds.registry import read_source

CLEAN = "title: Météo\nroll: d6\nrows:\n  1–3: Pluie fine à l’aube\n  4–6: Gelée, été comme hiver\n"


def one_row(row):
    return {"tables/t.yaml": f"roll: d1\nrows:\n  {row}\n"}


def text_of(folder):
    return folder.json("roll", "t")["rolls"][0]["text"]


@pytest.mark.parametrize(
    "cell", ["No", "08", "010", "1:30", "+1", "null", "~", "2d6*10 gp and 1d4*5 sp"]
)
def test_cells_stay_as_typed(project, cell):
    assert text_of(project(one_row(f"1: {cell}"))) == cell


@pytest.mark.parametrize("cell", ["<the ferryman>", "</script>", "{{ 7*7 }}", "a | b", "<b>x</b>"])
def test_quoted_cells_stay_as_typed(project, cell):
    assert text_of(project(one_row(f'1: "{cell}"'))) == cell


def test_a_hash_that_cuts_a_cell_is_a_warning(project):
    (problem,) = project(one_row("1: Room #3")).problems()
    assert (problem["severity"], problem["line"]) == ("warning", 3)
    assert "cut" in problem["message"] and '"Room #3"' in problem["message"]
    assert project(one_row("1: Room  # the usual one")).problems() == []


@pytest.mark.parametrize(
    "cell",
    [
        *("*Ambush*", "*Ambush", "Roll: twice", "{{ x }}", "-", "!Boom", "&more stuff", "[Boom]"),
        *('"Halt," he says', "'Tis a trap", "@home", "[Maps](a.md) help", "Choose:"),
    ],
)
def test_text_that_needs_quotes(project, cell):
    problem = project(one_row(f"1: {cell}")).problems()[0]
    assert (problem["code"], problem["line"]) == ("bad-yaml", 3)
    fixed = problem["message"].split("Put it in quotes: ")[1]
    assert read_source("tables/t.yaml", one_row(fixed)["tables/t.yaml"]).tables[0].rows[
        0
    ].cells == (cell,)


def test_a_key_that_needs_quotes(project):
    (problem,) = project({"tables/t.yaml": "roll: d10\nrows:\n  1-8: a\n  >=9: b\n"}).problems()
    assert (problem["code"], problem["line"]) == ("bad-yaml", 4)
    assert '">=9": b' in problem["message"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("roll: d2\nrows:\n\t1: a\n\t2: b\n", 3, "tabs"),
        ("roll: d2\nrows:\n  1:a\n  2: b\n", 3, "space"),
        ("roll: d2\nrows:\n  1: a\n  2:b\n", 4, "space"),
        ("rows:\n  - a\n   - b\n", 3, "indented"),
        ("rows:\n  - é\x07\n", 2, "control character"),
        ("roll: d2\nroll: d1\nrows: [a, b]", 2, "twice"),
    ],
)
def test_slips_of_typing_are_named(project, text, line, cause):
    problem = project({"tables/t.yaml": text}).problems()[0]
    assert problem["line"] == line and cause in problem["message"]


def test_a_stray_comma_is_pointed_at(project):
    text = "columns: [Day, Night]\nrows:\n  - [Rain, then fog, Calm]\n"
    lines = project({"tables/t.yaml": text}).run("check").output.splitlines()
    assert "error[cell-count]" in lines[0]
    assert lines[2].index("^") == lines[1].index(",")


def test_a_misspelt_key_gets_a_suggestion(project):
    (problem,) = project({"tables/t.yaml": "rolls: d2\nrows: {1: a, 2: b}"}).problems()
    assert problem["code"] == "unknown-key" and "Did you mean roll?" in problem["message"]


def test_one_run_finds_every_problem_and_lists_faulty_tables(project):
    report = project(
        {
            "tables/a.yaml": "roll: d6\nrows:\n  1: *x*\n  2: a: b\n  3-5: ((nope)) ((2d))\n",
            "tables/b.yml": "roll: 2x\nrows:\n  1: ((c))\n",
            "tables/c.yaml": "rows: [",
        }
    ).json("check")
    assert [(t["id"], t["roll"]) for t in report["tables"]] == [
        ("a", "d6"),
        ("b", "2x"),
        ("c", None),
    ]
    codes = sorted(problem["code"] for problem in report["problems"])
    assert codes == [*["bad-dice"] * 2, *["bad-yaml"] * 3, "gap", "unknown-table"]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0").encode(),
        CLEAN.replace("\n", "  \n\n").encode(),
        CLEAN.replace("roll: d6", "Roll: D6").replace("rows", "ROWS").encode(),
    ],
)
def test_files_as_people_save_them(project, saved):
    clean = project({"tables/t.yaml": CLEAN}).json("odds", "t")
    assert project({"tables/T.YML": saved}).json("odds", "t") == clean


def test_a_guessed_encoding_is_named(project):
    (problem,) = project({"tables/t.yaml": CLEAN.encode("cp1252")}).problems()
    assert (problem["code"], problem["severity"]) == ("bad-encoding", "warning")


def test_valid_utf8_is_never_taken_for_anything_else(project):
    cell = "---é-----é-----é--天气"
    assert text_of(project(one_row(f"1: {cell}"))) == cell


def test_a_list_that_holds_itself_is_refused(project):
    (problem,) = project({"tables/t.yaml": "rows: &a [*a]"}).problems()
    assert problem["code"] == "bad-yaml"


def test_documents_take_their_ids_and_may_not_share_one(project):
    text = "id: a\nrows: [x]\n---\nid: b\nrows: [y]\n---\n"
    folder = project({"tables/set/all.yaml": text})
    assert [(t["id"], t["line"]) for t in folder.json("check")["tables"]] == [
        ("set/a", 1),
        ("set/b", 4),
    ]
    folder.write({"tables/set/B.yaml": "rows: [z]"})
    assert [problem["code"] for problem in folder.problems()] == ["duplicate-id"]


def test_aliases_that_are_used_work(project):
    folder = project({"tables/t.yaml": "rows:\n- &calm Calm sea\n- *calm\n"})
    assert [row["text"] for row in folder.json("odds", "t")["rows"]] == ["Calm sea"] * 2


BOMB = "a: &a0 [x]\n" + "".join(f"b{n}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    "text",
    [
        BOMB,
        "rows: " + "[" * 200_000,
        "#" * 10_000_001,
        "rows: [" + "a," * 100_001 + "]",
        "roll: 1000d1000\nrows: {1+: a}",
        "roll: d6\nmodifier: [0, 5000]\nrows: {1+: a}",
        "roll: weighted\nrows: {a: 999999999}",
    ],
    ids=["aliases", "nesting", "bytes", "rows", "dice", "modifier", "weights"],
)
def test_input_past_a_limit_is_refused(project, text):
    assert [p["code"] for p in project({"tables/t.yaml": text}).problems()] == ["too-large"]


SCRAPS = [
    *("roll: d6", "roll: weighted", "roll: d66", "rows:", "columns: [a, b]", "read: each", "---"),
    *("choice: c", "clamp: true", "modifier: [-1, 1]", "streak: {result: a, becomes: b}", "id: x"),
    *("variants: {v: {ranges: [1, x], reroll: a}}", "legend: [a]", "  1-3: a", "  4+: [a, b, c]"),
    *("  - a", "  - {a: ((x))}", "  a: 2", "  *a", "  ? [a]", "\t", ":", "  '", "  1: &a !b", "%"),
]


@given(st.lists(st.sampled_from(SCRAPS), max_size=9))
def test_any_mix_of_lines_gives_problems_with_lines(lines):
    source = read_source("tables/t.yaml", "\n".join(lines))
    faults = [fault for table in source.tables for fault in check_coverage(table)]
    assert source.tables or source.summary.problems
    assert all(1 <= each.line <= len(lines) + 1 for each in (*source.summary.problems, *faults))


def test_a_file_name_with_its_accents_stored_apart_is_found(project):
    files = {"tables/me\u0301te\u0301o.yaml": CLEAN, "content/a.md": "![[météo]]\n\n((Météo))"}
    folder = project(files)
    assert folder.problems() == []
    assert "Pluie fine" in (folder.build("--no-pdf") / "a.html").read_text("utf-8")
