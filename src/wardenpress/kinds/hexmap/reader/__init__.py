"""NAME.map.yaml."""
