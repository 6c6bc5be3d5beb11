"""What a project is made of, as frozen values. Every part knows its file and line."""
