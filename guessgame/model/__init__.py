"""The rules, in plain Python: no Qt, no I/O, no clock and no randomness."""
