"""The start page, and whole packs."""
