"""Procedure files: the manual's examples, other games' turns, and the faults that `check` finds."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader
from support import REPOSITORY, Folder, expose_exports

MANUAL = (REPOSITORY / "docs" / "procedures.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))
DELVE = "content/delve.procedure.yaml"
GAMES = {
    "wardenpress.yaml": "edition: warden",
    "content/journey.yaml": """
        kind: pointcrawl
        watches: [Day, {title: Night, night: true}]
        counters: {oil: {title: Oil, usage: d8}, tolls: Tolls}
        actions: {travel: {steps: {move: 1}}}
        each_watch: {every: 2, use: oil, add: {tolls: turn}}
        forecast: {expect: {tolls: Tolls paid}}
        """,
    "content/mice.procedure.yaml": """
        turn: {lasts: 10 minutes}
        counters: {light: {title: Light, clock: 3, when_full: {say: Darkness falls.}}}
        each_turn: [{every: 3, roll: wandering}, {every: 6, add: {light: 1}}]
        """,
    "content/old-school.procedure.yaml": """
        turn: {lasts: 10 minutes}
        counters:
          torch: {title: Torch, start: 6}
          lantern: {title: Lantern, start: 24}
          active: {most: 6}
        actions: {explore: {steps: {add: {active: 1}}}, rest: {steps: {set: {active: 0}}}}
        each_turn:
          - add: {torch: -1, lantern: -1}
          - {every: 2, roll: wandering}
          - {if: active > 5, say: The party must rest.}
        """,
    "content/lingering.procedure.yaml": """
        actions: {creep: Creep, hurry: {steps: {roll: wandering}}}
        """,
    "content/downtime.procedure.yaml": """
        turn: {title: Week, lasts: 1 week}
        counters: {debt: Debt, purse: {title: Purse, start: 10}, quiver: {usage: d20, down_on: 1-3}}
        actions: {shoot: {steps: {use: quiver}}}
        each_day: {add: {debt: 1}}
        day_end: {every: 7, if: debt > purse, say: The bailiff calls.}
        """,
}

_PLAY = """([actions, typed]) => {
  const rules = JOURNEY_RULES;
  let state = startState(rules, { values: {} }, ["Ash"]);
  const told = actions.map((name) => {
    const move = { deeds: deedsFor(rules, state, named(rules.actions, name)), choices: {} };
    for (const answers = []; ; answers.push(typed.shift())) {
      const { next, lines } = attemptStep(rules, state, { move, seed: "", typed: true, answers });
      if (!next && !typed.length) throw new Error("a roll too many was asked for");
      if (!next) continue;
      state = next;
      return lines.map(({ result, text }) => result || text);
    }
  });
  if (typed.length) throw new Error("a roll was not asked for");
  return [state.values, told];
}"""
_PROSPECTS = """(action) => prospects(
  JOURNEY_RULES, startState(JOURNEY_RULES, { values: {} }, ["Ash"]), { action, turns: 12 },
).map(({ title, name, within }) => [name ?? title, within])"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("procedures")).write(EXAMPLES | GAMES)


@pytest.fixture(scope="module")
def site(folder):
    return folder.build("--no-pdf", "--strict").as_uri()


@pytest.fixture
def play(site, tab):
    def played(name, actions, *typed):
        tab.goto(f"{site}/{name}-tracker.html")
        return expose_exports(tab).evaluate(_PLAY, [actions, list(typed)])

    return played


def turns_with(told, words):
    return [number for number, lines in enumerate(told, 1) if words in lines]


def test_other_games_turns_are_short_files(play):
    _, told = play("mice", [""] * 18, 1, 2, 3, 4, 5, 1)
    assert (turns_with(told, "Encounter"), turns_with(told, "Darkness falls.")) == ([3, 18], [18])
    values, told = play("old-school", ["explore"] * 6 + ["rest"], 6, 1, 6)
    assert (values["torch"], values["lantern"]) == (0, 17)
    assert (turns_with(told, "Encounter"), turns_with(told, "The party must rest.")) == ([4], [6])
    assert play("lingering", ["creep", "hurry", "creep"], 1)[1] == [[], ["Encounter"], []]
    _, told = play("depths", ["descend"] * 12, *[14] * 11, 20)
    assert turns_with(told, "Cellars") == [1]
    assert turns_with(told, "The roots of the hill") == [12]


def test_a_usage_die_runs_down_to_nothing_while_the_days_pass(play):
    values, told = play("downtime", ["shoot"] * 8, 4, 3, 1, 2, 3, 1, 1)
    sizes = [line[15:] for lines in told for line in lines if line.startswith("Quiver is now")]
    assert sizes == ["d12", "d10", "d8", "d6", "d4", "Empty"]
    assert values["debt"] == 57
    assert turns_with(told, "The bailiff calls.") == list(range(2, 9))


def test_a_clock_that_fills_can_start_again(play):
    values, told = play("delve", ["force"] * 5, 2, 2)
    assert (turns_with(told, "The guards come."), values["alarm"]) == ([4], 1)


def test_the_forecast_is_exact(site, tab):
    tab.goto(f"{site}/delve-tracker.html")
    found = dict(expose_exports(tab).evaluate(_PROSPECTS, "force"))
    assert found["Torch"][4:6] == [0, pytest.approx(1)]
    assert found["Alarm"][2:4] == [0, pytest.approx(1)]
    assert found["Encounter"][:12] == pytest.approx([1 - (5 / 6) ** (n // 2) for n in range(1, 13)])
    # The oil is gone after three steps down, which take three rolls, or four if one holds.
    assert found["Oil"][17] == pytest.approx(1 / 4 * 1 / 3 * 1 / 2)
    assert found["Oil"][23] == pytest.approx(1 / 24 * (1 + 3 / 4 + 2 / 3 + 1 / 2))
    tab.get_by_role("button", name="Forecast").click()
    expect(tab.get_by_role("row", name="Encounter")).to_contain_text("42.1%")
    expect(tab.get_by_role("row", name="Oil").get_by_role("cell").nth(1)).to_have_text("48")
    assert Axe().run(tab).response["violations"] == []
    tab.goto(f"{site}/journey.html#length=7")
    expect(tab.locator(".facts")).to_contain_text(f"Tolls paid{2 + 4 + 6}.0")


def test_the_party_goes_down_and_the_time_passes(site, warden, tab):
    warden.set_out(f"{site}/journey.html#length=1").play("Day: Travel")
    tab.locator(".onward").get_by_role("link", name="The delve").click()
    warden.press("Bring the party here", "Begin", "Turn 1: Search", "Turn 2: Search")
    warden.play(1)
    expect(warden.latest).to_contain_text("Encounter")
    expect(warden.now).to_contain_text("20 min gone")
    expect(warden.now).to_contain_text("Day 1, Night")
    expect(tab.locator("#track-party")).to_contain_text("Ash, Bo")
    warden.press("Undo", "Remove 1: Oil", "Add 1: Alarm")
    tab.reload()
    expect(tab.get_by_role("group", name="Torch")).to_contain_text("5")
    expect(tab.get_by_role("group", name="Alarm")).to_contain_text("1 of 4")
    assert not re.search("Watch|journey|[Aa]rriv", tab.locator("#track").inner_text())
    assert Axe().run(tab).response["violations"] == []
    tab.get_by_label("I roll my own dice").uncheck()
    tab.get_by_role("link", name="Downtime").click()
    warden.press("Bring the party here", "Begin", "Week 1: Shoot")
    tab.goto(f"{site}/journey.html")
    warden.press("Next journey", "Set out", "Begin the journey")
    expect(warden.now).to_contain_text("Day 8")
    expect(tab.get_by_role("group", name="Oil")).to_contain_text("d6")


def test_the_party_goes_from_room_to_room(site, warden, tab):
    tab.goto(f"{site}/tomb-tracker.html")
    warden.press("Begin", "Turn 1: Walk", "Hall")
    expect(warden.latest).to_contain_text("Six empty niches.")
    tab.get_by_label("Players’ view").check()
    warden.press("Turn 2: Walk")
    expect(tab.locator(".answers button")).to_have_text(["Stair", "Stay here"])
    assert not re.search("Vault|niches", tab.locator("main").inner_text())
    warden.press("Undo")
    tab.get_by_role("radio", name="Search").check()
    warden.press("Turn 2: Search", "Turn 3: Walk", "Vault")
    tab.reload()
    expect(warden.now).to_contain_text("Vault")
    tab.get_by_label("Players’ view").uncheck()
    tab.locator("#room-card").get_by_role("link", name="Hall").click()
    warden.press("Go here")
    expect(warden.now).to_contain_text(re.compile("Turn 5.*Hall"))
    tab.goto(f"{site}/tomb-map.html")
    expect(tab.locator(".party-token")).to_have_attribute("data-at", "hall")


def test_the_sheet_marks_the_checks_and_prerolls_them(folder, pdfs):
    def printed(name, *options):
        file = folder.root / "sheet.pdf"
        folder.run("sheet", name, "--turns", "12", "-o", str(file), "--force", *options)
        (page,) = PdfReader(file).pages
        return page.extract_text()

    blank = printed("delve")
    assert (blank.count("Wandering"), blank.count("Oil")) == (1 + 6, 2 + 2)
    assert "box lists" in blank and "box lists" not in printed("depths")
    rolls = folder.json("roll", "wandering", "-n", "6", "--seed", "crypt")
    found = re.findall(r"(\d)\s*Wandering", printed("delve", "--preroll", "--seed", "crypt"))
    assert found == [str(roll["total"]) for roll in rolls["rolls"]]
    assert len(re.findall(r"Places: \d+ \+ Depth", printed("depths", "--preroll"))) == 12


@pytest.mark.parametrize(
    ("right", "wrong", "code", "hint"),
    [
        ("10 minutes", "a while", "bad-value", "10 minutes"),
        ("10 minutes", "9 weeks", "too-large", "31 days"),
        ("use: oil", "use: torch", "unknown-name", "no usage die is named 'torch'"),
        ("usage: d8", "usage: d8, most: 3", "bad-value", "cannot go with"),
        ("usage: d8", "usage: d8, down_on: 2-3", "bad-value", "starts at 1"),
        ("start: 6", "start: 6, down_on: 1", "missing-key", "usage: d8"),
        ("clock: 4", "clock: 400", "bad-value", "24"),
        ("every: 2", "every: 0", "bad-value", "1"),
        ("every: 6, use: oil", "every: 6", "missing-key", "something to do"),
        ("roll: wandering", "roll: wanderin", "unknown-table", "Did you mean wandering?"),
        ("roll: wandering", "roll: wandering, modifier: turn", "bad-value", "clamp: true"),
        ("{alarm: 1}", "{alarm: torche}", "bad-value", "Did you mean torch?"),
        ("every: 2", "if: alarm > trun", "unknown-name", "Did you mean turn?"),
        ("every: 2", "if: oil < d12", "unknown-name", "no die of oil"),
        ("every: 2", "if: remaining = 1", "unknown-name", "no counter"),
        ("say: The party searches.", "move: 1", "bad-value", "map:"),
        ("each_turn:", "map: tumb\neach_turn:", "unknown-name", "Did you mean tomb?"),
        ("each_turn:", "each_watch:", "unknown-key", "each_"),
    ],
)
def test_a_fault_is_reported_on_its_line(project, right, wrong, code, hint):
    text = EXAMPLES[DELVE]
    line = text[: text.index(right)].count("\n") + 1
    folder = project(EXAMPLES | {DELVE: text.replace(right, wrong)})
    assert [(p["code"], p["file"], p["line"]) for p in folder.problems()] == [(code, DELVE, line)]
    assert hint in folder.run("check").output
