"""Victory (19.0) and the political rules (21.0)."""
