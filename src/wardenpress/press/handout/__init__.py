"""Fits a page to one sheet of paper.

`blocks` divides the page, and the screen's parts measure and pack those blocks. `heights` adds what
pictures and columns take, `flow` decides where each panel ends, and `folding` puts the panels on
the sheet.
"""
