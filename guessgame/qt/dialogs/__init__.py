"""Dialogs. The window opens them through opener.py."""
