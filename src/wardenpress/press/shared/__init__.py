"""What one process works out once for several PDFs."""
