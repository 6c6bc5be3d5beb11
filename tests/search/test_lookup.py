"""The index and its lookup, through the real script. The search box is tested with the site."""

import random

import pytest
from support import expose_exports

from wardenpress.web.search.words import words_in

SITE = {
    "content/rest.md": "# Resting\n\nSleep through bad weather.\n\n## Watches\n\nA guard stays up.",
    "content/sky.md": "# Sky\n\n![[weather]]\n\nSee the Straße of Łódź, and 今日の天気予報.",
    "tables/weather.yaml": "title: Weather\nrows: [Thin *drizzle*, Hail, '</script> {{ 7*7 }}']",
    "tables/a.yaml": "title: Погода\nrows: [Дождь, Снег]",
    "tables/b.yaml": "title: Météo\nrows: [Pluie]",
}


def open_search(tab, output):
    tab.goto((output / "index.html").as_uri())
    tab.add_script_tag(url="wardenpress/search.js")
    expose_exports(tab)
    return lambda query: tab.evaluate("q => findInSite(q, location.href)", query)


@pytest.fixture
def searcher(project, tab):
    return lambda files: open_search(tab, project(files).build("--no-pdf"))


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


def test_the_snippet_shows_where_the_terms_come_together(searcher):
    text = "Horses eat. " + "The road goes on. " * 20 + "For horses it is halved."
    (found,) = searcher({"content/a.md": f"# A\n\n{text}"})("horses halved")
    assert found["snippet"][1:] == ["horses", " it is ", "halved", "."]


def test_a_roll_is_quoted_and_found_by_its_title_and_not_its_id(searcher):
    find = searcher(
        {
            "tables/fen/t01.yaml": "title: Gems\ncolumns: [Cut, Hue]\nrows: [[a, b]]",
            "tables/fen/loot.yaml": "rows: ['Chest of ((t01.Hue))']",
            "content/fen/a.md": "Dig for ((t01)).\n\n| Who | Has |\n|-|-|\n| Elf | ((t01)) |",
        }
    )
    quotes = ["".join(find(query)[0]["snippet"]) for query in ("chest", "dig", "elf")]
    assert quotes == ["1: Chest of [roll on Gems for Hue]", "Dig for Gems.", "Elf — Gems"]
    assert find("t01") == []


@pytest.mark.parametrize(
    ("query", "table"),
    [
        ("cairn weather", "cairn/weather"),
        ("hex hazard", "hex/hazard"),
        ("weather bdp", "bdp/weather"),
    ],
)
def test_the_name_of_a_rule_set_picks_its_table(shipped_site, tab, query, table):
    assert open_search(tab, shipped_site)(query)[0]["table"] == table


def test_a_folder_counts_as_a_word_of_all_that_is_in_it(searcher):
    files = {f"content/{name}/camp.md": "# Camp\n\nLight a fire." for name in ("fen", "high-moor")}
    assert [found["url"] for found in searcher(files)("moor fire")] == ["high-moor/camp.html"]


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
        assert find("word77777"[:length])
    assert [found["title"] for found in find("word77777")] == ["Page 1234"]
    assert [found["title"] for found in find("word77777 moon")] == ["Page 1234"]
    assert find("page 1999")[0]["title"] == "Page 1999"
    assert 0 < sum(loaded) < 1_000_000


def test_a_rulebook_takes_few_files_and_its_commonest_words_load_little(project, tab):
    chance = random.Random(2)
    words, weights = [f"w{n}x" for n in range(5000)], [1 / (n + 1) for n in range(5000)]
    files = {
        f"content/p{n}.md": f"# Page\n\n{' '.join(chance.choices(words, weights, k=600))}"
        for n in range(350)
    }
    output, loaded = project(files).build("--no-pdf"), []
    assert len(list(output.glob("wardenpress/search/**/*.js"))) < 90
    tab.on("requestfinished", lambda request: loaded.append(len(request.response().body())))
    for query in ("w0x", "page", " ".join(words[:8])):
        find = open_search(tab, output)
        loaded.clear()
        assert len(find(query)) == 20
        tab.wait_for_load_state("networkidle")
        assert 0 < sum(loaded) < 500_000
