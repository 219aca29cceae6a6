"""The balance report: what each weapon, armor, maneuver and quality is worth."""
