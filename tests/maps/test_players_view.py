"""Every word that the party has not seen starts with "zz", and no view may draw or say one."""

import re

import pytest
from playwright.sync_api import expect

JOURNEY = """
    kind: hexcrawl
    watches: [Day]
    route:
      terrain:
        options: {plains: , slow: {title: Zzslow, speed: 1/2, covers: [zzbog]}}
    impassable: [zzsea]
    actions: {walk: {steps: [{move: 1}, {say: Zzwhisper, secret: true}]}}
"""
MAP = """
    grid: |
      P P P P B S
      P P P P B S
    legend: {P: plains, B: zzbog, S: zzsea}
    terrains: {zzbog: swamp, zzsea: water}
    places:
      "0101": {name: Home, text: Zzkey}
      "0201": {name: Zzcave, hidden: true, text: Zzgold}
      "0502": {name: Zztower, icon: tower}
    encounters: beasts
    journey: journey
"""
# All that is drawn or said, and every attribute, but not the scripts' data or the rules' options.
WORDS = """() => {
  const copy = document.body.cloneNode(true);
  for (const each of copy.querySelectorAll("script, .leg")) each.remove();
  return copy.outerHTML + location.href;
}"""
EVERY_FRAME = """(function look() {
  const main = document.querySelector("main");
  const labels = [...document.querySelectorAll("svg text")].filter((e) => e.checkVisibility());
  const words = [main?.innerText, ...labels.map((each) => each.textContent)];
  window.drawn = `${window.drawn} ${words}`;
  requestAnimationFrame(look);
})()"""


def planted(text):
    return sorted(set(re.findall(r"(?i)\bzz[a-z]+\b", text)))


@pytest.fixture
def root(project, host):
    files = {"content/journey.yaml": JOURNEY, "content/a.map.yaml": MAP}
    files["wardenpress.yaml"] = "edition: warden"
    return host(project(files | {"tables/beasts.yaml": "rows: [Zzwolf, Zzwolf]"}).build("--no-pdf"))


def press(tab, *names):
    for name in names:
        tab.get_by_role("button", name=name, exact=True).click()


def assert_nothing_unseen(tab):
    expect(tab.get_by_label("Players’ view")).to_be_checked()
    assert planted(tab.evaluate(WORDS)) == []


def test_nothing_unseen_is_drawn_or_said_in_any_view_or_window(root, tab, tap):
    tab.goto(f"{root}journey.html#map=a&hexes=0101,0501")
    press(tab, "Set out", "Begin the journey", "Day: Walk", "Roll Beasts", "Note on 0201")
    tab.get_by_role("textbox", name="Note on 0201").fill("Zzplace")
    press(tab, "Save note", "Note on Day 1, Day: Walk")
    tab.get_by_role("textbox", name="Note on Day 1").fill("Zzstep")
    press(tab, "Save note")
    tab.get_by_role("textbox", name="Note", exact=True).fill("Zznote")
    press(tab, "Add note", "Chronicle")
    told = {"Zzplace", "Zzstep", "Zznote", "Zzwhisper", "Zzcave", "Zztower", "Zzwolf", "Zzslow"}
    assert told <= set(planted(tab.evaluate(WORDS)))

    second = tab.context.new_page()
    second.goto(f"{root}a-map.html#hex-0201")
    expect(second.locator(".party-token")).to_have_attribute("data-at", "0201")
    expect(second.locator("#map-hex")).to_contain_text("Zzplace")
    tab.get_by_label("Players’ view").check()
    assert_nothing_unseen(second)
    expect(second.locator(".numbers text")).to_have_count(12)
    for view in ("Chronicle", "Plan", "Track", "Correct…", "Cancel"):
        press(tab, view)
        assert_nothing_unseen(tab)
    for each in (tab, second):
        each.add_init_script(EVERY_FRAME)
        each.reload()
        each.wait_for_function("window.drawn?.includes('Home')")
        assert planted(each.evaluate("drawn")) == []
    tap("0601")
    press(tab, "Go here")
    assert_nothing_unseen(tab)
    tab.locator("#track-bar summary").click()
    press(tab, "Carry on with a pencil")
    expect(tab.locator(".facts", has_text="Hex 0201")).to_be_visible()
    expect(tab.locator(".hex-map")).to_have_count(0)
    assert planted(" ".join(tab.locator(".facts, .so-far").all_inner_texts())) == []


def test_it_holds_through_planning_and_setting_out(root, tab, tap):
    tab.goto(f"{root}journey.html")
    tab.get_by_label("Players’ view").check()
    tap("0101")
    for goal in ("0501", "0601"):
        tap(goal)
        tab.reload()
        assert_nothing_unseen(tab)
        expect(tab.locator(".goal")).to_have_attribute("data-at", goal)
        expect(tab.locator("output:visible")).to_have_count(0)
        expect(tab.locator(".hex-card .fault")).to_have_count(0)
        press(tab, "Clear the route")
        tap("0101")
    tap("0502")
    press(tab, "Set out")
    assert_nothing_unseen(tab)
    press(tab, "Begin the journey", "Day: Walk")
    assert_nothing_unseen(tab)
