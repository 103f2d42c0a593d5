"""The finished art. Only the worker process imports this, to keep numpy and shapely out of the
window.

Every random choice is seeded by a place on the map, never by the tile, so tiles join without seams.
"""
