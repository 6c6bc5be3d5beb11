import pytest


def table(labels, head=""):
    rows = "".join(f"  {label}: Row {n}\n" for n, label in enumerate(labels.split("|")))
    return {"tables/bonus.yaml": f"{head}\nrows:\n{rows}"}


@pytest.mark.parametrize(
    ("labels", "roll"),
    [
        ("1-3|5-6", "d6"),
        ("1|2|3|4", "d4"),
        ("1–2|3–7", "d8"),
        ("2-6|7|8-12", "2d6"),
        ("6 or less|7-9|10-12", "d12"),
        ("01-50|51-00", "d100"),
        ("11-36|41-66", "d66"),
        ("1-9|10-19|2O", "d20"),
    ],
)
def test_rows_numbered_like_a_dies_get_a_warning_with_its_name(project, labels, roll):
    (problem,) = project(table(labels)).problems()
    assert problem["severity"] == "warning" and f"Add roll: {roll}." in problem["message"]


@pytest.mark.parametrize("labels", ["1|2|3", "1066|1215", "0-499|500-1999|2000+", "Fen|Rock|12"])
def test_other_labels_do_not(project, labels):
    assert project(table(labels)).problems() == []


@pytest.mark.parametrize("roll", ["bonus at str", "capital Bonus at str as b"])
def test_nor_does_a_table_that_a_roll_reads_or_whose_numbers_have_a_name(project, roll):
    reader = {"tables/hero.yaml": f"rows: ['((3d6 as str)) (({roll}))']"}
    assert project(table("3-8|9-18") | reader).problems() == []
    assert project(table("3-8|9-18", "label: STR")).problems() == []
