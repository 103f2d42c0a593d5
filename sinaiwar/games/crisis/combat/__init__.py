"""Ground combat (9.0), artillery (10.0) and ambushes (17.2)."""
