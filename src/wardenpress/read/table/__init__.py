"""The files in tables/."""
