"""A journey: its procedure, the tables that it reads, and its paper sheet."""
