"""The window's parts, made of widgets."""
