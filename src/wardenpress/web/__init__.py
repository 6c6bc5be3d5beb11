"""Model to HTML, roller data and search index."""
