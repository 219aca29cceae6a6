"""Runs the rules: examples, fights, odds, simulation and balance."""
