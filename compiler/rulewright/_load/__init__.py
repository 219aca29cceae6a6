"""Reads packs and scenarios into YAML nodes that know their places."""
