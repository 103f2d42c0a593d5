"""Flights: their loads, tasks, losses, counters and airfields (4, 8.2, 9, 12, 16, 20)."""
