"""Registers the ways to write a table, other than with pipes, and to call one."""

from markdown_it import MarkdownIt

from wardenpress.markup.dice_roller import dice_roller_span
from wardenpress.markup.tables.html_tables import html_table
from wardenpress.markup.tables.tabbed_tables import tabbed_table


def table_forms_plugin(parser: MarkdownIt) -> None:
    blocks = parser.block.ruler
    blocks.before("html_block", "html_table", html_table, {"alt": ["paragraph", "reference"]})
    blocks.before("lheading", "tabbed_table", tabbed_table, {"alt": ["paragraph"]})
    parser.inline.ruler.before("backticks", "dice_roller", dice_roller_span)
