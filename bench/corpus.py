"""The same made-up rulebook as a Wardenpress project, a Hugo site and an MkDocs site.

It has what published rules have, in about their proportions: pages of very different lengths, with
headings, paragraphs, lists, emphasis, links, and pipe tables of which only some are rolled.
"""

import json
import random
from itertools import accumulate
from pathlib import Path

PAGES_IN_FOLDER = 50
_SECTIONS = (1, 1, 1, 1, 2, 2, 4, 6, 12, 30)
"""In each ten pages. Most pages of a real site are short, and a few chapters hold half its text."""
_HUGO = {
    "hugo.toml": 'title = "Corpus"\ndisableKinds = ["taxonomy", "term", "rss", "sitemap"]\n',
    "layouts/_default/single.html": (
        "<!doctype html><title>{{ .Title }}</title>{{ .TableOfContents }}{{ .Content }}"
    ),
    "layouts/_default/list.html": (
        '<!doctype html>{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}'
    ),
}
_MKDOCS = "site_name: Corpus\nplugins: []\ntheme: {name: material, features: [navigation.prune]}\n"


class Words:
    """20,000 invented words, the nth of them 1/n as common as the first, as in real text."""

    def __init__(self) -> None:
        self._random = random.Random(1)
        syllables = [a + b for a in "bcdfghklmnprstvw" for b in ("a", "e", "i", "o", "ar", "en")]
        made = (
            self._random.choices(syllables, k=self._random.randint(2, 4)) for _ in range(20_000)
        )
        self._words = ["".join(parts) for parts in made]
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self._words) + 1)))

    def __call__(self, count: int) -> str:
        return " ".join(self._random.choices(self._words, cum_weights=self._weights, k=count))


class Rulebook:
    """Writes the same text on every run."""

    def __init__(self, pages: int) -> None:
        self.paths = [f"part-{n // PAGES_IN_FOLDER:02}/page-{n:04}" for n in range(pages)]
        self._random = random.Random(1)
        self._words = Words()

    def page(self, number: int) -> str:
        kinds = (self._prose, self._bullets, self._numbered, self._dice_table, self._price_list)
        blocks = [f"---\ntitle: {self.name()}\n---", f"# {self.name()}"]
        for section in range(_SECTIONS[number % len(_SECTIONS)]):
            kind = self._random.choices(kinds, weights=(7, 9, 1, 2, 1))[0]
            blocks += [f"{'###' if section % 3 else '##'} {self.name()}", self._text(1), kind()]
        return "\n\n".join(blocks) + "\n"

    def name(self) -> str:
        return self._phrase(1, 3).title()

    def results(self, count: int) -> list[list[str]]:
        return [[self._marked(self.name()), self._sentence(4)] for _ in range(count)]

    def _prose(self) -> str:
        return "\n\n".join(self._text(3) for _ in range(self._random.randint(1, 2)))

    def _bullets(self) -> str:
        indents = ("", *self._random.choices(("", "    "), (6, 1), k=self._random.randint(2, 6)))
        return "\n".join(f"{indent}- {self._text(1)}" for indent in indents)

    def _numbered(self) -> str:
        items = "\n".join(f"{n}. {self._text(1)}" for n in range(1, 7))
        return f"{self._random.choice(('Roll d6:', 'Follow these steps:'))}\n\n{items}"

    def _dice_table(self) -> str:
        return _rolled_table(self.results(self._random.choice((6, 6, 10, 20))))

    def _price_list(self) -> str:
        rows = [[*row, str(self._random.randint(1, 60) * 5)] for row in self.results(10)]
        return _pipe_table(["Item", "Notes", "Cost"], rows)

    def _text(self, sentences: int) -> str:
        return " ".join(self._sentence(6) for _ in range(sentences))

    def _sentence(self, most: int) -> str:
        start, end = self._phrase(1, most).capitalize(), self._phrase(1, most)
        return f"{start} {self._marked(self._phrase(1, 2))}, {end}."

    def _marked(self, text: str) -> str:
        link = f"[{text}](../{self._random.choice(self.paths)}.md)"
        forms = (text, f"**{text}**", f"_{text}_", link, f"1d6 {text}")
        return self._random.choices(forms, weights=(10, 5, 2, 1, 2))[0]

    def _phrase(self, fewest: int, most: int) -> str:
        return self._words(self._random.randint(fewest, most))


def write_corpus(root: Path, pages: int) -> None:
    """Every tenth page ends with a table that Wardenpress gets as YAML, and the others as text."""
    book = Rulebook(pages)
    files = {f"hugo/{name}": text for name, text in _HUGO.items()}
    files["mkdocs/mkdocs.yml"] = _MKDOCS
    for number, path in enumerate(book.paths):
        ours = theirs = book.page(number)
        if number % 10 == 0:
            title, rows = book.name(), book.results(20)
            head = f"title: {title}\nroll: d{len(rows)}\ncolumns: [Name, Notes]\nrows:\n"
            lines = "".join(f"  {n}: {json.dumps(row)}\n" for n, row in enumerate(rows, 1))
            files[f"wardenpress/tables/{path}.yaml"] = head + lines
            ours += f"\n![[{path}]]\n"
            theirs += f"\n**{title}**\n\n{_rolled_table(rows)}\n"
        files[f"wardenpress/content/{path}.md"] = ours
        files[f"hugo/content/{path}.md"] = files[f"mkdocs/docs/{path}.md"] = theirs
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def _rolled_table(rows: list[list[str]]) -> str:
    numbered = [[str(number), *row] for number, row in enumerate(rows, 1)]
    return _pipe_table([f"d{len(rows)}", "Name", "Notes"], numbered)


def _pipe_table(heads: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))
