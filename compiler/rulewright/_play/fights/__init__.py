"""Fights from files: their scenarios, their logs, and their sheets afterwards."""
