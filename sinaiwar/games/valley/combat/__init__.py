"""Combat and its results (BCS 5)."""
