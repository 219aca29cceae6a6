"""A fight that people play at a terminal."""
