"""Crisis: Sinai 1973. Bare numbers in comments are its rules."""
