"""Authors' own journey files: the manual's examples, and the faults that `check` finds."""

import re

import pytest
from playwright.sync_api import expect
from support import REPOSITORY, expose_exports

MANUAL = (REPOSITORY / "docs" / "journeys.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))
MARSH = "content/marsh/journey.yaml"


def test_the_manuals_examples_can_be_played(project, warden, trip, tab):
    site = project(EXAMPLES).build("--no-pdf", "--strict").as_uri()
    tab.goto(f"{site}/journey.html#length=5")
    expect(tab.locator("output[name=likely-days]")).to_have_text("3")
    warden.set_out(f"{site}/journey.html#length=1").play("Morning: Travel")
    expect(warden.now).to_contain_text("Arrived")
    tab.goto(f"{site}/marsh/journey.html")
    party = trip(expose_exports(tab), "way=reeds").give(waders=[1, 0]).do("wade", 1).do("wade", 2)
    assert (party["length"], party["chill"]) == (5, [0, 1])
    assert "Bo: soaked." in party.told


@pytest.mark.parametrize(
    ("right", "wrong", "code", "hint"),
    [
        ("roll: perils", "roll: perlis", "unknown-table", "Did you mean perils?"),
        ("roll: perils", "roll: perils:night", "unknown-table", "no variant"),
        ("Fog:", "Fogg:", "unknown-result", "Did you mean Fog?"),
        ("{chill: 1}", "{chil: 1}", "unknown-name", "Did you mean chill?"),
        ("{chill: 1}", "{chill: lots}", "bad-value", "1d4+2"),
        ("not waders", "not wader", "unknown-name", "Did you mean waders?"),
        ("not waders", "way is reed", "unknown-name", "Did you mean reeds?"),
        ("not waders", "chill is over 2", "unknown-name", "choice or reading"),
        ("not waders", "no waders", "bad-value", "Conditions look like"),
        ("most: 3, full: Too cold to fight", "when_full: {say: Brr}", "missing-key", "most: 4"),
        ("traits:", "impassable: [water if not wader]\ntraits:", "unknown-name", "waders?"),
        ("traits:", "settlement: {set: {chil: 0}}\ntraits:", "unknown-name", "chill?"),
        ("say:", "sya:", "unknown-key", "Did you mean say?"),
        ("{add: {length: 1}}", "{ask: Wait}", "missing-key", "answers:"),
        ("{add: {length: 1}}", "{else: {move: 1}}", "missing-key", "'else' needs if"),
        ("{add: {length: 1}}", "Lose a Watch", "bad-value", "say: Lose a Watch"),
        ("{length: 4}", "{speed: 0}", "bad-value", "1/2"),
        ("  waders:", "  waders:\n  chill:", "duplicate-id", "another name"),
        ("[Morning, Afternoon]", "[]", "bad-value", "at least one"),
        ("most: 3,", "most: 3, levels: [Dry, Wet],", "bad-value", "levels end at 1"),
        ("forecast:", "may_arrive: not chil\nforecast:", "unknown-name", "chill?"),
        ("forecast:", "free_actions: {dry: {needs: chil}}\nforecast:", "unknown-name", "chill?"),
        (
            "expect: {chill: Chill each}",
            "assumes: {if: wader, say: Dry}",
            "unknown-name",
            "waders?",
        ),
        ("forecast:", "routines: {a: {do: b}, b: {do: a}}\nforecast:", "endless-loop", "→"),
    ],
)
def test_a_fault_is_reported_on_its_line(project, right, wrong, code, hint):
    text = EXAMPLES[MARSH]
    line = text[: text.index(right)].count("\n") + 1 + (code == "duplicate-id")
    folder = project(EXAMPLES | {MARSH: text.replace(right, wrong)})
    assert [(p["code"], p["file"], p["line"]) for p in folder.problems()] == [(code, MARSH, line)]
    assert hint in folder.run("check").output


def test_a_journey_must_move_and_its_routines_must_be_small(project):
    doubling = "".join(f"  r{n}: {{do: [r{n + 1}, r{n + 1}]}}\n" for n in range(40))
    text = f"kind: hexcrawl\nwatches: Day\nactions: {{sit: Sit}}\nroutines:\n{doubling}  r40:\n"
    problems = project({"content/journey.yaml": text}).problems()
    assert [problem["code"] for problem in problems] == ["missing-key", "too-large"]


@pytest.mark.parametrize(
    ("table", "old", "new"),
    [("journey-length", "Trails:", "Tracks:"), ("gathering", "Forest:", "Forests:")],
)
def test_a_renamed_row_is_noticed(project, shipped, table, old, new):
    paths = [*shipped.root.glob("tables/bdp/*"), shipped.root / "content/bdp/journey.yaml"]
    files = {each.relative_to(shipped.root).as_posix(): each.read_bytes() for each in paths}
    name = f"tables/bdp/{table}.yaml"
    problems = project(files | {name: files[name].replace(old.encode(), new.encode())}).problems()
    assert ("unknown-result", "content/bdp/journey.yaml") in {
        (problem["code"], problem["file"]) for problem in problems
    }


def test_rules_with_too_many_ways_are_estimated_instead(project, tab):
    text = """
        kind: pointcrawl
        watches: [Day]
        counters: {a: A, b: B}
        actions:
          go: {steps: [{add: {a: d1000, b: d1000}}, {if: a and b, move: 1}]}
        """
    site = project({"content/journey.yaml": text}).build("--no-pdf").as_uri()
    tab.goto(f"{site}/journey.html#length=3")
    expect(tab.locator("#forecast")).to_contain_text("estimate from 500", timeout=30_000)
    expect(tab.locator("output[name=median-days]")).to_have_text("3")
