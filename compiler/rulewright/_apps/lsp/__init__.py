"""The language server: help in a text editor."""
