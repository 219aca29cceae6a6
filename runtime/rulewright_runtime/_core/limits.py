"""Bounds that make every fight end."""

MOST_DICE = 1_000
MOST_SIDES = 1_000
LARGEST_ROLL = f"{MOST_DICE}d{MOST_SIDES}"
MOST_PARTS_OF_DICE = 20
MOST_EXPLOSIONS = 20
MOST_REPEATS = 1_000
MOST_DIGITS = 18
MOST_LIST_ENTRIES = 10_000
DEEPEST_CHAIN = 24
DEEPEST_DERIVATION = 20
MOST_COMBATANTS = 200
MOST_ITEMS = 5_000
MOST_MANEUVERS_IN_A_TURN = 100
MOST_RESUMED_TURNS = 100
MOST_STEPS_IN_A_TURN = 200_000
# Values worked out, entries of lists gone through and dice rolled; more for each way tried.
MOST_WORK_IN_A_TURN = 2_000_000
WORK_OF_AN_ATTEMPT = 10
# For each so many combatants, listing a person's moves may take that much again.
A_CROWD = 25
MOST_LINES_TOLD = 200_000
LETTERS_IN_A_LINE = 80
DEFAULT_ROUNDS = 100
MOST_ROUNDS = 10_000
MOST_SQUARES = 10_000
# From the middle of ground that has no map, each way.
FARTHEST_SQUARE = 1_000
MOST_ZONES = 100
MOST_OF_ONE_ITEM = 100
