"""What is known across a project's files, and how to reach each file's content."""
