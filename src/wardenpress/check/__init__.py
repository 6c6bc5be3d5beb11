"""Model to problems: a small function a rule."""
