"""From checked rules to a small program, with every hook and habit in its place."""
