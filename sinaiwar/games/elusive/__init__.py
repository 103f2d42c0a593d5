"""Elusive Victory: the air war over the Suez Canal, 1967-1973."""
