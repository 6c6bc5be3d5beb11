"""No reader sees our notation, on a page or in a search result."""

import re
from html.parser import HTMLParser

import pytest
from paper import Pdf
from support import REPOSITORY

from wardenpress.web.search.files import from_script

NOTATION = re.compile(
    r"\(\(|\[\[|\]\]|\*\*|:::|\b[aA]\(n\)|\bplural \w+/|\bcapital [A-Z]|\d x \w| \| |\w\.[A-Z][a-z]"
    r"| as [a-z]+\)|\(sign\)|\(camp\)"
)
ON_PAPER = (
    r"\(\(|\[\[|\]\]|\*\*|:::|\b[aA]\(n\)|\bplural \w+/|\bcapital [A-Z]|\d x \w| \| |\dk[hl]\d"
    r"|note as|printed as|\((?:sign|camp)\)|: After a Sign|\bask who\b|[tT]rade’s"
)
ONE_BOOKLET = "papers: [a4]\nbooklet: true"
# Besides the manual's examples, each place outside a row's cells in which a roll can be written.
ELSEWHERE = {
    "content/notes.md": """
        # Notes

        Find ((2 x beasts)), ((wolf | bear)) or ((beasts:camp)).

        | d2 | Pack                           |
        | -- | ------------------------------ |
        | 1  | ((1d4)) ((plural wolf/wolves)) |
        | 2  | a(n) ((beasts))                |

        ![[beasts]]
    """,
    "tables/beasts.yaml": """
        roll: d2
        when: After ((1d4)) ((plural day/days))
        note: Or ((2 x beasts)).
        rows: [Owl, "((1d4)) ((plural ox/oxen))"]
        variants: {camp: {title: By the fire, reroll: Owl}}
        streak: {result: Owl, times: 2, becomes: "((1d4)) **angry** ((plural owl/owls))"}
        legend: {Owl: "It takes ((1d4)) ((plural mouse/mice))."}
    """,
}


class ShownText(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.lines, self._is_code = [], False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self._is_code = tag in ("script", "style")
        named = dict(attrs)
        self.lines += [named.get(name) or "" for name in ("aria-label", "title", "alt")]
        if "description" in (named.get("name") or named.get("property") or ""):
            self.lines.append(named.get("content") or "")

    def handle_data(self, data):
        if not self._is_code:
            self.lines.append(data)


def notation_in(site):
    lines = [
        line for page in site.rglob("*.html") for line in ShownText(page.read_text("utf-8")).lines
    ]
    for file in site.glob("wardenpress/search/pages/*.js"):
        for _, _, _, passages in from_script(file.read_bytes()):
            lines += [line for _, title, text, _ in passages for line in (title, *text.split("\n"))]
    return sorted({line for line in lines if NOTATION.search(line)})


def test_the_shipped_rules_show_none(shipped_site):
    assert notation_in(shipped_site) == []


def manuals_examples(project):
    """An example that needs another file to be whole cannot be built, and is left out."""
    examples = [
        {"tables/example.yaml": block}
        for name in ("tables", "generators", "recipes")
        for block in re.findall(
            r"(?s)```yaml\n(.*?)```", (REPOSITORY / f"docs/{name}.md").read_text("utf-8")
        )
    ]
    whole = [files for files in examples if "((" in str(files) and not project(files).problems()]
    assert len(whole) >= 8
    files = {f"tables/n{n}/example.yaml": f["tables/example.yaml"] for n, f in enumerate(whole)}
    return files | ELSEWHERE


def test_the_manuals_examples_show_none(project):
    assert notation_in(project(manuals_examples(project)).build("--no-pdf")) == []


@pytest.mark.parametrize("source", ["manual", "shipped"])
def test_no_pdf_shows_any(project, pdfs, request, source):
    """Nor does it show a table's id, or a name that a roll remembers."""
    if source == "shipped":
        game, output = map(request.getfixturevalue, ("shipped", "shipped_output"))
    else:
        game = project(manuals_examples(project) | {"wardenpress.yaml": ONE_BOOKLET})
        output = game.build()
    names = {each["id"].rpartition("/")[2] for each in game.json("check")["tables"]}
    ids = "".join(rf"|\b{re.escape(name)}\b" for name in names if "-" in name)
    files = sorted(output.glob("print/*-a[45].pdf"))
    assert files
    found = [
        (file.name, each)
        for file in files
        for each in re.findall(rf"(?:{ON_PAPER}{ids}).{{0,30}}", Pdf(file).text)
    ]
    assert found == []
