"""Changes to a page's text before it is parsed, which keep its line numbers."""
