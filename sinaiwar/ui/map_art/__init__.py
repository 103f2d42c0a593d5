"""Paints a map from the styles in its legend.

The plain map needs only QPainter and is painted on demand. The finished art, in `finished`, needs
numpy and shapely and is painted in tiles by a worker process. Both are drawn in map units, which
are pixels at 100% zoom, and a place in those units is a complex number: x + yj.
"""
