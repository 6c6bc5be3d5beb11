"""Papers, screens, and the list of a project's PDFs."""
