"""Initiative, movement, formations and navigation (5-8)."""
