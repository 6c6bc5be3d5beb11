"""What a journey expects of its own names, and of the project's tables."""
