"""The clock: rounds and turns, and the end of the fight."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from . import limits
from .actions import Action, Maneuver
from .conditions import in_rounds, rounds_in
from .errors import RuleError
from .fight import Fight
from .pieces import (
    END_OF_FIGHT,
    END_OF_NEXT_TURN,
    END_OF_ROUND,
    END_OF_TURN,
    ROUNDS,
    START_OF_FIGHT,
    START_OF_ROUND,
    START_OF_TURN,
    Combatant,
    Piece,
)


@dataclass(frozen=True)
class Outcome:
    """How a fight ended. `winner` is a side, or None for a draw."""

    winner: str | None
    rounds: int


def _in_this_turn(moment: str) -> str:
    return END_OF_TURN if moment == END_OF_NEXT_TURN else moment


def _a_round_sooner(moment: str) -> str:
    return in_rounds(count - 1) if (count := rounds_in(moment)) else moment


class Clock:
    # For whoever knows that the order of turns cannot change.
    keeps_the_order = False

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.have_acted: set[Combatant] = set()
        self.is_in_round = False
        self.is_resumed = False
        # How many maneuvers this turn has had, and how many resumed turns have followed it.
        self.maneuvers = self.resumptions = 0
        # From there, `run` can go on with nothing but the fight's state and the clock's.
        self.between_turns: Callable[[], None] = lambda: None
        # So too as the fight starts, and before each choice of a turn's maneuver.
        self.at_rest: Callable[[], None] = lambda: None
        # Asked as the fight is about to end: whether a referee has just changed anything.
        self.is_overruled: Callable[[], bool] = lambda: False

    def _open(self, moment: str, who: Combatant | None = None) -> None:
        fight = self.fight
        if fight.combatants and (moment in fight.game.moments or fight.listener):
            fight.open(moment, Action(who or fight.combatants[0]))
            fight.notice_who_is_out()

    def _reset(self, moment: str, combatant: Combatant | None) -> None:
        fight = self.fight
        if moment not in fight.game.resets:
            return
        owners: dict[str, tuple[Piece, ...]] = {
            "combatant": fight.combatants if combatant is None else (combatant,),
            "item": fight.items if combatant is None else combatant.items,
            "scene": (fight.scene,),
        }
        fight.pondering += 1
        for name, owner, attribute, is_resource in fight.game.resetting[moment]:
            for piece in owners[owner]:
                value = fight.fresh_value(piece, name) if is_resource else piece.defaults[attribute]
                if piece.__dict__[attribute] != value:
                    piece.__dict__[attribute] = value
                    fight.forget(piece, attribute)
        fight.pondering -= 1
        for name in fight.game.resets[moment] if fight.game.maxima_read else ():
            fight.changed(name)

    def start_fight(self) -> None:
        self.at_rest()
        self.fight.heading, self.fight.starting = "prelude", self.fight.combatants
        for one in self.fight.combatants if self.fight.listener else ():
            if traits := self.fight.game.form.left_to_the_narrator(one.traits):
                self.fight.report("narrated", who=one, traits=traits)
        self._open(START_OF_FIGHT)
        self.fight.heading = ""

    def end_fight(self) -> None:
        self.fight.heading = "aftermath"
        self._open(END_OF_FIGHT)
        self.fight.expire(END_OF_FIGHT, None)
        self.fight.heading = ""

    def start_round(self) -> None:
        fight = self.fight
        fight.round += 1
        self.is_in_round = True
        self.have_acted.clear()
        fight.report("round", number=fight.round)
        fight.changed("round")
        fight.expire(START_OF_ROUND, None)
        self._reset(START_OF_ROUND, None)
        self._open(START_OF_ROUND)
        if not self.keeps_the_order:
            self.settle_the_order()

    def settle_the_order(self) -> None:
        fight = self.fight
        # The sort is stable, so ties fall to the order of the sheets.
        ranked = fight.ponder(
            lambda: sorted(fight.combatants, key=fight.game.turn_rank, reverse=True)
        )
        fight.order = tuple(ranked)

    def end_round(self) -> None:
        self._open(END_OF_ROUND)
        self.fight.expire(END_OF_ROUND, None)
        self.is_in_round = False
        self.have_acted.clear()

    def start_turn(self, combatant: Combatant) -> None:
        fight = self.fight
        fight.active, self.maneuvers = combatant, 0
        fight.count_afresh()
        self.is_resumed = combatant in fight.resuming
        if self.is_resumed:
            fight.resuming.remove(combatant)
            fight.report("resumed", who=combatant)
            return
        self.resumptions = 0
        self.have_acted.add(combatant)
        fight.report("turn", who=combatant)
        self.turn_comes(combatant)
        self._reset(START_OF_TURN, combatant)
        self._open(START_OF_TURN, combatant)

    def turn_comes(self, combatant: Combatant) -> None:
        fight = self.fight
        fight.expire(START_OF_TURN, combatant)
        if (END_OF_NEXT_TURN, combatant) in fight.awaiting:
            fight.bring_nearer((END_OF_NEXT_TURN, combatant), _in_this_turn)
        if (ROUNDS, combatant) in fight.awaiting:
            fight.bring_nearer((ROUNDS, combatant), _a_round_sooner)

    def end_turn(self) -> None:
        fight = self.fight
        if fight.active is not None:
            if not self.is_resumed:
                self._open(END_OF_TURN, fight.active)
            fight.expire(END_OF_TURN, fight.active)
            fight.active, self.maneuvers = None, 0

    def skip_turn(self, combatant: Combatant) -> None:
        """Someone who is out takes no turn, but what waits for that turn still ends."""
        self.have_acted.add(combatant)
        self.turn_comes(combatant)
        self.fight.expire(END_OF_TURN, combatant)

    def act(self) -> None:
        """Lets the active combatant take maneuvers until it stops."""
        while not self.is_over() and (maneuver := self._choice()) is not None:
            self.fight.perform(maneuver)

    def _choice(self) -> Maneuver | None:
        fight, limit = self.fight, limits.MOST_MANEUVERS_IN_A_TURN
        if self._is_out(actor := fight.active):
            return None
        self.at_rest()
        kinds = fight.game.turn_maneuvers
        if (maneuver := fight.ponder(fight.driver.choose, actor, kinds, None)) is not None:
            self.maneuvers += 1
            if self.maneuvers > limit:
                raise RuleError("limit-maneuvers", who=actor.name, limit=limit, rule=maneuver.id)
        return maneuver

    def _is_out(self, combatant: Combatant) -> bool:
        return combatant not in self.fight.combatants or combatant.is_out

    def _has_turns(self, combatant: Combatant) -> bool:
        fight, has_turns = self.fight, self.fight.game.has_turns
        return not self._is_out(combatant) or bool(has_turns and fight.ponder(has_turns, combatant))

    def is_over(self) -> bool:
        is_over: bool = self.fight.scene.is_over
        return is_over

    def winner(self) -> str | None:
        standing = (one.side for one in self.fight.combatants if not one.is_out)
        return next(standing, None) if self.is_over() else None

    def advance(self) -> Maneuver | None:
        """Goes on until a maneuver is chosen; None when the round or the fight ends first."""
        fight = self.fight
        while not self.is_over():
            if not self.is_in_round:
                self.start_round()
            elif fight.active is None:
                self.between_turns()
                self.at_rest()
                if not self._next_turn():
                    return None
            elif (maneuver := self._choice()) is not None:
                return maneuver
            # The referee may have ended the fight in place of a choice.
            elif not self.is_over():
                self._pass_the_turn()
        return None

    def _next_turn(self) -> bool:
        # The order is read afresh each time, since the referee may add and remove combatants.
        for one in self.fight.order:
            if one not in self.have_acted:
                self.start_turn(one) if self._has_turns(one) else self.skip_turn(one)
                return True
        self.end_round()
        return False

    def _pass_the_turn(self) -> None:
        fight = self.fight
        self.end_turn()
        fight.resuming = [one for one in fight.resuming if not self._is_out(one)]
        if fight.resuming:
            self.resumptions += 1
            if self.resumptions >= limits.MOST_RESUMED_TURNS:
                raise RuleError("limit-resumed", limit=limits.MOST_RESUMED_TURNS)
            self.start_turn(fight.resuming[0])

    def play_out(self, max_rounds: int) -> None:
        while not self.is_over() and (self.is_in_round or self.fight.round < max_rounds):
            while (maneuver := self.advance()) is not None:
                self.fight.perform(maneuver)

    def run(self, max_rounds: int = limits.DEFAULT_ROUNDS) -> Outcome:
        """Plays to the end, from the start or from wherever a script has left off."""
        fight = self.fight
        if fight.round == 0:
            self.start_fight()
        self.play_out(max_rounds)
        while self.is_overruled():
            self.play_out(max_rounds)
        outcome = Outcome(self.winner(), fight.round)
        fight.active = None
        self.end_fight()
        fight.report("end", winner=outcome.winner, rounds=outcome.rounds)
        return outcome
