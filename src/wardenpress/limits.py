"""How much input is accepted. Each limit is far above real use.

The line under a limit says what it counts, and scripts/update_docs.py copies it to the manual.
"""

FILE_BYTES = 10_000_000
"""Bytes in a table, page, settings file or imported file."""
ROWS = 100_000
"""Rows in a table."""
COLUMNS = 200
"""Columns in a table, or fields in a generator."""
DERIVED_DEPTH = 20
"""Tables in a chain, each of which takes its rows `from` the next."""
DICE = 200
"""Dice in one roll."""
SIDES = 1_000_000
"""Sides on a die, or the sum of a table's weights."""
EXPLOSIONS = 20
"""Times that one die explodes, after which its last roll stands."""
DIGITS = 9
"""Digits in a number or a total."""
ODDS_STEPS = 3_000_000
"""Steps to work out exact odds, which allows `100d100` but not `d9999+d9999`."""
MODIFIER = 1_000
"""The size of a modifier, up or down."""
YAML_DEPTH = 30
"""Levels of nesting in YAML."""
YAML_ALIASED = 1_000_000
"""Values and characters that YAML aliases repeat."""
NESTED_ROLLS = 10_000
"""Further rolls that one roll leads to."""
REPEATS = 200
"""Rolls in one list, such as `((1d4 x gems))`."""
OPERATORS = 20
"""Signs such as + and * in one sum."""
RESULT_LENGTH = 1_000_000
"""Characters in one result."""
ROLLS = 1_000_000
"""Rolls made by one command."""
SUGGESTIONS = 100
"""Broken links and references for which a correction is suggested."""
LOOP_STEPS = 200_000
"""Steps spent in looking for an endless loop."""
JOURNEY_STEPS = 2_000
"""Steps that a journey's routine leads to."""
FORECAST_DAYS = 1_000
"""Days in a forecast."""
MARKDOWN_DEPTH = 30
"""Levels of nested lists and quotes in a page."""
EMBED_DEPTH = 5
"""Levels of notes that are embedded in each other."""
EMBEDDED_TEXT = 1_000_000
"""Characters of other notes that one page embeds."""
NAVIGATION_DEPTH = 30
"""Levels in the site's menu."""
IMPORT_LINES = 200_000
"""Lines in an imported file, unless it is JSON."""
UNPACKED_BYTES = 50_000_000
"""Bytes in an imported workbook, once it is unpacked."""
SHEET_CELLS = 2_000_000
"""Cells in an imported workbook, counted from A1 to the last filled row and column."""
SPELT_ROWS = 400
"""Outcomes that an export lists for one row."""
SPELT_LISTS = 60
"""Outcomes that an export lists for a roll of `different` rows."""
FILES_SAVED_UNASKED = 3_000
"""Files in a site that saves itself for offline use without being asked."""
SCREEN_BLOCKS = 200
"""Blocks on a screen."""
SCREEN_PANELS = 100
"""Panels on a screen."""
SCREEN_CELLS = 12_000
"""Table cells on a screen."""
HANDOUT_LENGTH = 100_000
"""Characters of text in a handout."""
BOOKLET_LENGTH = 4_000_000
"""Characters of text in a booklet."""
CARDS = 500
"""Cards in one PDF."""
PRINTED_ROLLS = 2_000
"""Results in a list to tick off."""
PRINTED_LENGTH = 500_000
"""Characters that such a list takes from one table."""
SHEET_PARTY = 12
"""Members of the party on a journey sheet."""
SHEET_DAYS = 100
"""Days on a journey sheet."""
SHEET_TURNS = 300
"""Turns on a procedure's sheet."""
SHEET_BOXES = 40
"""Boxes in one track of a sheet."""
SHEET_ROWS = 100
"""Slots, rows or lines in one part of a sheet, or days in a month."""
SHEET_BLANKS = 2_000
"""Blanks and boxes on a sheet."""
SHEETS_PER_PAGE = 12
"""Small sheets that share a page."""
SHEET_COPIES = 100
"""Filled sheets in one PDF."""
SHEET_PARTS = 10
"""Columns, tracks or cards on a journey sheet."""
MAP_SIDE = 99
"""Columns or rows of a hex map."""
MAP_POINTS = 500
"""Points on a map."""
MAP_PATHS = 1_500
"""Paths between the points of a map."""
MAP_PATH_HEXES = 20_000
"""Hexes passed by all of a map's roads, or by all of its rivers."""
