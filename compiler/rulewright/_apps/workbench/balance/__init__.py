"""The Balance view: two things compared, a search for strong play, and the report."""
