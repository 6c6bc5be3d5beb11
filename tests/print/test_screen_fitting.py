import random
import re

import pytest
from paper import Pdf, screen_of, table

SENTENCE = "a ferry of drowned bells crosses under the low grey moon with lanterns unlit"
WORDS = SENTENCE.split()


def wordy(count, length=14):
    return [f"Row{n}x {' '.join((WORDS * 9)[n % 7 :][:length])}" for n in range(count)]


def six_tables():
    rows = {name: [f"{name} result {n}" for n in range(6)] for name in "ABCDEF"}
    files = {f"tables/{name}.yaml": table(f"Table {name}", each) for name, each in rows.items()}
    return files, [row for each in rows.values() for row in each]


def test_six_tables_on_three_panels_are_three_even_pages_in_order(project):
    files, rows = six_tables()
    pdf = screen_of(project(files), *"ABCDEF", "--panels", 3, "--paper", "a4")
    assert [re.findall(r"Table (\w)", page) for page in pdf.texts] == [[*"AB"], [*"CD"], [*"EF"]]
    assert pdf.lacks(rows) == []
    assert len(set(pdf.type_sizes)) == 1


def test_one_screen_is_fitted_by_itself_for_each_paper(project):
    screen = "panels:\n  - blocks: [long]"
    folder = project(
        {"tables/long.yaml": table("Long", wordy(48)), "content/a.screen.yaml": screen}
    )
    output = folder.build() / "print"
    a4, letter = Pdf(output / "a-screen-a4.pdf"), Pdf(output / "a-screen-letter.pdf")
    assert (a4.millimetres, letter.millimetres) == ([(297, 210)], [(279, 216)])
    assert a4.word("Row47x")["x0"] != letter.word("Row47x")["x0"]
    for pdf in (a4, letter):
        assert pdf.lacks(wordy(48)) == pdf.misprints() == []


def test_too_much_is_overflow_and_the_panels_that_it_names_do(project):
    folder = project({"tables/omens.yaml": table("Omens", wordy(300))})
    path = folder.root / "screen.pdf"
    result = folder.run("screen", "omens", "--panels", 1, "--paper", "a5", "-o", path)
    assert (result.exit_code, path.exists()) == (1, False)
    assert "error[overflow]: 'omens' does not fit on 1 panel of a5" in result.output
    needed = int(re.search(r"(\d+) panels would do", result.output)[1])
    assert folder.run(
        "screen", "omens", "--panels", needed - 1, "--paper", "a5", "-o", path
    ).exit_code
    pdf = screen_of(folder, "omens", "--panels", needed, "--paper", "a5")
    assert len(pdf.texts) == needed
    assert pdf.lacks(wordy(300)) == []
    assert all("(continued)" in page and "d300" in page for page in pdf.texts[1:])


def test_overflow_in_a_named_panel_points_at_the_block_and_writes_nothing(project):
    files = {f"tables/{name}.yaml": table(name, wordy(30)) for name in ("a", "b")}
    screen = "papers: [a5]\npanels:\n  - blocks:\n      - a\n      - b"
    folder = project({**files, "content/x.screen.yaml": screen})
    (problem,) = folder.json("check", "--print")["problems"]
    assert (problem["code"], problem["file"], problem["line"]) == (
        "overflow",
        "content/x.screen.yaml",
        5,
    )
    assert "'b' does not fit on panel 1" in problem["message"]
    assert "2 panels would do" in problem["message"]
    assert folder.run("build").exit_code == 1
    assert not list(folder.root.rglob("*.pdf"))


def test_the_floor_can_be_raised_and_lowered(project):
    folder = project({"tables/a.yaml": table("A", wordy(50))})
    assert "at 7.5 pt" in folder.run("screen", "a", "--paper", "a5").output
    assert 5 <= screen_of(folder, "a", "--paper", "a5", "--min-type", 5).type_sizes[0] < 7.5
    assert "at 14 pt" in folder.run("screen", "a", "--paper", "a4", "--min-type", 14).output


def test_a_row_that_no_panel_holds_is_not_promised_more_panels(project):
    folder = project({"tables/a.yaml": table("A", ["Short", "word " * 1500])})
    result = folder.run("screen", "a", "--paper", "4x6", "--panels", 4)
    assert result.exit_code == 1
    assert "too large for any number of panels" in result.output


def test_a_screen_past_the_limit_is_refused_unmeasured(project):
    folder = project({"tables/a.yaml": table("A", [f"Row {n}" for n in range(7000)])})
    assert "error[too-large]: with 'a'" in folder.run("screen", "a").output


def test_a_d100_of_short_entries_is_folded_on_one_panel(project):
    rows = [f"Name{n}x" for n in range(1, 101)]
    pdf = screen_of(project({"tables/names.yaml": table("Names", rows)}), "names", "--paper", "a4")
    assert len(pdf.texts) == 1
    assert re.findall(r"Name\d+x", pdf.text) == rows
    assert len({round(pdf.word(row)["x0"]) for row in rows}) >= 4
    assert pdf.type_sizes[0] >= 11


def test_a_wide_table_spans_columns_and_overprints_nothing(project):
    files, _ = six_tables()
    rows = [[f"Unmistakable{n}{column} lamplighter" for column in "vwxyz"] for n in range(8)]
    files["tables/wide.yaml"] = table("Wide", rows, columns="VWXYZ")
    pdf = screen_of(project(files), *"ABC", "wide", *"DEF", "--paper", "letter")
    assert pdf.lacks(cell for row in rows for cell in row) == pdf.misprints() == []
    columns = {round(word["x0"]) for word in pdf.words[0] if word["text"] == "Table"}
    assert len(columns) >= 3
    assert pdf.word("Unmistakable0z")["x1"] - pdf.word("Unmistakable0v")["x0"] > 792 / 2


def test_type_is_nearly_the_same_on_all_panels_but_the_players(project):
    files = {"tables/a.yaml": table("A", wordy(40)), "tables/b.yaml": table("B", wordy(4, 5))}
    screen = "papers: a4\npanels:\n- blocks: [a]\n- blocks: [b]\n- {blocks: [b], players: true}"
    output = project({**files, "content/x.screen.yaml": screen}).build()
    full, light, players = Pdf(output / "print/x-screen-a4.pdf").type_sizes
    assert full <= light <= full * 1.08
    assert players >= 20


def test_a_panel_with_nothing_to_hold_is_ruled_for_notes(project):
    pdf = screen_of(project(six_tables()[0]), "A", "B", "--panels", 3)
    assert ["Notes" in page for page in pdf.texts] == [False, False, True]


def test_a_long_page_flows_by_subsection_and_a_long_list_keeps_its_numbers(project):
    sections = "".join(f"## Part{n}\n\n" + "\n\n".join(wordy(4, 30)) + "\n\n" for n in range(6))
    steps = "".join(f"1. {row}\n" for row in wordy(70, 25))
    page = f"# Rules\n\nSee [the last](#part5).\n\n{sections}"
    folder = project({"content/rules.md": page, "content/steps.md": f"# Steps\n\n{steps}"})
    pdf = screen_of(folder, "rules.md", "--panels", 2, "--paper", "a5")
    assert pdf.page_of("Part5") == 2
    assert "the last (panel 2)" in pdf.texts[0]
    pdf = screen_of(folder, "steps.md", "--panels", 4, "--paper", "a5")
    assert pdf.lacks(wordy(70, 25)) == []
    assert pdf.word("70.")["top"] == pytest.approx(pdf.word("Row69x")["top"], abs=2)


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_tables_keeps_every_row_within_the_page(project, seed):
    chance, files, cells = random.Random(seed), {}, []
    for number in range(9):
        columns, length = chance.choice([1, 1, 2, 4]), chance.choice([1, 3, 9])
        rows = [
            [f"T{number}r{n}c{c} " + " ".join(chance.sample(WORDS, length)) for c in range(columns)]
            for n in range(chance.choice([4, 6, 12]))
        ]
        files[f"tables/t{number}.yaml"] = table(f"T{number}", rows, "WXYZ"[:columns])
        cells += [cell for row in rows for cell in row]
    options = [
        "--panels",
        3,
        "--paper",
        chance.choice(["a4", "letter"]),
        *["--portrait"][: seed % 2],
    ]
    pdf = screen_of(project(files), *(f"t{number}" for number in range(9)), *options)
    assert len(pdf.texts) == 3
    assert pdf.lacks(cells) == pdf.misprints() == []
    assert min(pdf.type_sizes) >= 7.5
