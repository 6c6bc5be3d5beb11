"""Cards to cut out, and lists of results to tick off."""
