"""What every shipped rule set has."""

import pytest
from rules.shipped_rules import TABLES
from support import REPOSITORY

CREDITS = {
    "bdp": ("Lars Huijbregts / Dice Goblin Games", "creativecommons.org/licenses/by-sa/4.0"),
    "hex": ("glog.hestia.network", "licence is not known"),
    "cairn": ("Yochai Gal", "creativecommons.org/licenses/by-sa/4.0"),
}


@pytest.mark.parametrize("game", CREDITS)
def test_every_page_has_the_credit_and_explains_the_dagger(shipped_site, game):
    pages = list((shipped_site / game).glob("*.html"))
    assert len(pages) > 5
    for page in pages:
        html = page.read_text("utf-8")
        assert [part for part in (*CREDITS[game], "† marks") if part not in html] == [], page.name


@pytest.mark.parametrize("game", CREDITS)
def test_every_table_is_on_one_of_its_pages(game):
    prose = "".join(
        page.read_text("utf-8") for page in (REPOSITORY / "content" / game).glob("*.md")
    )
    listed = [table for table in TABLES.values() if table.folder == game and not table.helper]
    names = [table.id.removeprefix(f"{game}/") for table in listed]
    assert "rulings" in names
    assert [name for name in names if f"![[{name}]]" not in prose] == []
