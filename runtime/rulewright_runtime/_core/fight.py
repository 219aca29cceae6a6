"""The state of one fight, and everything that a rule's steps can do to it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from . import limits
from .actions import Action, Maneuver, given_inputs
from .bounds import bounded
from .dice import Dice, Roll, check_size
from .errors import RuleError
from .events import Event, plain
from .geometry import Position, distance
from .legality import spending
from .narration import describe
from .phrases import Phrases, runtime_phrases
from .pieces import Combatant, Effect, Expiry, Item, Piece
from .questions import Question
from .spelling import attribute_name
from .throwing import throw

if TYPE_CHECKING:
    from .game import Game


T = TypeVar("T")


class CutShort(Exception):
    """Unwinds to an action that cannot go on, since the referee has taken out what it needs."""

    def __init__(self, action: Action) -> None:
        self.action = action


class Driver(Protocol):
    """Whoever rolls the dice and makes the choices."""

    def roll(self, dice: Dice) -> Sequence[int] | int:
        """The faces; or, where `dice.total_is_enough`, just the total."""

    def faces(self, dice: Dice, total: int) -> Sequence[int]:
        """The faces of a roll that was given as a total."""

    def answer(self, question: Question) -> Any: ...

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        """A legal maneuver of one of these kinds, or None to end the turn or not to react."""


class Fight:
    def __init__(self, game: Game, driver: Driver) -> None:
        self.game = game
        self.driver = driver
        self.scene: Any = game.scene(self, "scene")
        self.combatants: tuple[Any, ...] = ()
        self.order: tuple[Any, ...] = ()
        self.items: tuple[Any, ...] = ()
        self.first_items: dict[str, tuple[Item, ...]] = {}
        # The stat block that each combatant or item started `from`.
        self.blocks: dict[Piece, str] = {}
        # Those to whom the start of the fight happens: everyone, and later each newcomer.
        self.starting: tuple[Any, ...] = ()
        # What the referee has taken out, and the actions that this may yet cut short.
        self.gone: set[Piece] = set()
        self.under_way: list[Action] = []
        # Above zero while several values are set at once, and no maximum is settled yet.
        self.unsettled = 0
        self.round = 0
        self.active: Any = None
        self.resuming: list[Combatant] = []
        self.listener: Callable[[Event], None] | None = None
        # The kind of an event that is reported only if something happens under it.
        self.heading = ""
        # Above zero while the rules are only consulted, so that nothing is explained or counted.
        self.pondering = 0
        self.steps_this_turn = self._work = self._earlier_work = self._lines_told = 0
        self.chain: list[Action] = []
        # While tactics choose, nothing changes: these are the values that they have read.
        self.known: dict[tuple[Any, ...], Any] | None = None
        self._known_out: set[Combatant] = set()

    @cached_property
    def phrases(self) -> Phrases:
        return runtime_phrases(self.game.language)

    @property
    def loose_items(self) -> tuple[Any, ...]:
        return tuple(item for item in self.items if item.owner is None)

    def report(self, kind: str, /, **data: Any) -> None:
        if self.listener is not None:
            if heading := self.heading:
                self.heading = ""
                self.report(heading)
            depth = sum(isinstance(action, Maneuver) for action in self.chain)
            text = describe(self, kind, data)
            self._lines_told += 1 + len(text) // limits.LETTERS_IN_A_LINE
            if self._lines_told > limits.MOST_LINES_TOLD:
                raise RuleError("limit-account", limit=limits.MOST_LINES_TOLD)
            self.listener(Event(kind, plain(data), text, depth))

    def ponder(self, consult: Callable[[], T]) -> T:
        self.pondering += 1
        try:
            return consult()
        finally:
            self.pondering -= 1

    def is_out(self, combatant: Combatant) -> bool:
        if self.listener is None:
            return self.game.is_out(combatant)
        return self.ponder(lambda: self.game.is_out(combatant))

    @property
    def work_done(self) -> int:
        """The operations, calls and passes of loops of all its turns."""
        return self._earlier_work + self._work + self.steps_this_turn

    def count_afresh(self) -> None:
        self._earlier_work = self.work_done
        self.steps_this_turn = self._work = 0

    def count_step(self) -> None:
        self.steps_this_turn += 1
        if self.steps_this_turn > limits.MOST_STEPS_IN_A_TURN:
            raise RuleError("limit-steps", limit=limits.MOST_STEPS_IN_A_TURN)

    def count_work(self, amount: int = 1) -> None:
        self._work += amount
        if self._work > limits.MOST_WORK_IN_A_TURN:
            raise RuleError("limit-work", limit=limits.MOST_WORK_IN_A_TURN)

    def through(self, entries: tuple[T, ...]) -> tuple[T, ...]:
        """The list that a formula is about to go through."""
        self.count_work(len(entries))
        return entries

    def enter(self, action: Action) -> None:
        self.count_step()
        self.chain.append(action)
        if len(self.chain) > limits.DEEPEST_CHAIN:
            chain = " → ".join(f"{one.name} ({one.actor.name})" for one in self.chain[-6:])
            raise RuleError("limit-depth", limit=limits.DEEPEST_CHAIN, chain=chain, rule=action.id)

    def leave(self) -> None:
        self.chain.pop()

    def needs_the_gone(self, action: Action) -> bool:
        inputs = (vars(action).get(attribute_name(spec.name)) for spec in action.inputs)
        return any(isinstance(one, Piece) and one in self.gone for one in (action.actor, *inputs))

    def attend(self, action: Action, steps: Callable[[], object]) -> None:
        """Runs an action's steps so that the referee can end it at any prompt."""
        if self.gone and self.needs_the_gone(action):
            action.cancelled = True
            return
        depth = len(self.chain)
        self.under_way.append(action)
        try:
            steps()
        except CutShort as cut:
            if cut.action is not action:
                raise
            del self.chain[depth:]
            self.cancel(None if action.is_over else action)
        finally:
            self.under_way.pop()

    # Maneuvers and reactions

    def perform(self, maneuver: Maneuver) -> Maneuver:
        """Pays for a maneuver that has been chosen, and resolves it."""
        actor = maneuver.actor
        if self.listener is not None:
            self.report("reaction" if maneuver.moments else "maneuver", **_announcement(maneuver))
        self.enter(maneuver)
        self.pondering += 1
        spent = spending(maneuver)
        self.pondering -= 1
        for resource, amount in spent.items():
            self.put(actor, resource, actor.stat(resource) - amount)
        if self.listener is None:
            self._resolve(maneuver)
        else:
            self.attend(maneuver, lambda: self._resolve(maneuver))
            self.notice_who_is_out()
        self.chain.pop()
        return maneuver

    def _resolve(self, maneuver: Maneuver) -> None:
        moments = self.game.moments
        if "before maneuver" in moments:
            moments["before maneuver"](maneuver)
        if self.game.is_out(maneuver.actor):
            maneuver.cancelled = True
        maneuver.call(checked=True)
        if "after maneuver" in moments and not maneuver.cancelled:
            moments["after maneuver"](maneuver)

    def open(self, moment: str, action: Action) -> None:
        if (listeners := self.game.moments.get(moment)) is not None:
            listeners(action)

    def offer(self, trigger: Action, *offers: tuple[type[Maneuver], Sequence[Any]]) -> None:
        """Offers reactions in turn order. Each pair is a reaction and those who may take it."""
        for actor in self.order:
            kinds = [kind for kind, takers in offers if actor in takers]
            while kinds and not trigger.halted and not actor.is_out:
                reaction = self.choose(actor, kinds, trigger)
                if reaction is None:
                    break
                kinds.remove(type(reaction))
                trigger.reactions += 1
                self.perform(reaction)

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        self.pondering += 1
        try:
            return self.driver.choose(actor, kinds, trigger)
        finally:
            self.pondering -= 1

    def cancel(self, action: Action | None) -> None:
        if action is not None and not action.cancelled:
            action.cancelled = True
            self.report("cancel", who=action.actor, rule=action.id, name=action.name)

    def resume(self, combatant: Combatant) -> None:
        """Lets a combatant act once the turn in progress ends, without starting a new turn."""
        if combatant not in self.resuming:
            self.resuming.append(combatant)

    def notice_who_is_out(self) -> None:
        if self.listener is not None:
            for combatant in self.combatants:
                if not self.is_out(combatant):
                    self._known_out.discard(combatant)
                elif combatant not in self._known_out:
                    self._known_out.add(combatant)
                    self.report("out", who=combatant)

    # Dice and questions

    def roll(
        self,
        who: Combatant,
        label: str,
        place: str,
        count: int,
        sides: int,
        keep: int | None = None,
        reroll_showing: int = 0,
        reroll_up_to: int = 0,
        is_summed: bool = True,
        lowest: bool = False,
        explode: int = 0,
    ) -> Roll:
        keep = count if keep is None else min(keep, count)
        if keep <= 0:
            return Roll()
        check_size(count, sides, explode, place)
        self.count_work(count)
        is_plain = reroll_up_to <= 0 and explode <= 0
        dice = Dice(who.name, label, count, sides, keep, is_summed and is_plain, lowest)
        return throw(self, who, dice, reroll_showing, reroll_up_to, explode, is_summed)

    def ask(self, question: Question, place: str) -> Any:
        if self.gone and question.among:
            question = self.without_the_gone(question)
        if not question.answers:
            if not question.kind.optional:
                raise RuleError("no-answer", place, question=question.name)
            return None
        answer = self.ponder(lambda: self.driver.answer(question))
        # Passing over an option by default is not news; anything the narrator decides is.
        is_news = question.who is None or answer or answer != question.fallback
        if is_news and len(question.answers) > 1:
            self.report(
                "answer",
                who=question.who,
                question=question.name,
                asked=question.text,
                answer=answer,
                choice=question.kind.choice,
            )
        return answer

    def without_the_gone(self, question: Question) -> Question:
        left = [one for one in question.among if not (isinstance(one, Piece) and one in self.gone)]
        if question.among and not left and not question.kind.optional:
            raise CutShort(self.under_way[-1])
        return replace(question, among=left)

    # Stats and resources

    def settle_maxima(self) -> None:
        """No resource is ever above its maximum, whatever has lowered that."""
        if self.unsettled:
            return
        owners = {"combatant": self.combatants, "item": self.items, "scene": (self.scene,)}
        for name, maximum in self.game.maxima.items():
            for piece in owners[self.game.form.fields[name].owner]:
                self.pondering += 1
                is_over = piece.stat(name) > max(maximum(piece), 0)
                self.pondering -= 1
                if is_over:
                    self.put(piece, name, piece.stat(name))

    def changed(self, what: str) -> None:
        if what in self.game.maxima_read:
            self.settle_maxima()

    def put(self, piece: Piece, name: str, value: Any) -> None:
        """Sets a stat or resource, within its bounds."""
        spec, attribute = self.game.form.fields[name], attribute_name(name)
        if (maximum := self.game.maxima.get(name)) is not None:
            self.pondering += 1
            value = min(value, maximum(piece))
            self.pondering -= 1
        if spec.most is not None and value > spec.most:
            value = spec.most
        if spec.least is not None and value < spec.least:
            value = spec.least
        old = getattr(piece, attribute)
        setattr(piece, attribute, bounded(value))
        if self.listener is not None and value != old and not spec.quiet:
            self.report("change", who=piece, stat=name, old=old, new=value)
        if name in self.game.maxima_read and value != old:
            self.settle_maxima()

    def fresh_value(self, piece: Piece, name: str) -> Any:
        """What a stat or resource is when a sheet leaves it out, and what a reset gives."""
        start, maximum = self.game.starts.get(name), self.game.maxima.get(name)
        if start is None:
            return getattr(type(piece), attribute_name(name))
        return max(start(piece) if maximum is None else min(start(piece), maximum(piece)), 0)

    def set_intention(self, combatant: Combatant, intention: str) -> None:
        if intention != combatant.intention:
            combatant.intention = intention
            self.report("intention", who=combatant, intention=intention)
            self.changed("intention")

    def set_hands(self, item: Item, hands: int) -> None:
        if (hands := max(hands, 0)) != item.hands:
            item.hands = hands
            self.report("hands", who=item.owner, item=item, hands=hands)
            self.changed("items")

    # Conditions

    def give(
        self,
        bearer: Combatant,
        condition: str,
        level: int = 1,
        until: tuple[Expiry, ...] = (),
        carries: Mapping[str, Any] | None = None,
    ) -> None:
        if level <= 0:
            return
        trait, effect = self.game.form.conditions[condition], Effect(condition, level, {}, until)
        effect.carries = carries or {}
        earlier = bearer.conditions.get(condition, ())
        is_news = trait.stacks or bearer.level(condition) != level
        if not trait.stacks:
            # An earlier giving is kept only in case it outlasts this one.
            earlier = tuple(one for one in earlier if until and one.until != until)
        bearer.conditions[condition] = bounded((*earlier, effect))
        if is_news and not trait.quiet:
            self.report("give", who=bearer, condition=condition, level=bearer.level(condition))
        self.changed(condition)

    def remove(
        self, bearer: Combatant, condition: str, which: Callable[[Effect], bool] | None = None
    ) -> None:
        if condition not in bearer.conditions:
            return
        left = tuple(one for one in bearer.conditions[condition] if which and not which(one))
        if left:
            bearer.conditions[condition] = left
        else:
            del bearer.conditions[condition]
            if not self.game.form.conditions[condition].quiet and bearer not in self._known_out:
                self.report("remove", who=bearer, condition=condition)
        self.changed(condition)

    def expire(self, moment: str, who: Combatant | None) -> None:
        """Ends the conditions that last until this moment, as it happens to this combatant."""

        own, anyones = (moment, who), (moment, None)
        for bearer in self.combatants:
            for condition, effects in tuple(bearer.conditions.items()) if bearer.conditions else ():
                for effect in effects:
                    if own in effect.until or anyones in effect.until:
                        self.remove(
                            bearer, condition, lambda e: own in e.until or anyones in e.until
                        )
                        break

    # Places

    def move(self, combatant: Combatant, to: Position) -> None:
        if to != combatant.at:
            far, combatant.at = distance(combatant.at, to), bounded(to)
            self.report("move", who=combatant, to=to, distance=far)
            self.changed("at")

    def move_item(self, item: Item, to: Combatant | Position) -> None:
        """Hands an item over or leaves it on the ground. Nobody is holding it afterwards."""
        owner = to if isinstance(to, Combatant) else None
        if owner is not None and owner is item.owner:
            return
        self.report("move_item", who=item.owner, item=item, to=to)
        if item.owner is not None:
            item.owner.items = tuple(other for other in item.owner.items if other is not item)
        taken = {other.name for other in self.items if other.owner is owner and other is not item}
        stem, number = item.name, 1
        while item.name in taken:
            number += 1
            item.name = f"{stem}_{number}"
        item.owner, item.hands = owner, 0
        if isinstance(to, Combatant):
            to.items += (item,)
        else:
            item.lies_at = to
        self.changed("items")


def _announcement(maneuver: Maneuver) -> dict[str, Any]:
    return {
        "who": maneuver.actor,
        "rule": maneuver.id,
        "name": maneuver.name,
        "with": given_inputs(maneuver),
    }
