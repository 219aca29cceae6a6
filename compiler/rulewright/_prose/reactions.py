"""When a reaction comes, and what its steps call the action that it answers."""

from __future__ import annotations

from dataclasses import replace

from rulewright_runtime.tooling import pieces as clock

from .._model import expressions as e
from .._model.rules import Action
from .._model.types import ANY_MANEUVER, change_in
from .moments import change_words, hooked_by, moment_words, passing_words
from .names import bare
from .speaker import Speaker
from .text import Facts, words_of

_SIDES = {"enemies": "foe", "allies": "friend", "others": "anyone"}


def _side_answered(reaction: Action) -> str:
    """What the one whom it answers is to the reader, if that is all that `by` asks."""
    takers = reaction.reactors and bare(reaction.reactors)
    if getattr(takers, "name", "") == "actor":
        return "you"
    if getattr(takers, "name", "") == "watcher" and reaction.moments[0] in clock.ON_THE_WAY:
        return "foe"
    is_of_the_actor = isinstance(takers, e.Member) and getattr(takers.owner, "name", "") == "actor"
    return _SIDES.get(getattr(takers, "name", ""), "") if is_of_the_actor else ""


def occasion(say: Speaker, reaction: Action) -> Facts:
    takers, words = reaction.reactors, say.words
    if takers is None:
        return
    if {"when", "who"} & dict(reaction.head.stat_line).keys():
        yield "when", words.join((moment_words(say, one) for one in reaction.moments), "or")
        yield "who", say(takers)
        return
    side, role = _side_answered(reaction), getattr(bare(takers), "name", "")
    doer = (
        say.reader
        if side == "you"
        else say.head(side, "" if side == "anyone" else "a")
        if side
        else None
    )
    moments = list(reaction.moments)
    host = hooked_by(say, moments[0])
    if host and all(" " in one for one in moments) and (doer or role == "target"):
        use = say.grammar.determined(
            "a", say.action(host) if host != ANY_MANEUVER else say.head(host, "")
        )
        key = "uses.actor_you" if side == "you" else "uses.actor" if doer else "uses.target"
        sides, use = (
            sorted({x.split()[0] for x in moments}),
            say.around(key, use, who=doer or say.reader),
        )
        sides = {"after before": ["around"], "after before during": ["throughout"]}.get(
            " ".join(sides), sides
        )
        yield "when", words.join((words(f"moment.{x}", action=use) for x in sides), "or")
    elif role == "watcher" and moments[0] in clock.ON_THE_WAY:
        yield (
            "when",
            words.join((passing_words(say, x, doer or "", say.reader) for x in moments), "or"),
        )
    elif side == "you" and moments[0] in clock.ON_THE_WAY:
        foe = say.head("foe", "a")
        yield "when", words.join((passing_words(say, x, say.reader, foe) for x in moments), "or")
    elif doer and all(map(change_in, moments)):
        yield "when", words.join((change_words(say, one, doer) for one in moments), "or")
    elif doer and all(one.endswith(" of turn") for one in moments):
        turn = say.owned_by(doer, say.head("turn", ""))
        yield (
            "when",
            words.join((words(f"moment.{x.split()[0]}_of", turn=turn) for x in moments), "or"),
        )
    else:
        labels = (_label_of(say, one) for one in moments)
        when = words.join(
            (x or moment_words(say, one) for x, one in zip(labels, moments, strict=True)), "or"
        )
        if doer:
            yield "when", words("moment.done_by", when=when, who=doer)
        elif getattr(takers, "storage", "") == "role":
            yield "when", when
        else:
            key = "moment.you_among" if takers.type.base == "list" else "moment.you_are"
            yield "when", words(key, when=when, role=say.phrase(takers))


def _label_of(say: Speaker, moment: str) -> str:
    if not (label := words_of(say.index.moment_labels.get(moment, ""))):
        return ""
    use = say.grammar.determined("a", say.action(hooked_by(say, moment)))
    return say.grammar.with_subject(label, use) or label


def speaker_for(say: Speaker, action: Action) -> Speaker:
    """Whoever a reaction answers is called by what that is to the reader."""
    if action.head.kind == "maneuver":
        say = replace(say, chosen=frozenset(one.named.name for one in action.inputs))
    if (side := _side_answered(action)) in ("foe", "friend"):
        say = say.calling(("trigger", "actor", "built_in"), say.head(side, "this"))
    if action.trigger_type is not None and action.trigger_type.name in say.rules.actions:
        say = say.calling("answered", say.the(say.action(action.trigger_type.name)))
    return say
