"""Which documents hold which words: one sorted list, cut into files that are loaded on demand.

A document stands in the list as one character, its code. That comes from its address, not from
counting, so adding a page renumbers nothing. Two documents may share a code, which at worst makes
a search read one in vain.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple
from zlib import crc32

from wardenpress.web.search.files import FOLDER, as_script, from_script, path_for, runs
from wardenpress.web.search.words import words_in

BYTES_IN_FILE = 40_000
CONTENTS = f"{FOLDER}/contents.js"
_IN_TITLE, _IN_PLACE = "!", "/"
"""A word is listed again with these after it, which sort before any longer word."""
_CODES = range(0x4E00, 0xA000)
"""A long stretch of characters that JSON need not escape, three bytes each."""
_PUNCTUATION = len('"":"",')
_LONGEST_QUOTED = 40
"""The contents quote each file's first word, which could be a whole page of one letter."""


class FileWords(NamedTuple):
    """What the index needs to know of a file of documents."""

    size: int
    documents: list[tuple[str, str]]
    """Each one's code, and its words as one string, which passes quickly from a worker."""


def words_of(script: bytes) -> FileWords:
    documents = []
    for url, page_title, place, passages in from_script(script):
        titles = " ".join(title for _, title, _, _ in passages)
        folders = [table.rpartition("/")[0] for _, _, _, table in passages]
        words = [*words_in(" ".join(text for _, _, text, _ in passages))]
        words += [word + _IN_TITLE for word in words_in(titles)]
        words += [word + _IN_PLACE for word in words_in(" ".join([page_title, place, *folders]))]
        documents.append((chr(_CODES[crc32(url.encode()) % len(_CODES)]), " ".join(words)))
    return FileWords(len(script), documents)


class Index:
    """What it holds does not depend on the order of the changes that led to it."""

    def __init__(self) -> None:
        self._codes_by_word: dict[str, str] = {}
        self._pages: dict[str, tuple[int, str]] = {}
        """For each file of documents, its size and their codes."""

    def load(self, read: Callable[[str], bytes]) -> None:
        contents = from_script(read(CONTENTS))
        self._pages = {path: (size, codes) for path, size, codes in contents["pages"]}
        for path, _, _ in contents["words"]:
            self._codes_by_word |= from_script(read(path))

    def remove(self, path: str, file: FileWords) -> None:
        del self._pages[path]
        for code, words in file.documents:
            for word in words.split():
                if left := self._codes_by_word.pop(word).replace(code, "", 1):
                    self._codes_by_word[word] = left

    def add(self, files: dict[str, FileWords]) -> None:
        for path, file in files.items():
            self._pages[path] = file.size, "".join(code for code, _ in file.documents)
        added: dict[str, list[str]] = defaultdict(list)
        # Taken in order, the codes of a whole site need no sorting afterwards.
        for code, words in sorted(each for file in files.values() for each in file.documents):
            for word in words.split():
                added[word].append(code)
        for word, codes in added.items():
            before = self._codes_by_word.get(word)
            self._codes_by_word[word] = "".join(sorted([*before, *codes]) if before else codes)

    def files(self) -> Iterator[tuple[str, bytes]]:
        codes = self._codes_by_word
        words = sorted(codes)
        sizes = [len(word) + 3 * len(codes[word]) + _PUNCTUATION for word in words]
        listed = []
        for run in runs(words, sizes, BYTES_IN_FILE):
            path = path_for("words", words[run.start])
            script = as_script(path, {word: codes[word] for word in words[run]})
            listed.append((path, len(script), words[run.start][:_LONGEST_QUOTED]))
            yield path, script
        pages = sorted((path, *about) for path, about in self._pages.items())
        yield CONTENTS, as_script(CONTENTS, {"words": listed, "pages": pages})
