"""The air war (VoT 1.5 to 1.9, 2.2, 2.4)."""
