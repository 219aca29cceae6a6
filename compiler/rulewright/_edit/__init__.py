"""A pack that is open for editing: its unsaved draft, what the draft checks as, and saving."""
