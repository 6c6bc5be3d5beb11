"""Files to model. YAML tables and Markdown tables become the same thing."""
