"""The number square: the one part with a geometry of its own."""
