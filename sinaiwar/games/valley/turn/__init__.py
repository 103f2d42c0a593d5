"""The phases before the Activations (BCS 2.1 to 2.3)."""
