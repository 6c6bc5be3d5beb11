"""journey.yaml: a travel procedure and its paper sheet."""
