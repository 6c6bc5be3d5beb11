"""Two ways to drive a journey's page: its procedure with scripted dice, and its controls."""

import pytest
from support import expose_exports

_START = """([address, names]) => {
  const { route, values } = readPlan(JOURNEY_RULES, address).plan;
  for (const { name } of choicesIn(JOURNEY_RULES, "assumptions")) delete values[name];
  return startState(JOURNEY_RULES, { route, values }, names);
}"""

_STEP = """([state, name, wishes, choices, script]) => {
  const rules = JOURNEY_RULES;
  const main = name ? named(rules.actions, name) : usualAction(rules, state);
  if (!state.dawn && !isPossible(rules, state, main)) throw new Error(`${name} is not possible`);
  const move = { deeds: deedsFor(rules, state, main, wishes), choices };
  const before = JSON.stringify(state);
  for (const answers = []; ; ) {
    const attempt = { move, seed: "", typed: true, answers };
    const { next, lines, prompt } = attemptStep(rules, state, attempt);
    if (JSON.stringify(state) !== before) throw new Error("the state was changed in place");
    if (next && answers.length === script.length) return { next, lines };
    const given = script[answers.length];
    const { dice, answers: offered = [] } = prompt ?? {};
    const answer = dice ? typedThrow(`${given}`, dice).total : offered.indexOf(given);
    if (!(answer >= 0)) throw new Error(`${given} does not answer ${JSON.stringify(prompt)}`);
    answers.push(answer);
  }
}"""


class Trip:
    """A script lists each roll's total and each answer's title. All of it must be asked for."""

    def __init__(self, page, address="", names=("Ash", "Bo")):
        self.page = page
        self.state = page.evaluate(_START, [f"#{address}", names])
        self.lines = []

    def do(self, action, *script, deeds=(), **choices):
        wishes = [dict(zip(("action", "task"), each.split(":"), strict=False)) for each in deeds]
        step = self.page.evaluate(_STEP, [self.state, action, wishes, choices, script])
        self.state, self.lines = step["next"], step["lines"]
        return self

    def dawn(self, *script):
        assert self.state["dawn"]
        return self.do("", *script)

    def give(self, **values):
        """A list has a value for each character."""
        for name, value in values.items():
            if isinstance(value, list):
                for member, each in zip(self.state["party"], value, strict=True):
                    member["values"][name] = each
            else:
                (self.state if name in self.state else self.state["values"])[name] = value
        return self

    def __getitem__(self, name):
        if name in self.state["party"][0]["values"]:
            return [member["values"][name] for member in self.state["party"]]
        return (self.state | self.state["values"])[name]

    @property
    def arrived(self):
        return self.state["leg"] == len(self.state["route"])

    @property
    def told(self):
        keys = ("label", "result", "text")
        return "\n".join(" ".join(filter(None, map(line.get, keys))) for line in self.lines)

    @property
    def possible(self):
        script = "s => JOURNEY_RULES.actions.filter((a) => isPossible(JOURNEY_RULES, s, a))"
        return [action["name"] for action in self.page.evaluate(script, self.state)]


class Warden:
    """Uses the page as a person does."""

    def __init__(self, tab):
        self.tab = tab
        self.latest = tab.get_by_role("status", name="What happened")
        self.now = tab.locator("#track-now")
        self.log = tab.locator("#track-log")

    def press(self, *names):
        for name in names:
            self.tab.get_by_role("button", name=name, exact=True).click()

    def set_out(self, address, name="To the coast", typed=True):
        self.tab.goto(address)
        self.press("Set out")
        self.tab.get_by_label("Name of the journey").fill(name)
        for number, member in enumerate(("Ash", "Bo"), 1):
            self.tab.get_by_label(f"Name of character {number}").fill(member)
        self.press("Remove Character 3", "Begin the journey")
        self.tab.get_by_label("I roll my own dice").set_checked(typed)
        return self

    def play(self, *script):
        """Presses each named button, and types each number as a roll."""
        for item in script:
            if isinstance(item, str):
                self.press(item)
            else:
                self.tab.locator(".typed-roll input").fill(str(item))
                self.tab.keyboard.press("Enter")

    def menu(self, *names):
        if not self.tab.get_by_role("button", name="Import").is_visible():
            self.tab.locator("#track-bar summary").click()
        self.press(*names)

    def load(self, name, content):
        with self.tab.expect_file_chooser() as chooser:
            self.menu("Import")
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})

    def stored(self):
        return self.tab.evaluate("JSON.stringify(localStorage)")


@pytest.fixture(scope="session")
def journey_url(shipped_site):
    return lambda folder, plan="": f"{(shipped_site / folder / 'journey.html').as_uri()}#{plan}"


@pytest.fixture(scope="module")
def rules_page(browser, journey_url):
    """Call it with a rule set. Tests that only call its scripts share the page."""
    pages = {}

    def open_page(folder):
        if folder not in pages:
            pages[folder] = browser.new_page()
            pages[folder].goto(journey_url(folder))
            expose_exports(pages[folder])
        return pages[folder]

    yield open_page
    for page in pages.values():
        page.close()


@pytest.fixture
def trip():
    return Trip


@pytest.fixture
def warden_of():
    return Warden


@pytest.fixture
def warden(tab):
    return Warden(tab)
