"""Scores, results and classes, as tables of text."""
