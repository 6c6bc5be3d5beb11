"""No reader sees our notation, on a page or in a search result."""

import re
from html.parser import HTMLParser

from support import REPOSITORY

from wardenpress.web.search.files import from_script

NOTATION = re.compile(
    r"\(\(|\[\[|\]\]|\*\*|:::|\b[aA]\(n\)|\bplural \w+/|\bcapital [A-Z]|\d x \w| \| |\w\.[A-Z][a-z]"
    r"|(?<!note) as [a-z]+\)|\(sign\)|\(camp\)"
)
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


def test_the_manuals_examples_show_none(project):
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
    assert notation_in(project(files | ELSEWHERE).build("--no-pdf")) == []
