"""A fight between two maneuvers as one hashable value, which it can be put back to."""

from __future__ import annotations

from collections.abc import Collection
from itertools import compress
from operator import attrgetter, ne
from typing import Any

from rulewright_runtime.tooling import Clock, Effect, Piece, attribute_name

Snapshot = tuple[Any, ...]
_BUILT_IN = {
    "combatant": ("at", "intention", "items"),
    "item": ("name", "owner", "hands", "lies_at"),
    # Two at least, so that reading them gives a tuple.
    "scene": ("name", "fight"),
}


class Camera:
    def __init__(self, clock: Clock, changing: Collection[str] | None, keeps_round: bool) -> None:
        """`changing` are the only stats that may change; None when anything may."""
        self._clock, self._fight, self._keeps_round = clock, clock.fight, keeps_round
        fight, self._has_qualities = clock.fight, changing is None
        pieces: dict[str, tuple[Piece, ...]] = {
            "combatant": fight.combatants,
            "item": fight.items,
            "scene": (fight.scene,),
        }
        self._pieces = []
        self._stats = {attribute_name(x): x.partition(".")[0] for x in fight.game.form.fields}
        for owner, built_in in _BUILT_IN.items():
            stats = [
                attribute_name(name)
                for name, spec in fight.game.form.fields.items()
                if spec.owner.replace("options", "scene") == owner
                and (changing is None or name in changing)
            ]
            names = (*built_in, *stats, *["side"] * (changing is None and owner == "combatant"))
            if stats or owner != "scene":
                self._pieces += [(piece, names, attrgetter(*names)) for piece in pieces[owner]]

    def take(self) -> Snapshot:
        fight, clock = self._fight, self._clock
        return (
            tuple([read(piece) for piece, _, read in self._pieces]),
            tuple([_frozen(one.conditions) if one.conditions else () for one in fight.combatants]),
            self._has_qualities and tuple(tuple(one.qualities.items()) for one in fight.items),
            fight.round if self._keeps_round else min(fight.round, 1),
            fight.order,
            fight.active,
            tuple(fight.resuming),
            frozenset(clock.have_acted),
            (clock.is_in_round, clock.is_resumed, clock.maneuvers, clock.resumptions),
        )

    def take_only(self, wanted: Collection[str] | None) -> Snapshot:
        """Without the stats and conditions that are not wanted. It cannot be restored."""
        whole = self.take()
        if wanted is None:
            return whole
        stats = tuple(
            tuple(
                compress(
                    values,
                    (name not in self._stats or self._stats[name] in wanted for name in names),
                )
            )
            for (_, names, _), values in zip(self._pieces, whole[0], strict=True)
        )
        conditions = tuple(tuple(one for one in own if one[0] in wanted) for own in whole[1])
        return stats, conditions, *whole[2:]

    def restore(self, snapshot: Snapshot) -> None:
        fight, clock = self._fight, self._clock
        (
            stats,
            conditions,
            qualities,
            fight.round,
            fight.order,
            fight.active,
            waiting,
            acted,
            timing,
        ) = snapshot
        fight.resuming, clock.have_acted = list(waiting), set(acted)
        clock.is_in_round, clock.is_resumed, clock.maneuvers, clock.resumptions = timing
        # All is put back before anything is forgotten, since that asks who is out.
        changed: list[tuple[Piece, str]] = []
        for (piece, names, read), wanted in zip(self._pieces, stats, strict=True):
            if (found := read(piece)) != wanted:
                for name, new in compress(zip(names, wanted, strict=True), map(ne, found, wanted)):
                    piece.__dict__[name] = new
                    changed.append((piece, name))
        fight.awaiting.clear()
        for combatant, frozen in zip(fight.combatants, conditions, strict=True):
            if combatant.conditions or frozen:
                different = {*_frozen(combatant.conditions)} ^ {*frozen}
                changed += [(combatant, name) for name, _ in different]
                combatant.__dict__["conditions"] = _thawed(frozen)
                for _, givings in frozen:
                    for _, _, until in givings:
                        fight.await_ends(combatant, until)
        for item, levels in zip(fight.items, qualities or (), strict=False):
            item.qualities = dict(levels)
        for piece, name in changed:
            fight.forget(piece, name)
        fight.chain, fight.pondering = [], 0


def _frozen(conditions: dict[str, tuple[Effect, ...]]) -> Snapshot:
    return tuple(
        (name, tuple([(one.level, tuple(one.carries.items()), one.until) for one in effects]))
        for name, effects in sorted(conditions.items())
    )


def _thawed(frozen: Snapshot) -> dict[str, tuple[Effect, ...]]:
    return {
        name: tuple(
            [Effect(name, level, dict(carries), until) for level, carries, until in givings]
        )
        for name, givings in frozen
    }
