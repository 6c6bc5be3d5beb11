"""What a journey's sheet shows, for PDFs and for printing from the browser."""
