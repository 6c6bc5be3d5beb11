"""A flower's marker on the site, in a journey, in its forecast and on its sheets."""

import re

import pypdfium2
import pytest
from flower_sample import SKY, THROWS, after
from playwright.sync_api import expect
from support import Folder, expose_exports, keep_controls_open

JOURNEY = """
title: Trek
kind: pointcrawl
watches: [Day]
route: {distance: {options: {near: {length: 3}}}}
counters: {soaked: Soaked}
readings: {sky: sky}
actions: {travel: {steps: {move: 1}}}
each_day:
  - roll: sky
    results: {Sky 1: {add: {soaked: 1}}}
forecast: {expect: {soaked: Days soaked}}
sheet: {each_day: {Sky: {roll: sky}}}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    files = {"tables/sky.yaml": SKY, "content/index.md": "![[sky]]", "content/plain.md": "Words."}
    folder = Folder(tmp_path_factory.mktemp("flower"))
    folder.write(files | {"content/journey.yaml": JOURNEY}).build("--no-pdf", "--strict")
    return folder


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).first.click()
    tab.evaluate("new Promise(wardenpress.bundles.site.inTurn)")


def marker(tab):
    return int(tab.locator(".petal[aria-pressed=true]").get_attribute("data-hex"))


def test_a_seed_moves_the_marker_as_the_command_does(game, tab):
    tab.goto(f"{game.output.as_uri()}/index.html?seed=fen")
    for roll in game.json("roll", "sky", "-n", 8, "--seed", "fen")["rolls"]:
        press(tab, "Roll Sky")
        assert marker(tab) == roll["total"]
    assert "flower" not in (game.output / "plain.html").read_text()


def test_the_reader_moves_the_marker_and_takes_that_back(game, tab):
    keep_controls_open(tab).goto(f"{game.output.as_uri()}/index.html")
    press(tab, "Move the marker to hex 19: Sky 19")
    tab.reload()
    assert marker(tab) == 19
    stays = sum(after(19, total) == 19 for total in THROWS)
    expect(tab.locator(".flower-status")).to_contain_text(f"Sky 19 {stays / 36:.0%}")
    tab.get_by_label("Your dice for Sky", exact=True).fill("7")
    press(tab, "Roll Sky")
    assert marker(tab) == 15
    for at in (19, 5):
        press(tab, "Undo the last move on Sky")
        assert marker(tab) == at
    tab.locator(".roller .odds").click()
    expect(tab.locator("[data-row='0'] .chance")).to_have_text(re.compile(r"^8\.3%"))


def test_a_pinned_flower_has_its_marker_on_my_screen(game, tab):
    keep_controls_open(tab).goto(f"{game.output.as_uri()}/index.html")
    press(tab, "Move the marker to hex 12: Sky 12")
    tab.get_by_role("button", name="Pin").click()
    tab.wait_for_url("**/my-screen.html*")
    tab.get_by_text("Play", exact=True).click()
    assert marker(tab) == 12


def test_later_rolls_make_their_moves_again_after_a_reroll(game, tab):
    tab.goto(f"{game.output.as_uri()}/index.html?seed=fen")
    for _ in range(4):
        press(tab, "Roll Sky")
    tab.evaluate("wardenpress.bundles.site.loadBundle('log').then(() => 0)")
    hexes = set()
    for _ in range(4):
        script = """async () => {
            await rerollPart(session, session.log[0], session.log[0]);
            const log = session.log.map((each) => [each.thrown, each.total]);
            return [log, session.memory.runs.get("sky")];
        }"""
        (log, last), at = expose_exports(tab).evaluate(script), 5
        for thrown, total in log:
            assert total == (at := after(at, thrown))
        assert last == at
        hexes.add(log[0][1])
    assert len(hexes) > 1


def test_a_journey_and_its_forecast_carry_the_marker_on(game, tab):
    tab.goto(f"{game.output.as_uri()}/journey.html")
    script = """() => {
        const rules = JOURNEY_RULES;
        const { route, values } = readPlan(rules, "#").plan;
        let state = startState(rules, { route, values }, ["Ash"]);
        const seen = [];
        while (!hasArrived(state)) {
            const move = { deeds: deedsFor(rules, state, rules.actions[0], []), choices: {} };
            state = attemptStep(rules, state, { move, seed: "", typed: true, answers: [12] }).next;
            seen.push(state.values.sky);
        }
        return [...new Set(seen)];
    }"""
    assert expose_exports(tab).evaluate(script) == ["Sky 10", "Sky 15", "Sky 19"]
    days, soaked = [5], 0
    for _ in range(3):
        days = [after(at, total) for at in days for total in THROWS]
        soaked += days.count(1) / len(days)
    script = """() => {
        const steps = forecastJourney(JOURNEY_RULES, readPlan(JOURNEY_RULES, "#").plan);
        for (let step; ; ) if ((step = steps.next()).done) return step.value;
    }"""
    forecast = tab.evaluate(script)
    assert (forecast["gains"], forecast["samples"]) == ([pytest.approx(soaked)], 0)


def test_a_prerolled_sheet_carries_the_marker_on(game, pdfs, tmp_path):
    file = tmp_path / "sheet.pdf"
    result = game.run("sheet", "journey", "--preroll", "--days", 8, "--seed", "fen", "-o", file)
    assert result.exit_code == 0, result.output
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file))
    rolls = game.json("roll", "sky", "-n", 8, "--seed", "fen")["rolls"]
    assert re.findall(r"Sky \d+", text) == [each["text"] for each in rolls]
