"""Ties each hand-written word to the logic that it stands for."""
