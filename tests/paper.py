"""Reads real PDFs back, for the tests of print."""

import io
import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

import pdfplumber
import pypdfium2
from pypdf import PdfReader


def letters(text):
    """What is left to compare once lines have been wrapped, and dashes and quotes typeset.

    Whatever changes a number stays: its sign, its operators, and the break before the next one.
    """
    # PDFium gives U+FFFE for a hyphen at the end of a line.
    text = re.sub(r"[-‐‑–—−\ufffe]\s*(?=\d)", "−", text)
    text = re.sub(r"(?<=\d)\.(?=\d)", "·", text)
    pieces = re.findall(r"\d+|[^\W_]|[−+×/%<>=≤≥·]", text)
    # Each number is bracketed, so that 1 is not found in 12, nor 12 in "1 2".
    return "".join(f"[{piece}]" if piece.isdecimal() else piece for piece in pieces)


class Pdf:
    def __init__(self, path):
        self.path = path
        self.reader = PdfReader(path)

    @cached_property
    def texts(self):
        """Each page's text, in the order that it was set."""
        with pypdfium2.PdfDocument(self.path) as document:
            return [" ".join(page.get_textpage().get_text_range().split()) for page in document]

    @property
    def text(self):
        return " ".join(self.texts)

    @property
    def millimetres(self):
        boxes = (page.mediabox for page in self.reader.pages)
        return [(round(box.width / 72 * 25.4), round(box.height / 72 * 25.4)) for box in boxes]

    @cached_property
    def _pages(self):
        """Finding where each letter lies is slow, so it is done once."""
        return pdfplumber.open(io.BytesIO(self.path.read_bytes())).pages

    @cached_property
    def words(self):
        return [page.extract_words(extra_attrs=["size"]) for page in self._pages]

    @property
    def type_sizes(self):
        """The commonest on each page."""
        counts = (Counter(round(word["size"], 2) for word in page) for page in self.words)
        return [count.most_common(1)[0][0] for count in counts]

    @property
    def bookmarks(self):
        def flatten(items):
            for item in items:
                yield from flatten(item) if isinstance(item, list) else [item.title]

        return list(flatten(self.reader.outline))

    @property
    def fonts(self):
        """Each font's name, and whether it is embedded."""
        fonts = self.reader.pages[0]["/Resources"]["/Font"].values()
        found = (font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)
        return {each["/FontName"]: "/FontFile2" in each or "/FontFile3" in each for each in found}

    def word(self, text):
        return next(word for page in self.words for word in page if word["text"] == text)

    def page_of(self, text):
        return next(number for number, page in enumerate(self.texts, 1) if text in page)

    def lacks(self, texts):
        """Those of the texts that are not printed."""
        texts, whole = list(texts), letters(self.text)
        assert texts, "There is nothing to look for."
        return [text for text in texts if letters(text) not in whole]

    def misprints(self):
        """Letters that lie on others, or where a home printer cannot reach."""
        found = []
        for page in self._pages:
            marks = [each for each in page.chars if each["text"].isalnum()]
            for each in marks:
                edges = (
                    each["x0"],
                    each["top"],
                    page.width - each["x1"],
                    page.height - each["bottom"],
                )
                found += [each["text"]] * (min(edges) < 17)
            lines = sorted(marks, key=lambda each: (round(each["bottom"] / 3), each["x0"]))
            for a, b in pairwise(lines):
                beside = round(a["bottom"] / 3) == round(b["bottom"] / 3)
                found += [a["text"] + b["text"]] * (beside and b["x0"] < a["x0"] + a["width"] / 3)
        return found


def table(title, rows, columns=()):
    """A listed table's YAML. Each row is a text, or a list with one for each column."""
    head = f"title: {title}\n" + (f"columns: [{', '.join(columns)}]\n" if columns else "")
    lines = (f"[{', '.join(row)}]" if columns else row for row in rows)
    return head + "rows:\n" + "".join(f"  - {line}\n" for line in lines)


def screen_of(folder, *arguments):
    """Runs `wardenpress screen`, which must succeed."""
    path = folder.root / "screen.pdf"
    result = folder.run("screen", *arguments, "-o", path)
    assert result.exit_code == 0, result.output
    return Pdf(path)


INSERTS = {
    "tables/events.yaml": table("Events", ["See ((signs))", "Meet ((creatures))"]),
    "tables/mood.yaml": table("Mood", ["Angry", "Calm"]),
    "tables/signs.yaml": table("Signs", [["Acorns", "Bubbles"]] * 2, ["Woods", "Swamp"])
    + "choice: terrain\nlegend: {Acorns: Food}\n",
    "tables/creatures.yaml": """
        choice: terrain
        columns: [Who, How]
        rows:
          Woods: [((forest)), ((mood))]
          Swamp: [((bog)), ((mood))]
    """,
    "tables/forest.yaml": table("Forest", ["Boar", "Stoat"]),
    "tables/bog.yaml": table("Bog", ["'[[Ghoul]]'", "Eels in a ((mood))"]),
    "tables/bestiary.yaml": 'line: "{HP} HP"\nentries: {Ghoul: {HP: 6}}',
    "content/rules.md": "# Rules\n\nKeep together.",
    "content/gm.screen.yaml": """
        papers: a5
        panels:
          - blocks: [events]
          - blocks: [mood]
          - {blocks: [rules.md], players: true}
        inserts:
          for: terrain
          blocks: [creatures, signs]
    """,
}
"""A project whose screen has an insert for each of two terrains."""
