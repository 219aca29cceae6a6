"""A fight and its rules: state, actions, dice, turns and legality."""
