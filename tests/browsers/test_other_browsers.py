"""A short session of play in each browser."""

import pytest

# WebDriver has no way to fetch a download, so the file is read as it is handed to the browser.
KEEP_DOWNLOAD = """
    HTMLAnchorElement.prototype.click = async function () {
      window.downloaded = await (await fetch(this.href)).text();
    };
"""


@pytest.fixture
def site(host, shipped_site):
    return host(shipped_site)


def test_rolling_from_disk(visitor, project):
    files = {"content/index.md": "![[sky]]", "tables/sky.yaml": "rows: [Rain, ((1d1)) crow]"}
    visitor.open((project(files).build("--no-pdf") / "index.html").as_uri())
    visitor.press("Roll Sky")
    visitor.sees("[role=status]", "d2 → ")
    visitor.press("More for Sky")
    visitor.type("Your dice for Sky", "2")
    visitor.sees("[role=status]", "1 crow")


def test_search_opens_at_the_match(visitor, site):
    visitor.open(site)
    visitor.find("Search").send_keys("horses halved")
    visitor.sees("[aria-label='Search results']", "halved")
    visitor.type("Search", "")
    visitor.sees("mark.found", "halved")


def test_a_journey_is_played_exported_and_imported(visitor, site, tmp_path):
    visitor.open(f"{site}bdp/journey.html")
    visitor.press("Set out")
    visitor.find("Name of the journey").clear()
    visitor.find("Name of the journey").send_keys("To the coast")
    visitor.press("Begin the journey", "I roll my own dice", "Start day 1")
    visitor.until("return document.querySelector('.typed-roll input')").send_keys("6\ue007")
    visitor.find("Morning: Travel")
    log = visitor.until("return document.querySelector('#track-log ol').textContent")

    visitor.run(KEEP_DOWNLOAD)
    visitor.press("To the coast", "Export")
    file = tmp_path / "coast.journey.json"
    file.write_text(visitor.until("return window.downloaded"), "utf-8")
    visitor.run("return document.querySelector('[type=file]')").send_keys(str(file))
    visitor.sees("#track-bar", "To the coast (imported)")
    visitor.sees("#track-log ol", log)


# Driven by Marionette, Firefox loads the page afresh.
@pytest.mark.parametrize("visitor", ["webkit"], indirect=True)
def test_a_page_from_the_page_cache_shows_what_changed_meanwhile(visitor, project, host):
    table = "choice: season\ncolumns: [Summer, Winter]\nrows: [[Sun, Snow], [Rain, Hail]]"
    pages = {"content/index.md": "![[sky]]\n\n[Onward](b.md)", "content/b.md": "# Fen\n\n![[sky]]"}
    visitor.open(host(project({**pages, "tables/sky.yaml": table}).build("--no-pdf")))
    visitor.find("Roll Sky")
    visitor.run("addEventListener('pageshow', (event) => (window.wasCached = event.persisted))")
    visitor.press("More for Sky", "Onward")
    visitor.sees("h1", "Fen")
    visitor.press("More for Sky")
    visitor.find("Season").find_element("css selector", "[value=Winter]").click()
    visitor.type("Your dice for Sky", "2")
    visitor.sees("[role=status]", "Hail")

    visitor.run("history.back()")
    visitor.until("return window.wasCached")
    visitor.until("return document.querySelector('[aria-label=Season]').value === 'Winter'")
    visitor.type("Your dice for Sky", "1")
    visitor.sees("[role=status]", "Snow")
