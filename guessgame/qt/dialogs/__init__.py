"""Dialogs. Each is imported on first use, so that none slows the start."""
