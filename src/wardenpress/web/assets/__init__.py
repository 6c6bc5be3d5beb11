"""The files that are not pages: scripts, styles, icons, and what hosts look for."""
