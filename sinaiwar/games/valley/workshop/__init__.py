"""What the workshop needs to know of this game."""
