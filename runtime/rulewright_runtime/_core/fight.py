"""The state of one fight, and everything that a rule's steps can do to it."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import repeat
from operator import attrgetter
from typing import Any, Protocol, TypeVar

from . import limits
from .actions import Action, Maneuver, Text, given_inputs
from .bounds import bounded
from .dice import Dice, Roll, check_size
from .dice_codes import DiceCode
from .errors import RuleError
from .events import Event, plain
from .game import Game
from .geometry import Position
from .legality import spending
from .mixing import Handling, Throw, code_of
from .moving import Moving
from .narration import describe, tell
from .pieces import IS_OUT, Combatant, Item, Piece
from .questions import Question
from .spelling import attribute_name
from .throwing import Roller, throw, throw_quietly

T = TypeVar("T")
Kinds = tuple[type[Maneuver], ...]


class CutShort(Exception):
    """Unwinds to an action that cannot go on, since the referee has taken out what it needs."""

    def __init__(self, action: Action) -> None:
        self.action = action


class Driver(Roller, Protocol):
    """Whoever rolls the dice and makes the choices."""

    def answer(self, question: Question) -> Any: ...

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        """A legal maneuver of one of these kinds, or None to end the turn or not to react."""


class Fight(Moving):
    def __init__(self, game: Game, driver: Driver) -> None:
        super().__init__(game)
        self.driver = driver
        # Those to whom the start of the fight happens: everyone, and later each newcomer.
        self.starting: tuple[Any, ...] = ()
        # What the referee has taken out, and the actions that this may yet cut short.
        self.gone: set[Piece] = set()
        self.under_way: list[Action] = []
        # Above zero while several values are set at once, and no maximum is settled yet.
        self.unsettled = 0
        self.resuming: list[Combatant] = []
        # For the sides and combatants that look ahead: how many futures they try at a decision.
        self.efforts: dict[str, int] = {}
        # Exact odds may put one here, which is told of each call.
        self.guide: Any = None
        # Is given the `Tally` of every number, even one that is no news to the account.
        self.on_tally: Callable[[Any], None] | None = None
        # The kind of an event that is reported only if something happens under it.
        self.heading = ""
        # The stats whose changes are noticed even with no listener.
        self.watched: Container[str] = ()
        self._slots = game.slots
        self._lines_told = 0

    def tell(self, text: Text) -> str:
        return tell(self, text)

    def say(self, text: Text) -> None:
        self.report("say", text=tell(self, text))

    def report(self, kind: str, /, **data: Any) -> None:
        if self.listener is not None:
            self.tell_the_steps()
            if heading := self.heading:
                self.heading = ""
                self.report(heading)
            depth = sum(isinstance(action, Maneuver) for action in self.chain)
            text = describe(self, kind, data)
            self._lines_told += 1 + len(text) // limits.LETTERS_IN_A_LINE
            if self._lines_told > limits.MOST_LINES_TOLD:
                raise RuleError("limit-account", limit=limits.MOST_LINES_TOLD)
            self.listener(Event(kind, plain(data), text, depth))

    def needs_the_gone(self, action: Action) -> bool:
        inputs = (vars(action).get(spec.attribute) for spec in action.inputs)
        return any(isinstance(one, Piece) and one in self.gone for one in (action.actor, *inputs))

    def attempt(self, action: Action, is_checked: bool) -> None:
        """For a listener: runs an action, or tells why it comes to nothing."""
        if is_checked or (reason := self.ponder(action.why_not)) is None:
            self.attend(action, action.run)
        else:
            action.cancelled, told = True, self.tell(reason)
            self.report("fails", who=action.actor, rule=action.id, name=action.name, reason=told)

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
        if (spent := maneuver.spent) is None:
            spent = self.ponder(spending, maneuver)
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
        if maneuver.actor.is_out:
            maneuver.cancelled = True
        maneuver.call(checked=True)
        if "after maneuver" in moments and not maneuver.cancelled:
            moments["after maneuver"](maneuver)

    def is_interrupted(self, action: Action) -> bool:
        """Opens `during maneuver`. Whoever is put out of the fight there goes no further."""
        origin, moments = action.origin, self.game.moments
        if origin is not None and not origin.is_over and "during maneuver" in moments:
            moments["during maneuver"](origin)
            origin.cancelled = origin.cancelled or origin.actor.is_out
        return action.halted

    def offer(self, trigger: Action, *offers: tuple[Sequence[Any], Any]) -> None:
        """Offers reactions in turn order. Each pair is some combatants, and what they may take."""
        offered: dict[Combatant, Any] = {}
        for takers, kinds in offers:
            both = (
                map(_together, repeat(kinds), map(offered.get, takers))
                if offered
                else repeat(kinds)
            )
            offered.update(zip(takers, both, strict=False))
        if not offered or trigger.halted:
            return
        choose, pondering = self.driver.choose, self.pondering
        try:
            self.pondering = pondering + 1
            for actor in filter(offered.__contains__, self.order):
                kinds = offered[actor]
                while not actor.is_out and (reaction := choose(actor, kinds, trigger)) is not None:
                    self.pondering = pondering
                    trigger.reactions += 1
                    self.perform(reaction)
                    if trigger.halted:
                        return
                    self.pondering = pondering + 1
                    if not (kinds := tuple(one for one in kinds if one is not type(reaction))):
                        break
        finally:
            self.pondering = pondering

    def counted(self, action: Action, place: str, entries: Iterable[T]) -> Iterator[T]:
        """The entries of a loop, each counted against the turn's limit."""
        for entry in entries:
            self.count_step()
            yield entry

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
                if (is_out := combatant.is_out) != (combatant in self._known_out):
                    self._known_out ^= {combatant}
                    self.report("out" if is_out else "back", who=combatant)

    # Dice and questions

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
        keep = count if keep is None else min(keep, count)
        if keep <= 0:
            return Roll()
        check_size(count, sides, explode, place)
        self.count_work(count)
        is_plain = reroll_up_to <= 0 and explode <= 0
        label = label or (action._purpose(place) if self.listener else action.occasion)
        dice = Dice(who.name, label, count, sides, keep, is_summed and is_plain, lowest)
        if is_plain and self.listener is None:
            return throw_quietly(self.driver, dice)
        report = partial(self.report, who=who)
        return throw(self.driver, report, dice, reroll_showing, reroll_up_to, explode, is_summed)

    def throw(
        self,
        action: Action,
        who: Combatant,
        place: str,
        dice: DiceCode | Roll,
        is_summed: bool = True,
        label: str = "",
        **how: Any,
    ) -> Roll:
        """Any dice, or a roll already made. `how` has the fields of a `Handling`."""
        handling, code = Handling(**how).within_limits(), code_of(dice)
        for part in filter(attrgetter("sides"), code.parts):
            check_size(code.count, part.sides, handling.explode, place)
        self.count_work(code.count)
        label = label or (action._purpose(place) if self.listener else action.occasion)
        return self.thrown(who, label, dice, handling, is_summed)

    def thrown(
        self, who: Combatant, label: str, dice: DiceCode | Roll, how: Handling, is_summed: bool
    ) -> Roll:
        report = partial(self.report, who=who)
        return Throw(self.driver, report, who.name, label).of(dice, how, is_summed)

    def ask(self, question: Question, place: str) -> Any:
        if self.gone and question.among:
            question = self.without_the_gone(question)
        if not (answers := question.answers):
            if not question.kind.optional:
                raise RuleError("no-answer", place, question=question.name)
            return None
        if self.listener is None:
            return self.driver.answer(question)
        answer = self.ponder(self.driver.answer, question)
        if len(answers) == 1:
            return answer
        # Passing over an option by default is not news; anything the narrator decides is.
        if question.who is None or answer or answer != question.fallback:
            self.report(
                "answer",
                who=question.who,
                question=question.name,
                asked=self.tell(question.text),
                answer=answer,
                choice=question.kind.choice,
            )
        return answer

    def without_the_gone(self, question: Question) -> Question:
        left = [one for one in question.among if not (isinstance(one, Piece) and one in self.gone)]
        if question.among and not left and not question.kind.optional:
            raise CutShort(self.under_way[-1])
        return question._replace(among=left)

    # Stats and resources

    def settle_maxima(self) -> None:
        """No resource is ever above its maximum, whatever has lowered that. And what lasts until
        someone is out ends as soon as that is so."""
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
        for combatant in self.combatants if IS_OUT in self.game.form.moments else ():
            if (IS_OUT, combatant) in self.awaiting and combatant.is_out:
                self.expire(IS_OUT, combatant)

    def changed(self, what: str) -> None:
        if what in self.game.maxima_read:
            self.settle_maxima()

    def put(self, piece: Piece, name: str, value: Any) -> None:
        """Sets a stat or resource, within its bounds."""
        if type(value) is not int:
            value = self.settled(value)
        attribute, maximum, least, most = self._slots[name]
        if maximum is not None:
            self.pondering += 1
            value = self.settled(top) if (top := maximum(piece)) < value else value
            self.pondering -= 1
        if most is not None and value > most:
            value = most
        if least is not None and value < least:
            value = least
        known = piece.__dict__
        if value != (old := known[attribute]):
            known[attribute] = bounded(value)
            self.forget(piece, attribute)
            if self.listener is not None or name in self.watched:
                self.notice_change(piece, name, old, value)
            if name in self.game.maxima_read:
                self.settle_maxima()

    def notice_change(self, piece: Piece, name: str, old: Any, new: Any) -> None:
        if not self.game.form.fields[name].quiet:
            self.report("change", who=piece, stat=name, old=old, new=new)

    def fresh_value(self, piece: Piece, name: str) -> Any:
        """What a stat or resource is when a sheet leaves it out, and what a reset gives."""
        start, maximum = self.game.starts.get(name), self.game.maxima.get(name)
        if start is None:
            return piece.defaults[attribute_name(name)]
        first = start(piece) if maximum is None else min(start(piece), maximum(piece))
        return self.settled(first) if first > 0 else 0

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
            item.lies_at = self.terrain.named(to)
        self.changed("items")


@lru_cache(maxsize=1024)
def _together(some: Kinds, others: Kinds | None) -> Kinds:
    return some if others is None else tuple(sorted({*some, *others}, key=attrgetter("id")))


def _announcement(maneuver: Maneuver) -> dict[str, Any]:
    return {
        "who": maneuver.actor,
        "rule": maneuver.id,
        "name": maneuver.name,
        "with": given_inputs(maneuver),
    }
