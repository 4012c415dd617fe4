"""The score file: its format, its lock, its upgrades and its rescue."""
