"""The pipe tables and lists of a page, as grids of text, each with what is said round about it."""

from collections.abc import Iterator
from itertools import accumulate, islice, takewhile
from typing import NamedTuple

from markdown_it.token import Token

from wardenpress.markup.cells import plain_tokens
from wardenpress.markup.to_cell import cell_markdown
from wardenpress.model.page import Heading
from wardenpress.model.problem import Problem
from wardenpress.read.grid import FoundTable, Grid, Hints, listed_table, words
from wardenpress.read.grid.dice_in_words import with_notation
from wardenpress.read.grid.named_dice import named_dice
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.page.outline import first_line
from wardenpress.read.page.roll_orders import Order, RollOrders
from wardenpress.read.page.shared_text import SharedText
from wardenpress.read.page.table_comments import TableComment, read_table_comment

_CAPTION_LENGTH = 70
_HEADING_LENGTH = 200
_LEAD_LENGTH = 600
_LISTS = ("ordered_list_open", "bullet_list_open")
_TOKENS_AFTER = 9
"""How far past a table to look for a word about modifiers: a few paragraphs."""
_INTRO_PARAGRAPHS = 6
_MOST_ITEMS = 500
"""How far back through earlier lists to look for the paragraph that leads up to them."""


class GridBlock(NamedTuple):
    """A pipe table or list on a page, which may hold dice tables."""

    token: Token
    grid: Grid
    hints: Hints
    comment: TableComment
    items: list[list[Token]]
    """For a list, the tokens of each item."""
    name: str = ""
    """Its Obsidian block id, such as `^birds`."""
    order: Order = ""
    """Whether the page says to roll on it."""
    is_called: bool = False
    """Whether the page rolls it by its block id."""

    def as_listed(self) -> list[FoundTable]:
        """As a table in which every row is equally likely."""
        if not self.items:
            return listed_table(self.grid, self.token.meta["table"].has_header, self.hints)
        unnumbered = self.grid._replace(rows=[["", text] for _, text in self.grid.rows])
        return listed_table(unnumbered, False, self.hints)

    @property
    def label(self) -> str:
        """A plain line above it that names its dice and is no sentence: `Reactions (2d6)`."""
        line = "".join(self.hints.intro[-1:])
        is_label = len(line) <= _CAPTION_LENGTH and named_dice(line) and not line.endswith(".")
        return line if is_label and not words.says_roll(line) else ""


def grid_blocks(
    tokens: list[Token], file: str, title: str, problems: list[Problem]
) -> Iterator[GridBlock]:
    headings: list[Heading] = []
    section: list[Token] = []
    intro: list[Token] = []
    caption, fresh_heading, comment = "", "", TableComment()
    shared, orders = SharedText(_text), RollOrders(tokens)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = token.meta["heading"]
            shared.start_section(heading.level, intro)
            headings = [*(each for each in headings if each.level < heading.level), heading]
            section, caption, comment = [], "", TableComment()
            intro, fresh_heading = [], heading.text[:_HEADING_LENGTH]
        elif token.type == "comment":
            read = read_table_comment(token.content, file, first_line(token), problems)
            comment = comment.followed_by(read)
        elif token.type == "inline" and tokens[index - 1].type != "heading_open":
            section.append(token)
            intro.append(token)
            caption = _caption(token) if token.level < 3 else ""
            comment = comment if "part_of_table" in token.meta else TableComment()
        elif token.type == "pipe_table" or token.type in _LISTS:
            above = [heading.text for heading in reversed(headings)]
            context = tuple(text[:_HEADING_LENGTH] for text in (caption, *above, title) if text)
            hints = Hints(
                comment.roll, comment.read, bool(comment.line), context, title=fresh_heading
            )
            if token.type in _LISTS:
                if block := _list_block(tokens, index, file, hints, comment, intro, shared, orders):
                    yield block
                    fresh_heading = ""
            else:
                near = tokens[index + 1 : index + _TOKENS_AFTER]
                after = list(takewhile(lambda each: each.type != "heading_open", near))
                hints = hints._replace(
                    lead=_text(intro[-3:]),
                    intro=_paragraphs(intro),
                    around=_text([*section[-6:], *after]),
                    below=_text(after[:2]),
                )
                hints, grid = shared.added_to(hints), _table_grid(token, file)
                shared.pass_table(hints, grid)
                results = [row[-1] for row in grid.rows[1:] if row]
                order = orders.order(_text(intro[-1:]), caption or fresh_heading, results)
                yield GridBlock(token, grid, hints, comment, [], _name(near), order)
                intro, fresh_heading = [], ""
            caption, comment = "", TableComment()


def _list_block(
    tokens: list[Token],
    index: int,
    file: str,
    hints: Hints,
    comment: TableComment,
    intro: list[Token],
    shared: SharedText,
    orders: RollOrders,
) -> GridBlock | None:
    """None for the many lists that nothing marks as a table."""
    token, caption = tokens[index], intro and intro[-1].level < 3 and _caption(intro[-1])
    if caption and not named_dice(caption):
        # Several lists, each under a caption, may share the paragraph above the first.
        prose = (t for t in reversed(intro[-_MOST_ITEMS:]) if t.level < 3 and not _caption(t))
        intro = list(islice(prose, 1)) or intro
    said, items, name = _text(intro[-1:]), _items(tokens, index), token.meta.get("block_id", "")
    texts = ["".join(each.content for each in item) for item in items]
    lead = said or (shared.above_heading() if len(items) > 3 else "")
    order = orders.order(lead, caption or hints.title, texts, is_near=bool(said))
    if not (comment.line or name or order or _names_dice(said, hints.context)):
        return None
    hints = shared.added_to(hints._replace(lead=said, intro=_paragraphs(intro)))
    return GridBlock(token, _list_grid(token, items, file), hints, comment, items, name, order)


def _paragraphs(intro: list[Token]) -> tuple[str, ...]:
    return tuple(filter(None, (_text([each]) for each in intro[-_INTRO_PARAGRAPHS:])))


def _names_dice(said: str, context: tuple[str, ...]) -> bool:
    return any(map(named_dice, (with_notation(said), *context)))


def _name(after: list[Token]) -> str:
    is_named = after and after[0].type == "directive" and after[0].content.startswith("^")
    return after[0].content if is_named else ""


def _text(tokens: list[Token]) -> str:
    ends = (plain_tokens((each.children or ())[-99:])[-_LEAD_LENGTH:] for each in tokens)
    return " ".join(filter(None, ends))


def _caption(inline: Token) -> str:
    """A short line that is all bold or italic, or starts with `Table:`, serves as a title."""
    if len(inline.content) > _CAPTION_LENGTH or "\n" in inline.content:
        return ""
    children = [token for token in inline.children or () if token.content or token.nesting]
    text = plain_tokens(children).strip()
    if inline.meta.get("title_of"):
        return text if text.lower() != inline.meta["title_of"].info else ""
    depths = accumulate(token.nesting * (token.tag in ("strong", "em")) for token in children)
    bare = [token for token, depth in zip(children, depths, strict=True) if not depth]
    is_marked = all(token.type == "dice" or not token.content.strip(" :()") for token in bare)
    if text.endswith(".") or not (is_marked or text.startswith(("Table:", ": "))):
        return ""
    return text.removeprefix("Table:").strip(": ")


def _table_grid(token: Token, file: str) -> Grid:
    table = token.meta["table"]
    rows = [list(cells) for cells in table.rows] if table.marked or table.spans else table.rows
    for row, column in table.marked:
        rows[row][column] = table.text(row, column).strip()
    written = {at: cell_markdown(tokens) for at, tokens in table.marked.items()}
    # A result that spans several rows of an HTML table belongs to each of them.
    for (top, column), (height, _) in table.spans.items():
        is_result = (top or not table.has_header) and (column or not recognise_range(rows[top][0]))
        for row in range(top + 1, min(top + height, len(rows))) if is_result else ():
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = rows[top][column]
            written[row, column] = written.get((top, column), rows[top][column])
    return Grid(rows, table.lines, file, written)


def _items(tokens: list[Token], start: int) -> list[list[Token]]:
    items: list[list[Token]] = []
    for index in range(start + 1, len(tokens)):
        token = tokens[index]
        if token.meta.get("opening") is tokens[start]:
            break
        if token.type == "list_item_open" and token.level == tokens[start].level + 1:
            items.append([])
        items[-1].append(token)
    return items


def _list_grid(token: Token, items: list[list[Token]], file: str) -> Grid:
    """A numbered list gives a number and a text a row; any other may have ranges in its text."""
    numbers = [item[0].info for item in items]
    if token.tag == "ol" and numbers != ["0"] and len(set(numbers)) < len(numbers):
        numbers = [str(number) for number, _ in enumerate(items, int(numbers[0]))]
    rows, written = [], {}
    for row, (number, item) in enumerate(zip(numbers, items, strict=True)):
        inlines = [each.children for each in item if each.children]
        rows.append([number, " ".join(map(plain_tokens, inlines)).replace("\n", " ")])
        written[row, 1] = "\n".join(map(cell_markdown, inlines))
    return Grid(rows, [first_line(item[0]) for item in items], file, written)
