"""The one place where secrets are taken out of a project.

No check or writer knows of secrets: each is given a `Project` that has none. Whatever fails its
check only for the lack of a secret is made secret too, so a new kind of file is safe by default.
"""

from collections import defaultdict
from collections.abc import Iterable

from wardenpress.check.secret_citations import SecretCitations
from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.secrecy import Cut, Secret
from wardenpress.model.project.secret_files import secret_files
from wardenpress.model.project.summary import Citation, Summary, TableSummary
from wardenpress.model.table import Table
from wardenpress.pipeline.project import Project
from wardenpress.read.settings import FILE as SETTINGS


def only_in(players: Iterable[Problem], whole: list[Problem]) -> list[Problem]:
    known = {(each.code, each.file, each.line) for each in whole}
    return [each for each in players if (each.code, each.file, each.line) not in known]


class SecretFilter:
    def __init__(self, whole: Project) -> None:
        self._whole = whole
        self._summaries = {each.file: each for each in (whole.settings_summary, *whole.summaries)}
        self._citations = SecretCitations(whole.catalog)
        self._uncut = Cut(roll_words=whole.configuration.strings["secret.roll"])
        self._files = {each.file: each for each in secret_files(whole.summaries)}
        """Those that are secret as a whole."""
        self._parts = [part for each in self._summaries.values() for part in each.secrets]
        self._deriving = {each.file for each in whole.catalog.tables() if each.derives}
        """A secret in another file can change the tables of these files."""
        self._cuts = {part.file: self._uncut for part in self._parts}
        for summary in (each for each in whole.catalog.tables() if each.derives == "pages"):
            self._cut_stats(whole.library.table(summary.id))

    def _cut_stats(self, table: Table) -> None:
        """A field that the table keeps secret may be written in the text of its pages."""
        secret = {name.casefold() for name in table.secret_columns}
        for entry in table.entries if secret else ():
            cut = self._cuts.get(file := f"content/{entry.page}", self._uncut)
            self._cuts[file] = cut._replace(fields=tuple(sorted({*cut.fields, *secret})))

    def take_out(self) -> Project:
        """Goes round until nothing that is left needs a secret."""
        while self._files or self._cuts:
            cuts = {file: cut for file, cut in self._cuts.items() if file not in self._files}
            players = self._whole.for_players(self._files.keys(), cuts)
            steps = self._withhold_emptied, self._cut_citations, self._cut_faults
            if not any(step(players) for step in steps):
                return players
        return self._whole

    def listed(self) -> list[Secret]:
        parts = [each for each in self._parts if each.file not in self._files]
        # A file of tables is listed as its tables.
        for file, secret in self._files.items():
            summary = self._summaries[file]
            own = {
                each.line: each for each in self._parts if (each.file, each.kind) == (file, "table")
            }
            tables = () if summary.page else summary.tables
            parts += [
                own.get(each.line) or Secret(file, each.line, "table", each.id, secret.why)
                for each in tables
            ] or [secret]
        return sorted(dict.fromkeys(parts))

    def _withhold_emptied(self, players: Project) -> bool:
        emptied = [each.secret for each in players.summaries if each.secret]
        self._files |= {each.file: each for each in emptied}
        return bool(emptied)

    def _cut_citations(self, players: Project) -> bool:
        """A table that rolls a secret is secret. Any other citation is only taken out."""
        changed, before = (
            self._files.keys() | self._cuts.keys() | self._deriving,
            (len(self._files), dict(self._cuts)),
        )
        rolled_by = defaultdict(list)
        waiting: list[tuple[TableSummary, str]] = []
        for summary in (players.settings_summary, *players.summaries):
            for citation in (*summary.citations, *summary.typed_links):
                lost = self._citations.lost(citation, players.catalog, changed)
                if table := citation.kind == "roll" and summary.table_with_row(citation.line):
                    waiting += [(table, lost.name)] if lost else []
                    for cited in self._citations.in_whole(citation):
                        rolled_by[cited.file, cited.line].append(table)
                elif lost:
                    self._cut_citation(summary, citation, lost.name, before[1])
        while waiting:
            table, name = waiting.pop()
            if self._cut_table(table, f"it rolls {name}, which is secret"):
                waiting += ((each, table.id) for each in rolled_by[table.file, table.line])
        return before != (len(self._files), self._cuts)

    def _cut_citation(
        self, summary: Summary, citation: Citation, name: str, tried: dict[str, Cut]
    ) -> None:
        file, named = summary.file, (citation.kind, citation.text)
        cut = self._cuts.get(file, self._uncut)
        if named not in cut.citations:
            self._cuts[file] = cut._replace(citations=(*cut.citations, named))
        elif named in tried.get(file, self._uncut).citations and file != SETTINGS:
            self._files[file] = summary.as_secret(
                f"it shows {name}, which is secret", citation.line
            )

    def _cut_faults(self, players: Project) -> bool:
        """The first try leaves out only what is at fault. If that fails, the whole file goes."""
        tried, is_changed = dict(self._cuts), False
        summaries = {each.file: each for each in players.summaries}
        for problem in only_in(players.problems, self._whole.problems):
            file, line = problem.file, problem.line
            if not (summary := summaries.get(file)) or not summary.noun:
                continue
            table = summary.table_at(line)
            if problem.severity != "error" and not (summary.page and table and _stops(problem)):
                continue
            why = f"it needs a secret (in the players' edition, {problem.message})"
            is_changed = True
            if (table.line if table else line) in tried.get(file, self._uncut).lines:
                self._files.setdefault(file, summary.as_secret(why, line))
            elif table:
                self._cut_table(table, why)
            elif self._cut_line(file, line):
                self._parts.append(Secret(file, line, f"part of a {summary.noun}", "", why))
        return is_changed

    def _cut_table(self, table: TableSummary, why: str) -> bool:
        if is_new := self._cut_line(table.file, table.line):
            self._parts.append(Secret(table.file, table.line, "table", table.id, why))
        return is_new

    def _cut_line(self, file: str, line: int) -> bool:
        cut = self._cuts.get(file, self._uncut)
        if is_new := line not in cut.lines:
            self._cuts[file] = cut._replace(lines=(*cut.lines, line))
        return is_new


def _stops(problem: Problem) -> bool:
    """Every fault in a page is a warning. These keep one of its tables from being rolled."""
    return problem.code in (
        Code.GAP,
        Code.BAD_ROLL,
        Code.UNKNOWN_TABLE,
        Code.UNKNOWN_NAME,
        Code.UNKNOWN_RESULT,
    )
