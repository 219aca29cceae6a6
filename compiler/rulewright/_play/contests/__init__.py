"""Whole fights with common dice, to compare two ways to play or two sets of rules."""
