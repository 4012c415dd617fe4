"""Widgets. Each draws what it is given, and decides nothing."""
