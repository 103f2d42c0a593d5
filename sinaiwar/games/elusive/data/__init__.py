"""The game's files: cards, charts, the map and scenarios."""
