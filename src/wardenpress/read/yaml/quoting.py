"""Turns YAML's syntax errors into advice. Most come down to text that needs quotes."""

import re
from typing import NamedTuple

import yaml

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem

TOO_DEEP = f"YAML may nest {limits.YAML_DEPTH} deep at most"
_ENTRY = re.compile(r"(?P<lead>\s*(?:- +|(?P<key>[^:]+):(?: +|$)))(?P<value>.*)")
_QUOTED = re.compile(r"'(?:[^']|'')*'|\"(?:[^\"\\]|\\[\"\\])*\"")
_GENERAL = "Check the indentation, and quote any text that has YAML's own marks: : # [ ] { } * & !"
_TITLE = re.compile(r"\w[^:#]*")
_ROW = re.compile(r"( +)(?:- |[^:]+: +)\S")
_ROW_MISTAKES = [
    (re.compile(pattern), message, corrected)
    for pattern, message, corrected in (
        (r"(\s*)(?:-(?=[^\W\d])|[*•–—+] +)(.+)", "a listed row starts with '- '", r"\1- \2"),
        (
            r"(\s*[^:\s-][^:：]*)(?::(?=\S)|：\s*)([^:]+)",
            "a colon needs a space after it",
            r"\1: \2",
        ),
        (
            r"(\s*[0-9]+(?: ?[-–] ?[0-9]+)?\+?)[.)]?\s+(?:[-–=] )?([^:]+)",
            "a colon goes between a range and its text",
            r"\1: \2",
        ),
    )
]


class Correction(NamedTuple):
    """What is wrong with a line, and the line as it should be."""

    message: str
    corrected: str

    @property
    def hint(self) -> str:
        return f"Did you mean {self.corrected.strip()[:200]}?"


def correct_row(line: str) -> Correction | None:
    """Corrects a row that was typed as in a book, such as `1-3 Coins` or `* Coins`."""
    for pattern, message, corrected in _ROW_MISTAKES if len(line) < 2_000 else ():
        if match := pattern.fullmatch(line):
            return Correction(message, match.expand(corrected))
    return None


def quoted_line(line: str) -> str | None:
    """The line with quotes where they seem to be missing."""
    entry = _ENTRY.match(line)
    if not entry:
        return None
    key, value = (entry["key"] or "").strip(), entry["value"].strip()
    if key and key[0] in ">|*&!%@`{":
        return line.replace(key, quote(key), 1)
    if not value or _QUOTED.fullmatch(value) or (value[0] == "[" and not _is_text(value)):
        return None
    return entry["lead"] + quote(value)


def quote_hint(line: str) -> str:
    fixed = quoted_line(line)
    return f"Put it in quotes: {fixed.strip()[:200]}" if fixed else "Put the text in quotes."


def explain(file: str, lines: list[str], error: yaml.YAMLError) -> tuple[Problem, str | None]:
    """The problem, and its line as it should have been typed if that is plain to see."""
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        before = "\n".join(lines).encode()[: getattr(error, "position", 0)]
        message = "there is an invisible control character in this line"
        return Problem(
            Code.BAD_YAML, message, file, before.count(b"\n") + 1, "Type it again."
        ), None
    opened = error.context_mark if "block" not in (error.context or "block") else None
    number = min((opened or error.problem_mark).line, len(lines) - 1) + 1
    line = lines[number - 1]

    def problem(message: str, hint: str, at: int = number) -> Problem:
        return Problem(Code.BAD_YAML, message, file, at, hint)

    if "nesting depth" in str(error.problem):
        # The scanner looks ahead, and so may reach its own limit before ours.
        return Problem(Code.TOO_LARGE, TOO_DEEP, file, number), None
    stopped = min(error.problem_mark.line, len(lines) - 1)
    if "\t" in re.split(r"\S", lines[stopped])[0]:
        tabbed = problem("YAML cannot be indented with tabs", "Use spaces instead.", stopped + 1)
        return tabbed, lines[stopped].expandtabs(2)
    fixed = quoted_line(line)
    if fixed and not _parses(line) and _parses(fixed):
        return problem("YAML does not read this as plain text", quote_hint(line)), fixed
    if found := _misplaced(file, lines, number):
        return found
    return problem(f"this is not valid YAML: {error.problem}", _GENERAL), None


def _misplaced(file: str, lines: list[str], number: int) -> tuple[Problem, str | None] | None:
    """Finds a mistake of layout in this line or the one above, as YAML often stops a line late."""
    above = next((at for at in range(number - 1, 0, -1) if lines[at - 1].strip()), 0)
    line, before = lines[number - 1], lines[above - 1] if above else ""
    for at in filter(None, (number, above)):
        if correction := correct_row(lines[at - 1]):
            return Problem(
                Code.BAD_YAML, correction.message, file, at, correction.hint
            ), correction.corrected
    if _TITLE.fullmatch(before) and not any(map(str.strip, lines[: above - 1])):
        hint = f"Did you mean title: {before[:200]}? For a comment, start the line with #."
        return Problem(Code.BAD_YAML, "this line has no key", file, above, hint), f"title: {before}"
    if line.startswith("|"):
        message = "this looks like a Markdown table, not YAML"
        hint = "Put it in a page in content/, or convert it with wardenpress import."
    elif (ours := _ROW.match(line)) and (theirs := _ROW.match(before)) and ours[1] != theirs[1]:
        message = "this row does not line up with the one above"
        hint = "Start every row with the same number of spaces."
    else:
        return None
    return Problem(Code.BAD_YAML, message, file, number, hint), None


def _is_text(value: str) -> bool:
    """Whether text that opens with a bracket is something other than a row of cells."""
    return "]" in value and not (value.endswith("]") and "," in value)


def quote(text: str) -> str:
    # A word processor curls the quotes that were meant for YAML.
    text = re.sub(r"^[“„]([^“”]*)[”“]$", r"\1", text)
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def _parses(line: str) -> bool:
    try:
        for _ in yaml.parse(line.strip()[:2000], yaml.CBaseLoader):
            pass
    except yaml.YAMLError:
        return False
    return True
