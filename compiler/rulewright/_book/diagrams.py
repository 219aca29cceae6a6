"""Areas and reach, found by asking the running rules about each square."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from rulewright_runtime.tooling import (
    Area,
    Clock,
    Fight,
    Game,
    Position,
    RuleError,
    SheetError,
    TacticsDriver,
    Terrain,
    Zones,
    first_legal,
    read_terrain,
    set_up,
)

from .._model import expressions as e
from .._model.folding import fold
from .._model.layout import Picture
from .._model.lending import lending_call
from .._model.rules import Action, Block, Effect, RuleKey
from .._model.walking import find
from .._prose.entries import Wording
from .._prose.text import words_of
from .pages.drawing import Squares, drawn

# In squares.
_LARGEST_AREA, _LONGEST_REACH = 24, 4
_MOST_ITEMS, _MOST_MANEUVERS, _MOST_DIAGRAMS, _MOST_NAMED = 40, 3, 4, 3
# In operations.
_MOST_WORK = 200_000


class Diagrams:
    def __init__(self, wording: Wording, game: Game, low_ink: bool) -> None:
        self._colour = "#000000" if low_ink else wording.rules.layout.colour
        self._wording, self._rules, self._words, self._game = (
            wording,
            wording.rules,
            wording.words,
            game,
        )
        self._terrain: Terrain = read_terrain(*self._rules.terrain)
        self._work = 0

    def by_rule(self) -> dict[RuleKey, list[Picture]]:
        """Zones have no squares to draw, and a pack's own map would be in the way."""
        if isinstance(self._terrain, Zones) or any("map" in x for x in self._rules.terrain):
            return {}
        rules = (x for x in self._rules.in_order() if isinstance(x, Action | Effect))
        found = {
            rule.head.key: [*dict.fromkeys(self._areas(rule))][:_MOST_DIAGRAMS] for rule in rules
        }
        blows = (x for x in self._rules.in_order() if isinstance(x, Action) and _is_a_plain_blow(x))
        for maneuver in sorted(blows, key=lambda one: not _is_armed(one))[:_MOST_MANEUVERS]:
            if reach := self._reach(maneuver):
                found[self._that_asks_for_reach(maneuver)] += reach
                break
        return {key: pictures for key, pictures in found.items() if pictures}

    def _picture(
        self, rule: Action | Effect, squares: Squares, caption: str, around: int = 0
    ) -> Picture:
        svg = drawn(squares, self._colour, around)
        return Picture(svg.encode(), "svg", caption, rule.head.span)

    def _scaled(self, caption: str) -> str:
        square = self._wording.say.length(self._terrain.square)
        return (
            self._words("diagram.scaled", caption=caption, square=square)
            if self._rules.unit
            else caption
        )

    def _place(self, x: int, y: int) -> Position:
        return Position(x * self._terrain.square, y * self._terrain.square)

    def _areas(self, rule: Action | Effect) -> Iterator[Picture]:
        for area in find(e.Function, rule.steps if isinstance(rule, Action) else rule.triggers):
            size = fold(area.arguments[-1]) if area.name in e.AREAS else None
            if (
                type(size) is not int
                or not 0 < (far := size // self._terrain.square) <= _LARGEST_AREA
            ):
                continue
            shape = Area(area.name, self._place(0, 0), self._place(1, 0), size)
            every = product(range(-far - 1, far + 2), repeat=2)
            squares = {(x, y) for x, y in every if self._terrain.covers(shape, self._place(x, y))}
            caption = self._words(f"diagram.{area.name}", size=self._wording.say.length(size))
            yield self._picture(
                rule,
                frozenset(squares - {(0, 0)} if area.name != "burst" else squares),
                self._scaled(caption),
            )

    def _that_asks_for_reach(self, maneuver: Action) -> RuleKey:
        """The procedure whose requirements it borrows, since those serve other maneuvers too."""
        call = lending_call(self._rules, maneuver)
        callee = (
            self._rules.actions.get(call.action) if call and isinstance(call.action, str) else None
        )
        is_lent = callee and callee.requires and not (callee.head.is_hidden or maneuver.requires)
        return (callee if callee and is_lent else maneuver).head.key

    def _reach(self, maneuver: Action) -> list[Picture]:
        is_armed = _is_armed(maneuver)
        items = (
            x for x in self._rules.in_order() if isinstance(x, Block) and x.head.kind == "item"
        )
        groups: dict[Squares, list[str]] = {}
        for item in islice(items, _MOST_ITEMS) if is_armed else [None]:
            grips = (self._reached(maneuver, item, x) for x in (1, 2)[: 1 + is_armed])
            if self._work < _MOST_WORK and (squares := max(grips, key=len)):
                groups.setdefault(squares, []).append(words_of(item.head.name) if item else "")
        kinds = sorted(groups, key=len)[:_MOST_DIAGRAMS]
        around = max((x for squares in kinds for x, _ in squares), default=0)
        captions = [self._caption(groups[one]) for one in kinds]
        captions[-1:] = map(self._scaled, captions[-1:])
        return [
            self._picture(maneuver, *both, around) for both in zip(kinds, captions, strict=True)
        ]

    def _caption(self, names: list[str]) -> str:
        if not any(names):
            return self._words("diagram.reach")
        more = [self._words("diagram.others")] * bool(names[_MOST_NAMED:])
        return self._words(
            "diagram.reach_of", items=self._words.join([*names[:_MOST_NAMED], *more])
        )

    def _reached(self, maneuver: Action, item: Block | None, hands: int) -> Squares:
        try:
            return self._legal_squares(maneuver, item, hands)
        except (RuleError, SheetError):
            return frozenset()

    def _legal_squares(self, maneuver: Action, item: Block | None, hands: int) -> Squares:
        """Nothing, for what goes farther than a diagram does."""
        fight = Fight(self._game, TacticsDriver(0))
        held: dict[str, Any] = (
            {"items": {"held": {"from": item.head.id, "hands": hands}}} if item else {}
        )
        set_up(fight, {"combatants": {"one": {"at": [0, 0], **self._able(), **held}, "other": {}}})
        actor, target = fight.combatants
        Clock(fight).start_turn(actor)
        pieces = {"combatant": target, **dict(zip(["item"], actor.held, strict=False))}
        aimed = {
            x.named.name: pieces[x.named.type.base]
            for x in maneuver.inputs
            if x.named.type.base in pieces and x.default is None
        }

        def reaches(x: int, y: int) -> bool:
            fight.move(target, self._place(x, y))
            return not isinstance(
                first_legal(self._game.maneuvers[maneuver.head.id], actor, None, aimed), str
            )

        far = range(0 if reaches(_LONGEST_REACH + 1, 0) else _LONGEST_REACH + 1)
        eighth = [(x, y) for x in far for y in range(x + 1) if reaches(x, y)]
        self._work += fight.work_done
        signs = list(product((1, -1), repeat=2))
        return frozenset(
            (a * x, b * y) for one in eighth for x, y in (one, one[::-1]) for a, b in signs
        )

    def _able(self) -> dict[str, int]:
        """As good as a sheet can be, so that no weapon is too heavy."""
        stats = (x for x in self._rules.stats.values() if x.owner == "combatant" and x.group)
        return {one.head.id: one.most for one in stats if one.most is not None}


def _is_armed(maneuver: Action) -> bool:
    return any(one.named.type.base == "item" for one in maneuver.inputs)


def _is_a_plain_blow(rule: Action) -> bool:
    """A maneuver in one's own turn, at someone else, with at most an item to choose."""
    if rule.head.kind != "maneuver" or rule.head.is_hidden:
        return False
    asked = sorted(one.spelling for one in rule.inputs if one.default is None)
    aims = (
        [x, *more]
        for x in ("enemy", "other combatant")
        for more in ([], ["held item"], ["own item"], ["optional held item"])
    )
    return not rule.moments and asked in map(sorted, aims)
