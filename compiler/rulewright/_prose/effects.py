"""The modifiers, bans and triggers of an effect, as sentences."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rulewright_runtime.tooling import END_OF_TURN
from rulewright_runtime.tooling import pieces as clock

from .._base.grammar import Noun
from .._model import expressions as e
from .._model import rules as r
from .._model import steps as s
from .._model.expressions import Expr
from .._model.folding import fold
from .._model.types import ANY_MANEUVER, COMBATANT, FLAG, GAINING, OWNERS, SHEET, change_in
from .._model.walking import conjuncts, names_read
from .clauses import giving_words
from .modifiers import bound_clause, change_clause, target_noun
from .moments import (
    change_words,
    hooked_by,
    host_of,
    last_use,
    lasting_words,
    moment_words,
    next_use,
    passing_words,
)
from .names import bare, is_role, key_of
from .planning import all_of, substituted
from .speaker import Speaker
from .statements import is_a_distance
from .steps import Steps
from .text import Clause, words_of

Part = s.Modifier | r.Ban | r.Trigger


def parts_of(effect: r.Effect) -> list[Part]:
    return [*effect.modifiers, *effect.bans, *effect.triggers]


def _is_the_actor(role: Expr) -> bool:
    return getattr(role, "name", "") == "actor"


@dataclass(frozen=True)
class StepSpeaker(Steps):
    # The conditions that are being told in place, none of which may be told inside itself.
    telling: tuple[str, ...] = ()
    # The one use of an action that such a condition lasts for: the action, and its words.
    only: tuple[str, Noun] | None = None

    def effect(self, effect: r.Effect) -> Iterator[Clause]:
        if effect.includes:
            say = self.say
            names = say.listed([say.rule("condition", name) for name in effect.includes])
            who = say.called.get(("role", "bearer"), say.reader)
            yield Clause(self.sentence(say.words("state.includes", who=who, what=names)))
        for part in parts_of(effect):
            steps = self.for_part(part)
            if part.wording is not None:
                yield from [Clause(steps.say.text(part.wording))] if part.wording else []
            elif isinstance(part, s.Modifier):
                yield Clause(steps._modifier(part))
            elif isinstance(part, r.Ban):
                yield Clause(steps._ban(part))
            else:
                yield from steps._trigger(part)

    def for_part(self, part: Part) -> StepSpeaker:
        say = self.say
        if isinstance(part, s.Modifier):
            host = part.target.hook.partition(".")[0]
        else:
            host = part.what if isinstance(part, r.Ban) else host_of(say, part.moment)
        bearer = say.called.get(("role", "bearer"))
        if bearer is not None and part.role is not None and part.role.type.base == "combatant":
            return self.by(say.calling("host", host).calling(key_of(part.role), bearer))
        you = part.role
        if (
            you is not None
            and (you.type.entry or you.type).base == "item"
            and getattr(you, "storage", "") == "hooked"
        ):
            # Whoever acts with an item is the reader of its qualities.
            you = e.Member(
                COMBATANT,
                you.span,
                e.Name(you.type, you.span, "role", "hooked", ""),
                "built_in",
                "actor",
                "actor",
            )
        return self.by(replace(say.calling("host", host), you=you))

    def in_place(self, give: s.Give, effect: r.Effect, test: Expr | None) -> list[Clause]:
        say, parts = self.say, parts_of(effect)
        if (
            effect.head.id in self.telling
            or self.telling[2:]
            or effect.level
            or not (parts or effect.includes)
        ):
            return []
        is_named = effect.head.id in say.index.conditions_named
        inner, effect, told = as_the_giver_has_it(say, give, effect)
        ends, only, last = list(give.until), None, last_use(give)
        hosts = {self.for_part(one).say.called.get("host") for one in parts}
        if (
            last
            and hosts == {host := host_of(say, last.moment)}
            and all(one.role and _is_the_actor(one.role) for one in parts)
        ):
            ends.remove(last)
            turn = ends.pop() if [one.moment for one in ends] == [END_OF_TURN] else None
            only = host, next_use(say, last, say.action(host), turn is not None)
            only = (
                (host, say.grammar.determined("this", say.action(host)))
                if is_named and turn
                else only
            )
        steps = StepSpeaker(inner, (*self.telling, effect.head.id), only)
        own_words = effect.head.wording
        said = (Clause(inner.text(own_words)),) if own_words else tuple(steps.effect(effect))
        untold = tuple((key, one) for key, one in give.carries if key not in told)
        if is_named or untold:
            lead = giving_words(say, replace(give, carries=untold))
            return [Clause(self.sentence(lead, test, leads_on=True), said)] if said else []
        if only and not ends and test is None:
            return list(said)
        lasting = lasting_words(say, replace(give, until=tuple(ends)))
        return self.leading(lasting or say.words("step.from_now"), said, test)

    def _uses(self, host: str, role: Expr, test: Expr | None) -> tuple[Noun, Expr | None]:
        """ "Each attack on you from within 5 ft", and what is left of the test."""
        say = self.say
        if self.only is not None and self.only[0] == host:
            return self.only[1], test
        action = say.head("maneuver", "") if host == ANY_MANEUVER else say.action(host)
        each, who = (
            say.grammar.determined("each", action),
            say.called.get(("role", "bearer"), say.reader),
        )
        base, name = (role.type.entry or role.type).base, getattr(bare(role), "name", "")
        if is_role(role, "combatants"):
            return each, test
        if base == "item":
            return say.around("uses.item", each), test
        known = say.rules.actions.get(host)
        # Where nobody else takes part, a doer with a name of its own is not said to make it.
        is_alone = known and all(x.named.type.base != "combatant" for x in known.inputs)
        if name == "actor" and known and known.doer and is_alone:
            return say.around("uses.role", each, who=who, role=say.the(say.noun(known.doer))), test
        if name not in ("actor", "target"):
            said = replace(say, you=None, called={"host": host}).phrase(role)
            return say.around(
                "uses.among" if role.type.base == "list" else "uses.role", each, who=who, role=said
            ), test
        key = f"uses.{name}" + "_you" * (name == "actor" and who == say.reader)
        each = say.around(key, each, who=who)
        if say.rules.unit and (near := next(filter(_is_within, conjuncts(test)), None)):
            assert isinstance(near, e.Binary)
            return say.around("uses.within", each, far=say.far(near.right)), _without(test, near)
        return each, test

    def _its(self, action: Noun) -> Speaker:
        return self.say.calling("trigger", self.say.grammar.pronoun("it", action))

    def _modifier(self, modifier: s.Modifier) -> str:
        say, role = self.say, modifier.role
        assert role is not None
        host, is_in_action, _ = modifier.target.hook.partition(".")
        if not is_in_action:
            return self._of_a_value(modifier, role, host)
        uses, test = self._uses(host, role, modifier.test)
        name = target_noun(say, modifier)
        bound = bound_clause(say, modifier, say.the(name))
        clause = (
            say.words("modifier.within", action=uses, clause=bound)
            if bound
            else change_clause(say, modifier, uses, name, say.the)
        )
        return self.sentence(
            say.words("modifier.if", change=clause, test=say(test)) if test else clause
        )

    def _of_a_value(self, modifier: s.Modifier, role: Expr, name: str) -> str:
        say, value = self.say, self.say.rules.values[name]
        owner = e.Name(OWNERS[value.owner], role.span, "role", "self", "")
        test = modifier.test
        if not is_role(role, "self") and getattr(role, "name", "") != "owner":
            # The rule is someone else's than the value's owner.
            say = say.calling(
                ("role", "self"),
                say.grammar.determined("a", say.head(value.owner, ""))
                if value.owner != "scene"
                else None,
            )
            mine = e.Name(
                role.type.entry or role.type,
                role.span,
                "role",
                "bearer" if (role.type.entry or role.type).base == "combatant" else "item",
                "",
            )
            whose = e.Binary(
                FLAG, role.span, "in" if role.type.base == "list" else "==", mine, role
            )
            say, test = replace(say, you=None), all_of([whose, test])
        steps, use = self.by(say), e.ValueOf(value.named.type, role.span, owner, name)
        is_worded = not value.inputs or (value.phrase and test is None)
        if (
            value.named.type == FLAG
            and is_worded
            and (known := say.known(modifier.amount)) is not None
        ):
            inputs = [
                e.Name(x.named.type, role.span, "local", x.named.name, x.named.label)
                for x in value.inputs
            ]
            for one in inputs:
                say = say.calling(key_of(one), say.around("formula.any", say.noun(one.label)))
            said = say.statement(replace(use, arguments=tuple(inputs)), bool(known))[0]
            return steps.sentence(said, test)
        plain = replace(modifier, target=replace(modifier.target, notation=""))
        who = say.head("scene") if value.owner == "scene" else say.phrase(owner)
        owner = replace(owner, name="scene") if value.owner == "scene" else owner
        is_plain = isinstance(who, Noun) and say.grammar.has_plain_pronouns
        it = say.grammar.pronoun("it", say.as_a_noun(who)) if is_plain else None
        own = partial(say.owned_by, who if who == say.reader else it) if it else say.the
        if bound := bound_clause(say, plain, say.owned(owner, say.rule("value", name))):
            return steps.sentence(bound, test)
        return steps.sentence(change_clause(say, plain, who, say.rule("value", name), own), test)

    def _ban(self, ban: r.Ban) -> str:
        say = self.say
        if ban.what == SHEET:
            return self.sentence(say.words("ban.sheet"), ban.test)
        who = say.called.get(("role", "bearer"), say.reader)
        if ban.what == GAINING:
            return self._immunity(ban, who)
        if ban.what in say.rules.actions and (ban.role.type.entry or ban.role.type).base == "item":
            use = say.around("uses.item", say.grammar.determined("a", say.action(ban.what)))
            return self.sentence(say.words("ban.with_item", use=use), ban.test)
        if not _is_the_actor(ban.role):
            uses, test = self._uses(ban.what, ban.role, ban.test)
            return self.sentence(say.words("ban.uses", uses=uses), test)
        if ban.what != ANY_MANEUVER:
            return self.sentence(
                say.words("ban.action", who=who, action=say.action(ban.what)), ban.test
            )
        if ban.test is None:
            return self.sentence(say.words("ban.any_maneuver", who=who))
        if isinstance(
            listing := next(filter(_lists_maneuvers, conjuncts(ban.test)), None), e.Binary
        ):
            is_barred, named = listing.operator in ("==", "in"), listing.right
            names = [*map(say.phrase, named.entries if isinstance(named, e.ListOf) else [named])]
            key = "ban.action" if is_barred else "ban.all_but"
            clause = say.words(key, who=who, action=say.listed(names, "or" if is_barred else "and"))
            return self.sentence(clause, _without(ban.test, listing))
        return self.sentence(
            say.words("ban.maneuver", who=who, test=self._its(say.head("maneuver"))(ban.test))
        )

    def _immunity(self, ban: r.Ban, who: str) -> str:
        say = self.say
        *others, listing = conjuncts(ban.test)
        assert isinstance(listing, e.Binary)
        whose = who if _is_the_actor(ban.role) else replace(say, you=None).phrase(ban.role)
        key = (
            "ban.immune"
            if isinstance(listing.right, e.ListOf)
            and all(isinstance(x, e.Constant) for x in listing.right.entries)
            else "ban.immune_to"
        )
        names = [*map(say.phrase, getattr(listing.right, "entries", [listing.right]))]
        what = say.listed(names, "or" if key == "ban.immune" else "and")
        return self.sentence(
            say.words(key, who=whose, what=what), all_of(others) if others else None
        )

    def _trigger(self, trigger: r.Trigger) -> list[Clause]:
        say, moment, test = self.say, trigger.moment, trigger.test
        host = hooked_by(say, moment)
        if host:
            uses, test = self._uses(host, trigger.role, test)
            label = words_of(say.index.moment_labels.get(moment, ""))
            is_the_readers = _is_the_actor(trigger.role) and ("role", "bearer") not in say.called
            when = (
                say.words("moment.labelled", label=label)
                if is_the_readers and label.startswith(f"{say.reader} ") and self.only is None
                else moment_words(say, moment, uses, self.only is not None and uses is self.only[1])
                if host != ANY_MANEUVER
                else say.words(f"moment.{moment.split()[0]}", action=uses)
            )
        elif _is_the_actor(trigger.role) and change_in(moment):
            who = say.called.get(("role", "bearer"), say.reader)
            when = say.words("moment.labelled", label=change_words(say, moment, who))
        elif moment in clock.ON_THE_WAY and getattr(trigger.role, "name", "") in (
            "actor",
            "watcher",
        ):
            pair = [say.called.get(("role", "bearer"), say.reader), say.head("foe", "a")]
            is_walking = _is_the_actor(trigger.role)
            other = ("hooked", "watcher") if is_walking else ("trigger", "actor", "built_in")
            say = say.calling(other, say.head("foe", "this"))
            label = passing_words(say, moment, *pair[:: 1 if is_walking else -1])
            when = say.words("moment.labelled", label=label)
        elif _is_the_actor(trigger.role) and moment.endswith("turn"):
            turn = say.owned_by(
                say.called.get(("role", "bearer"), say.reader), say.head("turn", "")
            )
            when = say.words(f"moment.{moment.split()[0]}_of", turn=turn)
        else:
            when = moment_words(say, moment)
            if not _is_the_actor(trigger.role) and not is_role(trigger.role, "combatants"):
                role = replace(say, you=None).phrase(trigger.role)
                when = say.words(
                    "entry.as_among" if trigger.role.type.base == "list" else "entry.as_one",
                    clause=when,
                    role=role,
                )
        if test is not None:
            when = say.words("entry.trigger_if", when=when, test=say(test))
        answered = say.the(say.action(host)) if host in say.rules.actions else None
        return self.leading(when, self.by(say.calling("answered", answered)).whole(trigger.steps))


def _is_within(test: Expr) -> bool:
    """That an action's actor and its target are so near."""
    if not isinstance(test, e.Binary) or test.operator != "<=" or fold(test.right) is None:
        return False
    far = test.left
    ends = (
        {
            getattr(
                bare(getattr(one, "owner", one) if getattr(one, "name", "") == "at" else one),
                "name",
                "",
            )
            for one in far.arguments
        }
        if isinstance(far, e.Function) and is_a_distance(far)
        else set()
    )
    return ends == {"actor", "target"}


def as_the_giver_has_it(
    say: Speaker, give: s.Give, effect: r.Effect
) -> tuple[Speaker, r.Effect, set[str]]:
    """Its bearer and what it carries go by the giver's words, where those cannot change."""
    settled = {
        key: one
        for key, one in give.carries
        if (isinstance(bare(one), e.Name) or fold(one) is not None)
        and key in names_read(parts_of(effect), "carried")
    }
    flags = {("carried", key): one for key, one in settled.items() if one.type == FLAG}
    for key, one in settled.items():
        say = say.calling(("carried", key), None if one.type == FLAG else say.phrase(one))
    if not say.is_you(give.to):
        say = say.calling(("role", "bearer"), say.phrase(give.to))
    return say, substituted(effect, flags), set(settled)


def _without(test: Expr | None, part: Expr) -> Expr | None:
    rest = [one for one in conjuncts(test) if one is not part]
    return all_of(rest) if rest else None


def _lists_maneuvers(test: Expr) -> bool:
    if not isinstance(test, e.Binary) or getattr(bare(test.left), "name", "") != "maneuver":
        return False
    named = test.right.entries if isinstance(test.right, e.ListOf) else (test.right,)
    return bool(named) and all(isinstance(one, e.Constant) and one.value for one in named)
