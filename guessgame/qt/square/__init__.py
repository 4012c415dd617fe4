"""The number square: the one part that is laid out by hand, and not by Qt's layouts."""
