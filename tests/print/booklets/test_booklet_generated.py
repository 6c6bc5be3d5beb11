"""Rules of layout that must hold in any book, tried on books that are written from a seed."""

import random
import re
from itertools import count, pairwise

import pytest
from paper import Pdf
from support import Folder

WORDS = "the marsh holds a drowned bell that rings for travellers at dusk".split()  # noqa: SIM905
TOP, FOOT = 51, 553
"""Where the text of an A5 page begins and ends, in points from the top."""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z"/></svg>'


class Author:
    """Marks each chapter, heading and row with a word that says what it is."""

    def __init__(self, seed):
        self.random, self.numbers, self.files = random.Random(seed), count(), {}
        self.short_tables = {}
        for n in range(4):
            folder = "part/" * (n > 1)
            sections = "".join(self.section() for _ in range(self.random.randint(2, 5)))
            self.files[f"content/{folder}{n}.md"] = f"# Chapter{n}x\n\n{self.text()}{sections}"

    def words(self, least, most):
        return " ".join(self.random.choices(WORDS, k=self.random.randint(least, most)))

    def section(self):
        kinds = [self.text, self.text, self.table, self.table, self.table, self.list, self.box]
        blocks = self.random.choices([*kinds, self.picture], k=self.random.randint(1, 4))
        level = self.random.choice(["##", "##", "###"])
        return f"{level} Heading{next(self.numbers)}x\n\n" + "".join(each() for each in blocks)

    def text(self):
        return f"{self.words(4, 70)}.\n\n"

    def list(self):
        return "".join(f"- {self.words(2, 16)}\n" for _ in range(self.random.randint(2, 6))) + "\n"

    def box(self):
        return f":::statblock Ghoul\n{self.words(8, 40)}\n:::\n\n"

    def picture(self):
        return f"![Mist](/mist.svg){{.{self.random.choice(['left', 'right', 'wide'])}}}\n\n"

    def table(self):
        number, size = next(self.numbers), self.random.choice([3, 4, 6, 6, 8, 10, 12, 20, 30])
        length = self.random.choice([0, 1, 3, 9])
        rows = [f"Table{number}row{n}x {self.words(0, length)}" for n in range(1, size + 1)]
        if size <= 12:
            self.short_tables[number] = size
        if self.random.random() < 0.5:
            lines = "".join(f"| {n} | {row} |\n" for n, row in enumerate(rows, 1))
            return f"| d{size} | Result |\n|-|-|\n{lines}\n"
        note = f"note: {self.words(3, 20)}\n" * (self.random.random() < 0.4)
        listed = f"title: Heading{number}x\n{note}rows: [{', '.join(rows)}]"
        self.files[f"tables/t{number}.yaml"] = listed
        return f"![[t{number}]]\n\n"


def faults_in(book, author):
    for number, size in author.short_tables.items():
        if book.page_of(f"Table{number}row1x") != book.page_of(f"Table{number}row{size}x"):
            yield f"table {number} is split"
    last = next(n for n, text in enumerate(book.texts) if n > 1 and "index of" in text.lower())
    pages = [[w for w in words if TOP - 5 < w["top"] < FOOT] for words in book.words[2 : last + 1]]
    for number, (words, following) in enumerate(pairwise(pages), 3):
        drawn = [each["bottom"] for each in book._pages[number - 1].rects if each["height"] > 50]
        lowest = max((word["bottom"] for word in words), default=TOP)
        end = max([lowest, *drawn])
        foot = "".join(word["text"] for word in words if word["bottom"] > end - 6)
        if re.search(r"(?i)(heading|chapter)\dx?", foot):
            yield f"page {number} ends with a heading"
        opening = "".join(word["text"] for word in following[:3])
        is_mid_chapter = not re.match(r"(?i)chapter|part|index", opening)
        if is_mid_chapter and end - TOP < 0.45 * (FOOT - TOP):
            yield f"page {number} is mostly empty"


def generated_book(path, seed):
    theme = ["classic", "grimoire", "starport", "storybook"][seed % 4]
    settings = f"title: Fen\ntheme: {theme}\npapers: [a4]\nbooklet: true"
    author = Author(seed)
    files = {"wardenpress.yaml": settings, "content/mist.svg": PICTURE, **author.files}
    return Pdf(Folder(path).write(files).build() / "print/booklet-a5.pdf"), author


@pytest.mark.parametrize("seed", range(4))
def test_no_heading_is_stranded_no_short_table_split_and_no_page_mostly_empty(tmp_path, seed):
    assert list(faults_in(*generated_book(tmp_path, seed))) == []
