"""From a grid of text cells to dice tables, whether the grid was Markdown or a spreadsheet.

The steps: read each cell (`marks`), turn the grid so that its numbers run down (`turns`), find
headers and bodies (`bands`), unfold those into lists of rows (`unfold`, `pairs`), find the die
(`die`), and guess how the columns are read (`reading`). `words` is all that knows a language.
"""

from wardenpress.read.grid.tables import continues, find_tables
from wardenpress.read.grid.values import Found, Grid, Hints

__all__ = ["Found", "Grid", "Hints", "continues", "find_tables"]
