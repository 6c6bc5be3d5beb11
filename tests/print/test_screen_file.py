import pytest

FILES = {
    "tables/weather.yaml": "rows: [Sun, Rain]",
    "content/travel.md": "# Travel\n\n## Getting lost\n\nRoll.",
}


def problems(project, text):
    return project({**FILES, "content/a.screen.yaml": text}).problems()


@pytest.mark.parametrize(
    "text",
    [
        'panels:\n  - title: One\n    blocks: [weather, "travel.md#getting-lost"]',
        "panels: 2\nblocks: [Weather, travel.md, 'travel#Getting Lost', tables/weather.yaml]",
        "panels: 1\nblocks: weather\nmin_type: 8,5 pt\norientation: Portrait\npapers: [A5, 7x10in]",
        "panels:\n  - {blocks: [weather], players: yes}\nbleed: true\nprint_on: a4",
    ],
)
def test_good_screens(project, text):
    assert problems(project, text) == []


@pytest.mark.parametrize(
    ("text", "code", "line", "says"),
    [
        ("panels: 1\nblocks:\n  - wether", "unknown-table", 3, "Did you mean weather?"),
        ("panels: 1\nblocks: [travle.md]", "broken-link", 2, "Did you mean travel.md?"),
        ("panels: 1\nblocks: [travel.md#geting-lost]", "broken-link", 2, "mean getting-lost?"),
        ("panels: 3", "missing-key", 1, "blocks"),
        ("blocks: [weather]", "missing-key", 1, "panels"),
        ("panels: 0\nblocks: [weather]", "bad-value", 1, "between 1 and"),
        ("panels: three\nblocks: [weather]", "bad-value", 1, "whole number"),
        ("panels: []", "bad-value", 1, "no panels"),
        ("panels:\n  - blocks: []", "bad-value", 2, "no blocks"),
        ("panels:\n  - blocks: [weather]\nblocks: [weather]", "bad-value", 3, "no panel"),
        ("panels:\n  - blocks: [weather]\n    player: true", "unknown-key", 3, "players?"),
        ("panels: 1\nblocks: [weather]\nmin_type: tiny", "bad-value", 3, "points"),
        ("panels: 1\nblocks: [weather]\npapers: [a44]", "bad-value", 3, "paper size"),
        (f"panels: 9\nblocks: [{'weather, ' * 201}]", "too-large", 1, "200 blocks"),
    ],
)
def test_faulty_screens(project, text, code, line, says):
    (problem,) = problems(project, text)
    assert (problem["code"], problem["line"], problem["severity"]) == (code, line, "error")
    assert says in problem["message"]
