"""What a table offers beside the game itself, each in a package or module of its own."""
