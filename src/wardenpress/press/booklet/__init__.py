"""A rule set as a small book, and the same pages imposed for folding."""
