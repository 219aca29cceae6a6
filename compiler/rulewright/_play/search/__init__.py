"""Looks for strong play: habits laid over a side's own, tried in races and kept if they win."""
