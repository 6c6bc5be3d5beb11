"""The output folder: what is in it, who put it there, and what is about to go in."""
