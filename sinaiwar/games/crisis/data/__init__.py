"""Reading and checking the game's files."""
