"""Tables and journeys as plain data for the browser."""
