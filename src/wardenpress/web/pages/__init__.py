"""Each kind of page, and the frame around them all."""
