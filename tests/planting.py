"""Plants words in the cases of planted.py, and finds them again in what a build wrote."""

import io
import re
import zipfile
from itertools import count, product
from textwrap import dedent

import pypdfium2
from support import snapshot

_PLACE = re.compile(r"(SECRET|PUBLIC|NOWHERE)([0-9]?)(?!_)")
_WORDS = ["zq{}{}{}x".format(*each) for each in product("bcdghjkmnprsvw", "aeou", "bcdghjkmnprsvw")]
_WORDS += [word.replace("zq", "zqq") for word in _WORDS]
_is_planted = re.compile(rb"zq{1,2}[a-z]{3}x").findall


class Planter:
    def __init__(self):
        self._numbers = count()

    def plant(self, files):
        """The files with their words, and the words by where they belong."""
        words, same = {"SECRET": set(), "PUBLIC": set(), "NOWHERE": set()}, {}

        def word(place):
            if not place[2] or place[0] not in same:
                same[place[0]] = _WORDS[next(self._numbers)]
            words[place[1]].add(same[place[0]])
            return same[place[0]]

        def planted(text):
            return _PLACE.sub(word, dedent(text)).replace("SECRET_", "SECRET")

        return {planted(name): planted(text) for name, text in files.items()}, words


def words_in(folder):
    """The planted words in every name and byte of a folder, its PDFs and its zip."""
    found, waiting = set(), list(snapshot(folder).items())
    while waiting:
        name, data = waiting.pop()
        if name.endswith(".zip"):
            archive = zipfile.ZipFile(io.BytesIO(data))
            waiting += ((each, archive.read(each)) for each in archive.namelist())
        elif name.endswith(".pdf"):
            data += _text_of(pypdfium2.PdfDocument(data)).encode()
        found.update(word.decode() for word in _is_planted((name.encode() + b" " + data).lower()))
    return found


def _text_of(pdf):
    texts = [page.get_textpage().get_text_range() for page in pdf]
    texts += (mark.get_title() for mark in pdf.get_toc())
    return " ".join([*texts, *pdf.get_metadata_dict().values()])
