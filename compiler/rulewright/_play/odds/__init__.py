"""Exact odds, simulation and balance, all by running the generated rules."""
