"""Everything that the compiler may use of the runtime. None of it is promised to other programs."""

from ._core import pieces
from ._core.actions import Action, Input, Maneuver, given_inputs
from ._core.bounds import bounded
from ._core.common_dice import CommonDice
from ._core.dice import Dice, Roll, Share, check_size
from ._core.dice_codes import USUAL_STEPS, DiceCode, Part, dice_of
from ._core.dice_notation import DICE_TERM, read_dice
from ._core.errors import IllegalMove, Problem, RuleError, SheetError
from ._core.events import piece_reference, plain
from ._core.fight import Driver, Fight
from ._core.form import (
    Decimal,
    Field,
    Form,
    Kind,
    Trait,
    by_member,
    figure_in,
    is_nothing,
    read_field,
    read_flag,
    read_mapping,
    read_position,
    read_value,
    read_whole,
)
from ._core.futures import lead_of
from ._core.game import INTERFACE, Game, Tactics
from ._core.geometry import Position, Zone
from ._core.grid import Squares
from ._core.legality import candidates, first_legal, legal, legal_ways
from ._core.limits import (
    DEEPEST_DERIVATION,
    DEFAULT_ROUNDS,
    MOST_DIGITS,
    MOST_EXPLOSIONS,
    MOST_ROUNDS,
    MOST_SIDES,
    WORK_OF_AN_ATTEMPT,
)
from ._core.lookahead import Lookahead
from ._core.memory import ANYONES, CARRIED, OWN, Reads
from ._core.mixing import Handling, MixedRoll, code_of, numbers_in
from ._core.narration import narrate, one_sign, printable, show
from ._core.phrases import FALLBACK_LANGUAGE, Phrases, reader_language, speaking
from ._core.pieces import (
    END_OF_TURN,
    GAINS,
    LOSES,
    START_OF_FIGHT,
    START_OF_TURN,
    Combatant,
    Effect,
    Expiry,
    Item,
    Piece,
)
from ._core.questions import Question
from ._core.saved_state import SavedState
from ._core.spelling import (
    RUNTIME_ATTRIBUTES,
    attribute_name,
    fold,
    identify,
    identify_key,
    nearest,
    spellings,
    suggestion,
    words_in,
)
from ._core.tactics import RandomDriver, TacticsDriver, answer_by_tactics, choose_by_tactics
from ._core.tally import Tally
from ._core.terrain import Area, Terrain
from ._core.turns import Clock
from ._core.zones import Zones
from ._encounter.counts import groups_in, one_by_one
from ._encounter.encounter import Wiring
from ._encounter.lookup import (
    as_a_field,
    find_action,
    find_combatant,
    owner_kind,
    read_inputs,
    read_member,
    read_path,
)
from ._encounter.recorder import Entry, Recorder, Waiting, answer_from, describe_answers
from ._encounter.referee import set_paths
from ._encounter.saved_sheets import sheets_of
from ._encounter.setup import RESERVED_NAMES, check_scenario_shape, set_up
from ._encounter.sheets import COMBATANT_KEYS, COUNT, ITEM_KEYS, TRAITS, SheetReader, overlay
from ._encounter.terrain_sheets import merged, read_terrain

__all__ = [
    "ANYONES",
    "CARRIED",
    "COMBATANT_KEYS",
    "COUNT",
    "DEEPEST_DERIVATION",
    "DEFAULT_ROUNDS",
    "DICE_TERM",
    "END_OF_TURN",
    "FALLBACK_LANGUAGE",
    "GAINS",
    "INTERFACE",
    "ITEM_KEYS",
    "LOSES",
    "MOST_DIGITS",
    "MOST_EXPLOSIONS",
    "MOST_ROUNDS",
    "MOST_SIDES",
    "OWN",
    "RESERVED_NAMES",
    "RUNTIME_ATTRIBUTES",
    "START_OF_FIGHT",
    "START_OF_TURN",
    "TRAITS",
    "USUAL_STEPS",
    "WORK_OF_AN_ATTEMPT",
    "Action",
    "Area",
    "Clock",
    "Combatant",
    "CommonDice",
    "Decimal",
    "Dice",
    "DiceCode",
    "Driver",
    "Effect",
    "Entry",
    "Expiry",
    "Field",
    "Fight",
    "Form",
    "Game",
    "Handling",
    "IllegalMove",
    "Input",
    "Item",
    "Kind",
    "Lookahead",
    "Maneuver",
    "MixedRoll",
    "Part",
    "Phrases",
    "Piece",
    "Position",
    "Problem",
    "Question",
    "RandomDriver",
    "Reads",
    "Recorder",
    "Roll",
    "RuleError",
    "SavedState",
    "Share",
    "SheetError",
    "SheetReader",
    "Squares",
    "Tactics",
    "TacticsDriver",
    "Tally",
    "Terrain",
    "Trait",
    "Waiting",
    "Wiring",
    "Zone",
    "Zones",
    "answer_by_tactics",
    "answer_from",
    "as_a_field",
    "attribute_name",
    "bounded",
    "by_member",
    "candidates",
    "check_scenario_shape",
    "check_size",
    "choose_by_tactics",
    "code_of",
    "describe_answers",
    "dice_of",
    "figure_in",
    "find_action",
    "find_combatant",
    "first_legal",
    "fold",
    "given_inputs",
    "groups_in",
    "identify",
    "identify_key",
    "is_nothing",
    "lead_of",
    "legal",
    "legal_ways",
    "merged",
    "narrate",
    "nearest",
    "numbers_in",
    "one_by_one",
    "one_sign",
    "overlay",
    "owner_kind",
    "piece_reference",
    "pieces",
    "plain",
    "printable",
    "read_dice",
    "read_field",
    "read_flag",
    "read_inputs",
    "read_mapping",
    "read_member",
    "read_path",
    "read_position",
    "read_terrain",
    "read_value",
    "read_whole",
    "reader_language",
    "set_paths",
    "set_up",
    "sheets_of",
    "show",
    "speaking",
    "spellings",
    "suggestion",
    "words_in",
]
