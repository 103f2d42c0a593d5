"""How much a file may hold. Each limit is many times what a finished campaign needs."""

MOST_BYTES = 200_000_000
MOST_LINES = 1_000_000
MOST_DEPTH = 32

# These two count an alias as all that it stands for, and leave out a save's log and history.
MOST_VALUES = 100_000
MOST_LETTERS = 20_000_000
SO_MANY_LETTERS = f"{MOST_LETTERS:,} characters, apart from a save's log and history"
