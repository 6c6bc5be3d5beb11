"""What a kind of file declares. A new kind is a folder here, and one line in `registry.py`.

A declaration imports each part only when it is called, so that a command pays for no more than
its project uses.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Pairs, Text

if TYPE_CHECKING:
    from wardenpress.model.print.printables import Printable
    from wardenpress.model.problem import Problem
    from wardenpress.model.project.catalog import Catalog
    from wardenpress.model.project.library import Library
    from wardenpress.model.project.secrecy import Reading
    from wardenpress.model.project.source import Source
    from wardenpress.model.project.summary import PlayAidSummary, PrintableKind
    from wardenpress.read.yaml.keys import Keys
    from wardenpress.render.job import Job, Made
    from wardenpress.render.theme import Theme


class Kind(ABC):
    name: ClassVar[str]
    files: ClassVar[tuple[str, ...]]
    """Its paths in a project, with `*` and `**/`. The ending `.yaml` stands for `.yml` too."""

    def keys(self) -> type[Keys] | None:
        """For a YAML file: its keys, which also make its editor schema."""
        return None

    @abstractmethod
    def read(self, file: str, text: str, reading: Reading) -> Source: ...

    def check(self, library: Library) -> Iterable[Problem]:
        """What is wrong with its files that only the rest of the project shows."""
        return ()

    def pages(self, catalog: Catalog) -> Iterable[tuple[str, Job]]:
        """The address of each page that its files become, and the job that makes it."""
        return ()

    def extra_pages(self, catalog: Catalog) -> Iterable[tuple[str, Job]]:
        """Like `pages`, but each gives way to a file of the author's at the same address."""
        return ()


class PrintedKind(Kind):
    """A kind whose files may become PDFs."""

    @abstractmethod
    def pdf(self, library: Library, theme: Theme, printable: Printable) -> Made: ...


class PlayAidKind(PrintedKind):
    """A YAML file in content/ that becomes a page of its own, and PDFs.

    The site lists it with the icon `icons/NAME.svg`, and the strings `site.NAME` and
    `site.NAME_about`.
    """

    printables: ClassVar[tuple[PrintableKind, ...]]

    def read(self, file: str, text: str, reading: Reading) -> Source:
        """Every play aid may say `secret: true`, so its keys should list that."""
        from wardenpress.read.table.summary import typed_links

        reader = FieldReader(file, text, reading.cut)
        source = self.read_yaml(reader)
        top = reader.documents[0] if reader.documents else None
        secret = source.summary.secret
        for key, value in top.pairs if isinstance(top, Pairs) else ():
            if isinstance(key, Text) and key.value.lower() == "secret" and reader.flag(value):
                secret = source.summary.as_secret("it says secret: true", key.line)
        problems, parts = tuple(reader.problems), tuple(reader.secrets)
        links = typed_links(reader, source.summary)
        return source.with_summary(
            problems=problems, secret=secret, secrets=parts, typed_links=links
        )

    def check(self, library: Library) -> Iterable[Problem]:
        for aid in library.catalog.play_aids(self.name):
            yield from self.check_one(library, aid)

    def pages(self, catalog: Catalog) -> Iterable[tuple[str, Job]]:
        return ((aid.url, self.page(aid)) for aid in catalog.play_aids(self.name))

    @abstractmethod
    def read_yaml(self, reader: FieldReader) -> Source: ...

    @abstractmethod
    def check_one(self, library: Library, aid: PlayAidSummary) -> Iterable[Problem]: ...

    @abstractmethod
    def page(self, aid: PlayAidSummary) -> Job: ...
