"""Checked rules in a player's words, for the reference and for docstrings."""
