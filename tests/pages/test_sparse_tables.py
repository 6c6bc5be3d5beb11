"""A table whose rows each fill one column is rolled whole, and its columns can still be named."""

import pytest

PAGE = """\
<!-- id: t -->

| d2 | Copper | Gold |
|-|-|-|
| 1 | 30 | – |
| 2 | – | 4 |
"""


@pytest.mark.parametrize(
    ("roll", "results"),
    [("((t))", {"Copper: 30", "Gold: 4"}), ("((t.Gold))", {"–", "4"})],
)
def test_references(project, roll, results):
    folder = project({"content/page.md": PAGE, "tables/purse.yaml": f"text: <{roll}>"})
    result = folder.run("roll", "purse", "-n", "30", "--seed", "1")
    assert result.exit_code == 0, result.output
    assert {part.partition(">")[0] for part in result.output.split("<")[1:]} == results
