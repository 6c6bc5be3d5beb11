"""Plays a page by its roles and accessible names, and reads what a Warden would see on it.

The recorded visits name these methods. If a page is redesigned, change how a method finds its
answer, and leave the recordings alone.
"""

import re
from functools import reduce

from playwright.sync_api import Locator, expect
from support import keep_controls_open

# What the recordings call a field or an option, and what the page calls it now.
_REWORDED = {"Column": "What to read", "Variant": "How to roll", "Seed": "Replay code"}
_RECORDED_OPTIONS = {"Whole row": "All", "Normally": "Usual"}

# A drawing has no roles, so the map is read by its classes.
_MAP = """(map) => {
  const fog = map.querySelector(".fog");
  const isClear = (number) => {
    const { x, y, width, height } = number.getBBox();
    return !fog?.isPointInFill(new DOMPoint(x + width / 2, y + height / 2));
  };
  const isShown = (label) => label.getBoundingClientRect().width > 0;
  const all = (selector) => [...map.querySelectorAll(selector)];
  return {
    party: document.querySelector(".party-token").dataset.at,
    clear: all(".numbers text").filter(isClear).map((each) => each.textContent).sort().join(" "),
    places: all(".label").filter(isShown).map((label) => label.dataset.hex).sort().join(" "),
  };
}"""


class Visitor:
    def __init__(self, tab):
        self.tab = keep_controls_open(tab)
        self.main = tab.get_by_role("main")
        tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
        # A recorded project's script rolls a table if the page has it on load. My screen fetches
        # its tables at about that moment, so there the roll would come and go by chance.
        tab.add_init_script(
            """if (location.pathname.endsWith("/my-screen.html"))
              addEventListener("load", (event) => event.stopImmediatePropagation())"""
        )

    def open(self, root, page, storage):
        """Opens a page in a browser that already holds `storage`."""
        self.root = root
        self.tab.goto(f"{root}no-such-page")
        self.tab.evaluate("(items) => Object.assign(localStorage, items)", storage)
        self.tab.goto(root + page)

    def go(self, address):
        self.tab.goto("about:blank")
        self.tab.goto(self.root + address)

    def reload(self):
        self.tab.reload()

    def field(self, name):
        name = _REWORDED.get(name, name)
        roles = ("textbox", "searchbox", "combobox", "spinbutton")
        fields = (self.tab.get_by_role(role, name=name, exact=True) for role in roles)
        return reduce(Locator.or_, fields)

    def type(self, name, text):
        self.field(name).last.fill(text)

    def tick(self, name, is_ticked=True):
        self.tab.get_by_label(name, exact=True).filter(visible=True).first.set_checked(is_ticked)

    def play(self, *script):
        """Presses each named button, and types each number as a journey's roll."""
        for item in script:
            if isinstance(item, str):
                self.tab.get_by_role("button", name=item, exact=True).first.click()
            else:
                self.main.get_by_role("textbox", name=re.compile(r"d\d")).fill(str(item))
                self.tab.keyboard.press("Enter")

    def open_journeys(self):
        if not self.tab.get_by_role("button", name="Import").is_visible():
            self.main.get_by_text("Journeys", exact=True).click()

    def import_journey(self, path):
        self.play("Track")
        self.open_journeys()
        self.choose_file("Import", path)

    def switch_to(self, start):
        """Opens the screen, house table or journey whose name starts so."""
        self.main.get_by_role("button", name=re.compile(f"^{re.escape(start)}")).first.click()

    def choose_file(self, button, path):
        with self.tab.expect_file_chooser() as chooser:
            self.play(button)
        chooser.value.set_files(path)

    def shows(self, *phrases):
        """Those of the phrases that are in the window's text."""
        text = " ".join(self.tab.evaluate("document.body.innerText").split()).casefold()
        return [phrase for phrase in phrases if phrase.casefold() in text]

    def values(self, *names):
        """What each field of those names shows."""
        shown = "all => all.map((field) => field.selectedOptions?.[0].text ?? field.value)"
        found = {name: self.field(name).evaluate_all(shown) for name in names}
        return {name: [_RECORDED_OPTIONS.get(v, v) for v in each] for name, each in found.items()}

    def ticked(self, name):
        boxes = self.tab.get_by_role("checkbox", name=name, exact=True)
        return [box.is_checked() for box in boxes.all()]

    def look(self):
        """The first font of the page's title and of its text, and the title's colour."""
        read = """(main) => {
          const [title, text] = [main.querySelector("h1"), main].map((e) => getComputedStyle(e));
          const font = (style) => style.fontFamily.split(",")[0].replaceAll('"', "");
          return { title: font(title), text: font(text), colour: title.color };
        }"""
        return self.main.evaluate(read)

    def fields(self):
        """The result that a generator shows, field by field."""
        return [text.strip() for text in self.main.get_by_role("definition").all_inner_texts()]

    def blocks(self):
        """The names of the screen's blocks, in order."""
        removers = self.tab.get_by_role("list", name="Blocks", exact=True).get_by_role(
            "button", name="Remove"
        )
        names = removers.evaluate_all("all => all.map((button) => button.ariaLabel)")
        return [name.removeprefix("Remove ") for name in names]

    def on_panels(self, *phrases):
        """Those of the phrases that the screen would print."""
        text = "".join(each.aria_snapshot() for each in self.main.get_by_role("document").all())
        # A row's name holds those of its tick boxes, which are not printed.
        for box in set(re.findall(r'checkbox "(.+?)"', text)):
            text = text.replace(f"{box} ", "")
        return [phrase for phrase in phrases if phrase in text]

    def standing(self):
        """The journey's day and progress, and its counters and marks by name."""
        page, text = self.main.aria_snapshot(), self.main.inner_text()
        counters = re.findall(r'button "Remove 1: (.+?)".*\n *- text: "?(.+?)"?\n', page)
        marks = self.main.locator("[aria-pressed]").filter(visible=True)
        pressed = "all => all.map((each) => [each.ariaLabel ?? each.textContent, each.ariaPressed])"
        return {
            "day": re.findall(r'heading "(Day \d+)" \[level=2', page),
            "progress": re.findall(r"\S+ of \S+ (?:hexes crossed|Watches travelled)", text)[:1],
            "counters": dict(counters),
            "marks": dict(marks.evaluate_all(pressed)),
        }

    def map(self):
        """The party's hex, the hexes that are clear of fog, and those with a name."""
        return self.main.locator(".map-sheet .hex-map:visible").evaluate(_MAP)

    def copied(self, button):
        """The lines that a button puts on the clipboard."""
        self.tab.evaluate("navigator.clipboard.writeText('')")
        self.play(button)
        read = "async () => { for (let i = 0; i < 100; i++) { const text = await"
        read += " navigator.clipboard.readText(); if (text) return text } return '' }"
        return self.tab.evaluate(read).splitlines()

    def expect_journey(self, shown):
        """`shown` has phrases, each counter's value by its name, and the marks that are set."""
        for phrase in shown["phrases"]:
            expect(self.main).to_contain_text(phrase, use_inner_text=True, ignore_case=True)
        for name, value in shown["counters"].items():
            counter = self.main.get_by_role("group", name=name, exact=True)
            assert re.findall(r"\d+", counter.inner_text()) == [value], name
        for name, is_set in shown["marks"].items():
            mark = self.main.get_by_role("button", name=name, exact=True)
            expect(mark).to_have_attribute("aria-pressed", is_set)
