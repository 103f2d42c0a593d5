"""The report on a series of games that were played without a window. It needs no Qt."""
