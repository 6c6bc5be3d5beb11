"""Firefox and Safari's engine, which Playwright cannot drive in their system builds."""

import shutil
import time
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette
from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

ENTER = "\ue007"
_FIND = """
    const named = (each) =>
      each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent;
    return [...document.querySelectorAll("a, button, input, select, summary")].find(
      (each) => each.getClientRects().length && named(each).trim().startsWith(name));
"""


def installed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is missing. Run scripts/ensure firefox webkit"
    return found


class Visitor:
    """Finds controls by their names. Both drivers speak WebDriver, in slightly different words."""

    def __init__(self, driver, go, run):
        self.driver, self.open, self.run = driver, go, run

    def until(self, script):
        deadline = time.monotonic() + 30
        while not (value := self.run(script)):
            assert time.monotonic() < deadline, (script, self.run("return document.body.innerText"))
            time.sleep(0.05)
        return value

    def find(self, name):
        return self.until(f"const name = {name!r};{_FIND}")

    def press(self, *names):
        for name in names:
            self.find(name).click()

    def type(self, name, text):
        self.find(name).send_keys(text + ENTER)

    def sees(self, selector, text):
        parts = f"[...document.querySelectorAll({selector!r})]"
        self.until(f"return {parts}.some((each) => each.textContent.includes({text!r}))")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    driver = Marionette(
        bin=installed("firefox-esr", "firefox"),
        app="fxdesktop",
        port=0,
        headless=True,
        gecko_log=str(folder / "gecko.log"),
    )
    try:
        driver.start_session({"strictFileInteractability": False})
        yield Visitor(
            driver, driver.navigate, lambda script: driver.execute_script(script, sandbox=None)
        )
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


@pytest.fixture(scope="module")
def webkit():
    options = webdriver.WebKitGTKOptions()
    programs = Path("/usr").glob("lib/*/webkit*gtk-*/MiniBrowser")
    service = installed("WebKitWebDriver")
    options.binary_location = str(next(programs))
    options.add_argument("--automation")
    with (
        Display(size=(1280, 1000), manage_global_env=False) as display,
        webdriver.WebKitGTK(options=options, service=Service(service, env=display.env())) as driver,
    ):
        yield Visitor(driver, driver.get, driver.execute_script)


@pytest.fixture(params=["firefox", "webkit"])
def visitor(request):
    return request.getfixturevalue(request.param)
