"""The parts of a sheet: what each shows, the room that it needs, and where it goes."""
