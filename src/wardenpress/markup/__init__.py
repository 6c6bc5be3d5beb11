"""The Markdown dialect, as reading, rolling and rendering share it. No I/O."""
