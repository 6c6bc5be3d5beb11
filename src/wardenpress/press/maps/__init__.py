"""A map on paper: the Warden's, with its key, and the players'."""
