"""Air-to-air combat (11, 13)."""
