"""A homebrew as a link."""
