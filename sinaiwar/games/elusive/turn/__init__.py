"""The phases around movement: random events and administration (3.2, 21)."""
