"""A fight whose dice are forks in the run."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rulewright_runtime.tooling import (
    Action,
    Combatant,
    Dice,
    DiceCode,
    Expiry,
    Fight,
    Game,
    Handling,
    Item,
    Maneuver,
    Piece,
    Position,
    Question,
    Roll,
    TacticsDriver,
    check_size,
    code_of,
)

from .draws import Draws, Pick
from .pools import Pool
from .uncertain import settled
from .unseen import Fall, UnseenRoll, unseen_throw

# A simulation rolls a pool with more hands than this die by die, since that needs no table.
_MOST_HANDS_TABLED = 20_000

# One use of a maneuver: by which side, its id, and how it changed each resource of the enemies.
Deed = tuple[str, str, tuple[tuple[str, int], ...]]


# Stands among those resources for how many of the enemies it put out of the fight.
PUT_OUT = "is_out"


class _DieByDie(TacticsDriver):
    def __init__(self, pick: Pick) -> None:
        self._pick = pick
        # While there is one, dice are simply drawn, and nothing forks.
        self.draw: Callable[[], float] | None = None

    def roll(self, dice: Dice) -> Sequence[int]:
        if (draw := self.draw) is not None:
            return dice.drawn(draw)
        return [dice.faces[self._pick([1] * dice.sides)] for _ in range(dice.number)]


class ChanceFight(Fight):
    """Whatever is stored is settled first, so that no uncertain number outlives its run."""

    def __init__(self, game: Game, pick: Pick, may_join: bool = False) -> None:
        self.dice, self.draws = _DieByDie(pick), Draws(pick, may_join)
        super().__init__(game, self.dice)
        self.deeds: list[Deed] = []
        self.on_question: Callable[[Question], None] = lambda _: None

    def ask(self, question: Question, place: str) -> Any:
        self.on_question(question)
        return super().ask(question, place)

    def _is_rolled_die_by_die(self, pool: Pool) -> bool:
        return bool(getattr(self.driver, "has_dice", False)) or not pool.can_be_counted

    def roll(
        self,
        action: Action,
        who: Combatant,
        place: str,
        count: int,
        sides: int,
        keep: int | None = None,
        reroll_showing: int = 0,
        reroll_up_to: int = 0,
        is_summed: bool = True,
        lowest: bool = False,
        explode: int = 0,
        label: str = "",
    ) -> Roll:
        if self.dice.draw is not None:
            rerolls = reroll_showing, reroll_up_to
            return Fight.roll(
                self,
                action,
                who,
                place,
                count,
                sides,
                keep,
                *rerolls,
                is_summed,
                lowest,
                explode,
                label,
            )
        count, sides, keep, low, again, explode = map(
            settled, (count, sides, keep, reroll_showing, reroll_up_to, explode)
        )
        keep = count if keep is None else min(keep, count)
        if keep <= 0:
            return Roll()
        check_size(count, sides, explode, place)
        low, again = (min(low, sides), min(again, count)) if low > 0 and again > 0 else (0, 0)
        pool = Pool(count, sides, keep, low, again, max(explode, 0), lowest and keep < count)
        if self._is_rolled_die_by_die(pool):
            return super().roll(
                action,
                who,
                place,
                count,
                sides,
                keep,
                low,
                again,
                is_summed,
                lowest,
                explode,
                label,
            )
        return UnseenRoll(Fall(pool, self.draws))

    def thrown(
        self, who: Combatant, label: str, dice: DiceCode | Roll, how: Handling, is_summed: bool
    ) -> Roll:
        if self.dice.draw is not None or self._is_thrown_die_by_die(code_of(dice), how):
            return super().thrown(who, label, dice, how, is_summed)
        return unseen_throw(dice, how._replace(lowest=bool(how.lowest)), self.draws)

    def _is_thrown_die_by_die(self, code: DiceCode, how: Handling) -> bool:
        return bool(getattr(self.driver, "has_dice", False))

    def start_a_run(self) -> None:
        self.deeds = []
        self.draws.start_a_run()

    settled = staticmethod(settled)

    def give(
        self,
        bearer: Combatant,
        condition: str,
        level: int | DiceCode = 1,
        until: tuple[Expiry, ...] = (),
        carries: Mapping[str, Any] | None = None,
    ) -> None:
        carried = {name: settled(value) for name, value in (carries or {}).items()}
        super().give(bearer, condition, settled(level), until, carried)

    def set_hands(self, item: Item, hands: int) -> None:
        super().set_hands(item, settled(hands))

    def move_item(self, item: Item, to: Combatant | Position) -> None:
        super().move_item(item, settled(to))


class SampledFight(ChanceFight):
    """It also notes who did what to whom."""

    def __init__(self, game: Game, pick: Pick) -> None:
        super().__init__(game, pick)
        self._under_way: list[tuple[Maneuver, dict[str, int]]] = []
        self.watched = frozenset(game.lasting)

    def _is_rolled_die_by_die(self, pool: Pool) -> bool:
        return (
            pool.hands > _MOST_HANDS_TABLED or pool.low > 2 or super()._is_rolled_die_by_die(pool)
        )

    def _is_thrown_die_by_die(self, code: DiceCode, how: Handling) -> bool:
        faces = (x.sides * (how.explosions(x) + 1) for x in code.parts if x.sides)
        is_large = code.count**2 * sum(faces) ** 2 > _MOST_HANDS_TABLED * 10
        return is_large or super()._is_thrown_die_by_die(code, how)

    def perform(self, maneuver: Maneuver) -> Maneuver:
        actor, harm = maneuver.actor, dict[str, int]()
        self._under_way.append((maneuver, harm))
        standing, earlier = len(actor.enemies), len(self.deeds)
        try:
            super().perform(maneuver)
            if out := standing - len(actor.enemies):
                # Not those that an ally's reaction has put out meanwhile.
                inner = (dict(x) for side, _, x in self.deeds[earlier:] if side == actor.side)
                harm[PUT_OUT] = out - sum(one.get(PUT_OUT, 0) for one in inner)
            return maneuver
        finally:
            self._under_way.pop()
            self.deeds.append((actor.side, maneuver.id, tuple(sorted(harm.items()))))

    def notice_change(self, piece: Piece, name: str, old: Any, new: Any) -> None:
        if self._under_way:
            maneuver, harm = self._under_way[-1]
            # What an enemy pays for its own reaction is that reaction's business.
            if getattr(piece, "side", None) != maneuver.actor.side:
                harm[name] = harm.get(name, 0) + new - old
