"""Interface strings: the default theme's, and a project's own over them."""

import locale
import re
from collections.abc import Iterable, Mapping

from wardenpress.codes import Code
from wardenpress.model.nearest import nearest
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node, Text

FOLDER = "templates/strings/"
_WHERE_NAMED = f"The names are in Wardenpress's own {FOLDER}."
_PLACE = re.compile(r"\{+[^{}]*\}+")
_TRANSLATION = re.compile(r"([a-z]{2,3})(?:-(?:hans|hant|latn|cyrl|arab))?(?:-[a-z]{2}|-\d{3})?")


class Strings:
    """`defaults` and `own` hold the text of each strings file, by its path in a project.

    `own_code` is the text of the project's templates and scripts, which may use strings of its own.
    """

    def __init__(self, defaults: Mapping[str, str], own: Mapping[str, str], own_code: str) -> None:
        self.problems: list[Problem] = []
        self._own_code = own_code
        self._default_files = defaults.keys()
        self._defaults: dict[str, str] = {}
        for file, text in defaults.items():
            reader = FieldReader(file, text)
            pairs = reader.pairs(reader.only_document())
            self._defaults |= {key.value: reader.text(value) for key, value in pairs}
            self.problems += reader.problems
        self._areas = {_area(name) for name in self._defaults}
        self._own = {file: self._read_file(file, text) for file, text in own.items()}

    def read_overrides(self, reader: FieldReader, node: Node | None) -> dict[str, str]:
        """The `strings` of wardenpress.yaml, each of which must be in some file."""
        known = self._defaults.keys() | {name for each in self._own.values() for name in each}
        strings = {}
        for key, value in reader.pairs(node):
            if key.value not in known:
                hint = did_you_mean(key.value, sorted(known), _WHERE_NAMED)
                reader.report(Code.UNKNOWN_KEY, key, _no_such(key), hint)
            strings[key.value] = self._text(reader, key, value)
        return strings

    def in_language(self, language: str) -> dict[str, str]:
        """Later ones win: copies of the default files, other files, and then the translation."""
        language = language.lower()
        tags = {file: tag for file in self._own if (tag := _language_of(file, language))}
        matching = [file for file in tags if _base(tags[file]) == _base(language)]
        # For pt-BR, the order is pt-PT, pt, pt-BR.
        matching.sort(key=lambda file: (tags[file] == language, language.startswith(tags[file])))
        if not matching and len({*tags.values()}) > 1:
            self._warn_of_no_match(max(tags), language, tags.values())
        others = [file for file in self._own if file not in tags]
        others.sort(key=lambda file: file not in self._default_files)
        # A project's own strings have no default, so any language is better than none.
        strings = {name: text for file in tags for name, text in self._own[file].items()}
        strings |= self._defaults
        for file in (*others, *(matching or tags)):
            strings |= self._own[file]
        return strings

    def _read_file(self, file: str, text: str) -> dict[str, str]:
        reader, strings = FieldReader(file, text), {}
        for key, value in reader.pairs(reader.only_document()):
            if not self._is_used(key.value):
                hint = did_you_mean(key.value, self._defaults, _WHERE_NAMED)
                reader.warn(Code.UNKNOWN_KEY, key, _no_such(key), hint)
            strings[key.value] = self._text(reader, key, value)
        self.problems += reader.problems
        return strings

    def _is_used(self, name: str) -> bool:
        """In an area of its own, a project's code may compute the rest of a name."""
        if name in self._defaults:
            return True
        start = name if _area(name) in self._areas else _area(name)
        return bool(re.search(rf"[\"'`]{re.escape(start)}[\"'`.]", self._own_code))

    def _text(self, reader: FieldReader, key: Text, value: Node) -> str:
        """Warns of a `{place}` that nothing will fill in."""
        text, default = reader.text(value), self._defaults.get(key.value)
        if default is None:
            return text
        places, typed = _PLACE.findall(default), dict.fromkeys(_PLACE.findall(text))
        unused = [place for place in places if place not in typed]
        for place in (each for each in typed if each not in places and not self._fills(key, each)):
            near = nearest(place, unused or places, likeness=0)
            hint = f"Did you mean {near}?" if near else "This string has no places."
            message = f"{place} is not filled in for '{key.value}', so readers would see it"
            reader.warn(Code.BAD_VALUE, value, message, hint)
        return text

    def _fills(self, key: Text, place: str) -> bool:
        """A project's own code may give a string more values than the default theme does."""
        call = rf"{re.escape(key.value)}[\"'`],[^)]*\b{re.escape(place[1:-1])}\b"
        return bool(re.search(call, self._own_code))

    def _warn_of_no_match(self, used: str, language: str, tags: Iterable[str]) -> None:
        message = f"no translation is for the project's language, {language}, so this one is used"
        hint = f"In wardenpress.yaml, set language: to one of {', '.join(sorted({*tags}))}."
        self.problems.append(Problem(Code.GUESSED, message, used, 1, hint, "warning"))


def _language_of(file: str, project_language: str) -> str:
    """`pt-br` for pt_BR.yaml or pt-BR/site.yaml. Empty if it is not named for a language."""
    name = re.split(r"[./]", file.removeprefix(FOLDER))[0].lower().replace("_", "-")
    known = {each.partition("_")[0] for each in locale.locale_alias.values()}
    match = _TRANSLATION.fullmatch(name)
    is_language = match and match[1] in (*known, _base(project_language))
    return name if is_language or name == project_language else ""


def _base(language: str) -> str:
    return language.partition("-")[0]


def _area(name: str) -> str:
    return name.partition(".")[0]


def _no_such(key: Text) -> str:
    return f"no interface string is named '{key.value}'"
