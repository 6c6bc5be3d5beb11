"""What `serve` shows."""
