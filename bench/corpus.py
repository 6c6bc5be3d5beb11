"""The same made-up rulebook as a Wardenpress project, a Hugo site and an MkDocs site."""

import random
from itertools import accumulate
from pathlib import Path

PAGES_IN_FOLDER, TABLES, ROWS, COLUMNS = 50, 5, 20, ("Who", "Where", "Why")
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


def write_corpus(root: Path, pages: int) -> None:
    words = Words()
    files = {f"hugo/{name}": text for name, text in _HUGO.items()}
    files["mkdocs/mkdocs.yml"] = _MKDOCS
    for number in range(pages):
        page = f"part-{number // PAGES_IN_FOLDER:02}/page-{number:04}"
        sections = "".join(f"## {words(2)}\n\n{words(100)}.\n\n" for _ in range(3))
        ours = theirs = f"---\ntitle: {words(3)}\n---\n\n{sections}"
        for table in range(TABLES):
            title, rows = words(2), _rows(words)
            lines = "".join(f"  {n}: [{', '.join(row)}]\n" for n, row in enumerate(rows, 1))
            head = f"title: {title}\nroll: d{ROWS}\ncolumns: [{', '.join(COLUMNS)}]\nrows:\n"
            files[f"wardenpress/tables/{page}-{table}.yaml"] = head + lines
            ours += f"![[{page}-{table}]]\n\n"
            theirs += f"**{title}**\n\n| d{ROWS} | {' | '.join(COLUMNS)} |\n|---|---|---|---|\n"
            theirs += "".join(f"| {n} | {' | '.join(row)} |\n" for n, row in enumerate(rows, 1))
            theirs += "\n"
        files[f"wardenpress/content/{page}.md"] = ours
        files[f"hugo/content/{page}.md"] = files[f"mkdocs/docs/{page}.md"] = theirs
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def _rows(words: Words) -> list[list[str]]:
    rows = [[words(3) for _ in COLUMNS] for _ in range(ROWS)]
    for row in rows[::10]:
        row[0] = f"{words(1)} **{words(1)}** with 2d6 *{words(1)}*"
    return rows
