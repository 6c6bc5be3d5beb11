"""Turns YAML's syntax errors into advice. Most come down to text that needs quotes."""

import re

import yaml

from wardenpress import limits
from wardenpress.model.problem import Problem

TOO_DEEP = f"YAML may nest {limits.YAML_DEPTH} deep at most"
_ENTRY = re.compile(r"(?P<lead>\s*(?:- +|(?P<key>[^:]+):(?: +|$)))(?P<value>.*)")
_QUOTED = re.compile(r"'(?:[^']|'')*'|\"(?:[^\"\\]|\\[\"\\])*\"")
_GENERAL = "Check the indentation, and quote any text that has YAML's own marks: : # [ ] { } * & !"


def quoted_line(line: str) -> str | None:
    """The line with quotes where they seem to be missing."""
    entry = _ENTRY.match(line)
    if not entry:
        return None
    key, value = (entry["key"] or "").strip(), entry["value"].strip()
    if key and key[0] in ">|*&!%@`{":
        return line.replace(key, _quote(key), 1)
    if not value or _QUOTED.fullmatch(value) or (value[0] == "[" and not _is_text(value)):
        return None
    return entry["lead"] + _quote(value)


def quote_hint(line: str) -> str:
    fixed = quoted_line(line)
    return f"Put it in quotes: {fixed.strip()[:200]}" if fixed else "Put the text in quotes."


def explain(file: str, lines: list[str], error: yaml.YAMLError) -> tuple[Problem, str | None]:
    """The problem, and its line as it should have been typed if that is plain to see."""
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        before = "\n".join(lines).encode()[: getattr(error, "position", 0)]
        message = "there is an invisible control character in this line"
        return Problem("bad-yaml", message, file, before.count(b"\n") + 1, "Type it again."), None
    opened = error.context_mark if "block" not in (error.context or "block") else None
    number = min((opened or error.problem_mark).line, len(lines) - 1) + 1
    line = lines[number - 1]

    def problem(message: str, hint: str, at: int = number) -> Problem:
        return Problem("bad-yaml", message, file, at, hint)

    if "nesting depth" in str(error.problem):
        # The scanner looks ahead, and so may reach its own limit before ours.
        return Problem("too-large", TOO_DEEP, file, number), None
    stopped = min(error.problem_mark.line, len(lines) - 1)
    if "\t" in re.split(r"\S", lines[stopped])[0]:
        tabbed = problem("YAML cannot be indented with tabs", "Use spaces instead.", stopped + 1)
        return tabbed, lines[stopped].expandtabs(2)
    fixed = quoted_line(line)
    if fixed and not _parses(line) and _parses(fixed):
        return problem("YAML does not read this as plain text", quote_hint(line)), fixed
    for at in (number, number - 1):
        if at and (tight := re.fullmatch(r"(\s*[^:\s-][^:]*:)(\S[^:]*)", lines[at - 1])):
            spaced = f"{tight[1]} {tight[2]}"
            hint = f"Did you mean {spaced.strip()[:200]}?"
            return problem("a colon needs a space after it", hint, at), spaced
    return problem(f"this is not valid YAML: {error.problem}", _GENERAL), None


def _is_text(value: str) -> bool:
    """Whether text that opens with a bracket is something other than a row of cells."""
    return "]" in value and not (value.endswith("]") and "," in value)


def _quote(text: str) -> str:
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
