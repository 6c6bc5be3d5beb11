"""What a newcomer gets wrong, and whether the message says what to do."""

import pytest

SHEET = "rows:\n  - [Name, {box: STR}]"


@pytest.mark.parametrize(
    ("file", "text", "hint"),
    [
        ("tables/mood.yaml", "dice: d2\nrows: [a, b]", "Did you mean roll?"),
        ("tables/mood.yaml", "name: Mood\nrows: [a, b]", "Did you mean title?"),
        ("tables/mood.yaml", "results: [a, b]", "Did you mean rows?"),
        ("content/gear.card.yaml", "table: gear", "Rename it gear.cards.yaml"),
        ("content/desk.yaml", "panels: 2\nblocks: [gear]", "Rename it desk.screen.yaml"),
        ("content/hero.yaml", SHEET, "Rename it hero.sheet.yaml"),
        ("content/heist.yml", "turn: {title: Round}", "Rename it heist.procedure.yaml"),
        ("content/beasts.yaml", "entries: {Ox: {HP: 2}}", "A table belongs in tables/."),
        ("tables/hero.sheet.yaml", SHEET, "Move it to content/."),
        ("content/index.md", "# Kit\n\nSee [[gear]].", "Write ((gear)) to roll it."),
        ("content/index.md", "# Kit\n\nSee [[Jazz trio]].", "If you renamed it"),
    ],
)
def test_one_message_gives_the_fix(project, file, text, hint):
    game = project({"tables/gear.yaml": "rows: [mop, key]", file: text})
    [problem] = game.problems()
    assert problem["file"] == file
    assert hint in game.run("check").output
