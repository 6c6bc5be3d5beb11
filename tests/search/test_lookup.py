"""The index and its lookup, through the real script. The search box is tested with the site."""

import random

import pytest

from wardenpress.web.search.words import words_in

SITE = {
    "content/rest.md": "# Resting\n\nSleep through bad weather.\n\n## Watches\n\nA guard stays up.",
    "content/sky.md": "# Sky\n\n![[weather]]\n\nSee the Straße of Łódź, and 今日の天気予報.",
    "tables/weather.yaml": "title: Weather\nrows: [Thin *drizzle*, Hail, '</script> {{ 7*7 }}']",
    "tables/a.yaml": "title: Погода\nrows: [Дождь, Снег]",
    "tables/b.yaml": "title: Météo\nrows: [Pluie]",
}


@pytest.fixture
def searcher(project, tab):
    def open_site(files):
        output = project(files).build("--no-pdf")
        tab.goto((output / "index.html").as_uri())
        tab.add_script_tag(url="wardenpress/search.js")
        return lambda query: tab.evaluate("q => findInSite(q, location.href)", query)

    return open_site


def test_matches_by_prefix_whatever_the_case_accents_or_script(searcher):
    find = searcher(SITE)
    expected = {"meteo": "Météo", "ПОГ": "Погода", "дожд": "Погода", "guar": "Watches"}
    expected |= {"strasse lodz": "Sky", "天気": "Sky", "</script>": "Weather"}
    assert {query: find(query)[0]["title"] for query in expected} == expected
    assert find("eather") == find("hail unicorn") == find("!") == []


def test_a_title_ranks_above_a_mention(searcher):
    first, second = searcher(SITE)("weather")
    assert (first["url"], first["table"]) == ("sky.html#table-weather", "weather")
    assert (second["url"], second["snippet"]) == (
        "rest.html",
        ["Sleep through bad ", "weather", "."],
    )


def test_the_snippet_is_the_row_as_plain_text(searcher):
    assert searcher(SITE)("driz")[0]["snippet"] == ["1: Thin ", "driz", "zle"]


def test_both_sides_cut_text_into_the_same_words(searcher, tab):
    searcher(SITE)
    text = "Œuvre İstanbul ΟΔΟΣ ﬁre x² ½ d'été snake_case 한국어 हिन्दी ไทย שָׁלוֹם 2d6+1 " + "a" * 60
    assert set(tab.evaluate("text => searchWords(text)", text)) == words_in(text)


def test_a_first_search_of_two_thousand_pages_loads_under_a_megabyte(searcher, tab):
    chance = random.Random(1)
    files = {
        f"content/f{n // 50}/p{n}.md": f"# Page {n}\n\n"
        + " ".join(f"word{chance.randrange(30_000)}" for _ in range(300))
        + " word77777 moonwell" * (n == 1234)
        for n in range(2000)
    }
    find, loaded = searcher(files), []
    tab.on("requestfinished", lambda request: loaded.append(len(request.response().body())))
    for length in range(1, len("word77777")):
        assert find("word77777"[:length]) or length > 7
    assert [found["title"] for found in find("word77777 moon")] == ["Page 1234"]
    assert find("page 1999")[0]["title"] == "Page 1999"
    assert 0 < sum(loaded) < 1_000_000
