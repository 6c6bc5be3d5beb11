"""The two editions of a project: the Warden's, which is all of it, and the players'."""
