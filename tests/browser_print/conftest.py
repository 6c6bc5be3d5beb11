import itertools

import pytest
from axe_playwright_python.sync_playwright import Axe
from paper import Pdf


class Printer:
    """A page that prints from the browser."""

    def __init__(self, tab, folder):
        self.tab, self._folder, self._numbers = tab, folder, itertools.count()

    def open(self, site, address):
        self.tab.goto("about:blank")
        self.tab.goto(f"{site.as_uri()}/{address}")
        return self.ready()

    def ready(self):
        self.tab.wait_for_selector("#print-preview[aria-busy=false]", state="attached")
        return self

    @property
    def status(self):
        return self.tab.inner_text("#print-status")

    def pdf(self):
        """It must have the pages that the preview has, with nothing outside them."""
        self.ready()
        path = self._folder / f"printed-{next(self._numbers)}.pdf"
        self.tab.pdf(path=path, prefer_css_page_size=True)
        pdf = Pdf(path)
        assert len(pdf.texts) == self.tab.locator(".leaf").count()
        spills = "(all) => all.filter((each) => each.scrollHeight > each.clientHeight + 1).length"
        assert self.tab.locator(".leaf-room, .room").evaluate_all(spills) == 0
        return pdf

    def assert_usable_on_a_phone(self):
        self.tab.set_viewport_size({"width": 360, "height": 740})
        self.tab.wait_for_function("() => document.documentElement.scrollWidth <= 360")
        found = Axe().run(self.tab)
        assert not found.violations_count, found.generate_report()


@pytest.fixture
def printer(tab, tmp_path):
    return Printer(tab, tmp_path)
