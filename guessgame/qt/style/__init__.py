"""Colours, the theme and shared shapes."""
