"""Finds the dice tables in a grid of text cells, whether it came from Markdown or a spreadsheet.

`tables.find_tables` runs these steps in order:

1. `notation` reads each cell that looks like a range, such as `1-3` or `9 or more`, and
   `named_dice` the dice in headers and sentences.
2. `orientations` offers the grid as it is, transposed, and with `1. Wolves` split in two, so that
   in one of them the ranges run down a column.
3. `sections` finds that column, and cuts the rows wherever the numbering starts again.
4. `side_by_side` turns each section into candidate tables: columns may hold several tables, or one
   table in several parts. `two_dice` does this for tables whose rows are picked by two dice,
   and `range_rows` for those whose results head the columns.
5. `die` decides whether a candidate is rolled at all, and with which dice. `roll_column` compares
   its ranges with a die.
6. `instruction` compares those dice with the text above, and `read_mode` guesses how several
   result columns are read.
7. `assembly` builds the `Table`, with the `explanation` of these guesses and any doubts.

The first orientation in which every table fits its dice is taken. If there is none, `cards` looks
for the cards of a deck. `model` has the values that pass between the steps, and `words` has the
words, in many languages, that the guesses go by.
"""

from wardenpress.read.grid.model import Doubt, FoundTable, Grid, Hints
from wardenpress.read.grid.tables import continues, find_tables, listed_table

__all__ = ["Doubt", "FoundTable", "Grid", "Hints", "continues", "find_tables", "listed_table"]
