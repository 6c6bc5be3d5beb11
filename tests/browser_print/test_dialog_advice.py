"""Some browsers cannot set the paper, so each page that prints says what to choose."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("bdp/journey-sheet.html#paper=a4", "choose A4 paper, portrait"),
        ("print-table.html#table=bdp/weather&home=bdp/weather.html", "Letter paper, portrait"),
        ("my-screen.html#blocks=bdp/weather&paper=a4", "choose A4 paper, landscape"),
    ],
)
def test_a_page_names_its_paper_and_which_way_up(tab, shipped_site, address, advice):
    tab.goto(f"{shipped_site.as_uri()}/{address}")
    expect(tab.get_by_role("main")).to_contain_text(advice, timeout=20_000)
