"""The build, and what it shares with the other commands."""
