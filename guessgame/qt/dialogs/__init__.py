"""Dialogs. The window opens them through opener.py, which loads each on first use."""
