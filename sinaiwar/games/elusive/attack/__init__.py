"""Air-to-ground attacks and reconnaissance (16-18, 24)."""
