"""What is put on paper: its sizes, screens, cards, booklets, and the list of PDFs."""
