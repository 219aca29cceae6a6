"""The Download screen."""
