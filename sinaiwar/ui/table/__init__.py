"""The screen on which a game is played or a set-up is studied."""
