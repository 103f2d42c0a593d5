"""The map on the screen: drawing and input, with no knowledge of any game."""
