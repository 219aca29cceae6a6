"""The Changes and Import screens."""
