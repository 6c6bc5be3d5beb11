"""No secret word reaches the players' edition, and no public word is missing from it."""

import random

import pytest
from planted import CASES, PASSAGES
from planting import Planter, words_in
from support import snapshot


def assert_editions(game, planted):
    """`planted` has the words of each case, by its name."""
    players, warden = words_in(game.output), words_in(game.root / "output-warden")
    known = {word for words in planted.values() for kind in words.values() for word in kind}
    wrong = {
        name: faults
        for name, words in planted.items()
        for faults in [
            [f"leaked {word}" for word in words["SECRET"] & players]
            + [f"lost {word}" for word in words["PUBLIC"] - players]
            + [f"the Warden lost {word}" for word in words["PUBLIC"] - warden]
            + [f"shown {word}" for word in words["NOWHERE"] & (players | warden)]
        ]
        if faults
    }
    assert wrong == {}
    assert players <= known
    return warden


def test_every_kind_of_secret_is_in_the_wardens_edition_alone(project):
    planter, game, planted = Planter(), project({}), {}
    for name, case in CASES.items():
        files, planted[name] = planter.plant(case)
        game.write(files)
    game.build("--no-pdf", "--zip", "--strict")
    warden = assert_editions(game, planted)
    assert {name for name, words in planted.items() if words["SECRET"] - warden} == set()


def test_an_export_has_only_the_edition_asked_for(project):
    planter, game, secret = Planter(), project({}), set()
    for case in CASES.values():
        files, words = planter.plant(case)
        game.write(files)
        secret |= words["SECRET"]
    for tool in ("json", "obsidian", "foundry", "roll20"):
        assert game.run("export", "--to", tool).exit_code == 0
    assert words_in(game.root / "export") & secret == set()
    for tool in ("json", "obsidian", "foundry", "roll20"):
        assert game.run("export", "--to", tool, "--edition", "warden").exit_code == 0
        assert words_in(game.root / f"export/{tool}-warden") & secret


def random_case(chance):
    if chance.random() < 0.5:
        return CASES[chance.choice(sorted(CASES))]
    passages = chance.sample(sorted(PASSAGES.values()), 4)
    return {"content/PUBLIC.md": "\n\n".join(f"## PUBLIC\n\nPUBLIC\n\n{each}" for each in passages)}


def edit_and_rebuild(game, seed, cases, *options):
    """Each round adds, removes, and makes secret what an earlier build published."""
    chance, planter, planted, written = random.Random(seed), Planter(), {}, {}
    for turn in range(3):
        for name in chance.sample(sorted(written), len(written) // 3):
            del planted[name]
            for path in written.pop(name):
                (game.root / path).unlink()
        for name in [each for each in written if each.startswith("later")]:
            for path, text in written[name].items():
                mark = "---\nsecret: true\n---\n" if path.endswith(".md") else "secret: true\n"
                game.write({path: mark + text})
            planted[name] = planted[name] | {"SECRET": planted[name]["PUBLIC"], "PUBLIC": set()}
            del written[name]
        later = {"content/PUBLIC.md": "# PUBLIC\n\nPUBLIC", "tables/PUBLIC.yaml": "rows: [PUBLIC]"}
        added = {f"{turn}.{n}": random_case(chance) for n in range(cases)} | {f"later{turn}": later}
        for name, case in (added | {f"sure{turn}": CASES["colons"]}).items():
            written[name], planted[name] = planter.plant(case)
            game.write(written[name])
        game.build("--zip", *options)
        assert_editions(game, planted)


@pytest.mark.parametrize("seed", range(2))
def test_random_projects_keep_their_secrets_through_edits(project, tmp_path, seed):
    game = project({"wardenpress.yaml": "base_url: https://example.com/"})
    edit_and_rebuild(game, seed, 5, "--no-pdf")
    game.build("--no-pdf", "--zip", "--edition", "players", "-o", tmp_path / "cold")
    assert snapshot(tmp_path / "cold") == snapshot(game.output)


def test_random_projects_keep_their_secrets_on_paper(project, pdfs):
    game = project({"wardenpress.yaml": "papers: [a4]\nbooklet: true"})
    edit_and_rebuild(game, 7, 4)
    assert list(game.output.glob("print/*.pdf"))
