"""The settings of MkDocs, Jekyll or Docsify: what is published, where, and in what order."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.summary import MenuEntry, Summary
from wardenpress.model.wording import capitalised
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text
from wardenpress.read.yaml.parser import parse_yaml

_JEKYLL_FOLDERS = ("/_site/", "/_includes/", "/_layouts/", "/_sass/", "/_data/", "/_plugins/")


def old_title(file: str, text: str) -> str:
    settings = next(iter(parse_yaml(file, text, []) or ()), None)
    titles = (each for key in ("title", "site_name") for each in _texts(_at(settings, key)))
    return " ".join(next(titles, "").split())


def read_old_site(file: str, text: str) -> Summary:
    if file.lower().endswith("_sidebar.md"):
        from wardenpress.read.sidebar import read_sidebar

        return Summary(file, menu=tuple(read_sidebar(file, text)))
    if file.lower().endswith("_navbar.md"):
        message = "this bar of links is left out, since the site has a menu of its own"
        return Summary(file, (Problem(Code.IGNORED_FILE, message, file, 1, "", "warning"),))
    problems: list[Problem] = []
    documents = parse_yaml(file, text, problems)
    if documents is None:
        message = "this file cannot be read, so its order and its excluded pages are not known"
        hint = f"{capitalised(problems[-1].message)}."
        return Summary(
            file, (Problem(Code.IGNORED_FILE, message, file, problems[-1].line, hint, "warning"),)
        )
    settings = documents[0] if documents else None
    if posixpath.basename(file).lower().startswith("_config"):
        style = "".join(_texts(_at(settings, "permalink")))
        summary = _excluding(file, (*_JEKYLL_FOLDERS, *_jekyll_excludes(settings)))
        return summary._replace(serves_folders=style == "pretty" or style.endswith("/"))
    # The pages are in content/, or in docs/ within it if the whole repository was copied.
    folders = dict.fromkeys(["", *(_texts(_at(settings, "docs_dir")) or ["docs"])])
    patterns = [
        line.strip()
        for key in ("exclude_docs", "draft_docs")
        for each in _texts(_at(settings, key))
        for line in each.split("\n")
    ]
    excludes = (
        _within(folder, pattern.partition(" #")[0].strip())
        for pattern in patterns
        for folder in folders
        if pattern and pattern[0] != "#"
    )
    return _excluding(file, excludes)._replace(
        menu=tuple(_menu(_at(settings, "nav"), ())),
        serves_folders="".join(_texts(_at(settings, "use_directory_urls"))).lower() != "false",
    )


def _excluding(file: str, patterns: Iterable[str]) -> Summary:
    from pathspec import GitIgnoreSpec

    sound, problems = [], []
    for pattern in patterns:
        try:
            GitIgnoreSpec.from_lines([pattern])
        except (ValueError, re.error):
            message = f"'{pattern}' is no pattern of file names, so it leaves nothing out"
            hint = "Write it as in a .gitignore file."
            problems.append(Problem(Code.BAD_VALUE, message, file, 1, hint, "warning"))
        else:
            sound.append(pattern)
    return Summary(file, tuple(problems), excludes=tuple(sound))


def _within(folder: str, pattern: str) -> str:
    """A pattern with a slash before its end starts from the folder; any other matches anywhere."""
    if not folder or "/" not in pattern.rstrip("/"):
        return pattern
    return "!" * pattern.startswith("!") + posixpath.join("/", folder, pattern.lstrip("!/"))


def _jekyll_excludes(settings: Node | None) -> Iterator[str]:
    yield from (
        f"/{each.removeprefix('./').lstrip('/')}" for each in _texts(_at(settings, "exclude"))
    )
    for default in _items(_at(settings, "defaults")):
        scope, published = _at(default, "scope"), _texts(_at(_at(default, "values"), "published"))
        path = "".join(_texts(_at(scope, "path"))) or "".join(
            f"_{t}" for t in _texts(_at(scope, "type"))
        )
        if path and published == ["false"]:
            yield f"/{path.lstrip('/')}"


def _menu(node: Node | None, sections: tuple[str, ...]) -> Iterator[MenuEntry]:
    for item in _items(node):
        if isinstance(item, Text):
            yield MenuEntry(item.value, "", sections)
        for title, target in item.pairs if isinstance(item, Pairs) else ():
            if isinstance(title, Text) and isinstance(target, Text):
                yield MenuEntry(target.value, title.value, sections)
            elif isinstance(title, Text):
                yield from _menu(target, (*sections, title.value))


def _at(node: Node | None, key: str) -> Node | None:
    pairs = node.pairs if isinstance(node, Pairs) else ()
    return next((value for k, value in pairs if isinstance(k, Text) and k.value == key), None)


def _items(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Items) else [node] if node else []


def _texts(node: Node | None) -> list[str]:
    return [each.value for each in _items(node) if isinstance(each, Text) and each.value]
