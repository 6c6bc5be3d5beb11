"""A map as one SVG drawing, for the site and for print."""
