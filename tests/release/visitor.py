"""Plays a page by its roles and accessible names alone."""

import re

from playwright.sync_api import expect


class Visitor:
    def __init__(self, tab):
        self.tab = tab
        self.main = tab.get_by_role("main")
        tab.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def open(self, root, page, storage):
        """Opens a page in a browser that already holds `storage`."""
        self.tab.goto(f"{root}no-such-page")
        self.tab.evaluate("(items) => Object.assign(localStorage, items)", storage)
        self.tab.goto(root + page)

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
        with self.tab.expect_file_chooser() as chooser:
            self.play("Import")
        chooser.value.set_files(path)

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
