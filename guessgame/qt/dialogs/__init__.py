"""Dialogs. The page opens them through opener.py, and loads that when the first is wanted."""
