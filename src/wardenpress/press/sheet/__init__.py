"""Journey sheets, blank and pre-rolled."""
