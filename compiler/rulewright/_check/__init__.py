"""Resolves names and checks types: from nodes to checked rules."""
