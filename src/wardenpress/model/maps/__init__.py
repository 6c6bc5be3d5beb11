"""A map of hexes or of points: what is on it, and the symbols that it is drawn with."""
