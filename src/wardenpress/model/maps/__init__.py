"""A hex map: its grid, what is on it, and the symbols that it is drawn with."""
